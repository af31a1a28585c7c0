#include "support/interrupt.h"
#include "base/memory.h"
#include "support/progress.h"

#include <signal.h>
#include <stddef.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction usual[COUNT_OF(SIGNALS)];
static volatile sig_atomic_t held_signal;

static void hold(int signal_number) {
    held_signal = signal_number;
}

void on_interrupt(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &usual[i]);
        bool is_under_nohup = SIGNALS[i] == SIGHUP && usual[i].sa_handler == SIG_IGN;
        if (!is_under_nohup) sigaction(SIGNALS[i], &action, NULL);
    }
}

void defer_interrupts(void) {
    on_interrupt(hold);
}

bool interrupted(void) {
    return held_signal != 0;
}

void honour_interrupts(void) {
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) sigaction(SIGNALS[i], &usual[i], NULL);
    if (!held_signal) return;
    progress_end();
    signal(held_signal, SIG_DFL);
    raise(held_signal);
}
