/* A child process, kept within limits that a busy or suspended machine does not eat into. */
#ifndef CLI_RUN_PROCESS_H
#define CLI_RUN_PROCESS_H

#include "run/capture.h"
#include "run/disk.h"
#include "run/keeper.h"
#include "run/setting.h"
#include "run/tracer.h"

#include <stdbool.h>

enum wiring {
    WIRE_TOOL,         /* all that it prints goes to the log */
    WIRE_DRIVER,       /* the same, and it talks through the FIFOs "mazes" and "answers" */
    WIRE_QUIET_DRIVER, /* the same, but its standard output is thrown away */
    WIRE_PROGRAM,      /* it talks through standard input and output */
    WIRE_COMMAND       /* the same, and it runs in the user's folder */
};

enum event {
    STILL_RUNNING, /* which await_process never returns */
    REPLIED,
    EXITED,
    PAST_CPU_LIMIT,
    PAST_WAITING_LIMIT,
    PAST_MEMORY_LIMIT,
    PAST_PROCESS_LIMIT,
    PAST_DISK_LIMIT,
    ABANDONED /* after a fault that has been reported */
};

struct limits {
    double cpu_seconds;
    double waiting_seconds; /* asleep or blocked; waiting for a turn on a CPU does not count */
    unsigned memory_mib;
};

struct process {
    bool is_running;
    struct keeper keeper;
    enum wiring wiring;
    int requests, replies, log; /* -1 once closed */
    int wait_status;
    double next_sample, descendant_seconds;
    const char *folder;    /* null for a command of our own, which may write what it likes */
    struct room room;      /* on the disk, when the folder was last measured */
    uint64_t folder_bytes; /* and what it held */
    /* Since the last request: */
    struct capture reply, printed;
    double cpu_seconds, waiting_seconds;
    bool met_full_disk;
};

struct launch {
    const char *command; /* for the shell */
    const char *folder;  /* for its files */
    enum wiring wiring;
    const struct setting *setting; /* null for a command of our own, with no text of the user's */
    const char *prepared;          /* a folder of the cache; null or empty for none */
    bool may_be_asked_for_trace;
    struct tracer *tracer; /* or null */
};

/* Reports any failure. */
bool start_process(struct process *process, const struct launch *launch);

/* Sends `request`, and waits for a driver's line, the process's exit, or a limit. */
enum event await_process(struct process *process, const char *request, struct limits limits);

/* Kills the process, if it is running, and all that it started. */
void stop_process(struct process *process);

/* Once it has been stopped; -1 if a signal ended it. */
int exit_status_of(const struct process *process);

#endif
