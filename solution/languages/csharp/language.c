#include "solution/language.h"
#include "solution/languages/csharp/idioms.h"

/* The runtime needs no ICU this way, and maps no file larger than the judge allows. */
#define DOTNET                                                                \
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableWriteXorExecute=0 " \
    "DOTNET_EnableDiagnostics=0 DOTNET_CLI_TELEMETRY_OPTOUT=1 exec "

const struct language csharp_language = {
    .id = "csharp",
    .name = "C#",
    .tags = "cs c#",

    .entry = "MinimumMoves",
    .signature = "int\\s+MinimumMoves\\s*\\(\\s*int\\s*\\[",
    .site_declaration = "public class Solution { public int MinimumMoves(int[][] grid) }",
    .site_owner = "Solution",
    .scope_words = "class struct record namespace",
    .reads_input = "Console\\s*\\.\\s*(Read|In\\W|OpenStandardInput)",

    .copy_name = "solution.cs",
    .files = {"csharp/build.sh", "csharp/Supplied.cs", "csharp/Driver.cs"},

    .tools = {"dotnet"},
    .install =
        "the .NET SDK, 6 or later: brew install dotnet, or conda install -c conda-forge dotnet-sdk",
    .locate =
        "root=$(dotnet --list-sdks | sed -n '$s/.*\\[\\(.*\\).sdk\\]$/\\1/p') && [ \"$root\" ] && "
        "printf '%s\\n' \"PATH=$root:$PATH\" \"$root/host\" \"$root/sdk\" \"$root/shared\"",
    .solution = {DOTNET "sh build.sh -main:Snakemaze.Driver Driver.cs",
                 DOTNET "dotnet solution.dll"},
    .program = {DOTNET "sh build.sh", DOTNET "dotnet solution.dll"},
    .known_good = "public class Solution { public int MinimumMoves(int[][] grid) { return 1; } }",
    .stopping = GIVES_NO_TRACE, /* .NET cannot give another thread's stack */

    .outside =
        {"\\w*File\\w*|Directory\\w*|Stream(Reader|Writer)|Process\\w*|Net|Xml|Pipes|Registry|"
         "Reflection|InteropServices|\\w+EnvironmentVariables?"},
    .probe = {"Snakemaze.Driver.", "Snakemaze.Driver.variant", PICKS_BY_QUESTION_MARK},
    .phrasing = {LOGIC_OF_C, .before_condition = "if (", .after_condition = ") $0",
                 .adds_to_set = "Add", .idioms = {CSHARP_IDIOMS}},

    .trace_start = "Unhandled exception\\. |Stack overflow\\.",
    .message = "^Unhandled exception\\. (.*)",
    .error_types = {{"Stack overflow", DEEP_RECURSION},
                    {"System\\.(Index|Argument)OutOfRange", BAD_INDEX},
                    {"System\\.InvalidOperationException: (Queue|Stack) empty", NOTHING_TO_TAKE}},
    .version = "dotnet --list-sdks | tail -n 1 | sed 's/^/.NET SDK /; s/ \\[.*//'",
};
