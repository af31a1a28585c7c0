#include "class/moodle.h"
#include "class/out_folder.h"
#include "command.h"
#include "draw/screen.h"
#include "report/wrap.h"
#include "run/access.h"
#include "run/setting.h"
#include "run/workspace.h"
#include "support/interrupt.h"
#include "support/progress.h"

enum { OUT, POINTS, TITLE, WORKSHEET, JSON, NO_SANDBOX, FORCE };

static bool work(const void *context, size_t index) {
    const struct class *class = context;
    return mark_student(class->rows[index].student, class->is_chinese);
}

static int status_of(const struct class *class) {
    int status = EXIT_DONE;
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (!row->mark.has_grade) return EXIT_ERROR;
        if (row->mark.verdict != ACCEPTED) status = EXIT_WRONG;
    }
    return status;
}

static int report(struct class *class, const struct job *jobs, const struct out_folder *out,
                  bool as_json) {
    struct text listing = {.is_chinese = class->is_chinese};
    for (size_t i = 0; i < class->count; i++) class->rows[i].mark = read_mark(&jobs[i]);
    defer_interrupts();
    bool is_written = write_out_folder(out, class, &listing);
    honour_interrupts();
    if (is_written && as_json) {
        print_class_json(class);
        write_printable(stderr, string_of(&class->notes));
    } else if (is_written) {
        print_class_table(class);
        print_wrapped(&class->notes, "");
        print_verbatim(&listing);
    }
    release_text(&listing);
    return is_written ? status_of(class) : EXIT_ERROR;
}

static int grade_roster(const struct arguments *arguments, struct class *class,
                        const struct roster *roster) {
    const char *const *values = arguments->values;
    struct out_folder out = {values[OUT], values[WORKSHEET], values[FORCE] != NULL};
    if (roster->count == 0)
        return print_error("%s: there is no student's work in it", arguments->operands[0]);
    class->count = roster->count;
    class->rows = allocate(class->count, sizeof *class->rows);
    for (size_t i = 0; i < class->count; i++) class->rows[i].student = &roster->students[i];
    if (roster->strays.size > 0)
        SAY(&class->notes, "Passed over, as no student's work: %s.\n",
            "不是学生的作业，已跳过：%s。\n", roster->strays.data);
    int status = EXIT_ERROR;
    if ((!out.worksheet || check_worksheet(class, out.worksheet)) &&
        prepare_out_folder(&out, class)) {
        keep_private(arguments->operands[0]);
        keep_private(out.path);
        struct job *jobs = run_jobs(class->count, work, class);
        status = report(class, jobs, &out, values[JSON] != NULL);
        release_jobs(jobs, class->count);
    }
    for (size_t i = 0; i < class->count; i++) free(class->rows[i].feedback_path);
    free(class->rows);
    release_text(&class->notes);
    return status;
}

static bool parse_points(const struct arguments *arguments, double *points) {
    const char *value = arguments->values[POINTS];
    char *rest = NULL;
    *points = value ? strtod(value, &rest) : 100;
    if (!value || (!*rest && *points >= 1 && *points <= (double)MOST_POINTS)) return true;
    usage_error(arguments, "--points must be a number from 1 to %d, not '%s'", MOST_POINTS, value);
    return false;
}

static int run(const struct arguments *arguments) {
    const char *const *values = arguments->values;
    bool is_chinese = !values[JSON] && inspect_screen().wants_chinese;
    struct class class = {values[TITLE] && *values[TITLE] ? values[TITLE] : "Snake maze",
                          .is_chinese = is_chinese, .notes.is_chinese = is_chinese};
    if (arguments->operand_count != 1)
        return usage_error(arguments, "give one download: a zip or a folder");
    if (!values[OUT] || !*values[OUT])
        return usage_error(arguments, "name a folder for the results, with --out");
    if (!parse_points(arguments, &class.points)) return EXIT_ERROR;
    if (!choose_containment(values[NO_SANDBOX] ? UNCONTAINED : CONTAINED)) return EXIT_ERROR;
    struct download download = {0};
    struct roster roster = {0};
    int status = EXIT_ERROR;
    if (open_workspace() && unpack_download(&download, arguments->operands[0])) {
        roster = find_students(&download);
        progress_end();
        status = grade_roster(arguments, &class, &roster);
    }
    release_roster(&roster);
    release_download(&download);
    return status;
}

const struct command grade_command = {
    .name = "grade",
    .operands = " DOWNLOAD --out DIR",
    .summary = "Grade a class, from the downloaded zip to the gradebook",
    .options = {[OUT] = {"out", "DIR", "where the grades, feedback and overview go"},
                [POINTS] = {"points", "N", "the top grade (default 100)"},
                [TITLE] = {"title", "TEXT", "the assignment's name, as the gradebook has it"},
                [WORKSHEET] = {"worksheet", "FILE", "Moodle's grading worksheet, to fill in"},
                [JSON] = {"json", NULL, "print a JSON object for each student"},
                [NO_SANDBOX] = {"no-sandbox", NULL, "run the students' code with your rights"},
                [FORCE] = {"force", NULL, "overwrite the files in DIR"}},
    .details = "DOWNLOAD is a zip or a folder: from Canvas, Moodle or Blackboard, or with one\n"
               "file or folder for each student. Work that cannot be read gets no grade and a\n"
               "reason. The exit status is 0 if all are accepted, 1 if not, and 2 if anyone\n"
               "has no grade.\n\n"
               "Examples:\n"
               "  snakemaze grade submissions.zip --out grades --title 'Homework 3' --points 20\n"
               "  snakemaze grade moodle.zip --out grades --worksheet Grades.csv\n",
    .run = run,
};
