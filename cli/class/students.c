#include "class/students.h"
#include "solution/pattern.h"
#include "support/files.h"

/* A file or folder at the level where each one is a student's. */
struct upload {
    const struct item *first, *end;
    size_t length; /* of its path, which starts that of each of its items */
    char *name;
    bool is_folder, is_placed;
    struct label label;
};

struct uploads {
    struct upload *at;
    size_t count;
};

static void release_uploads(struct uploads *uploads) {
    for (size_t i = 0; i < uploads->count; i++) {
        free(uploads->at[i].name);
        release_label(&uploads->at[i].label);
    }
    free(uploads->at);
}

/* Adds what lies directly in a folder, whose path with its slash has `skipped` bytes. */
static void add_uploads(struct uploads *uploads, const struct item *item, const struct item *end,
                        size_t skipped) {
    while (item < end && strlen(item->path) < skipped) item++;
    while (item < end) {
        struct text name = {0};
        add_bytes(&name, item->path + skipped, strcspn(item->path + skipped, "/"));
        struct upload upload = {item, item, skipped + name.size, name.data};
        for (; item < end && strncmp(item->path, upload.first->path, upload.length) == 0 &&
               strchr("/", item->path[upload.length]);
             item++)
            upload.is_folder |= item->content == FOLDER || item->path[upload.length];
        upload.end = item;
        APPEND(uploads->at, uploads->count, upload);
    }
}

/* ---- Folders around the class ---- */

static bool holds_solution(const struct upload *upload) {
    for (const struct item *item = upload->first; item < upload->end; item++) {
        char *name = (char *)item->path + upload->length - strlen(upload->name);
        if (is_plainly_solution(&(struct handed_file){item, name})) return true;
    }
    return false;
}

static bool is_same_student(const struct label *a, const struct label *b) {
    return a->system == b->system && strcmp(string_of(&a->id), string_of(&b->id)) == 0 &&
           strcmp(string_of(&a->student), string_of(&b->student)) == 0;
}

/* Canvas's form counts only if half of the names have it. Names such as hw_3_1001_ann.py have it by
 * chance, and would make the whole class one student, with several first attempts. */
static bool is_from_canvas(const struct uploads *uploads) {
    size_t count = 0, first_attempts = 0;
    struct label first = {0};
    bool is_one_student = true;
    for (const struct upload *each = uploads->at; each < uploads->at + uploads->count; each++) {
        if (system_of(each->name) != CANVAS) continue;
        struct label label = read_label(each->name, CANVAS, each->is_folder);
        if (count++ == 0) first = read_label(each->name, CANVAS, each->is_folder);
        is_one_student &= is_same_student(&label, &first);
        first_attempts += is_one_student && !find_pattern(each->name, "-\\d\\d?(\\.|$)", NULL) &&
                          holds_solution(each);
        release_label(&label);
    }
    release_label(&first);
    return count > 0 && 2 * count >= uploads->count && !(is_one_student && first_attempts > 2);
}

static enum system system_among(const struct upload *upload, bool has_canvas) {
    enum system system = system_of(upload->name);
    return system == CANVAS && !has_canvas ? NO_SYSTEM : system;
}

/* The only folder, if nothing beside it is plainly a student's. */
static struct upload *lone_folder(const struct uploads *uploads) {
    struct upload *folder = NULL;
    for (size_t i = 0; i < uploads->count; i++) {
        struct upload *each = &uploads->at[i];
        if (system_of(each->name) > CANVAS || (each->is_folder ? !!folder : holds_solution(each)))
            return NULL;
        if (each->is_folder) folder = each;
    }
    return folder;
}

/* As opposed to the work of one student, who may well have two loose files with a solution. A zip
 * has a folder around a class far more often than it has a class of one. */
static bool is_class(const struct uploads *uploads, bool is_zip) {
    size_t solutions = 0;
    for (const struct upload *each = uploads->at; each < uploads->at + uploads->count; each++) {
        if (system_of(each->name) > CANVAS) return true;
        if (solutions < 2 && (is_zip || each->is_folder)) solutions += holds_solution(each);
    }
    return solutions == 2 || is_from_canvas(uploads);
}

/* Replaces a folder around the whole class with what it holds. Returns whether there was one. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool unwrap(struct uploads *uploads, bool is_zip, int most_levels) {
    struct upload *folder = most_levels > 0 ? lone_folder(uploads) : NULL;
    if (!folder) return false;
    struct uploads inner = {0};
    add_uploads(&inner, folder->first, folder->end, folder->length + 1);
    if (inner.count == 0) return false;
    /* One student's zip from Canvas is no wrapping, though a download's own name may look alike. */
    bool is_wrapping = system_of(folder->name) == CANVAS
                           ? is_from_canvas(&inner)
                           : unwrap(&inner, is_zip, most_levels - 1) || is_class(&inner, is_zip);
    if (!is_wrapping) {
        release_uploads(&inner);
        return false;
    }
    free(folder->name);
    *folder = uploads->at[--uploads->count];
    for (size_t i = 0; i < inner.count; i++) APPEND(uploads->at, uploads->count, inner.at[i]);
    free(inner.at);
    return true;
}

/* ---- Students ---- */

static bool is_stray(const struct upload *upload, bool has_system) {
    const char *paperwork = "^(README|[Rr]ead[Mm]e|LICENSE|Makefile|index)(\\.|$)|\\.(csv|xlsx?)$";
    return upload->label.system == NO_SYSTEM && !upload->is_folder &&
           (has_system || find_pattern(upload->name, paperwork, NULL)) && !holds_solution(upload);
}

/* Blackboard dates a whole attempt. Canvas shows only that a file took the place of another. */
static bool is_superseded(const struct label *label, const struct uploads *uploads) {
    for (const struct upload *each = uploads->at; each < uploads->at + uploads->count; each++)
        if (each->label.attempt > label->attempt && is_same_student(&each->label, label) &&
            (label->system == BLACKBOARD ||
             strcmp(string_of(&each->label.original), string_of(&label->original)) == 0))
            return true;
    return false;
}

static void add_files(struct student *student, const struct upload *upload) {
    for (const struct item *item = upload->first; item < upload->end; item++) {
        const char *original = string_of(&upload->label.original),
                   *rest = item->path + upload->length;
        struct text name = {0};
        add_text(&name, "%s%s", original, rest + (!*original && *rest));
        if (name.size == 0 && item->content != FOLDER) add_text(&name, "%s", upload->name);
        APPEND(student->files, student->file_count, (struct handed_file){item, name.data});
    }
}

/* Blackboard joins the title and the username with an underscore, and either may hold more. The
 * receipt tells them apart; without one, the title is what all the names share. */
static char *username_of(const struct label *label, const struct uploads *uploads) {
    const char *whole = label->student.data;
    size_t start = label->student.size;
    char *username = NULL;
    for (const struct upload *each = uploads->at; each < uploads->at + uploads->count; each++) {
        if (each->label.system != BLACKBOARD) continue;
        while (start > 0 && (whole[start - 1] != '_' || strncmp(whole, each->name, start) != 0))
            start--;
        if (username || !each->label.is_receipt || !each->first->copy ||
            !is_same_student(label, &each->label))
            continue;
        char *receipt = read_text_file(each->first->copy);
        struct match match;
        struct text found = {0};
        if (receipt && find_pattern(receipt, "^.*\\(([^()\n]+)\\)\r?$", &match) &&
            match.start == receipt)
            add_bytes(&found, match.capture, (size_t)match.capture_size);
        username = found.data;
        free(receipt);
    }
    return username ? username : copy_of(whole + start);
}

static struct student gather_student(const struct label *label, struct uploads *uploads) {
    struct student student = {.system = label->system};
    student.name = label->system == BLACKBOARD ? username_of(label, uploads)
                                               : copy_of(string_of(&label->student));
    if (label->system != NO_SYSTEM)
        student.id = copy_of(label->id.size ? string_of(&label->id) : student.name);
    for (struct upload *each = uploads->at; each < uploads->at + uploads->count; each++) {
        if (each->is_placed || !is_same_student(label, &each->label)) continue;
        each->is_placed = true;
        if (each->label.is_receipt || is_superseded(&each->label, uploads)) continue;
        student.is_late |= each->label.is_late;
        add_files(&student, each);
    }
    return student;
}

struct roster find_students(const struct download *download) {
    enum { MOST_WRAPPINGS = 4 };
    struct roster roster = {0};
    struct uploads uploads = {0};
    if (download->count == 0) return roster;
    add_uploads(&uploads, download->items, download->items + download->count, 0);
    unwrap(&uploads, download->is_zip, MOST_WRAPPINGS);
    struct upload *end = uploads.at + uploads.count;
    bool has_canvas = is_from_canvas(&uploads), has_system = false;
    for (struct upload *each = uploads.at; each < end; each++) {
        each->label = read_label(each->name, system_among(each, has_canvas), each->is_folder);
        has_system |= each->label.system != NO_SYSTEM;
    }
    for (struct upload *each = uploads.at; each < end; each++) {
        each->is_placed = is_stray(each, has_system);
        if (each->is_placed)
            add_text(&roster.strays, "%s%s", roster.strays.size ? ", " : "", each->name);
    }
    for (const struct upload *each = uploads.at; each < end; each++) {
        if (each->is_placed) continue;
        struct student student = gather_student(&each->label, &uploads);
        APPEND(roster.students, roster.count, student);
    }
    release_uploads(&uploads);
    return roster;
}

void release_roster(struct roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        struct student *each = &roster->students[i];
        for (size_t k = 0; k < each->file_count; k++) free(each->files[k].name);
        free(each->files);
        free(each->name);
        free(each->id);
    }
    free(roster->students);
    release_text(&roster->strays);
}
