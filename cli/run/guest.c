#define _DEFAULT_SOURCE /* NOLINT: for setgroups */
#include "run/guest.h"
#include "run/workspace.h"
#include "support/messages.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

bool find_guest(struct guest *guest) {
    const char *name = getenv("SNAKEMAZE_USER");
    if (!name || !*name) return true;
    const struct passwd *user = getpwnam(name);
    if (!user || user->pw_uid == 0 || geteuid() != 0) {
        print_error("SNAKEMAZE_USER is for root, and must name another user, not '%s'", name);
        return false;
    }
    *guest = (struct guest){.is_chosen = true, .user = user->pw_uid, .group = user->pw_gid};
    return true;
}

bool hand_over(const char *folder, const struct guest *guest) {
    char workspace[PATH_MAX];
    if (join_path(workspace, folder, "..") && chmod(workspace, 0711) == 0 &&
        chown(folder, guest->user, guest->group) == 0)
        return true;
    print_error("cannot give %s to SNAKEMAZE_USER: %s", folder, strerror(errno));
    return false;
}

bool become_guest(const struct guest *guest) {
    /* Only a pipe's owner can open it again, as /dev/stdin. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat about;
        bool is_pipe = fstat(stream, &about) == 0 && S_ISFIFO(about.st_mode);
        if (is_pipe) (void)!fchown(stream, guest->user, guest->group);
    }
#ifdef __linux__
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
#endif
    return setgroups(0, NULL) == 0 && setgid(guest->group) == 0 && setuid(guest->user) == 0;
}
