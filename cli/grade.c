/* Checks the options, and hands over to the Python package grade/, which the command carries. */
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

extern const struct embedded_file GRADE_FILES[]; /* which the build makes */

static void add_setting(struct text *json, const char *name, const char *value) {
    add_text(json, "\"%s\":", name);
    add_json_bytes(json, value ? value : "");
    add_text(json, ",");
}

static void add_flag(struct text *json, const char *name, bool is_set) {
    add_text(json, "\"%s\":%s,", name, is_set ? "true" : "false");
}

/* As grade/settings.py has them. */
static void add_settings(struct text *json, const struct arguments *arguments, double points,
                         double late_penalty) {
    const char *const *values = arguments->values;
    add_text(json, "{\"points\":%.15g,\"late_penalty\":%.15g,", points, late_penalty);
    add_setting(json, "command", arguments->program);
    add_setting(json, "download", arguments->operands[0]);
    add_setting(json, "out", values[OUT]);
    add_setting(json, "title", values[TITLE] && *values[TITLE] ? values[TITLE] : "Snake maze");
    add_setting(json, "worksheet", values[WORKSHEET]);
    add_flag(json, "includes_flagged", values[INCLUDE_FLAGGED] != NULL);
    add_flag(json, "prints_json", values[JSON] != NULL);
    add_flag(json, "has_sandbox", !values[NO_SANDBOX]);
    add_flag(json, "judges_anew", values[FORCE] != NULL);
    add_flag(json, "is_chinese", !values[JSON] && inspect_screen().wants_chinese);
    add_text(json, "\"workers\":%zu}", count_workers());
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

/* Under a keeper, so that however we are stopped, all that it has started stops too. */
static int run_package(const char *settings) {
    char python[PATH_MAX], folder[PATH_MAX];
    if (!find_tool(python, "python3", getenv("PATH")))
        return print_error("grading needs 'python3', which is not on the PATH: apt install "
                           "python3, or brew install python");
    if (!open_workspace() || !write_package(folder)) return EXIT_ERROR;
    struct keeper keeper;
    pid_t child = fork_with_keeper(&keeper);
    if (child == 0) become_python(python, folder, settings);
    if (child < 0) return print_error("cannot start a process: %s", strerror(errno));
    while (poll(&(struct pollfd){keeper.link, POLLIN, 0}, 1, -1) < 0) continue;
    struct remains remains;
    if (dismiss_keeper(&keeper, &remains) && WIFEXITED(remains.wait_status))
        return WEXITSTATUS(remains.wait_status);
    return print_error("the process that was grading was killed");
}

static int run(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    double points = 100, late_penalty = 0;
    if (arguments->operand_count != 1)
        return usage_error(arguments, "give one download: a zip or a folder");
    if (!values[OUT] || !*values[OUT])
        return usage_error(arguments, "name a folder for the results, with --out");
    if (!decimal_option(arguments, POINTS, 1, 10000, &points) ||
        !decimal_option(arguments, LATE_PENALTY, 0, 100, &late_penalty) ||
        !choose_containment(values[NO_SANDBOX] ? UNCONTAINED : CONTAINED))
        return EXIT_ERROR;
    struct text settings = {0};
    add_settings(&settings, arguments, points, late_penalty);
    int status = run_package(settings.data);
    release_text(&settings);
    return status;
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
