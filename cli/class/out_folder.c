#include "class/out_folder.h"
#include "class/feedback.h"
#include "class/moodle.h"
#include "report/wrap.h"
#include "support/files.h"
#include "support/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OVERVIEW, GRADES, FOR_CANVAS, WORKSHEET, FEEDBACK_ZIP };

/* formats.py knows these names too, to leave them out of a download. */
static const struct {
    const char *name, *english, *chinese;
    enum system system; /* the one that it is for, if any */
    void (*print)(const struct class *class);
} FILES[] = {
    [OVERVIEW] = {"overview.html", "open this first", "请先打开这个", NO_SYSTEM, print_overview},
    [GRADES] = {"grades.csv", "for a spreadsheet", "供电子表格使用", NO_SYSTEM, print_grades_csv},
    [FOR_CANVAS] = {"canvas.csv", "in Canvas: Grades, Import", "导入 Canvas 的成绩册", CANVAS,
                    print_canvas_csv},
    [WORKSHEET] = {"moodle-worksheet.csv", "in Moodle: Upload grading worksheet",
                   "作为评分表上传到 Moodle", MOODLE, print_moodle_csv},
    [FEEDBACK_ZIP] = {"moodle-feedback.zip", "in Moodle: Upload multiple feedback files",
                      "作为反馈文件上传到 Moodle", MOODLE},
};

static bool is_wanted(const struct class *class, size_t file) {
    for (size_t i = 0; i < class->count; i++)
        if (class->rows[i].student->system == FILES[file].system) return true;
    return FILES[file].system == NO_SYSTEM;
}

static struct text path_in(const struct out_folder *out, const char *name) {
    struct text path = {0};
    add_text(&path, "%s%s%s", out->path, out->path[strlen(out->path) - 1] == '/' ? "" : "/", name);
    return path;
}

/* As a name that any system can store, and that no command takes for an option. */
static void add_plainly(struct text *path, const char *name) {
    enum { LONGEST = 100 };
    struct character next;
    for (const char *at = name; *at && at < name + LONGEST; at += next.size) {
        next = first_character(at);
        bool is_plain = next.is_printable &&
                        (next.size > 1 || !strchr(" !\"#$%&'()*/:;<=>?@[\\]^`{|}~", *at)) &&
                        (at > name || !strchr(".-+", *at));
        add_bytes(path, is_plain ? at : "_", is_plain ? next.size : 1);
    }
}

static bool is_taken(const struct class *class, const char *path) {
    for (size_t i = 0; i < class->count && class->rows[i].feedback_path; i++)
        if (strcasecmp(class->rows[i].feedback_path, path) == 0) return true;
    return false;
}

static char *feedback_path_of(const struct out_folder *out, const struct class *class,
                              const struct student *student) {
    for (int number = 1;; number++) {
        struct text path = path_in(out, "feedback/");
        add_plainly(&path, student->name);
        if (student->system == CANVAS || student->system == MOODLE) {
            add_text(&path, "_");
            add_plainly(&path, student->id);
        }
        if (number > 1) add_text(&path, "-%d", number);
        add_text(&path, ".txt");
        if (!is_taken(class, path.data)) return path.data;
        release_text(&path);
    }
}

static bool is_free(const struct out_folder *out, const char *path) {
    if (out->may_overwrite || lstat(path, &(struct stat){0}) != 0) return true;
    print_error("%s exists; give another --out, or --force to overwrite", path);
    return false;
}

bool prepare_out_folder(const struct out_folder *out, struct class *class) {
    bool is_ready = true;
    for (size_t i = 0; i < COUNT_OF(FILES) && is_ready; i++) {
        struct text path = path_in(out, FILES[i].name);
        is_ready = !is_wanted(class, i) || is_free(out, path.data);
        release_text(&path);
    }
    for (struct row *row = class->rows; row < class->rows + class->count && is_ready; row++) {
        row->feedback_path = feedback_path_of(out, class, row->student);
        is_ready = is_free(out, row->feedback_path);
    }
    if (!is_ready) return false;
    struct text folder = path_in(out, "feedback/");
    make_parents(folder.data);
    is_ready = access(folder.data, W_OK) == 0 && access(out->path, W_OK) == 0;
    if (!is_ready)
        print_error("cannot write in %s: %s", out->path,
                    errno == ENOENT ? "the folder cannot be made" : strerror(errno));
    release_text(&folder);
    return is_ready;
}

/* Sends standard output to a new file, never through a link. Returns the old output, or -1. */
static int start_file(const struct out_folder *out, const char *path) {
    if (out->may_overwrite) unlink(path);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666), saved = -1;
    if (file >= 0 && fflush(stdout) == 0) saved = dup(STDOUT_FILENO);
    if (saved >= 0) dup2(file, STDOUT_FILENO);
    if (saved < 0) print_error("cannot write %s: %s", path, strerror(errno));
    if (file >= 0) close(file);
    return saved;
}

static bool end_file(int saved, const char *path) {
    bool is_written = fflush(stdout) == 0 && !ferror(stdout);
    if (!is_written) print_error("cannot write %s: %s", path, strerror(errno));
    clearerr(stdout);
    dup2(saved, STDOUT_FILENO);
    close(saved);
    return is_written;
}

static bool write_file(const struct out_folder *out, const struct class *class, size_t file,
                       const char *path) {
    struct reply reply = {0};
    bool is_made = file == FEEDBACK_ZIP ? pack_feedback(&reply, class)
                   : file == WORKSHEET && out->worksheet
                       ? fill_worksheet(&reply, class, out->worksheet)
                       : true;
    int saved = is_made ? start_file(out, path) : -1;
    if (saved >= 0 && reply.bytes.size > 0)
        fwrite(reply.bytes.data, 1, reply.bytes.size, stdout);
    else if (saved >= 0)
        FILES[file].print(class);
    release_text(&reply.bytes);
    return saved >= 0 && end_file(saved, path);
}

static bool write_feedback(const struct out_folder *out, const struct class *class,
                           const struct row *row) {
    int saved = start_file(out, row->feedback_path);
    if (saved < 0) return false;
    struct text feedback = feedback_of(class, row);
    print_verbatim(&feedback);
    return end_file(saved, row->feedback_path);
}

bool write_out_folder(const struct out_folder *out, const struct class *class,
                      struct text *listing) {
    bool is_written = true;
    SAY(listing, "\nIn %s:\n", "\n已写入 %s：\n", out->path);
    for (size_t i = 0; i < COUNT_OF(FILES) && is_written; i++) {
        if (!is_wanted(class, i)) continue;
        struct text path = path_in(out, FILES[i].name);
        is_written = write_file(out, class, i, path.data);
        add_text(listing, "  %-22s%s\n", FILES[i].name,
                 pick(listing, FILES[i].english, FILES[i].chinese));
        release_text(&path);
    }
    for (size_t i = 0; i < class->count && is_written; i++)
        is_written = write_feedback(out, class, &class->rows[i]);
    add_text(listing, "  %-22s%s\n", "feedback/",
             pick(listing, "a file for each student", "每名学生一个文件"));
    return is_written;
}
