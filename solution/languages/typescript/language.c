#include "solution/language.h"
#include "solution/languages/javascript/idioms.h"
#include "solution/languages/javascript/node.h"

#define BUILD                                                                             \
    "exec tsc --target es2022 --lib esnext --module node16 --typeRoots . --strict false " \
    "--inlineSourceMap --skipLibCheck globals.d.ts solution.cts"
#define RUN NODE "--enable-source-maps driver.cjs solution.cjs"
/* The export makes it a module, whose own names may hide those that are supplied. */
#define GLUE(entry) ";(globalThis as any).snakemazeEntry = " entry "; export {};\n"
#define SYNTAX_ERROR "error TS1[0-9]{3}:"
#define UPGRADE ": npm install -g typescript"

const struct language typescript_language = {
    .id = "typescript",
    .name = "TypeScript",
    .tags = "ts cts mts",

    .may_omit_semicolons = true,
    .entry = "minimumMoves",
    .signature = "minimumMoves\\s*(=\\s*(function\\s*)?)?\\(\\s*\\w+\\s*:\\s*(readonly|number|any|"
                 "Array<(Array<number|number))",
    .site_declaration = "function minimumMoves(grid: number[][]): number",
    .scope_words = "class",
    .reads_input = NODE_READS_INPUT,

    .copy_name = "solution.cts",
    .files = {"javascript/driver.cjs", "javascript/probe.cjs", "javascript/supplied.cjs",
              "typescript/globals.d.ts"},
    .glue =
        GLUE("(grid: any) => ('minimumMoves' in \\1 ? \\1 as any : new \\1()).minimumMoves(grid)"),
    .glue_for_free_function = GLUE("minimumMoves"),
    .supplies = {{NODE_READS_INPUT, NULL, NULL, "export {};"}},

    .tools = {"tsc", "node"},
    .install = "apt install node-typescript, or npm install -g typescript",
    .locate = NODE_LOCATE,
    .packages = NODE_MODULES,
    .solution = {BUILD, RUN},
    .program = {BUILD, RUN " program"},
    .known_good = "function minimumMoves(grid: number[][]): number { return 1; }",

    .outside = NODE_OUTSIDE,
    .probe = {"snakemaze.", "snakemaze.variant", .before = "// @ts-nocheck", .local = "const ",
              PICKS_BY_QUESTION_MARK},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .adds_to_set = "add", .has_short_fields = true, .idioms = {JAVASCRIPT_IDIOMS}},

    .trace_start = "<--- Last few GCs",
    .message = "FATAL ERROR: (.*)",
    .import_line = "import",
    .missing_name = JAVASCRIPT_MISSING_NAME,
    .error_types = {JAVASCRIPT_ERROR_TYPES},
    .version = "tsc --version | sed s/Version/TypeScript/",
    .site_version = "TypeScript 5.7",
    .missing_features =
        {MISSING_PACKAGE,
         ONLY_IN_NODE,
         {"Property '(toSorted|toReversed|toSpliced|with|findLast|findLastIndex)' does not exist",
          NEWER("\\1") UPGRADE, "[0].toSorted();"},
         {SYNTAX_ERROR, NEWER("'satisfies' (TypeScript 4.9)") UPGRADE, "0 satisfies number;",
          "[])}[:alnum:]] +satisfies +[[({[:alpha:]]"},
         {SYNTAX_ERROR, NEWER("a const type parameter (TypeScript 5.0)") UPGRADE,
          "function probe<const T>() {}", "<\\s*const\\s+\\w"}},
};
