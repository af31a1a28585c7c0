#include "solution/language.h"
#include "solution/languages/javascript/idioms.h"
#include "solution/languages/javascript/node.h"

#define DECLARED "function\\s+minimumMoves\\s*\\(\\s*\\w+\\s*\\)"
#define METHOD "^[ \t]*(static +)?minimumMoves\\(\\w+\\) *[{]"
/* = function (grid), = (grid) => or = grid => */
#define ASSIGNED "minimumMoves\\s*=\\s*((function\\s*\\w*\\s*)?\\(\\s*\\w+\\s*\\)|\\w+\\s*=>)"

#define IMPORT "^[ \t]*import"
#define FROM "\\s*from *(['\"][^'\"]+['\"])"
#define RENAME \
    { "(" IMPORT "\\s*[{]([^{}]|\n)*\\w) +as +", "\\1: " }
#define LOADER                 \
    "const SOURCES = [\\1];\n" \
    "function minimumMoves(grid) { return snakemaze.load(SOURCES, require)(grid); }\n"

static const struct traits TRAITS = {
    .may_omit_semicolons = true,
    .has_const_variables = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = DECLARED "|" METHOD "|" ASSIGNED,
    .site_declaration = "var minimumMoves = function(grid)",
    .scope_words = "class",
    .reads_input = NODE_READS_INPUT,
};

static const struct copying COPY = {
    .name = "solution.cjs",
    .files = {"javascript/driver.cjs", "javascript/probe.cjs", "javascript/supplied.cjs"},
    .glue = ";globalThis.snakemazeEntry = (grid) => (\\1.minimumMoves ? \\1 : new "
            "\\1()).minimumMoves(grid);\n",
    .glue_for_free_function =
        ";globalThis.snakemazeEntry = typeof minimumMoves === 'function' && minimumMoves;\n",
    /* A module becomes a script. Each RENAME rewrites one "as" of an import. */
    .rewrites = {{"^[ \t]*export (default +\\w+;?[ \t\r]*$|[{][^}]*[}])", ""},
                 {"^([ \t]*)export (default )?", "\\1"},
                 RENAME,
                 RENAME,
                 RENAME,
                 {IMPORT " +(\\* +as +)?(\\w+) " FROM, "const \\2 = require(\\3)"},
                 {IMPORT "(\\s*[{]([^{}]|\n)*[}])" FROM, "const\\1 = require(\\3)"}},
};

static const struct tools TOOLS = {
    .programs = {"node"},
    .install = "apt install nodejs, or brew install node",
    .scripts = {"javascript/node.sh", "javascript/tools.sh"},
    .solution = {.run = "run"},
    .program = {.run = "run program"},
    .known_good = "function minimumMoves(grid) { return 1; }",
    .packages = NODE_MODULES,
    .locate = "locate",
    .version = "version",
};

static const struct error_patterns ERRORS = {
    .trace_start = "<--- Last few GCs",
    .message = "FATAL ERROR: (.*)",
    .import_line = "import",
    .missing_name = JAVASCRIPT_MISSING_NAME,
    .types = {JAVASCRIPT_ERROR_TYPES},
    .missing_features =
        {MISSING_PACKAGE,
         ONLY_IN_NODE,
         {.symptom = "\\.(toSorted|toReversed|toSpliced|findLast|findLastIndex) is not a function",
          .advice = NEWER("\\1 (Node.js 20)"),
          .test = "[].toSorted();"},
         {.symptom = "\\.(union|intersection|difference|groupBy) is not a function",
          .advice = NEWER("\\1 (Node.js 22)"),
          .test = "new Set().union(new Set());"}},
};

static const struct probe PROBE = {
    .prefix = "snakemaze.",
    .outside = {.names = NODE_OUTSIDE, .harmless = NODE_HARMLESS},
    .loader = LOADER,
    .local = "const ",
    .containers = {.has_generators = true},
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,           .before_condition = "if (", .after_condition = ") $0",
    .adds_to_set = "add", .has_short_fields = true,   .idioms = {JAVASCRIPT_IDIOMS},
};

const struct language javascript_language = {
    .id = "javascript",
    .name = "JavaScript",
    .tags = "js cjs mjs",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
