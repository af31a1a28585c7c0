/* A child process, kept within limits of time and memory. */
#ifndef CLI_JUDGE_PROCESS_H
#define CLI_JUDGE_PROCESS_H

#include "judge/capture.h"

#include <sys/types.h>

enum { MEMORY_LIMIT_MIB = 1024 };

enum wiring {
    WIRE_TOOL,         /* in the workspace; all that it prints goes to the log */
    WIRE_DRIVER,       /* the same, and it talks through the FIFOs "mazes" and "answers" */
    WIRE_QUIET_DRIVER, /* the same, but its standard output is thrown away */
    WIRE_COMMAND       /* in the user's folder; it talks through standard input and output */
};

enum event { REPLIED, EXITED, OUT_OF_TIME, OUT_OF_MEMORY, INTERRUPTED };

struct process {
    pid_t pid; /* 0 unless it is running */
    enum wiring wiring;
    int requests, replies, log; /* -1 once closed */
    int wait_status;
    double memory_checked_at;
    struct capture reply, printed; /* since the last request */
};

/* Returns 0 or an errno, which is ENOENT if there is no such program. */
int start_process(struct process *process, const char *const *arguments, enum wiring wiring);

/* Sends `request` and waits for a driver's line, or any other process's exit. After any event but
 * REPLIED, the process has been stopped. */
enum event await_process(struct process *process, const char *request, double seconds);

/* Kills the process, if it is running, and all that it started. */
void stop_process(struct process *process);

double seconds_now(void);

#endif
