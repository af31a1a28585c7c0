#include "run/language.h"

/* The python3 on the PATH may be a version manager's wrapper, too slow to start many times. */
#define BUILD "exec python3 -c 'import sys; print(sys.executable)' >interpreter"
/* A fixed seed for hashes keeps the order of a set of strings, and so the verdict, the same. */
#define RUN \
    "read -r python <interpreter; PYTHONHASHSEED=0 PYTHONUTF8=1 exec \"$python\" -B driver.py"
#define PYTHON_2 "this is Python 2 code, and the judge runs Python 3: "

const struct language python_language = {
    .id = "python",
    .name = "Python",
    .tags = {"py", "py3", "python3"},

    .is_indented = true,
    .entry = "minimumMoves",
    .definition = "def\\s+\\1\\s*\\(",
    .signature = "def\\s+minimumMoves\\s*\\(\\s*(self|\\w+\\s*,\\s*\\w+|\\w+\\s*(:\\s*[Ll]ist\\[[^("
                 ")]*)?\\)\\s*(:|->).*$)",
    .site_declaration = "class Solution: def minimumMoves(self, grid)",
    .site_owner = "Solution",
    .scope = "^class\\s+(\\w+)",
    .reads_input = "(^|\\W)(raw_)?input\\s*\\(|\\Wstdin\\W|open\\s*\\(\\s*0",

    .copy_name = "solution.py",
    .files = {"python/driver.py", "python/supplied.py"},

    .tools = {"python3"},
    .install = "apt install python3, or brew install python",
    .solution = {BUILD, RUN},
    .program = {BUILD, RUN " program"},
    .known_good = "class Solution:\n    def minimumMoves(self, grid): return 1",
    .stop_signal = SIGABRT,

    .trace_start = "Fatal Python error: ",
    .message = "Fatal Python error: (.*)",
    .import_line = "import",
    .error_signs = {{"RecursionError", DEEP_RECURSION}},
    .version = "python3 --version",
    .site_version = "Python 3 and 2.7",
    .missing_features =
        {{"Missing parentheses in call to '(print|exec)'", PYTHON_2 "\\1 needs parentheses", NULL},
         {"(parameters cannot be parenthesized|exception types must be parenthesized)",
          PYTHON_2 "\\1", NULL},
         {"(no attribute|NameError: name|No module named) "
          "'(iteritems|iterkeys|itervalues|has_key|maxint|raw_input|unichr|Queue)'",
          PYTHON_2 "that has no '\\1'", NULL},
         {"No module named '(sortedcontainers|numpy)'",
          "the package \\1 is missing: python3 -m pip install \\1 (on Debian, apt install "
          "python3-\\1)",
          NULL},
         {"ModuleNotFoundError: No module named '(\\w+)",
          "there is no module \\1 here; if it is a package: python3 -m pip install \\1", NULL},
         {"(name|attribute) 'batched'", NEWER("itertools.batched (Python 3.12)"),
          "from itertools import batched"},
         {"(name|attribute) 'pairwise'", NEWER("itertools.pairwise (Python 3.10)"),
          "from itertools import pairwise"},
         {"^ *match .*:\n(.*\n)?SyntaxError", NEWER("'match' (Python 3.10)"),
          "match 1:\n    case _: pass"}},
};
