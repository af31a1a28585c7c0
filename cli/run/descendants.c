#include "run/descendants.h"
#include "judge/count.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
    RESIDENT_PAGES = 24,
    FIELD_COUNT
};

/* With a group, only its members: asking for that is far quicker than reading the fields. */
static bool next_process(DIR *table, pid_t group, long fields[FIELD_COUNT]) {
    for (const struct dirent *entry = NULL; table && (entry = readdir(table));) {
        char text[1024];
        fields[PID] = strtol(entry->d_name, NULL, 10);
        if (group && getpgid((pid_t)fields[PID]) != group) continue;
        snprintf(text, sizeof text, "%ld/stat", fields[PID]);
        int file = fields[PID] > 0 ? openat(dirfd(table), text, O_RDONLY) : -1;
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

/* Children that we began with, such as the `tee` of `> >(tee log)`. They are the user's. */
static long inherited[16];
static size_t inherited_count;

static bool is_ours_to_kill(const long fields[FIELD_COUNT]) {
    for (size_t i = 0; i < inherited_count; i++)
        if (inherited[i] == fields[PID]) return false;
    return fields[PARENT] == getpid();
}

void adopt_orphans(void) {
    inherited_count = 0;
    DIR *table = opendir("/proc");
    for (long fields[FIELD_COUNT]; next_process(table, 0, fields);)
        if (fields[PARENT] == getpid() && inherited_count < COUNT_OF(inherited))
            inherited[inherited_count++] = fields[PID];
    if (table) closedir(table);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void kill_children(void) {
    /* Most often there are none, and one call says so. */
    for (bool found = true; found && waitpid(-1, NULL, WNOHANG) >= 0;) {
        found = false;
        DIR *table = opendir("/proc");
        for (long fields[FIELD_COUNT]; next_process(table, 0, fields);) {
            if (!is_ours_to_kill(fields) || kill((pid_t)fields[PID], SIGKILL) != 0) continue;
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
    for (long fields[FIELD_COUNT]; !is_found && next_process(threads, 0, fields);)
        is_found = fields[STATE] == 'R';
    if (threads) closedir(threads);
    return is_found;
}

struct usage group_usage(pid_t group) {
    struct usage usage = {0};
    long ticks = 0;
    DIR *table = opendir("/proc");
    for (long fields[FIELD_COUNT]; next_process(table, group, fields);) {
        usage.memory += (uint64_t)fields[RESIDENT_PAGES] * (uint64_t)sysconf(_SC_PAGESIZE);
        usage.is_runnable |= has_runnable_thread(fields[PID]);
        ticks += fields[CHILD_USER_TICKS] + fields[CHILD_SYSTEM_TICKS];
        if (fields[PID] != group) ticks += fields[USER_TICKS] + fields[SYSTEM_TICKS];
    }
    if (table) closedir(table);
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
