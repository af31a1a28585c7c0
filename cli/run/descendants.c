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

static bool next_process(DIR *table, long fields[FIELD_COUNT]) {
    for (const struct dirent *entry = NULL; table && (entry = readdir(table));) {
        char text[1024];
        fields[PID] = strtol(entry->d_name, NULL, 10);
        /* The kernel's many threads have no group, and that is far quicker to ask. */
        if (fields[PID] <= 0 || getpgid((pid_t)fields[PID]) == 0) continue;
        snprintf(text, sizeof text, "%ld/stat", fields[PID]);
        int file = openat(dirfd(table), text, O_RDONLY);
        if (file < 0) continue;
        ssize_t size = read(file, text, sizeof text - 1);
        text[size > 0 ? size : 0] = '\0';
        close(file);
        char *at = strrchr(text, ')'); /* after the name, which may hold anything */
        if (!at || strlen(at) < 3) continue;
        fields[STATE] = (unsigned char)at[2];
        at += 3;
        for (int field = PARENT; field < FIELD_COUNT; field++) fields[field] = strtol(at, &at, 10);
        return true;
    }
    return false;
}

void adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void kill_children(void) {
    /* Most often there are none, and one call says so. */
    for (bool found = true; found && waitpid(-1, NULL, WNOHANG) >= 0;) {
        found = false;
        DIR *table = opendir("/proc");
        for (long fields[FIELD_COUNT]; next_process(table, fields);) {
            if (fields[PARENT] != getpid() || kill((pid_t)fields[PID], SIGKILL) != 0) continue;
            waitpid((pid_t)fields[PID], NULL, 0);
            found = true;
        }
        if (table) closedir(table);
    }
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

/* Moves a process and its descendants to the front, and returns their number. */
static size_t gather_family(struct member *all, size_t count, long ancestor) {
    size_t gathered = 0;
    for (size_t parent = 0; parent <= gathered; parent++)
        for (size_t i = gathered; i < count; i++) {
            const long *fields = all[i].fields;
            if (parent ? fields[PARENT] != all[parent - 1].fields[PID] : fields[PID] != ancestor)
                continue;
            struct member found = all[i];
            all[i] = all[gathered];
            all[gathered++] = found;
        }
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
    struct timespec time = {0, 0};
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
