#include "run/environment.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern char **environ;

const char *const SEARCH_PATHS[] = {
    "CPATH",           "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
    "LD_LIBRARY_PATH", "NODE_PATH",      "PYTHONPATH",         NULL};

/* clang-format off */
/* Where tools are. These are always kept. */
static const char *const PLACES[] = {
    "PATH", "DOTNET_ROOT*", "GCC_EXEC_PREFIX", "GOROOT", "JAVA_HOME", "KOTLIN_HOME",
    "PYTHONHOME", "PYTHONPLATLIBDIR", "PYTHONUSERBASE", "SNAKEMAZE_TOOL", NULL};

/* How compilers and runtimes behave. These are dropped, unless they are among those above. */
static const char *const SETTINGS[] = {
    "LANG", "LANGUAGE", "LC_*", "FORCE_COLOR", "CLICOLOR*", "COLORTERM",
    "BASH_ENV", "BASHOPTS", "SHELLOPTS", "POSIXLY_CORRECT", "GREP_OPTIONS",
    "LD_*", "DYLD_INSERT_LIBRARIES", "_STDBUF_?", "GLIBC_TUNABLES", "MALLOC_*", "Malloc*",
    "GCC_*", "CCC_*", "*SAN_OPTIONS", "DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES",
    "DOTNET_*", "COMPlus_*", "CORECLR_*",
    "GO386", "GOAMD64", "GOARCH", "GOARM*", "GOCACHEPROG", "GODEBUG", "GOEXPERIMENT", "GOFIPS140",
    "GOFLAGS", "GOGC", "GOMAXPROCS", "GOMEMLIMIT", "GOOS", "GOTMPDIR", "GOTRACEBACK",
    "*JAVA*_OPTIONS", "JAVA_OPTS", "_JAVA_*", "KOTLIN_*",
    "NODE_*", "TSC_*", "UV_THREADPOOL_SIZE",
    "PYTHON*",
    "RUST_*", "RUSTC_*", "RUSTFLAGS",
    "SNAKEMAZE_CACHE", "SNAKEMAZE_SOLUTION", NULL};
/* clang-format on */

static bool matches(const char *name, const char *const *patterns) {
    while (*patterns && fnmatch(*patterns, name, 0) != 0) patterns++;
    return *patterns;
}

static bool is_kept(const char *name, bool has_users_rights) {
    return matches(name, PLACES) || matches(name, SEARCH_PATHS) ||
           (has_users_rights && !matches(name, SETTINGS));
}

bool is_hidden_by_sandbox(const char *name) {
    return getenv(name) && is_kept(name, true) && !is_kept(name, false);
}

void clean_environment(bool has_users_rights) {
    size_t count = 0;
    for (char **variable = environ; *variable; variable++) {
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(*variable, "="), *variable);
        if (is_kept(name, has_users_rights)) environ[count++] = *variable;
    }
    environ[count] = NULL;
    /* The judge reads the tools' messages in English. */
#ifdef __APPLE__
    setenv("LC_ALL", "en_US.UTF-8", 1);
#else
    setenv("LC_ALL", "C.UTF-8", 1);
#endif
}
