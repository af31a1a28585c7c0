/* The grades as CSV. Whoever has no grade gets an empty cell. */
#include "class/class.h"
#include "class/csv.h"

#include <stdio.h>

static void print_grade(const struct class *class, const struct row *row) {
    putchar(',');
    if (row->mark.has_grade) printf("%g", grade_of(class, row));
}

static void print_next(const char *field) {
    putchar(',');
    print_field(field);
}

void print_grades_csv(const struct class *class) {
    fputs(BYTE_ORDER_MARK "student,id,grade,score,verdict,late,review,cause,file\r\n", stdout);
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        const struct mark *mark = &row->mark;
        struct text causes = {.is_chinese = class->is_chinese};
        word_causes(&causes, mark);
        print_field(row->student->name);
        print_next(row->student->id ? row->student->id : "");
        print_grade(class, row);
        if (mark->has_grade)
            printf(",%d,%s", mark->score, verdict_name(mark->verdict));
        else
            printf(",,not_judged");
        printf(",%s", row->student->is_late ? "yes" : "no");
        print_next(mark->review);
        print_next(string_of(&causes));
        print_next(mark->file);
        fputs("\r\n", stdout);
        release_text(&causes);
    }
}

/* Canvas would take any further column for another assignment. */
void print_canvas_csv(const struct class *class) {
    fputs("Student,ID,Section", stdout);
    print_next(class->title);
    printf("\r\nPoints Possible,,,%g\r\n", class->points);
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (row->student->system != CANVAS) continue;
        print_field(row->student->name);
        printf(",%s,", row->student->id);
        print_grade(class, row);
        fputs("\r\n", stdout);
    }
}

void print_moodle_csv(const struct class *class) {
    fputs("Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\r\n", stdout);
    for (const struct row *row = class->rows; row < class->rows + class->count; row++) {
        if (row->student->system != MOODLE) continue;
        printf("Participant %s", row->student->id);
        print_next(row->student->name);
        print_grade(class, row);
        printf(",%g,-\r\n", class->points);
    }
}
