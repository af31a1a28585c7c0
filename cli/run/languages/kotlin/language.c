#include "run/language.h"
#include "run/languages/java/jvm.h"

/* conda-forge's kotlinc needs this variable, which only an activated environment has. */
#define FIND_PREFIX "export CONDA_PREFIX=\"$(dirname \"$(command -v kotlinc)\")/..\"; "

/* The jar brings Kotlin's own library. Unpacked, it is found by Java's driver. */
#define KOTLINC "JAVA_OPTS='-Xmx1g -XX:-UsePerfData -XX:TieredStopAtLevel=1' kotlinc -nowarn "
#define MAKE_JAR FIND_PREFIX KOTLINC "-include-runtime -d solution.jar solution.kt"
#define BUILD MAKE_JAR " && jar -J-XX:-UsePerfData xf solution.jar && exec " JAVAC "Driver.java"

const struct language kotlin_language = {
    .id = "kotlin",
    .name = "Kotlin",
    .tags = {"kt", "kts"},

    .entry = "minimumMoves",
    .definition = DEFINED_WITH_BRACE("|\\s*:\\s*Int\\s*="),
    .signature = "fun\\s+minimumMoves\\s*\\(",
    .site_declaration = "class Solution { fun minimumMoves(grid: Array<IntArray>): Int }",
    .site_owner = "Solution",
    .scope = "(class|object|interface)\\s+(\\w+)",
    .reads_input = "(^|\\W)(readLine|readln|readlnOrNull)\\s*\\(|System\\.`in`",

    .copy_name = "solution.kt",
    .files = {"java/Driver.java"},
    .before = "import java.util.*\n",
    .rewrites = {{"^[ \t]*(package |@file:).*", ""}},
    /* Java's class of that name would hide Kotlin's, which has other methods. */
    .supplies = {{"ArrayDeque",
                  "\\.(poll|offer|peek|push|pop)|import .*ArrayDeque|:\\s*(Queue|Deque)<",
                  "import kotlin.collections.ArrayDeque", NULL}},

    .tools = {"kotlinc", "javac", "java"},
    .install = "brew install kotlin, sdk install kotlin, or conda install -c conda-forge kotlin",
    .solution = {BUILD, JAVA_RUN},
    .program = {BUILD, JAVA_RUN " program"},
    .known_good = "class Solution { fun minimumMoves(grid: Array<IntArray>): Int = 1 }",

    .noise = "^WARNING: |^Picked up ",
    .import_line = "import",
    .error_signs = {JVM_ERROR_SIGNS},
    .version = FIND_PREFIX "kotlinc -version 2>&1 | grep -o 'kotlinc.*'",
};
