#include "run/keeper.h"
#include "run/descendants.h"
#include "run/janitor.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LINK, FOR_JANITOR }; /* the keeper's only descriptors, in place of its streams */

static void wake(int signal_number) {
    (void)signal_number;
}

/* Reaps orphans, but leaves the child, so that its process group cannot pass to a stranger. */
static bool has_exited(pid_t child) {
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
        if (info.si_pid == 0) return false;
        if (info.si_pid == child) return true;
        waitpid(info.si_pid, NULL, 0);
    }
}

/* Each byte from the judge is a signal to pass on. */
static void await_end(pid_t child) {
    sigset_t blocked;
    sigfillset(&blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    sigdelset(&blocked, SIGCHLD);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    while (!has_exited(child)) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(LINK, &readable);
        if (pselect(LINK + 1, &readable, NULL, NULL, NULL, &blocked) < 0) continue;
        unsigned char signal_number = 0;
        if (read(LINK, &signal_number, 1) != 1) return;
        kill(child, signal_number);
    }
}

/* Returns only in the child. */
static void keep(int link) {
    setpgid(0, 0); /* out of reach of a signal to the judge's group */
    adopt_orphans();
    pid_t child = fork();
    if (child == 0) return;
    pid_t news = child > 0 ? child : -errno; /* the first thing that the judge hears */
    dup2(link, LINK);
    dup2(janitor_descriptor(), FOR_JANITOR);
    close_descriptors_from(FOR_JANITOR + 1);
    bool is_heard = write(LINK, &news, sizeof news) > 0;
    if (child < 0) _exit(1);
    if (is_heard) await_end(child);
    struct remains remains = {0};
    kill(child, SIGKILL);
    kill(-child, SIGKILL);
    waitpid(child, &remains.wait_status, 0);
    kill_children();
    remains.cpu_seconds = cpu_seconds_of_reaped();
    ssize_t written = write(LINK, &remains, sizeof remains);
    _exit(written < 0 ? 1 : 0);
}

pid_t fork_with_keeper(struct keeper *keeper) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return -1;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    *keeper = (struct keeper){.pid = fork(), .link = ends[0]};
    if (keeper->pid == 0) {
        keep(ends[1]);
        return 0;
    }
    pid_t news = keeper->pid < 0 ? -errno : -ECHILD;
    close(ends[1]);
    bool is_heard = read(keeper->link, &news, sizeof news) > 0;
    if (is_heard && news > 0) {
        keeper->child = news;
        return keeper->child;
    }
    close(keeper->link);
    if (keeper->pid > 0) waitpid(keeper->pid, NULL, 0);
    errno = -news;
    return -1;
}

void signal_child(const struct keeper *keeper, int signal_number) {
    send(keeper->link, &(unsigned char){(unsigned char)signal_number}, 1, 0);
}

bool dismiss_keeper(const struct keeper *keeper, struct remains *remains) {
    shutdown(keeper->link, SHUT_WR);
    kill(keeper->pid, SIGCONT);
    bool has_reported = read(keeper->link, remains, sizeof *remains) == sizeof *remains;
    if (!has_reported) kill(-keeper->child, SIGKILL);
    close(keeper->link);
    waitpid(keeper->pid, NULL, 0);
    return has_reported;
}
