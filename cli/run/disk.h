/* The disk under the workspace. A solution may use only so much of it, and if it is full all the
 * same, that is the machine's fault. */
#ifndef CLI_RUN_DISK_H
#define CLI_RUN_DISK_H

#include <stdbool.h>
#include <stdint.h>

/* What is left on the disk that holds a folder. It is quick to ask. */
struct room {
    uint64_t bytes, files;
};
struct room room_at(const char *folder);
bool is_full(struct room room);

/* The bytes that a folder takes, counted until they pass `most`. One that cannot be looked
 * through might hold anything, and so passes it. */
uint64_t bytes_in(const char *folder, uint64_t most);

/* Whether a failure's messages blame the disk, other than by quoting the `code`. */
bool blames_disk(const char *messages, const char *code);

/* For a process that judges one of several solutions. Another may have filled the disk, so it is
 * worth a second try. That is so even if only the search for a repair met it, since a repair
 * raises a grade. */
enum { EXIT_FULL_DISK = 3 };

/* Prints, once, that the disk was full. */
void report_full_disk(void);
bool has_reported_full_disk(void);

/* Prints why a file or folder could not be made in `folder`, going by errno. */
void report_write_failure(const char *folder);

#endif
