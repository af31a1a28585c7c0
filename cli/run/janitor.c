#include "run/janitor.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

static pid_t janitor; /* 0 in a fork */
/* Nothing is ever written here. The janitor only waits for the last writer to go. */
static int busy[2] = {-1, -1};
/* The judge alone has its writing end, and sends a byte when its work is done. */
static int lifeline[2] = {-1, -1};

static _Noreturn void run_janitor(void (*clear_up)(void)) {
    setpgid(0, 0); /* out of reach of a signal to the judge's group */
    on_interrupt(SIG_IGN);
    dup2(busy[READ_END], STDIN_FILENO);
    close_descriptors_from(STDIN_FILENO + 1);
    while (read(STDIN_FILENO, &(char){0}, 1) < 0 && errno == EINTR) continue;
    clear_up();
    _exit(0);
}

/* Closing its descriptors is what tells keepers and forks to end. A signal handler calls this. */
static void let_go(void) {
    enum { MOST_MS = 500 }; /* after which the janitor goes on alone */
    close_descriptors_from(STDERR_FILENO + 1);
    for (int ms = 0; ms < MOST_MS && waitpid(janitor, NULL, WNOHANG) == 0; ms++) poll(NULL, 0, 1);
    while (waitpid(-1, NULL, WNOHANG) > 0) continue;
}

static void stop(int signal_number) {
    progress_end();
    if (janitor > 0) let_go();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

bool start_janitor(void (*clear_up)(void)) {
    if (pipe(busy) != 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, lifeline) != 0) return false;
    for (int end = READ_END; end <= WRITE_END; end++) {
        fcntl(busy[end], F_SETFD, FD_CLOEXEC);
        fcntl(lifeline[end], F_SETFD, FD_CLOEXEC);
    }
    fcntl(lifeline[READ_END], F_SETFL, O_NONBLOCK);
    janitor = fork();
    if (janitor == 0) run_janitor(clear_up);
    if (janitor < 0) return false;
    on_interrupt(stop);
    return true;
}

void dismiss_janitor(void) {
    if (janitor <= 0) return;
    send(lifeline[WRITE_END], "", 1, 0);
    let_go();
}

int janitor_descriptor(void) {
    return busy[WRITE_END];
}

static void check_on_judge(int signal_number) {
    (void)signal_number;
    int saved_errno = errno;
    if (recv(lifeline[READ_END], &(char){0}, 1, MSG_PEEK) == 0) _exit(1);
    errno = saved_errno;
}

void follow_judge(void) {
    const struct timeval period = {.tv_usec = 100000};
    janitor = 0;
    close(lifeline[WRITE_END]);
    lifeline[WRITE_END] = -1;
    progress_disable(); /* whose timer this takes */
    struct sigaction action = {.sa_handler = check_on_judge, .sa_flags = SA_RESTART};
    sigaction(SIGALRM, &action, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
}

void follow_judge_from_background(void) {
    enum { KEPT = STDERR_FILENO + 1 };
    setsid();
    follow_judge();
    lifeline[READ_END] = dup2(lifeline[READ_END], KEPT);
    fcntl(KEPT, F_SETFD, FD_CLOEXEC);
    busy[WRITE_END] = -1;
    int nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < KEPT; stream++) dup2(nothing, stream);
    close_descriptors_from(KEPT + 1);
}
