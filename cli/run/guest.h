/* Where there is no sandbox, root can still run code as another user, whom SNAKEMAZE_USER names. */
#ifndef CLI_RUN_GUEST_H
#define CLI_RUN_GUEST_H

#include <stdbool.h>
#include <sys/types.h>

struct guest {
    bool is_chosen;
    uid_t user;
    gid_t group;
};

/* Returns false, after printing an error, if one is named and cannot be used. */
bool find_guest(struct guest *guest);

/* Gives it a new folder of the workspace, and lets it read what we write there. Reports any
 * failure. */
bool hand_over(const char *folder, const struct guest *guest);

/* For a process that is about to become a tool or a solution. Returns false, with errno set, if it
 * still has our rights. */
bool become_guest(const struct guest *guest);

#endif
