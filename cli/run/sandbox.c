#define _DEFAULT_SOURCE /* NOLINT: for syscall */
#include "run/sandbox.h"
#include "run/call_filter.h"
#include "support/files.h"

#include <errno.h>

#ifdef HAS_CALL_FILTER
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* From <linux/landlock.h>, which is often older than the kernel, or absent. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };
enum { ASK_VERSION = 1, PATH_BENEATH = 1, SCOPE_SIGNALS = 2, FIRST_WITH_SCOPES = 6 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    REFER = 1 << 13, /* from version 2 */
    RIGHTS_OF_VERSION_1 = REFER - 1,
    READ = EXECUTE | READ_FILE | READ_FOLDER
};
struct ruleset {
    uint64_t file_rights, network_rights, scopes;
};
struct __attribute__((packed)) rule {
    uint64_t rights;
    int32_t descriptor;
};

static long landlock_version;

/* What cannot be opened stays forbidden. */
static void allow(int ruleset, const char *path, uint64_t rights) {
    struct stat about;
    struct rule rule = {.rights = rights, .descriptor = open(path, O_RDONLY | O_NONBLOCK)};
    if (rule.descriptor < 0) return;
    if (fstat(rule.descriptor, &about) == 0 && !S_ISDIR(about.st_mode))
        rule.rights &= EXECUTE | WRITE_FILE | READ_FILE;
    syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0);
    close(rule.descriptor);
}

static bool enter_landlock(const struct access *access, const char *folder, const char *cache) {
    struct ruleset handled = {.file_rights = RIGHTS_OF_VERSION_1};
    if (landlock_version >= 2) handled.file_rights |= REFER;
    if (landlock_version >= FIRST_WITH_SCOPES) handled.scopes = SCOPE_SIGNALS;
    int ruleset = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    if (ruleset < 0) return false;
    for (size_t i = 0; i < access->readable_count; i++) allow(ruleset, access->readable[i], READ);
    allow(ruleset, cache, READ);
    allow(ruleset, folder, handled.file_rights & ~(uint64_t)MAKE_DEVICE);
    allow(ruleset, "/dev/null", READ_FILE | WRITE_FILE);
    /* Runtimes read their own files there. Landlock guards others' memory, variables and files. */
    allow(ruleset, "/proc", READ_FILE);
    return syscall(RESTRICT_SELF, ruleset, 0) == 0 && close(ruleset) == 0;
}

/* With no new privileges, even root does not get them back from exec. */
static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

bool enter_sandbox(const struct access *access, const char *folder, const char *cache) {
    close_descriptors_from(STDERR_FILENO + 1);
    return setsid() > 0 && drop_privileges() && enter_landlock(access, folder, cache) &&
           filter_calls(landlock_version < FIRST_WITH_SCOPES);
}

/* Returns an errno, or 0. */
static int try_sandbox(void) {
    int status = 0;
    pid_t child = fork();
    if (child == 0) _exit(enter_sandbox(&(struct access){0}, "", "") ? 0 : errno);
    if (child < 0 || waitpid(child, &status, 0) < 0) return errno;
    return WIFEXITED(status) ? WEXITSTATUS(status) : EPERM;
}

bool find_sandbox(struct text *why) {
    landlock_version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    bool is_switched_off = landlock_version < 0 && errno == EOPNOTSUPP;
    const char *older = getenv("SNAKEMAZE_LANDLOCK"); /* to try what an older kernel gets */
    if (older && *older && strtol(older, NULL, 10) < landlock_version)
        landlock_version = strtol(older, NULL, 10);
    int error = landlock_version > 0 ? try_sandbox() : 0;
    if (is_switched_off)
        add_text(why, "the sandbox needs Landlock, which this kernel has switched off (add "
                      "'landlock' to its boot option 'lsm=')");
    else if (landlock_version <= 0)
        add_text(why,
                 "the sandbox needs Landlock (Linux 5.13 or later), which this kernel lacks or "
                 "this container forbids");
    else if (error)
        add_text(why, "the sandbox needs Landlock with seccomp, which fails here (%s)",
                 strerror(error));
    return landlock_version > 0 && !error;
}

#else

bool enter_sandbox(const struct access *access, const char *folder, const char *cache) {
    (void)access, (void)folder, (void)cache;
    errno = ENOSYS;
    return false;
}

bool find_sandbox(struct text *why) {
    add_text(why, "the sandbox needs Linux 5.13 or later, on x86-64 or ARM64");
    return false;
}

#endif
