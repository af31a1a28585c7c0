#include "run/child.h"
#include "run/environment.h"
#include "run/rlimits.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* The variables that solution/driver.h promises a driver. */
static void set_variables(const struct launch *launch, const struct setting *setting) {
    char path[PATH_MAX];
    clean_environment(has_users_rights(setting));
    if (!has_users_rights(setting)) setenv("HOME", launch->folder, 1);
    setenv("TMPDIR", launch->folder, 1);
    setenv("SNAKEMAZE_CACHE", launch->prepared ? launch->prepared : "", 1);
    setenv("SNAKEMAZE_TRACE", launch->may_be_asked_for_trace ? "1" : "", 1);
    if (setting->file) setenv("SNAKEMAZE_SOLUTION", setting->file, 1);
    if (getcwd(path, sizeof path)) setenv("SNAKEMAZE_FOLDER", path, 1);
    for (size_t i = 0; setting->access && i < setting->access->variable_count; i++)
        putenv(setting->access->variables[i]);
}

static bool give_up_rights(const struct launch *launch, const struct setting *setting) {
    const char *prepared = launch->prepared ? launch->prepared : "";
    if (setting->access) return enter_sandbox(setting->access, launch->folder, prepared);
    return setpgid(0, 0) == 0 && (!setting->guest || become_guest(setting->guest));
}

_Noreturn void exec_child(const struct launch *launch, const int streams[3]) {
    enum { CANNOT_RUN = 126 }; /* as the shell has it */
    const struct setting *setting = launch->setting ? launch->setting : &(struct setting){0};
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_rlimits();
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int i = 0; i < 3; i++) dup2(streams[i] >= 0 ? streams[i] : nothing, i);
    set_variables(launch, setting);
    if (launch->tracer) go_on_traced(launch->tracer);
    bool is_in_place = launch->wiring == WIRE_COMMAND || chdir(launch->folder) == 0;
    if (is_in_place && give_up_rights(launch, setting))
        execl("/bin/sh", "sh", "-c", launch->command, (char *)NULL);
    dprintf(STDERR_FILENO, "cannot start the shell: %s\n", strerror(errno));
    _exit(CANNOT_RUN);
}
