#include "solution/language.h"
#include "solution/languages/java/jvm.h"
#include "solution/languages/kotlin/idioms.h"

/* conda-forge's kotlinc needs this variable, which only an activated environment has. */
#define FIND_PREFIX "export CONDA_PREFIX=\"$(dirname \"$(command -v kotlinc)\")/..\"; "

/* The jar brings Kotlin's own library. Unpacked, it is found by Java's driver. */
#define KOTLINC "JAVA_OPTS='-Xmx1g -XX:-UsePerfData -XX:TieredStopAtLevel=1' kotlinc -nowarn "
#define MAKE_JAR FIND_PREFIX KOTLINC "-include-runtime -d solution.jar solution.kt Probe.java"
#define BUILD \
    MAKE_JAR " && jar -J-XX:-UsePerfData xf solution.jar && exec " JAVAC "Probe.java Driver.java"

const struct language kotlin_language = {
    .id = "kotlin",
    .name = "Kotlin",
    .tags = "kt kts",

    .may_omit_semicolons = true,
    .entry = "minimumMoves",
    .signature = "fun\\s+minimumMoves\\s*\\(",
    .site_declaration = "class Solution { fun minimumMoves(grid: Array<IntArray>): Int }",
    .site_owner = "Solution",
    .scope_words = "class object interface",
    .reads_input = "(^|\\W)(readLine|readln|readlnOrNull)\\s*\\(|System\\.`in`",

    .copy_name = "solution.kt",
    .files = {"java/Driver.java", "java/Probe.java"},
    .before = "import java.util.*\n",
    .rewrites = {{"^[ \t]*(package |@file:).*", ""}},
    /* Java's class of that name would hide Kotlin's, which has other methods. */
    .supplies = {{"ArrayDeque",
                  "\\.(poll|offer|peek|push|pop)|import .*ArrayDeque|:\\s*(Queue|Deque)<",
                  "import kotlin.collections.ArrayDeque", NULL}},

    .tools = {"kotlinc", "javac", "java"},
    .install = "brew install kotlin, sdk install kotlin, or conda install -c conda-forge kotlin",
    .locate = JVM_LOCATE,
    .choice_of_tools = {.compare = "java/compare_tools.sh"},
    .solution = {BUILD, JAVA_RUN},
    .program = {BUILD, JAVA_RUN " program"},
    .known_good = "class Solution { fun minimumMoves(grid: Array<IntArray>): Int = 1 }",

    .outside = {JVM_OUTSIDE "|kotlin\\.io\\.path|createTempDir"},
    .probe = {"snakemaze.Probe.", "snakemaze.Probe.variant", PICKS_BY_IF},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .adds_to_set = "add", .idioms = {KOTLIN_IDIOMS}},

    .noise = "^WARNING: |^Picked up ",
    .import_line = "import",
    .error_types = {JVM_ERROR_TYPES},
    .version = FIND_PREFIX "kotlinc -version 2>&1 | grep -o 'kotlinc.*'",
};
