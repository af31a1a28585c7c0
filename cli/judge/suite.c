#include "judge/suite.h"
#include "command.h"
#include "judge/cases.h"
#include "judge/mistakes.h"
#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_SIZE = 64, MAX_CASES = 2 * MAX_SUSPECTS };

struct suite {
    size_t count;
    struct {
        struct case_id id;
        const char *topic;
    } cases[MAX_CASES];
};

/* Strikes off the suspects that this maze catches, and returns the first one's mistake. */
static const struct mistake *strike_off(const struct grid *grid, struct suspect *suspects,
                                        size_t *count) {
    const struct mistake *caught = NULL;
    int answer = right_answer(grid);
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        if (flawed_answer(grid, suspects[i].model) == answer)
            suspects[kept++] = suspects[i];
        else if (!caught)
            caught = suspects[i].mistake;
    }
    *count = kept;
    return caught;
}

/* The first case to catch each mistake, and a share of each stage for mistakes not yet known. */
static void choose_cases(struct suite *suite) {
    static const int shares[STAGE_COUNT] = {
        [EXAMPLES] = 2, [ALL_2X2] = 1, [SMALL] = 8, [MEDIUM] = 4, [EXTREMES] = 9};
    struct suspect suspects[MAX_SUSPECTS];
    size_t at_large = list_suspects(suspects);
    struct grid grid;
    for (struct case_id id = {0, 0}; id.stage < STAGE_COUNT; id.stage++) {
        for (id.index = 0; id.index < STAGES[id.stage].count; id.index++) {
            if (id.index >= STAGES[id.stage].core && id.stage >= ALL_4X4 && id.stage != DECOYS)
                break;
            make_case(&grid, id);
            const struct mistake *caught =
                id.stage == EXAMPLES ? NULL : strike_off(&grid, suspects, &at_large);
            bool is_share = id.index < shares[id.stage];
            if (!caught && !is_share) continue;
            suite->cases[suite->count].id = id;
            suite->cases[suite->count++].topic = is_share ? STAGES[id.stage].name : caught->id;
        }
    }
}

/* Each case has two files, and the last file holds them all. */
static void name_file(const struct suite *suite, size_t file, char name[NAME_SIZE]) {
    if (file == 2 * suite->count)
        snprintf(name, NAME_SIZE, "testcases.txt");
    else
        snprintf(name, NAME_SIZE, "%02zu-%s.%s", file / 2 + 1, suite->cases[file / 2].topic,
                 file % 2 ? "out" : "in");
}

static void write_contents(FILE *out, const struct suite *suite, size_t file) {
    bool holds_all = file == 2 * suite->count;
    struct grid grid;
    for (size_t i = 0; i < suite->count; i++) {
        if (!holds_all && i != file / 2) continue;
        make_case(&grid, suite->cases[i].id);
        if (holds_all) fputs(i ? "\ninput:\n" : "input:\n", out);
        if (file % 2 == 0) write_grid(out, &grid);
        if (holds_all) fputs("\noutput:\n", out);
        if (holds_all || file % 2) fprintf(out, "%d", right_answer(&grid));
        fputc('\n', out);
    }
}

static int write_files(const struct suite *suite, int folder, const char *path, bool overwrite) {
    char name[NAME_SIZE];
    struct stat about;
    for (size_t file = 0; !overwrite && file <= 2 * suite->count; file++) {
        name_file(suite, file, name);
        if (fstatat(folder, name, &about, AT_SYMLINK_NOFOLLOW) == 0)
            return trouble("%s/%s exists, so nothing was written; --force overwrites", path, name);
    }
    for (size_t file = 0; file <= 2 * suite->count; file++) {
        name_file(suite, file, name);
        if (overwrite) unlinkat(folder, name, 0); /* and never write through a link */
        int descriptor = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL, 0666);
        FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "w");
        if (out) write_contents(out, suite, file);
        bool failed = !out || ferror(out);
        if ((out && fclose(out) != 0) || failed)
            return trouble("%s/%s: %s", path, name, strerror(errno));
    }
    printf("Wrote %zu cases to ", suite->count);
    write_harmless(stdout, path);
    puts(", as NAME.in and NAME.out, and as testcases.txt.");
    return EXIT_DONE;
}

/* Makes any missing parents too. */
static int open_folder(const char *path) {
    char *parent = strdup(path);
    require_memory(parent);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0777);
        *slash = '/';
    }
    free(parent);
    return mkdir(path, 0777) == 0 || errno == EEXIST ? open(path, O_RDONLY | O_DIRECTORY) : -1;
}

int write_suite(const char *folder, bool overwrite) {
    int descriptor = open_folder(folder);
    if (descriptor < 0) return trouble("%s: %s", folder, strerror(errno));
    struct suite suite = {0};
    choose_cases(&suite);
    int status = write_files(&suite, descriptor, folder, overwrite);
    close(descriptor);
    return status;
}
