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

enum { MOST_SLOTS = 4 };
#define SLOT_PREFIX "entry-"

/* A slot is the cache's folder for one recipe. These are those that this process has asked for. */
static struct slot {
    const struct language *language;
    const struct recipe *recipe;
    char folder[PATH_MAX]; /* empty if there can be none */
} * slots;
static size_t slot_count;

/* Another user's folder could hold anything. */
static bool open_cache(char cache[PATH_MAX]) {
#ifdef __APPLE__
    const char *usual = "Library/Caches";
#else
    const char *usual = ".cache";
#endif
    const char *base = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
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

/* It stands for the compiler, its flags, and all the text that it is given. */
static uint64_t hash_of(const struct slot *slot, const char *version) {
    SCOPED struct text command = tool_command(slot->language, slot->recipe->prepare);
    uint64_t hash = add_to_hash(add_to_hash(FIRST_HASH, version), command.data);
    for (const char *const *path = slot->language->copy->files; *path; path++)
        hash = add_to_hash(hash, embedded_text(*path));
    for (const char *const *list = SEARCH_PATHS; *list; list++) {
        const char *folders = getenv(*list);
        hash = add_to_hash(hash, folders ? folders : "");
    }
    return hash;
}

static void name_slot(struct slot *slot) {
    char cache[PATH_MAX];
    if (!open_cache(cache)) return;
    SCOPED struct text version = {0};
    if (!run_trusted(&version, slot->language, slot->language->tools->version)) return;
    SCOPED struct text name =
        text_of(SLOT_PREFIX "%016" PRIx64, hash_of(slot, string_of(&version)));
    if (!join_path(slot->folder, cache, name.data)) slot->folder[0] = '\0';
}

static bool is_ready(const struct slot *slot) {
    char path[PATH_MAX];
    return slot->folder[0] && join_path(path, slot->folder, "ready") && access(path, F_OK) == 0;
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
static void find_seal(char seal[SEAL_SIZE], const struct slot *slot) {
    uint64_t sum = 0;
    walk_tree(slot->folder, add_to_seal, &sum);
    snprintf(seal, SEAL_SIZE, "%016" PRIx64, sum);
}

static bool is_damaged(const struct slot *slot) {
    char path[PATH_MAX], seal[SEAL_SIZE], held[SEAL_SIZE] = "";
    FILE *file = join_path(path, slot->folder, "ready") ? fopen(path, "r") : NULL;
    if (!file) return false;
    bool is_read = fgets(held, sizeof held, file);
    fclose(file);
    find_seal(seal, slot);
    return !is_read || strcmp(held, seal) != 0;
}

/* The lock's file becomes "ready", so that nobody sees half a seal. */
static bool seal_slot(const struct slot *slot, int lock, const char *lock_path) {
    char path[PATH_MAX], seal[SEAL_SIZE];
    find_seal(seal, slot);
    return write(lock, seal, SEAL_SIZE - 1) == SEAL_SIZE - 1 &&
           join_path(path, slot->folder, "ready") && rename(lock_path, path) == 0;
}

/* A folder's time is that of its last use. */
static void drop_least_used(const struct slot *newest) {
    char cache[PATH_MAX];
    if (!open_cache(cache)) return;
    glob_t found = find_paths(cache, "/" SLOT_PREFIX "*");
    for (size_t left = found.gl_pathc; left > MOST_SLOTS; left--) {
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

/* In place, since a precompiled header may hold its own path. */
static bool fill(const struct slot *slot) {
    if (is_full(room_at(slot->folder))) return false;
    if (!write_language_files(slot->folder, slot->language)) return false;
    SCOPED struct text command = tool_command(slot->language, slot->recipe->prepare);
    SCOPED struct text printed = {0};
    bool is_made = false;
    run_tool(&printed, &(struct launch){.command = command.data, .folder = slot->folder}, &is_made);
    return is_made;
}

static bool is_wanted(const struct slot *slot) {
    return slot->folder[0] && !is_ready(slot);
}

/* Whoever finds another judge at work on it goes without. */
static void prepare(const struct slot *slot) {
    char path[PATH_MAX];
    if (!is_wanted(slot) || !join_path(path, slot->folder, "lock")) return;
    mkdir(slot->folder, 0700);
    int lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) return;
    bool is_locked = fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
    if (is_locked && !is_ready(slot)) {
        drop_least_used(slot);
        bool is_sealed = fill(slot) && seal_slot(slot, lock, path);
        if (!is_sealed) remove_tree(slot->folder);
    }
    close(lock);
}

static const struct slot *slot_for(const struct language *language, const struct recipe *recipe) {
    for (size_t i = 0; i < slot_count; i++)
        if (slots[i].recipe == recipe) return &slots[i];
    struct slot slot = {.language = language, .recipe = recipe};
    name_slot(&slot);
    if (slot.folder[0] && is_damaged(&slot)) discard_prepared(slot.folder);
    if (recipe->prepares_for_sandbox) prepare(&slot);
    APPEND(slots, slot_count, slot);
    return &slots[slot_count - 1];
}

void find_prepared(char folder[PATH_MAX], const struct language *language,
                   const struct recipe *recipe, const struct setting *setting) {
    folder[0] = '\0';
    if (!recipe->prepare || (recipe->prepares_for_sandbox && !setting->access)) return;
    if (setting->guest) return; /* who cannot read it */
    const struct slot *slot = slot_for(language, recipe);
    if (!is_ready(slot)) return;
    utimensat(AT_FDCWD, slot->folder, NULL, 0);
    memcpy(folder, slot->folder, PATH_MAX);
}

void discard_prepared(const char *folder) {
    remove_in(folder, "ready"); /* first, so that nobody takes up half a slot */
    remove_tree(folder);
}

static void prepare_in_background(void) {
    follow_judge_from_background();
    setpriority(PRIO_PROCESS, 0, 19);
    for (size_t i = 0; i < slot_count; i++) prepare(&slots[i]);
}

void prepare_for_next_time(void) {
    /* On a small machine, it would take memory from the solution that runs beside it. */
    if (fit_to_memory(MEMORY_LIMIT_MIB) < MEMORY_LIMIT_MIB) return;
    bool has_work = false;
    for (size_t i = 0; i < slot_count; i++)
        if (is_wanted(&slots[i])) has_work = true;
    if (!has_work) return;
    /* A grandchild does the work, so that nobody need wait for it. */
    pid_t child = fork();
    if (child == 0) {
        if (fork() == 0) prepare_in_background();
        _exit(0);
    }
    if (child > 0) waitpid(child, NULL, 0);
}
