#include "support/progress.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { TICKS_PER_SECOND = 5, LINE_WIDTH = 48 };

/* A signal handler can reach nothing but globals. */
static const char *_Atomic current_label;
static volatile sig_atomic_t percent;     /* -1 if unknown */
static volatile sig_atomic_t ticks;       /* since the work began */
static volatile sig_atomic_t quiet_ticks; /* since the last result */
static volatile sig_atomic_t is_drawn;

static bool is_set_up;
static bool has_terminal;
static bool shares_terminal; /* with standard output */

/* These two stand in for sprintf, which a signal handler may not call. */
static char *put_text(char *to, const char *text) {
    while (*text) *to++ = *text++;
    return to;
}

static char *put_number(char *to, int number) {
    int place = 1;
    while (number / place >= 10) place *= 10;
    for (; place > 0; place /= 10) *to++ = (char)('0' + number / place % 10);
    return to;
}

/* A null label erases the line. Spaces and carriage returns work on any terminal. */
static void draw(const char *label) {
    char line[LINE_WIDTH];
    memset(line, ' ', sizeof line);
    line[0] = line[LINE_WIDTH - 1] = '\r';
    if (label) {
        char *end = put_text(line + 1, label);
        end = put_text(end, "... ");
        if (percent >= 0) {
            end = put_number(end, percent);
            end = put_text(end, "%, ");
        }
        end = put_number(end, ticks / TICKS_PER_SECOND);
        put_text(end, " s");
    }
    ssize_t written = write(STDERR_FILENO, line, sizeof line);
    is_drawn = label && written > 0;
}

static void on_tick(int signal_number) {
    (void)signal_number;
    int saved_errno = errno;
    const char *label = current_label;
    ticks++;
    quiet_ticks++;
    if (quiet_ticks >= TICKS_PER_SECOND && label) draw(label);
    errno = saved_errno;
}

static void set_timer(bool running) {
    struct timeval period = {.tv_usec = running ? 1000000 / TICKS_PER_SECOND : 0};
    struct itimerval timer = {.it_interval = period, .it_value = period};
    setitimer(ITIMER_REAL, &timer, NULL);
}

static void set_up(void) {
    is_set_up = true;
    has_terminal = isatty(STDERR_FILENO);
    shares_terminal = has_terminal && isatty(STDOUT_FILENO);
    struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    if (has_terminal) sigaction(SIGALRM, &action, NULL);
}

void progress_begin(const char *label) {
    if (!is_set_up) set_up();
    percent = -1;
    if (has_terminal && !current_label) {
        ticks = quiet_ticks = 0;
        set_timer(true);
    }
    current_label = label;
}

void progress_update(uint64_t done, uint64_t total) {
    bool is_known = total > 0 && done <= total;
    percent = is_known ? (int)(100.0 * (double)done / (double)total) : -1;
}

void progress_make_way(void) {
    if (!shares_terminal) return;
    quiet_ticks = 0;
    if (is_drawn) draw(NULL);
}

void progress_end(void) {
    if (has_terminal && current_label) set_timer(false);
    current_label = NULL;
    if (is_drawn) draw(NULL);
}

void progress_disable(void) {
    is_set_up = true;
    has_terminal = shares_terminal = false;
    is_drawn = 0;
}
