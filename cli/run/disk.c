#include "run/disk.h"
#include "support/files.h"
#include "support/messages.h"

#include <errno.h>
#include <sys/statvfs.h>

static bool has_reported;

struct room room_at(const char *folder) {
    struct statvfs disk;
    struct room room = {.bytes = UINT64_MAX, .files = UINT64_MAX};
    if (statvfs(folder, &disk) != 0) return room;
    /* A disk that has no limit gives zeros. */
    if (disk.f_blocks > 0) room.bytes = (uint64_t)disk.f_bavail * disk.f_frsize;
    if (disk.f_files > 0) room.files = disk.f_favail;
    return room;
}

bool is_full(struct room room) {
    enum { FEWEST_BYTES = 64 << 10, FEWEST_FILES = 4 }; /* a write can fail before the very end */
    return room.bytes < FEWEST_BYTES || room.files < FEWEST_FILES;
}

struct tally {
    uint64_t bytes, most;
};

static bool count_file(const char *path, const struct stat *about, void *context) {
    enum { LEAST = 4096 }; /* so that empty files cannot use up the disk's inodes */
    (void)path;
    struct tally *tally = context;
    uint64_t bytes = bytes_on_disk(about);
    tally->bytes += bytes < LEAST ? LEAST : bytes;
    return tally->bytes <= tally->most;
}

uint64_t bytes_in(const char *folder, uint64_t most) {
    struct tally tally = {.most = most};
    return walk_tree(folder, count_file, &tally) ? tally.bytes : most + 1;
}

bool blames_disk(const char *messages, const char *code) {
    /* Go and Node begin them with a small letter. */
    static const char *const signs[] = {"space left on device", "quota exceeded"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(messages, signs[i]) && !strstr(code, signs[i])) return true;
    return false;
}

void report_full_disk(void) {
    if (!has_reported)
        print_error("the disk that holds %s was full, so the work could not be done; free some "
                    "space, or set TMPDIR to a folder on another disk",
                    temporary_folder());
    has_reported = true;
}

bool has_reported_full_disk(void) {
    return has_reported;
}

void report_write_failure(const char *folder) {
    if (errno == ENOSPC || errno == EDQUOT)
        report_full_disk();
    else
        print_error("cannot write in %s: %s", folder, strerror(errno));
}
