#include "solution/language.h"
#include "solution/languages/javascript/idioms.h"
#include "solution/languages/javascript/node.h"

#define IMPORT "^[ \t]*import"
#define FROM "\\s*from *(['\"][^'\"]+['\"])"
#define RENAME \
    { "(" IMPORT "\\s*[{]([^{}]|\n)*\\w) +as +", "\\1: " }
#define LOADER                 \
    "const SOURCES = [\\1];\n" \
    "function minimumMoves(grid) { return snakemaze.load(SOURCES, require)(grid); }\n"

const struct language javascript_language = {
    .id = "javascript",
    .name = "JavaScript",
    .tags = "js cjs mjs",

    .may_omit_semicolons = true,
    .entry = "minimumMoves",
    .signature = "function\\s+minimumMoves\\s*\\(\\s*\\w+\\s*\\)|^[ \t]*(static "
                 "+)?minimumMoves\\(\\w+\\) *[{]|"
                 "minimumMoves\\s*=\\s*((function\\s*\\w*\\s*)?\\(\\s*\\w+\\s*\\)|\\w+\\s*=>)",
    .site_declaration = "var minimumMoves = function(grid)",
    .scope_words = "class",
    .reads_input = NODE_READS_INPUT,

    .copy_name = "solution.cjs",
    .files = {"javascript/driver.cjs", "javascript/probe.cjs", "javascript/supplied.cjs"},
    .glue = ";globalThis.snakemazeEntry = (grid) => (\\1.minimumMoves ? \\1 : new "
            "\\1()).minimumMoves(grid);\n",
    .glue_for_free_function =
        ";globalThis.snakemazeEntry = typeof minimumMoves === 'function' && minimumMoves;\n",
    /* A module becomes a script. Each RENAME mends one "as" of an import. */
    .rewrites = {{"^[ \t]*export (default +\\w+;?[ \t\r]*$|[{][^}]*[}])", ""},
                 {"^([ \t]*)export (default )?", "\\1"},
                 RENAME,
                 RENAME,
                 RENAME,
                 {IMPORT " +(\\* +as +)?(\\w+) " FROM, "const \\2 = require(\\3)"},
                 {IMPORT "(\\s*[{]([^{}]|\n)*[}])" FROM, "const\\1 = require(\\3)"}},

    .tools = {"node"},
    .install = "apt install nodejs, or brew install node",
    .locate = NODE_LOCATE,
    .packages = NODE_MODULES,
    .solution = {NULL, NODE "driver.cjs solution.cjs"},
    .program = {NULL, NODE "driver.cjs solution.cjs program"},
    .known_good = "function minimumMoves(grid) { return 1; }",

    .outside = NODE_OUTSIDE,
    .probe = {"snakemaze.", .loader = LOADER, .local = "const "},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .adds_to_set = "add", .has_short_fields = true, .idioms = {JAVASCRIPT_IDIOMS}},

    .trace_start = "<--- Last few GCs",
    .message = "FATAL ERROR: (.*)",
    .import_line = "import",
    .missing_name = JAVASCRIPT_MISSING_NAME,
    .error_types = {JAVASCRIPT_ERROR_TYPES},
    .version = "echo Node.js $(node --version)",
    .missing_features =
        {MISSING_PACKAGE,
         ONLY_IN_NODE,
         {"\\.(toSorted|toReversed|toSpliced|findLast|findLastIndex) is not a function",
          NEWER("\\1 (Node.js 20)"), "[].toSorted();"},
         {"\\.(union|intersection|difference|groupBy) is not a function", NEWER("\\1 (Node.js 22)"),
          "new Set().union(new Set());"}},
};
