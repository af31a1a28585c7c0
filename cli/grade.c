/* `snakemaze grade`: checks the options, and hands over to the Python package grade/, which the
 * command carries. */
#include "base/json.h"
#include "command.h"
#include "draw/screen.h"
#include "run/keeper.h"
#include "run/setting.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "support/capacity.h"
#include "support/files.h"

#include <errno.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUT, POINTS, TITLE, LATE_PENALTY, INCLUDE_FLAGGED, WORKSHEET, JSON, NO_SANDBOX, FORCE };
enum { DEFAULT_POINTS = 100, MOST_POINTS = 10000 };

extern const struct embedded_file GRADE_FILES[]; /* which the build makes */

static void put_decimal(struct text *json, const char *key, double number) {
    put_key(json, key);
    add_text(json, "%.15g", number);
}

/* As grade/settings.py has them. */
static void add_settings(struct text *json, const struct arguments *arguments, double points,
                         double late_penalty) {
    const char *const *values = arguments->values;
    bool has_title = values[TITLE] && *values[TITLE];
    open_object(json, NULL);
    put_decimal(json, "points", points);
    put_decimal(json, "late_penalty", late_penalty);
    put_bytes(json, "command", arguments->program);
    put_bytes(json, "download", arguments->operands[0]);
    put_bytes(json, "out", values[OUT]);
    put_bytes(json, "title", has_title ? values[TITLE] : "Snake maze");
    put_bytes(json, "worksheet", values[WORKSHEET] ? values[WORKSHEET] : "");
    put_bool(json, "includes_flagged", values[INCLUDE_FLAGGED] != NULL);
    put_bool(json, "prints_json", values[JSON] != NULL);
    put_bool(json, "has_sandbox", !values[NO_SANDBOX]);
    put_bool(json, "judges_anew", values[FORCE] != NULL);
    put_bool(json, "is_chinese", !values[JSON] && inspect_screen().wants_chinese);
    put_integer(json, "workers", (long long)count_workers());
    close_object(json);
}

static bool write_package(char folder[PATH_MAX]) {
    char package[PATH_MAX];
    if (!make_folder(folder) || !join_path(package, folder, "grade/")) return false;
    make_parents(package);
    for (const struct embedded_file *file = GRADE_FILES; file->path; file++)
        if (!write_file_in(package, file->path, (const char *)file->text)) return false;
    return write_file_in(folder, "__main__.py", "from grade.main import main\nmain()\n");
}

static _Noreturn void become_python(const char *python, const char *folder, const char *settings) {
    setpgid(0, 0);
    /* The judges that it starts may be killed, so their workspaces go inside ours. A guest must be
     * able to pass through it. */
    setenv("TMPDIR", workspace_path(), 1);
    chmod(workspace_path(), 0711);
    execl(python, python, "-I", "-B", "-Xutf8", folder, settings, (char *)NULL);
    print_error("cannot start %s: %s", python, strerror(errno));
    _exit(EXIT_ERROR);
}

static int wait_for_grading(struct keeper *keeper) {
    struct pollfd link = {.fd = keeper->link, .events = POLLIN};
    while (poll(&link, 1, -1) < 0) continue;
    struct remains remains;
    bool has_remains = dismiss_keeper(keeper, &remains);
    if (has_remains && WIFEXITED(remains.wait_status)) return WEXITSTATUS(remains.wait_status);
    return print_error("the process that was grading was killed");
}

/* Under a keeper, so that however we are stopped, all that it has started stops too. */
static int run_package(const char *settings) {
    char python[PATH_MAX];
    if (!find_tool(python, "python3", getenv("PATH")))
        return print_error("grading needs 'python3', which is not on the PATH: apt install "
                           "python3, or brew install python");
    char folder[PATH_MAX];
    if (!open_workspace() || !write_package(folder)) return EXIT_ERROR;
    struct keeper keeper;
    pid_t child = fork_with_keeper(&keeper);
    if (child == 0) become_python(python, folder, settings);
    if (child < 0) return print_error("cannot start a process: %s", strerror(errno));
    return wait_for_grading(&keeper);
}

static int run(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    if (arguments->operand_count != 1)
        return usage_error(arguments, "give one download: a zip or a folder");
    if (!values[OUT] || !*values[OUT])
        return usage_error(arguments, "name a folder for the results, with --out");
    double points = DEFAULT_POINTS;
    double late_penalty = 0; /* in percent */
    if (!decimal_option(arguments, POINTS, 1, MOST_POINTS, &points)) return EXIT_ERROR;
    if (!decimal_option(arguments, LATE_PENALTY, 0, 100, &late_penalty)) return EXIT_ERROR;
    if (!choose_containment(values[NO_SANDBOX] ? UNCONTAINED : CONTAINED)) return EXIT_ERROR;
    SCOPED struct text settings = {0};
    add_settings(&settings, arguments, points, late_penalty);
    return run_package(settings.data);
}

const struct command grade_command = {
    .name = "grade",
    .operands = " DOWNLOAD --out DIR",
    .summary = "Grade a class, from the downloaded zip to the gradebook",
    .options = {[OUT] = {"out", "DIR", "where the grades, feedback and pages go"},
                [POINTS] = {"points", "N", "the top grade (default 100)"},
                [TITLE] = {"title", "TEXT", "the assignment's name, as the gradebook has it"},
                [LATE_PENALTY] = {"late-penalty", "P", "take P percent off late work"},
                [INCLUDE_FLAGGED] = {"include-flagged", NULL,
                                     "hand out flagged grades without a decision"},
                [WORKSHEET] = {"worksheet", "FILE", "Moodle's grading worksheet, to fill in"},
                [JSON] = {"json", NULL, "print a JSON object for each student"},
                [NO_SANDBOX] = {"no-sandbox", NULL, "run the students' code with your rights"},
                [FORCE] = {"force", NULL, "judge everyone again, even if nothing has changed"}},
    .details = "DOWNLOAD is a zip or a folder: from Canvas, Moodle, Blackboard, Brightspace or\n"
               "Gradescope, or with one file or folder for each student. A flagged grade waits\n"
               "for you: type yours in DIR/decisions.csv, and run the same command again. It\n"
               "judges only what is new. The exit status is 0 if all are accepted, 1 if not,\n"
               "and 2 if anyone has no grade.\n\n"
               "Examples:\n"
               "  snakemaze grade submissions.zip --out grades --title 'Homework 3' --points 20\n"
               "  snakemaze grade moodle.zip --out grades --worksheet Grades.csv\n",
    .run = run,
};
