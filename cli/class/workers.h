/* Runs jobs side by side, each in a process of its own so that none can spoil another. */
#ifndef CLI_CLASS_WORKERS_H
#define CLI_CLASS_WORKERS_H

#include "base/text.h"

struct job {
    struct text output;  /* the bytes that it wrote to standard output */
    struct text failure; /* one line; empty if the job was done */
    bool is_waiting;     /* for a turn, or for a second one */
};

/* It returns false after printing an error. What it allocates goes with its process. */
typedef bool work_function(const void *context, size_t index);

/* Needs the workspace. */
struct job *run_jobs(size_t count, work_function *work, const void *context);
void release_jobs(struct job *jobs, size_t count);

/* A message without its leading "NAME: ", if it has one. */
const char *after_name(const char *message, const char *name);

#endif
