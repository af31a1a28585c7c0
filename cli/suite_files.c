#include "suite_files.h"
#include "command.h"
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
    struct file *in = &files->at[files->count++], *out = &files->at[files->count++];
    snprintf(in->name, sizeof in->name, "%02zu-%s.in", number, test->name);
    snprintf(out->name, sizeof out->name, "%02zu-%s.out", number, test->name);
    (layout == CONTEST_LAYOUT ? add_contest_maze : add_maze)(&in->contents, test->maze);
    add_text(&in->contents, "\n");
    add_text(&out->contents, "%d\n", test->answer);
}

static void compose(struct files *files, const struct suite *suite, enum layout layout) {
    for (size_t i = 0; i < suite->count && layout != LEETGO_LAYOUT; i++)
        add_pair(files, &suite->cases[i], i + 1, layout);
    if (layout != LEETGO_LAYOUT && layout != EVERY_JSON_LAYOUT) return;
    struct file *all = &files->at[files->count++];
    snprintf(all->name, sizeof all->name, "testcases.txt");
    for (size_t i = 0; i < suite->count; i++) {
        add_text(&all->contents, "%sinput:\n", i ? "\n" : "");
        add_maze(&all->contents, suite->cases[i].maze);
        add_text(&all->contents, "\noutput:\n%d\n", suite->cases[i].answer);
    }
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
        int descriptor = openat(folder, file->name, O_WRONLY | O_CREAT | O_EXCL, 0666);
        FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "w");
        bool failed = !out || fputs(string_of(&file->contents), out) < 0;
        if ((out && fclose(out) != 0) || failed)
            return print_error("%s/%s: %s", path, file->name, strerror(errno));
    }
    return EXIT_DONE;
}

/* Files of an earlier suite are the user's to remove, but another judge would trip on them. */
static void mention_other_files(const char *path, size_t written) {
    DIR *folder = opendir(path);
    size_t count = 0;
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    if (folder) closedir(folder);
    if (count > written)
        printf(
            "The folder also holds %zu other file%s, which a judge may refuse or take for cases.\n",
            count - written, plural(count - written));
}

/* Makes any missing parents too. */
static int open_folder(const char *path) {
    make_parents(path);
    return mkdir(path, 0777) == 0 || errno == EEXIST ? open(path, O_RDONLY | O_DIRECTORY) : -1;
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
