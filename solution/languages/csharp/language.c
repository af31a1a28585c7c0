#include "solution/language.h"
#include "solution/languages/csharp/idioms.h"

static const struct traits TRAITS = {0};

static const struct entry_form ENTRY = {
    .name = "MinimumMoves",
    .signature = "int\\s+MinimumMoves\\s*\\(\\s*int\\s*\\[",
    .site_declaration = "public class Solution { public int MinimumMoves(int[][] grid) }",
    .site_owner = "Solution",
    .scope_words = "class struct record namespace",
    .reads_input = "Console\\s*\\.\\s*(Read|In(\\W|$)|OpenStandardInput)",
};

static const struct copying COPY = {
    .name = "solution.cs",
    .files = {"csharp/Supplied.cs", "csharp/Driver.cs"},
};

static const struct tools TOOLS = {
    .programs = {"dotnet"},
    .install =
        "the .NET SDK, 6 or later: brew install dotnet, or conda install -c conda-forge dotnet-sdk",
    .scripts = {"csharp/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build_program", .run = "run"},
    .known_good = "public class Solution { public int MinimumMoves(int[][] grid) { return 1; } }",
    /* .NET cannot give another thread's stack. */
    .stopping = GIVES_NO_TRACE,
    .locate = "locate",
    .version = "version",
};

static const struct error_patterns ERRORS = {
    .trace_start = "Unhandled exception\\. |Stack overflow\\.",
    .message = "^Unhandled exception\\. (.*)",
    .types = {{"Stack overflow", DEEP_RECURSION},
              {"System\\.(Index|Argument)OutOfRange", BAD_INDEX},
              {"System\\.InvalidOperationException: (Queue|Stack) empty", NOTHING_TO_TAKE}},
};

static const struct probe PROBE = {
    .prefix = "Snakemaze.Driver.",
    .outside =
        {.names =
             "\\w*File\\w*|Directory\\w*|Stream(Reader|Writer)|Process\\w*|Net|Xml|Pipes|Registry|"
             "Reflection|InteropServices|\\w+EnvironmentVariables?"},
    .variant = "Snakemaze.Driver.variant",
    .picking = PICKS_BY_QUESTION_MARK,
};

static const struct phrasing PHRASING = {
    LOGIC_OF_C,           .before_condition = "if (", .after_condition = ") $0",
    .adds_to_set = "Add", .idioms = {CSHARP_IDIOMS},
};

const struct language csharp_language = {
    .id = "csharp",
    .name = "C#",
    .tags = "cs c#",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
