#include "run/descendants.h"
#include "base/memory.h"
#include "support/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    PID = 1,
    STATE = 3,
    PARENT,
    USER_TICKS = 14,
    SYSTEM_TICKS,
    CHILD_USER_TICKS,
    CHILD_SYSTEM_TICKS,
    THREADS = 20,
    RESIDENT_PAGES = 24,
    FIELD_COUNT
};

/* `table` is /proc, or a process's folder of threads. */
static bool read_fields(DIR *table, long fields[FIELD_COUNT]) {
    char name[32];
    snprintf(name, sizeof name, "%ld/stat", fields[PID]);
    int file = openat(dirfd(table), name, O_RDONLY);
    if (file < 0) return false;
    char text[1024];
    ssize_t size = read(file, text, sizeof text - 1);
    text[size > 0 ? size : 0] = '\0';
    close(file);
    char *at = strrchr(text, ')'); /* as in "12 (any name) R 1 ..." */
    if (!at || strlen(at) < 3) return false;
    fields[STATE] = (unsigned char)at[2];
    at += 3;
    for (int field = PARENT; field < FIELD_COUNT; field++) fields[field] = strtol(at, &at, 10);
    return true;
}

static bool next_process(DIR *table, long fields[FIELD_COUNT]) {
    for (const struct dirent *file = NULL; table && (file = readdir(table));) {
        fields[PID] = strtol(file->d_name, NULL, 10);
        /* The kernel's many threads have no group, and that is far quicker to ask. */
        if (fields[PID] <= 0 || getpgid((pid_t)fields[PID]) == 0) continue;
        if (read_fields(table, fields)) return true;
    }
    return false;
}

void adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* Returns whether there were any. */
static bool kill_present_children(void) {
    bool has_killed = false;
    DIR *table = opendir("/proc");
    for (long fields[FIELD_COUNT]; next_process(table, fields);) {
        if (fields[PARENT] != getpid()) continue;
        if (kill((pid_t)fields[PID], SIGKILL) != 0) continue;
        waitpid((pid_t)fields[PID], NULL, 0);
        has_killed = true;
    }
    if (table) closedir(table);
    return has_killed;
}

/* Each one's own children then become ours. Most often there are none, and waitpid says so. */
void kill_children(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0)
        if (!kill_present_children()) return;
}

static bool has_runnable_thread(long pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", pid);
    DIR *threads = opendir(path);
    bool is_found = false;
    for (long fields[FIELD_COUNT]; !is_found && next_process(threads, fields);)
        is_found = fields[STATE] == 'R';
    if (threads) closedir(threads);
    return is_found;
}

static uint64_t unnamed_bytes_of(long pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/fd", pid);
    DIR *files = opendir(path);
    uint64_t bytes = 0;
    for (const struct dirent *entry = NULL; files && (entry = readdir(files));) {
        struct stat about;
        if (fstatat(dirfd(files), entry->d_name, &about, 0) == 0 && about.st_nlink == 0)
            bytes += bytes_on_disk(&about);
    }
    if (files) closedir(files);
    return bytes;
}

struct member {
    long fields[FIELD_COUNT];
};

/* Moves those whose `field` is `pid` up to the first `gathered`, and returns the new number. */
static size_t gather(struct member *all, size_t count, size_t gathered, int field, long pid) {
    for (size_t i = gathered; i < count; i++) {
        if (all[i].fields[field] != pid) continue;
        struct member found = all[i];
        all[i] = all[gathered];
        all[gathered++] = found;
    }
    return gathered;
}

/* Moves a process and its descendants to the front, and returns their number. */
static size_t gather_family(struct member *all, size_t count, long ancestor) {
    size_t gathered = gather(all, count, 0, PID, ancestor);
    for (size_t i = 0; i < gathered; i++)
        gathered = gather(all, count, gathered, PARENT, all[i].fields[PID]);
    return gathered;
}

struct usage usage_below(const struct keeper *keeper) {
    struct member *all = NULL;
    size_t count = 0;
    DIR *table = opendir("/proc");
    for (struct member next; next_process(table, next.fields);) APPEND(all, count, next);
    if (table) closedir(table);
    count = gather_family(all, count, keeper->pid);
    struct usage usage = {0};
    long ticks = 0;
    for (size_t i = 0; i < count; i++) {
        const long *fields = all[i].fields;
        usage.is_runnable = usage.is_runnable || has_runnable_thread(fields[PID]);
        ticks += fields[CHILD_USER_TICKS] + fields[CHILD_SYSTEM_TICKS];
        if (fields[PID] == keeper->pid) continue;
        if (fields[PID] != keeper->child) ticks += fields[USER_TICKS] + fields[SYSTEM_TICKS];
        usage.memory += (uint64_t)fields[RESIDENT_PAGES] * (uint64_t)sysconf(_SC_PAGESIZE);
        usage.unnamed_bytes += unnamed_bytes_of(fields[PID]);
        usage.threads += fields[THREADS];
        usage.processes++;
    }
    free(all);
    usage.descendant_seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK);
    return usage;
}

double cpu_seconds_of(pid_t pid) {
    struct timespec time = {0};
#ifdef __linux__
    clockid_t clock = 0;
    if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &time);
#else
    (void)pid;
#endif
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double cpu_seconds_of_reaped(void) {
    struct rusage usage = {0};
#ifdef __linux__
    getrusage(RUSAGE_CHILDREN, &usage);
#endif
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}
