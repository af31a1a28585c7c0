#include "suite_files.h"
#include "judge/suite.h"
#include "present/wording.h"
#include "support/files.h"
#include "support/messages.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct files {
    size_t count;
    struct file {
        char name[64];
        struct text contents;
    } at[2 * MAX_SUITE_CASES + 1];
};

static void add_pair(struct files *files, const struct suite_case *test, size_t number,
                     enum layout layout) {
    struct file *in = &files->at[files->count++];
    struct file *out = &files->at[files->count++];
    snprintf(in->name, sizeof in->name, "%02zu-%s.in", number, test->name);
    snprintf(out->name, sizeof out->name, "%02zu-%s.out", number, test->name);
    if (layout == CONTEST_LAYOUT)
        add_contest_maze(&in->contents, test->maze);
    else
        add_maze(&in->contents, test->maze);
    add_text(&in->contents, "\n");
    add_text(&out->contents, "%d\n", test->answer);
}

/* All the cases in one file, as leetgo reads them. */
static void add_testcases(struct files *files, const struct suite *suite) {
    struct file *all = &files->at[files->count++];
    snprintf(all->name, sizeof all->name, "testcases.txt");
    for (size_t i = 0; i < suite->count; i++) {
        if (i > 0) add_text(&all->contents, "\n");
        add_text(&all->contents, "input:\n");
        add_maze(&all->contents, suite->cases[i].maze);
        add_text(&all->contents, "\noutput:\n%d\n", suite->cases[i].answer);
    }
}

static void compose(struct files *files, const struct suite *suite, enum layout layout) {
    if (layout != LEETGO_LAYOUT)
        for (size_t i = 0; i < suite->count; i++) add_pair(files, &suite->cases[i], i + 1, layout);
    if (layout == LEETGO_LAYOUT || layout == EVERY_JSON_LAYOUT) add_testcases(files, suite);
}

/* Sets errno if it fails. */
static bool create_file(int folder, const struct file *file) {
    int descriptor = openat(folder, file->name, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0) return false;
    FILE *out = fdopen(descriptor, "w");
    if (!out) return false;
    bool is_written = fputs(string_of(&file->contents), out) >= 0;
    bool is_closed = fclose(out) == 0;
    return is_written && is_closed;
}

static int write_files(const struct files *files, int folder, const char *path, bool overwrite) {
    struct stat about;
    for (const struct file *file = files->at; file < files->at + files->count; file++) {
        if (!overwrite && fstatat(folder, file->name, &about, AT_SYMLINK_NOFOLLOW) == 0)
            return print_error("%s/%s exists, so nothing was written; --force overwrites", path,
                               file->name);
    }
    for (const struct file *file = files->at; file < files->at + files->count; file++) {
        if (overwrite) unlinkat(folder, file->name, 0); /* and never write through a link */
        if (!create_file(folder, file))
            return print_error("%s/%s: %s", path, file->name, strerror(errno));
    }
    return EXIT_DONE;
}

static size_t count_visible_files(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) return 0;
    size_t count = 0;
    for (const struct dirent *file = readdir(folder); file; file = readdir(folder))
        if (file->d_name[0] != '.') count++;
    closedir(folder);
    return count;
}

/* Files of an earlier suite are the user's to remove, but another judge would trip on them. */
static void mention_other_files(const char *path, size_t written) {
    size_t count = count_visible_files(path);
    if (count > written)
        printf(
            "The folder also holds %zu other file%s, which a judge may refuse or take for cases.\n",
            count - written, plural(count - written));
}

/* Makes any missing parents too. */
static int open_folder(const char *path) {
    make_parents(path);
    if (mkdir(path, 0777) != 0 && errno != EEXIST) return -1;
    return open(path, O_RDONLY | O_DIRECTORY);
}

int write_suite(const char *folder, enum layout layout, const uint64_t *seed, bool overwrite) {
    static const char *const descriptions[] = {
        [OJ_LAYOUT] = "NAME.in and NAME.out",
        [CONTEST_LAYOUT] = "NAME.in and NAME.out, in contest form",
        [LEETGO_LAYOUT] = "testcases.txt",
        [EVERY_JSON_LAYOUT] = "NAME.in and NAME.out, and as testcases.txt"};
    int descriptor = open_folder(folder);
    if (descriptor < 0) return print_error("%s: %s", folder, strerror(errno));
    struct suite suite;
    struct files files = {0};
    make_suite(&suite, seed);
    compose(&files, &suite, layout);
    int status = write_files(&files, descriptor, folder, overwrite);
    close(descriptor);
    if (status == EXIT_DONE) {
        printf("Wrote %zu cases to ", suite.count);
        write_printable(stdout, folder);
        printf(", as %s.\n", descriptions[layout]);
        if (layout == OJ_LAYOUT || layout == CONTEST_LAYOUT)
            mention_other_files(folder, files.count);
    }
    for (size_t i = 0; i < files.count; i++) release_text(&files.at[i].contents);
    release_suite(&suite);
    return status;
}
