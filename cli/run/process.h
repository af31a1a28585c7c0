/* A child process, kept within limits that a busy or suspended machine does not eat into. */
#ifndef CLI_RUN_PROCESS_H
#define CLI_RUN_PROCESS_H

#include "run/capture.h"

#include <stdbool.h>
#include <sys/types.h>

enum wiring {
    WIRE_TOOL,         /* all that it prints goes to the log */
    WIRE_DRIVER,       /* the same, and it talks through the FIFOs "mazes" and "answers" */
    WIRE_QUIET_DRIVER, /* the same, but its standard output is thrown away */
    WIRE_PROGRAM,      /* it talks through standard input and output */
    WIRE_COMMAND       /* the same, and it runs in the user's folder */
};

enum event {
    REPLIED,
    EXITED,
    PAST_CPU_LIMIT,
    PAST_WAITING_LIMIT,
    PAST_MEMORY_LIMIT,
    ABANDONED /* the judge was interrupted, or could not start the process */
};

struct limits {
    double cpu_seconds;
    double waiting_seconds; /* asleep or blocked; waiting for a turn on a CPU does not count */
    unsigned memory_mib;
};

struct process {
    pid_t pid; /* 0 unless it is running */
    enum wiring wiring;
    int requests, replies, log; /* -1 once closed */
    int wait_status;
    double next_sample, descendant_seconds;
    /* Since the last request: */
    struct capture reply, printed;
    double seconds; /* of CPU time and waiting */
};

/* Starts a command for the shell, with `folder` for its files. Returns 0 or an errno. */
int start_process(struct process *process, const char *command, const char *folder,
                  enum wiring wiring);

/* Sends `request`, and waits for a driver's line, the process's exit, or a limit. */
enum event await_process(struct process *process, const char *request, struct limits limits);

/* Kills the process, if it is running, and all that it started. */
void stop_process(struct process *process);

#endif
