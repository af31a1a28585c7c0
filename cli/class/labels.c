#include "class/labels.h"
#include "solution/pattern.h"

#include <ctype.h>

#define DIGITS "0123456789"

/* Each matches what stands between the student's name and the file's. */
static const char *const FORMS[] = {
    [CANVAS] = "((^|_)(LATE|late))?((^|_)anon_[[:alnum:]]+|(^|_)\\d+)_(\\d+_|(text|link)\\.html$)",
    [MOODLE] = "_\\d+_assignsubmission_[a-z]+_?",
    [BLACKBOARD] = "_attempt_\\d{4}(-\\d\\d){5}(_|\\.txt$)",
};

enum system system_of(const char *name) {
    if (find_pattern(name, FORMS[MOODLE], NULL)) return MOODLE;
    if (find_pattern(name, FORMS[BLACKBOARD], NULL)) return BLACKBOARD;
    return find_pattern(name, FORMS[CANVAS], NULL) ? CANVAS : NO_SYSTEM;
}

static bool skip(const char **at, const char *text) {
    bool is_there = begins(*at, text);
    if (is_there) *at += strlen(text);
    return is_there;
}

static void read_canvas(struct label *label, const char *at) {
    skip(&at, "_");
    label->is_late = skip(&at, "LATE_") || skip(&at, "late_");
    bool is_anonymous = skip(&at, "anon_");
    add_bytes(&label->id, at, strcspn(at, "_"));
    if (label->student.size == 0)
        add_text(&label->student, "%s%s", is_anonymous ? "anon_" : "", label->id.data);
    at += label->id.size + 1;
    label->attempt = strtoull(at, NULL, 10);
    if (!isdigit((unsigned char)*at)) add_text(&label->original, "%s", at);
    /* Canvas numbers a name that the student has used before. */
    replace_pattern(&label->original, "(-\\d\\d?)+(\\.[^.]*)?$", "\\2");
}

static void read_blackboard(struct label *label, struct match match) {
    for (const char *at = match.start; at < match.end; at++)
        if (isdigit((unsigned char)*at))
            label->attempt = 10 * label->attempt + (uint64_t)(*at - '0');
    label->is_receipt = match.end[-1] != '_';
}

struct label read_label(const char *name, enum system system, bool is_folder) {
    struct label label = {system};
    struct match match;
    if (!find_pattern(name, FORMS[system], &match)) {
        add_text(&label.student, "%s", name);
        replace_pattern(&label.student,
                        is_folder ? "(.)\\.(zip|ZIP)$" : "(.)(\\.tar)?\\.[^.]*(\\.bak|\\.orig)?$",
                        "\\1");
        if (!is_folder) add_text(&label.original, "%s", name);
        return label;
    }
    add_bytes(&label.student, name, (size_t)(match.start - name));
    add_text(&label.original, "%s", match.end);
    if (system == CANVAS) read_canvas(&label, match.start);
    if (system == MOODLE) add_bytes(&label.id, match.start + 1, strspn(match.start + 1, DIGITS));
    if (system == BLACKBOARD) read_blackboard(&label, match);
    return label;
}

void release_label(struct label *label) {
    release_text(&label->student);
    release_text(&label->id);
    release_text(&label->original);
}
