#include "solution/language.h"
#include "solution/languages/java/idioms.h"
#include "solution/languages/java/jvm.h"

#define BUILD \
    WITH_HELPERS("java") "exec " JAVAC "Solution.java Pair.java Probe.java Driver.java \"$@\""
#define PROBE(statement) "class Probe { void probe(List<Integer> list) { " statement " } }"

const struct language java_language = {
    .id = "java",
    .name = "Java",
    .tags = "java",

    .has_types_first = true,
    .entry = "minimumMoves",
    .signature =
        "minimumMoves\\s*\\(\\s*(final\\s+)?int\\s*(\\[\\s*\\]|\\w+\\s*\\[\\s*\\]\\s*\\[\\s*\\])",
    .site_declaration = "class Solution { public int minimumMoves(int[][] grid) }",
    .site_owner = "Solution",
    .scope_words = "class interface enum record",
    .reads_input = "System\\s*\\.\\s*in\\W",

    .copy_name = "Solution.java",
    .files = {"java/Driver.java", "java/Pair.java", "java/Probe.java"},
    .before = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
              "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
              "import java.util.concurrent.locks.*; import java.util.regex.*; "
              "import java.io.*; import java.math.*; import javafx.util.*;\n",
    /* A public class would have to be in a file of its own name. */
    .rewrites = {{"^[ \t]*package +[^;\n]*;", ""},
                 {"public( +((final|abstract) +)?(class|interface|enum|record) )", "      \\1"}},

    .tools = {"javac", "java"},
    .install = "apt install default-jdk-headless, or brew install openjdk",
    .locate = JVM_LOCATE,
    .choice_of_tools = {.compare = "java/compare_tools.sh"},
    .solution = {BUILD, JAVA_RUN},
    .program = {BUILD, JAVA_RUN " program"},
    .known_good = "class Solution { int minimumMoves(int[][] grid) { return 1; } }",

    .outside = {JVM_OUTSIDE},
    .probe = {"snakemaze.Probe.", "snakemaze.Probe.variant", .local = "int ",
              PICKS_BY_QUESTION_MARK},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .adds_to_set = "add", .idioms = {JAVA_IDIOMS}},

    .noise = "^Note: |^\\d+ (error|warning)s?$|^Picked up ",
    .import_line = "import",
    .error_types = {JVM_ERROR_TYPES},
    .version = "javac -version 2>&1 | grep javac",
    .site_version = "Java 21",
    .missing_features =
        {{"method ((get|add|remove)(First|Last)|reversed)\\(.*\n *location:.* (Array)?List",
          NEWER("a method that lists have from Java 21"), PROBE("list.getFirst();")},
         {"method clamp\\(.*\n *location: class Math", NEWER("Math.clamp (Java 21)"),
          PROBE("Math.clamp(1, 2, 3);")},
         /* The site has Java 21 with its previews on. */
         {"error: .*('_'|unnamed variables)", NEWER("_ for a variable (Java 22)"),
          PROBE("int _ = 1;")},
         {"error: .*preview feature", NEWER("syntax of a later Java"), PROBE("int _ = 1;")},
         {"error: .*\n.*(instanceof|case) +\\w+\\(\\w+ \\w+[,)]",
          NEWER("a record pattern (Java 21)"), PROBE("list.getFirst();")},
         {"error: .*\n.*\\Wrecord +\\w+\\(", NEWER("a record (Java 16)"), "record Probe() {}"}},
};
