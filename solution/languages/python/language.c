#include "solution/language.h"
#include "solution/languages/python/idioms.h"

#define PYTHON "\"${SNAKEMAZE_TOOL:-python3}\" "
#define BUILD "exec " PYTHON "-B check.py >interpreter"
/* A fixed seed for hashes keeps the order of a set of strings, and so the verdict, the same. */
#define RUN \
    "read -r python <interpreter; PYTHONHASHSEED=0 PYTHONUTF8=1 exec \"$python\" -B driver.py"
#define LOADER                           \
    "import supplied\nSOURCES = [\\1]\n" \
    "class Solution:\n"                  \
    "    def minimumMoves(self, grid): return supplied.load_variant(SOURCES)(grid)\n"
#define HARMLESS_MODULE                                                                         \
    "(__future__|abc|array|bisect|collections(\\.abc)?|copy|dataclasses|datetime|decimal|enum|" \
    "fractions|functools|heapq|itertools|json|math|operator|pprint|queue|random|re|"            \
    "sortedcontainers|statistics|string|sys|threading|time|typing|unittest)( +as +\\w+)?"
#define HARMLESS_IMPORT                          \
    "^[ \t]*(from +" HARMLESS_MODULE " +import|" \
    "import +" HARMLESS_MODULE "( *, *" HARMLESS_MODULE ")*[ \t\r]*(;|$))"
/* The line that a syntax error quotes. */
#define QUOTED(line) "^ *" line ".*\n(.*\n)?SyntaxError"
/* An f-string with its own quote within a pair of braces, where a string could start. */
#define IN_BRACES(quote) "[rR]?[fF][rR]?" quote "[^" quote "]*[{]([^}" quote "]*[[( ,=+])?"
#define NESTED(quote) ".*\\W" IN_BRACES(quote) quote "[^" quote "]*" quote ".*[}]"
#define PYTHON_2 "this is Python 2 code, and the judge runs Python 3: "

const struct language python_language = {
    .id = "python",
    .name = "Python",
    .tags = "py py3 python3",

    .is_indented = true,
    .entry = "minimumMoves",
    .signature = "def\\s+minimumMoves\\s*\\(\\s*(self|\\w+\\s*,\\s*\\w+|\\w+\\s*(:\\s*[Ll]ist\\[[^("
                 ")]*)?\\)\\s*(:|->).*$)",
    .site_declaration = "class Solution: def minimumMoves(self, grid)",
    .site_owner = "Solution",
    .scope_words = "class",
    .reads_input = "(^|\\W)(raw_)?input\\s*\\(|\\Wstdin\\W|open\\s*\\(\\s*0",

    .copy_name = "solution.py",
    .files = {"python/check.py", "python/driver.py", "python/probe.py", "python/supplied.py"},

    .tools = {"python3"},
    .install = "apt install python3, or brew install python",
    .locate =
        PYTHON "-c 'import os, site, sys; "
               "print(\"PATH=\" + os.path.dirname(sys.executable) + \":\" + os.environ[\"PATH\"], "
               "\"PYTHONUSERBASE=\" + site.getuserbase(), *sys.path, sep=\"\\n\")'",
    .choice_of_tools = {".python-version", "python/find_version.sh"},
    .packages = PYTHON_MODULES,
    .solution = {BUILD, RUN},
    .program = {BUILD, RUN " program"},
    .known_good = "class Solution:\n    def minimumMoves(self, grid): return 1",
    .stopping = TRACES_ON_ABORT,

    .outside = {"import|__import__|open|FileIO|exec|eval|modules|_os", HARMLESS_IMPORT},
    .probe = {"snakemaze.", .loader = LOADER, .local = ""},
    .phrasing = {.both = "and",
                 .either = "or",
                 .negation = "not ",
                 .truth = "True",
                 .falsehood = "False",
                 .before_condition = "if ",
                 .after_condition = ":\n\t$0",
                 .adds_to_set = "add",
                 .idioms = {PYTHON_IDIOMS}},

    .trace_start = "Fatal Python error: ",
    .message = "Fatal Python error: (.*)",
    .import_line = "import|from",
    .missing_name = "(name|attribute) '(\\w+)'",
    .error_types = {{"RecursionError", DEEP_RECURSION},
                    {"IndexError: pop from (an )?empty", NOTHING_TO_TAKE},
                    {"IndexError: .*index out of range", BAD_INDEX}},
    .version = PYTHON "--version",
    .site_version = "Python 3, Python 2.7",
    .missing_features =
        {{"^snakemaze: old Python", "the judge needs Python 3.9 or later", NULL},
         {"Missing parentheses in call to '(print|exec)'", PYTHON_2 "\\1 needs parentheses", NULL},
         {"(parameters cannot be parenthesized|exception types must be parenthesized)",
          PYTHON_2 "\\1", NULL},
         {"'dict' object has no attribute '(iteritems|iterkeys|itervalues|has_key)'|"
          "'sys' has no attribute '(maxint)'|NameError: name '(raw_input|unichr)'|"
          "No module named '(Queue)'",
          PYTHON_2 "that has no '\\1'", NULL},
         {"No module named '(sortedcontainers|numpy)'",
          "the package \\1 is missing: python3 -m pip install \\1 (on Debian, apt install "
          "python3-\\1)",
          NULL},
         {"(name|attribute) '(batched|override|sumprod)'", NEWER("\\1 (Python 3.12)"),
          "from itertools import batched"},
         {"(name|attribute) 'pairwise'", NEWER("itertools.pairwise (Python 3.10)"),
          "from itertools import pairwise"},
         {"unsupported operand type\\(s\\) for [|]: '(type|types\\.GenericAlias|_GenericAlias)'",
          NEWER("| between types (Python 3.10)"), "int | None"},
         {"'bit_count'|unexpected keyword argument '(slots|kw_only)'|"
          "'key' is an invalid keyword argument for (bisect|insort)|zip\\(\\) takes no keyword",
          NEWER("a part of the library of Python 3.10"), "(1).bit_count()"},
         {"name '(Self|Never|StrEnum)'", NEWER("\\1 (Python 3.11)"), "from typing import Self"},
         {QUOTED("match .*:"), NEWER("'match' (Python 3.10)"), "match 1:\n    case _: pass"},
         {QUOTED("(type +\\w+( *= *[[:alnum:]_(]|\\[)|(def|class) +\\w+\\[\\*{0,2}\\w.*\\] *[(:])"),
          NEWER("what looks like a 'type' statement or type parameters (Python 3.12)"),
          "type Probe = int"},
         {QUOTED("(" NESTED("\"") "|" NESTED("'") ")") "|f-string expression part cannot include",
          NEWER("what looks like quotes or a backslash within an f-string (Python 3.12)"),
          "f'{'probe'}'"}},
};
