#include "solution/language.h"
#include "solution/languages/java/idioms.h"
#include "solution/languages/java/jvm.h"

#define IN_METHOD(statement) "class Probe { void probe(List<Integer> list) { " statement " } }"

static const struct traits TRAITS = {
    .has_types_first = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature =
        "minimumMoves\\s*\\(\\s*(final\\s+)?int\\s*(\\[\\s*\\]|\\w+\\s*\\[\\s*\\]\\s*\\[\\s*\\])",
    .site_declaration = "class Solution { public int minimumMoves(int[][] grid) }",
    .site_owner = "Solution",
    .scope_words = "class interface enum record",
    .reads_input = "System\\s*\\.\\s*in(\\W|$)",
};

static const struct copying COPY = {
    .name = "Solution.java",
    .files = {"java/Driver.java", "java/Pair.java", "java/Probe.java"},
    .before = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
              "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
              "import java.util.concurrent.locks.*; import java.util.regex.*; "
              "import java.io.*; import java.math.*; import javafx.util.*;\n",
    /* A public class would have to be in a file of its own name. */
    .rewrites = {{"^[ \t]*package +[^;\n]*;", ""},
                 {"public( +((final|abstract) +)?(class|interface|enum|record) )", "      \\1"}},
    .helpers = HELPERS_BY_CLASS,
};

static const struct tools TOOLS = {
    .programs = {"javac", "java"},
    .install = "apt install default-jdk-headless, or brew install openjdk",
    .scripts = {"java/jvm.sh", "java/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build", .run = "run program"},
    .known_good = "class Solution { int minimumMoves(int[][] grid) { return 1; } }",
    .locate = "locate",
    .version = "version",
    .site_version = "Java 21",
    .compare_versions = "compare_versions",
};

static const struct error_patterns ERRORS = {
    .noise = "^Note: |^\\d+ (error|warning)s?$|^Picked up ",
    .import_line = "import",
    .types = {JVM_ERROR_TYPES},
    .missing_features =
        {{.symptom =
              "method ((get|add|remove)(First|Last)|reversed)\\(.*\n *location:.* (Array)?List",
          .advice = NEWER("a method that lists have from Java 21"),
          .test = IN_METHOD("list.getFirst();")},
         {.symptom = "method clamp\\(.*\n *location: class Math",
          .advice = NEWER("Math.clamp (Java 21)"),
          .test = IN_METHOD("Math.clamp(1, 2, 3);")},
         /* The site has Java 21 with its previews on. */
         {.symptom = "error: .*('_'|unnamed variables)",
          .advice = NEWER("_ for a variable (Java 22)"),
          .test = IN_METHOD("int _ = 1;")},
         {.symptom = "error: .*preview feature",
          .advice = NEWER("syntax of a later Java"),
          .test = IN_METHOD("int _ = 1;")},
         {.symptom = "error: .*\n.*(instanceof|case) +\\w+\\(\\w+ \\w+[,)]",
          .advice = NEWER("a record pattern (Java 21)"),
          .test = IN_METHOD("list.getFirst();")},
         {.symptom = "error: .*\n.*\\Wrecord +\\w+\\(",
          .advice = NEWER("a record (Java 16)"),
          .test = "record Probe() {}"}},
};

static const struct probe PROBE = {
    .prefix = "snakemaze.Probe.",
    .outside = {.names = JVM_OUTSIDE},
    .variant = "snakemaze.Probe.variant",
    .picking = PICKS_BY_QUESTION_MARK,
    .local = "int ",
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,           .before_condition = "if (", .after_condition = ") $0",
    .adds_to_set = "add", .idioms = {JAVA_IDIOMS},
};

const struct language java_language = {
    .id = "java",
    .name = "Java",
    .tags = "java",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
