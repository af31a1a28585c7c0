#include "run/cache.h"
#include "run/environment.h"
#include "run/janitor.h"
#include "run/tools.h"
#include "run/workspace.h"
#include "support/capacity.h"
#include "support/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ENTRIES = 4 };

/* The recipes that this process has asked about. */
static struct entry {
    const struct language *language;
    const struct recipe *recipe;
    char folder[PATH_MAX]; /* empty if there can be none */
} * entries;
static size_t entry_count;

/* Another user's folder could hold anything. */
static bool open_cache(char cache[PATH_MAX]) {
#ifdef __APPLE__
    const char *usual = "Library/Caches";
#else
    const char *usual = ".cache";
#endif
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    char in_home[PATH_MAX], path[PATH_MAX];
    if (!base || base[0] != '/') {
        if (!home || home[0] != '/' || !join_path(in_home, home, usual)) return false;
        base = in_home;
    }
    if (!join_path(path, base, "snakemaze")) return false;
    mkdir(base, 0700);
    mkdir(path, 0700);
    struct stat about;
    return realpath(path, cache) && stat(cache, &about) == 0 && about.st_uid == geteuid() &&
           !(about.st_mode & (S_IWGRP | S_IWOTH));
}

/* The name stands for the compiler, its flags, and all the text that it is given. */
static void name_entry(struct entry *entry) {
    char cache[PATH_MAX], name[32];
    struct text version = {0};
    SCOPED struct text ask_version = tool_command(entry->language, entry->language->tools->version);
    SCOPED struct text prepare = tool_command(entry->language, entry->recipe->prepare);
    if (open_cache(cache) && run_trusted(&version, ask_version.data)) {
        uint64_t hash = add_to_hash(FIRST_HASH, string_of(&version));
        hash = add_to_hash(hash, prepare.data);
        for (const char *const *path = entry->language->copy->files; *path; path++)
            hash = add_to_hash(hash, embedded_text(*path));
        for (const char *const *list = SEARCH_PATHS; *list; list++) {
            const char *folders = getenv(*list);
            hash = add_to_hash(hash, folders ? folders : "");
        }
        snprintf(name, sizeof name, "entry-%016" PRIx64, hash);
        if (!join_path(entry->folder, cache, name)) entry->folder[0] = '\0';
    }
    release_text(&version);
}

static bool is_ready(const struct entry *entry) {
    char path[PATH_MAX];
    return entry->folder[0] && join_path(path, entry->folder, "ready") && access(path, F_OK) == 0;
}

enum { SEAL_SIZE = 17 };

static bool add_to_seal(const char *path, const struct stat *about, void *context) {
    char facts[64];
    const char *name = base_name(path);
    if (S_ISDIR(about->st_mode) || is_among(name, strlen(name), "lock ready")) return true;
    snprintf(facts, sizeof facts, "%jd %jd", (intmax_t)about->st_size, (intmax_t)about->st_mtime);
    *(uint64_t *)context += add_to_hash(add_to_hash(FIRST_HASH, path), facts);
    return true;
}

/* It stands for the name, size and time of every file. The file "ready" holds it. */
static void find_seal(char seal[SEAL_SIZE], const struct entry *entry) {
    uint64_t sum = 0;
    walk_tree(entry->folder, add_to_seal, &sum);
    snprintf(seal, SEAL_SIZE, "%016" PRIx64, sum);
}

static bool is_damaged(const struct entry *entry) {
    char path[PATH_MAX], seal[SEAL_SIZE], held[SEAL_SIZE] = "";
    FILE *file = join_path(path, entry->folder, "ready") ? fopen(path, "r") : NULL;
    if (!file) return false;
    bool is_read = fgets(held, sizeof held, file);
    fclose(file);
    find_seal(seal, entry);
    return !is_read || strcmp(held, seal) != 0;
}

/* The lock's file becomes "ready", so that nobody sees half a seal. */
static bool seal_entry(const struct entry *entry, int lock, const char *lock_path) {
    char path[PATH_MAX], seal[SEAL_SIZE];
    find_seal(seal, entry);
    return write(lock, seal, SEAL_SIZE - 1) == SEAL_SIZE - 1 &&
           join_path(path, entry->folder, "ready") && rename(lock_path, path) == 0;
}

/* A folder's time is that of its last use. */
static void drop_least_used(const struct entry *newest) {
    char cache[PATH_MAX];
    if (!open_cache(cache)) return;
    glob_t found = find_paths(cache, "/entry-*");
    for (size_t left = found.gl_pathc; left > MOST_ENTRIES; left--) {
        const char *oldest = NULL;
        time_t oldest_time = 0;
        for (char **path = found.gl_pathv; *path; path++) {
            struct stat about;
            if (strcmp(*path, newest->folder) == 0 || lstat(*path, &about) != 0) continue;
            if (!oldest || about.st_mtime < oldest_time) {
                oldest = *path;
                oldest_time = about.st_mtime;
            }
        }
        if (oldest) discard_prepared(oldest);
    }
    globfree(&found);
}

/* It is made in place, since a precompiled header may hold its own path. Whoever finds another
 * judge at work goes without. */
static void prepare(const struct entry *entry) {
    char path[PATH_MAX];
    if (!entry->folder[0] || is_ready(entry) || !join_path(path, entry->folder, "lock")) return;
    mkdir(entry->folder, 0700);
    int lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) return;
    if (fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0 && !is_ready(entry)) {
        drop_least_used(entry);
        struct text printed = {0};
        SCOPED struct text command = tool_command(entry->language, entry->recipe->prepare);
        bool is_made = false;
        if (!is_full(room_at(entry->folder)) &&
            write_language_files(entry->folder, entry->language))
            run_tool(&printed, &(struct launch){command.data, entry->folder}, &is_made);
        if (!is_made || !seal_entry(entry, lock, path)) remove_tree(entry->folder);
        release_text(&printed);
    }
    close(lock);
}

void find_prepared(char folder[PATH_MAX], const struct language *language,
                   const struct recipe *recipe, const struct setting *setting) {
    folder[0] = '\0';
    if (!recipe->prepare || (recipe->prepares_for_sandbox && !setting->access)) return;
    if (setting->guest) return; /* who cannot read it */
    size_t i = 0;
    while (i < entry_count && entries[i].recipe != recipe) i++;
    if (i == entry_count) {
        struct entry entry = {language, recipe};
        name_entry(&entry);
        APPEND(entries, entry_count, entry);
        if (entry.folder[0] && is_damaged(&entry)) discard_prepared(entry.folder);
        if (recipe->prepares_for_sandbox) prepare(&entry);
    }
    if (!is_ready(&entries[i])) return;
    utimensat(AT_FDCWD, entries[i].folder, NULL, 0);
    memcpy(folder, entries[i].folder, PATH_MAX);
}

void discard_prepared(const char *folder) {
    remove_in(folder, "ready"); /* first, so that nobody takes up half an entry */
    remove_tree(folder);
}

static void prepare_in_background(void) {
    follow_judge_from_background();
    setpriority(PRIO_PROCESS, 0, 19);
    for (size_t i = 0; i < entry_count; i++) prepare(&entries[i]);
}

void prepare_for_next_time(void) {
    /* On a small machine, it would take memory from the solution that runs beside it. */
    if (fit_to_memory(MEMORY_LIMIT_MIB) < MEMORY_LIMIT_MIB) return;
    bool is_wanted = false;
    for (size_t i = 0; i < entry_count; i++)
        is_wanted |= entries[i].folder[0] && !is_ready(&entries[i]);
    pid_t child = is_wanted ? fork() : -1;
    if (child == 0 && fork() == 0) prepare_in_background();
    if (child == 0) _exit(0);
    if (child > 0) waitpid(child, NULL, 0);
}
