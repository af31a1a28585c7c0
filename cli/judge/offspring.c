#include "judge/offspring.h"
#include "command.h"

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum { PID = 1, PARENT = 4, GROUP = 5, RESIDENT_PAGES = 24, FIELD_COUNT };

static bool next_process(DIR *table, long fields[FIELD_COUNT]) {
    for (const struct dirent *entry = NULL; table && (entry = readdir(table));) {
        char text[1024];
        fields[PID] = strtol(entry->d_name, NULL, 10);
        snprintf(text, sizeof text, "/proc/%ld/stat", fields[PID]);
        FILE *file = fields[PID] > 0 ? fopen(text, "r") : NULL;
        if (!file) continue;
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
        char *at = strrchr(text, ')'); /* after the name, which may hold anything */
        if (!at || strlen(at) < 3) continue;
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
    DIR *table = opendir("/proc");
    for (long fields[FIELD_COUNT]; next_process(table, fields);)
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
        for (long fields[FIELD_COUNT]; next_process(table, fields);) {
            if (!is_ours_to_kill(fields) || kill((pid_t)fields[PID], SIGKILL) != 0) continue;
            waitpid((pid_t)fields[PID], NULL, 0);
            found = true;
        }
        if (table) closedir(table);
    }
}

uint64_t group_memory(pid_t group) {
    uint64_t pages = 0;
    DIR *table = opendir("/proc");
    for (long fields[FIELD_COUNT]; next_process(table, fields);)
        if (fields[GROUP] == group) pages += (uint64_t)fields[RESIDENT_PAGES];
    if (table) closedir(table);
    return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}
