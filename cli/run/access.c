#include "run/access.h"
#include "run/environment.h"
#include "run/tools.h"
#include "solution/pattern.h"
#include "support/files.h"
#include "support/messages.h"

/* clang-format off */
/* Not all of /etc, where root could read secrets, nor all of /usr, where people keep sources. */
static const char *const SYSTEM[] = {
    "/bin", "/sbin", "/lib*", "/usr/sbin", "/usr/share", "/usr/local/share",
    "/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew",
    "/etc/ld.so.*", "/etc/ld-musl-*", "/etc/localtime", "/etc/os-release", "/etc/nsswitch.conf",
    "/etc/passwd", "/etc/group", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.*",
    "/etc/crypto-policies", "/etc/clang", "/etc/dotnet", "/etc/java*", "/etc/python3*",
    "/dev/random", "/dev/urandom", "/dev/zero",
    "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm/transparent_hugepage", NULL};

/* What belongs to a tool in PREFIX/bin. The rest of a prefix, such as ~/.local, may be private. */
static const char *const INSTALLATION[] = {
    "bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "*-linux-*",
    "build.txt", "package.json", "pyvenv.cfg", "release", "ssl/openssl.cnf", NULL};
/* clang-format on */

static char **private_paths;
static size_t private_count;

void keep_private(const char *path) {
    char *real = realpath(path, NULL);
    if (real) APPEND(private_paths, private_count, real);
}

static bool holds(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (!begins(path, folder)) return false;
    bool is_root = length == 1;
    return is_root || !path[length] || path[length] == '/';
}

static bool holds_home(const char *folder) {
    char home[PATH_MAX];
    return getenv("HOME") && realpath(getenv("HOME"), home) && holds(folder, home);
}

static const char *folder_holding(const struct access *access, const char *path) {
    for (size_t i = 0; i < access->readable_count; i++)
        if (holds(access->readable[i], path)) return access->readable[i];
    return NULL;
}

void make_readable(struct access *access, const char *path) {
    char real[PATH_MAX];
    if (path[0] != '/' || !realpath(path, real)) return;
    if (!holds_home(real) && !folder_holding(access, real))
        APPEND(access->readable, access->readable_count, copy_of(real));
}

static void add_matches(struct access *access, const char *prefix, const char *const *patterns) {
    for (; *patterns; patterns++) {
        glob_t found = find_paths(prefix, *patterns);
        for (size_t i = 0; i < found.gl_pathc; i++) make_readable(access, found.gl_pathv[i]);
        globfree(&found);
    }
}

/* Cuts `tool`, a path such as PREFIX/bin/cc, down to its prefix. */
static void add_installation(struct access *access, char *tool) {
    make_readable(access, tool);
    *strrchr(tool, '/') = '\0';
    char *folder = strrchr(tool, '/');
    if (!folder || strcmp(folder, "/bin") != 0) return;
    folder[1] = '\0';
    add_matches(access, tool, INSTALLATION);
}

/* Of a variable, as the contained code will have it. */
static const char *value_of(const struct access *access, const char *name) {
    const char *value = getenv(name);
    for (size_t i = 0; i < access->variable_count; i++)
        if (begins(access->variables[i], name) && access->variables[i][strlen(name)] == '=')
            value = access->variables[i] + strlen(name) + 1;
    return value;
}

static void add_tool(struct access *access, const char *name) {
    char path[PATH_MAX], real[PATH_MAX];
    if (!find_tool(path, name, value_of(access, "PATH")) || !realpath(path, real)) return;
    add_installation(access, path);
    add_installation(access, real);
}

/* Calls `add` for each part of a text, which may be null. */
static void add_each(struct access *access, const char *text, const char *separators,
                     void (*add)(struct access *, const char *)) {
    char *parts = copy_of(text ? text : "");
    char *rest = NULL;
    for (char *part = strtok_r(parts, separators, &rest); part;
         part = strtok_r(NULL, separators, &rest))
        add(access, part);
    free(parts);
}

static void add_located(struct access *access, const char *line) {
    if (find_pattern(line, "^[A-Z_]+=", NULL))
        APPEND(access->variables, access->variable_count, copy_of(line));
    else
        make_readable(access, line);
}

static bool add_language(struct access *access, const struct language *language) {
    SCOPED struct text printed = {0};
    if (language->tools->locate) {
        const char *path = value_of(access, "PATH"); /* a command may use several languages */
        SCOPED struct text call = text_of("PATH=");
        add_shell_word(&call, path ? path : "/usr/bin:/bin");
        add_text(&call, "; %s", language->tools->locate);
        if (!run_trusted(&printed, language, call.data)) return false;
    }
    add_each(access, string_of(&printed), "\n", add_located);
    for (const char *const *tool = language->tools->programs; *tool; tool++)
        add_tool(access, *tool);
    return true;
}

static void add_word(struct access *access, const char *word) {
    if (strchr(word, '/')) return;
    for (const struct language *const *language = LANGUAGES; *language; language++)
        for (const char *const *tool = (*language)->tools->programs; *tool; tool++)
            if (strcmp(*tool, word) == 0) add_language(access, *language);
    add_tool(access, word);
}

/* A command's own files are in the current folder, and any of its words may be a tool. */
static bool add_command(struct access *access, const char *command) {
    char folder[PATH_MAX];
    if (!realpath(".", folder) || holds_home(folder)) {
        print_error("in the sandbox, a command may read the folder that it is run in; run it in a "
                    "folder of its own");
        return false;
    }
    make_readable(access, folder);
    add_each(access, command, " \t\n;&|()", add_word);
    return true;
}

struct access *find_access(const struct solution *solution) {
    struct access *access = allocate(1, sizeof *access);
    add_matches(access, "/usr/", INSTALLATION);
    add_matches(access, "/usr/local/", INSTALLATION);
    add_matches(access, "", SYSTEM);
    bool is_found = solution->language ? add_language(access, solution->language)
                                       : add_command(access, solution->path);
    for (const char *const *name = SEARCH_PATHS; *name; name++)
        add_each(access, value_of(access, *name), ":", make_readable);
    if (is_found) return access;
    free_access(access);
    return NULL;
}

void free_access(struct access *access) {
    if (!access) return;
    for (size_t i = 0; i < access->readable_count; i++) free(access->readable[i]);
    for (size_t i = 0; i < access->variable_count; i++) free(access->variables[i]);
    free((void *)access->readable);
    free((void *)access->variables);
    free(access);
}

static bool hides(const struct access *access, const char *path, const char *remedy) {
    const char *folder = folder_holding(access, path);
    if (folder)
        print_error("the sandbox cannot hide %s, since the code must be able to read %s; %s, or "
                    "use --no-sandbox",
                    path, folder, remedy);
    return !folder;
}

bool hides_private_paths(const struct access *access) {
    for (size_t i = 0; i < private_count; i++)
        if (!hides(access, private_paths[i], "move it out of that folder")) return false;
    char temporary[PATH_MAX];
    return realpath(temporary_folder(), temporary) &&
           hides(access, temporary, "set TMPDIR to a folder outside that");
}
