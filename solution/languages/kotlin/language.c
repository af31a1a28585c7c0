#include "solution/language.h"
#include "solution/languages/java/jvm.h"
#include "solution/languages/kotlin/idioms.h"

static const struct traits TRAITS = {
    .may_omit_semicolons = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = "fun\\s+minimumMoves\\s*\\(",
    .site_declaration = "class Solution { fun minimumMoves(grid: Array<IntArray>): Int }",
    .site_owner = "Solution",
    .scope_words = "class object interface",
    .reads_input = "(^|\\W)(readLine|readln|readlnOrNull)\\s*\\(|System\\.`in`",
};

static const struct copying COPY = {
    .name = "solution.kt",
    .files = {"java/Driver.java", "java/Probe.java"},
    .before = "import java.util.*\n",
    .rewrites = {{"^[ \t]*(package |@file:).*", ""}},
    /* Java's class of that name would hide Kotlin's, which has other methods. */
    .supplies = {{.used = "ArrayDeque",
                  .unless = "\\.(poll|offer|peek|push|pop)|import .*ArrayDeque|:\\s*(Queue|Deque)<",
                  .before = "import kotlin.collections.ArrayDeque"}},
};

static const struct tools TOOLS = {
    .programs = {"kotlinc", "javac", "java"},
    .install = "brew install kotlin, sdk install kotlin, or conda install -c conda-forge kotlin",
    .scripts = {"java/jvm.sh", "kotlin/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build", .run = "run program"},
    .known_good = "class Solution { fun minimumMoves(grid: Array<IntArray>): Int = 1 }",
    .locate = "locate",
    .version = "version",
    .compare_versions = "compare_versions",
};

static const struct error_patterns ERRORS = {
    .noise = "^WARNING: |^Picked up ",
    .import_line = "import",
    .types = {JVM_ERROR_TYPES},
};

static const struct probe PROBE = {
    .prefix = "snakemaze.Probe.",
    .outside = {.names = JVM_OUTSIDE "|kotlin\\.io\\.path|createTempDir"},
    .variant = "snakemaze.Probe.variant",
    .picking = PICKS_BY_IF,
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,           .before_condition = "if (", .after_condition = ") $0",
    .adds_to_set = "add", .idioms = {KOTLIN_IDIOMS},
};

const struct language kotlin_language = {
    .id = "kotlin",
    .name = "Kotlin",
    .tags = "kt kts",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
