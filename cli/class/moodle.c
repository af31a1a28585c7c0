#include "class/moodle.h"
#include "class/feedback.h"
#include "support/messages.h"

static void add_note(struct text *notes, const char *english, const char *chinese,
                     const char *names) {
    if (*names) SAY(notes, "%s: %s.\n", "%s：%s。\n", pick(notes, english, chinese), names);
}

bool check_worksheet(struct class *class, const char *path) {
    struct text students = {0};
    struct reply reply = {0};
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (row->student->system != MOODLE) continue;
        add_to_list(&students, row->student->id);
        add_to_list(&students, row->student->name);
    }
    if (students.size == 0) {
        print_error(
            "--worksheet is for a download from Moodle, and no name in this one is Moodle's");
        return false;
    }
    bool is_right = call_formats(&reply, "check_worksheet", path, &students);
    if (is_right) {
        const char *at = reply.bytes.data;
        add_note(&class->notes, "In the worksheet with no submission, and left as they were",
                 "在评分表中但没有提交，未作改动", take_from_list(&at));
        add_note(&class->notes, "Not in the worksheet, so their grades must be entered by hand",
                 "不在评分表中，成绩需手工录入", take_from_list(&at));
        double most = strtod(take_from_list(&at), NULL);
        if (most != class->points)
            SAY(&class->notes,
                "The worksheet is out of %g, and the other files out of %g. --points sets the "
                "latter.\n",
                "评分表的满分是 %g，其他文件的满分是 %g。后者可用 --points 设置。\n", most,
                class->points);
    }
    release_text(&reply.bytes);
    return is_right;
}

bool fill_worksheet(struct reply *reply, const struct class *class, const char *path) {
    struct text grades = {0};
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (row->student->system != MOODLE || !row->mark.has_grade) continue;
        add_text(&grades, "%s%c%d%c", row->student->id, '\0', row->mark.percent, '\0');
    }
    return call_formats(reply, "fill_worksheet", path, &grades);
}

bool pack_feedback(struct reply *reply, const struct class *class) {
    struct text files = {0};
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (row->student->system != MOODLE) continue;
        struct text feedback = feedback_of(class, row);
        add_text(&files, "%s_%s_assignsubmission_file/feedback.txt%c", row->student->name,
                 row->student->id, '\0');
        add_to_list(&files, feedback.data);
        release_text(&feedback);
    }
    return call_formats(reply, "pack", NULL, &files);
}
