#include "run/backstop.h"
#include "support/messages.h"
#include "support/progress.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static void give_up(int signal_number) {
    static const char message[] = "snakemaze: there is too much code to work through\n";
    (void)signal_number;
    progress_end();
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(EXIT_ERROR);
}

void limit_own_work(int seconds) {
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = give_up}, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}
