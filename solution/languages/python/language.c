#include "solution/language.h"
#include "solution/languages/python/idioms.h"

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
/* An f-string with its own quote within braces, as in f"{d["a"]}". */
#define IN_BRACES(quote) "[rR]?[fF][rR]?" quote "[^" quote "]*[{]([^}" quote "]*[[( ,=+])?"
#define NESTED(quote) ".*\\W" IN_BRACES(quote) quote "[^" quote "]*" quote ".*[}]"
/* As in "type Pose = ...", and "def first[T](...". */
#define TYPE_STATEMENT "type +\\w+( *= *[[:alnum:]_(]|\\[)"
#define TYPE_PARAMETERS "(def|class) +\\w+\\[\\*{0,2}\\w.*\\] *[(:]"
#define PYTHON_2 "this is Python 2 code, and the judge runs Python 3: "

static const struct traits TRAITS = {
    .is_indented = true,
    .has_bare_tuples = true,
    .compares_loosely = true,
    .lacks_angle_brackets = true,
    .has_function_scope = true,
    .has_unbounded_integers = true,
    .assignment_has_no_value = true,
};

static const struct entry_form ENTRY = {
    .name = "minimumMoves",
    .signature = "def\\s+minimumMoves\\s*\\(\\s*("
                 "self|"                                            /* (self, grid) */
                 "\\w+\\s*,\\s*\\w+|"                               /* (this, grid) */
                 "\\w+\\s*(:\\s*[Ll]ist\\[[^()]*)?\\)\\s*(:|->).*$" /* (grid: list[...]): */
                 ")",
    .site_declaration = "class Solution: def minimumMoves(self, grid)",
    .site_owner = "Solution",
    .scope_words = "class",
    .reads_input = "(^|\\W)(raw_)?input\\s*\\(|(^|\\W)stdin(\\W|$)|open\\s*\\(\\s*0",
};

static const struct copying COPY = {
    .name = "solution.py",
    .files = {"python/check.py", "python/driver.py", "python/probe.py", "python/supplied.py"},
    .helpers = HELPERS_BY_IMPORT,
};

static const struct tools TOOLS = {
    .programs = {"python3"},
    .install = "apt install python3, or brew install python",
    .scripts = {"python/tools.sh"},
    .solution = {.build = "build", .run = "run"},
    .program = {.build = "build", .run = "run program"},
    .known_good = "class Solution:\n    def minimumMoves(self, grid): return 1",
    .stopping = TRACES_ON_ABORT,
    .packages = PYTHON_MODULES,
    .locate = "locate",
    .version = "version",
    .site_version = "Python 3, Python 2.7",
    .version_file = ".python-version",
    .find_version = "find_version",
};

static const struct error_patterns ERRORS = {
    .trace_start = "Fatal Python error: ",
    .message = "Fatal Python error: (.*)",
    .import_line = "import|from",
    .missing_name = "(name|attribute) '(\\w+)'",
    .types = {{"RecursionError", DEEP_RECURSION},
              {"IndexError: pop from (an )?empty", NOTHING_TO_TAKE},
              {"IndexError: .*index out of range", BAD_INDEX}},
    .missing_features =
        {{.symptom = "^snakemaze: old Python", .advice = "the judge needs Python 3.9 or later"},
         {.symptom = "Missing parentheses in call to '(print|exec)'",
          .advice = PYTHON_2 "\\1 needs parentheses"},
         {.symptom = "(parameters cannot be parenthesized|exception types must be parenthesized)",
          .advice = PYTHON_2 "\\1"},
         {.symptom = "'dict' object has no attribute '(iteritems|iterkeys|itervalues|has_key)'|"
                     "'sys' has no attribute '(maxint)'|NameError: name '(raw_input|unichr)'|"
                     "No module named '(Queue)'",
          .advice = PYTHON_2 "that has no '\\1'"},
         {.symptom = "No module named '(sortedcontainers|numpy)'",
          .advice =
              "the package \\1 is missing: python3 -m pip install \\1 (on Debian, apt install "
              "python3-\\1)"},
         {.symptom = "(name|attribute) '(batched|override|sumprod)'",
          .advice = NEWER("\\1 (Python 3.12)"),
          .test = "from itertools import batched"},
         {.symptom = "(name|attribute) 'pairwise'",
          .advice = NEWER("itertools.pairwise (Python 3.10)"),
          .test = "from itertools import pairwise"},
         {.symptom = "unsupported operand type\\(s\\) for [|]: "
                     "'(type|types\\.GenericAlias|_GenericAlias)'",
          .advice = NEWER("| between types (Python 3.10)"),
          .test = "int | None"},
         {.symptom =
              "'bit_count'|unexpected keyword argument '(slots|kw_only)'|"
              "'key' is an invalid keyword argument for (bisect|insort)|zip\\(\\) takes no keyword",
          .advice = NEWER("a part of the library of Python 3.10"),
          .test = "(1).bit_count()"},
         {.symptom = "name '(Self|Never|StrEnum)'",
          .advice = NEWER("\\1 (Python 3.11)"),
          .test = "from typing import Self"},
         {.symptom = QUOTED("match .*:"),
          .advice = NEWER("'match' (Python 3.10)"),
          .test = "match 1:\n    case _: pass"},
         {.symptom = QUOTED("(" TYPE_STATEMENT "|" TYPE_PARAMETERS ")"),
          .advice = NEWER("what looks like a 'type' statement or type parameters (Python 3.12)"),
          .test = "type Probe = int"},
         {.symptom = QUOTED(
              "(" NESTED("\"") "|" NESTED("'") ")") "|f-string expression part cannot include",
          .advice = NEWER("what looks like quotes or a backslash within an f-string (Python 3.12)"),
          .test = "f'{'probe'}'"}},
};

static const struct probe PROBE = {
    .prefix = "snakemaze.",
    .outside = {.names = "import|__import__|open|FileIO|exec|eval|modules|_os",
                .harmless = HARMLESS_IMPORT},
    .loader = LOADER,
    .local = "",
    .containers = {.item_is_second = "insert heappush",
                   .free_functions = "heappush heappop",
                   .has_for_in = true,
                   .extends_by_plus = true,
                   .has_generators = true},
};

static const struct phrasing PHRASING = {
    .both = "and",
    .either = "or",
    .negation = "not ",
    .truth = "True",
    .falsehood = "False",
    .before_condition = "if ",
    .after_condition = ":\n\t$0",
    .adds_to_set = "add",
    .idioms = {PYTHON_IDIOMS},
};

const struct language python_language = {
    .id = "python",
    .name = "Python",
    .tags = "py py3 python3",
    .traits = &TRAITS,
    .entry = &ENTRY,
    .copy = &COPY,
    .tools = &TOOLS,
    .errors = &ERRORS,
    .probe = &PROBE,
    .phrasing = &PHRASING,
};
