#define _GNU_SOURCE /* NOLINT: for Linux's own flags */
#include "run/tracer.h"
#include "run/call_filter.h"
#include "solution/pattern.h"
#include "support/files.h"

#include <sys/mman.h>

struct tracer *new_tracer(const char *evidence) {
    struct tracer *tracer =
        mmap(NULL, sizeof *tracer, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    require_memory(tracer != MAP_FAILED);
    tracer->evidence = evidence;
    return tracer;
}

void free_tracer(struct tracer *tracer) {
    munmap(tracer, sizeof *tracer);
}

#ifdef HAS_CALL_FILTER
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* The calls that take a path, and which argument that is. An open's flags come next. Each of the
 * others writes. */
static const struct file_call {
    long number;
    int path;
    enum { WRITES, OPENS } kind;
} FILE_CALLS[] = {
    {SYS_openat, 1, OPENS},     {SYS_mkdirat, 1, WRITES},  {SYS_unlinkat, 1, WRITES},
    {SYS_renameat2, 1, WRITES}, {SYS_fchmodat, 1, WRITES}, {SYS_utimensat, 1, WRITES},
    {SYS_truncate, 0, WRITES},  {SYS_renameat, 1, WRITES},
#ifdef __x86_64__
    {SYS_open, 0, OPENS},       {SYS_creat, 0, WRITES},    {SYS_mkdir, 0, WRITES},
    {SYS_unlink, 0, WRITES},    {SYS_rmdir, 0, WRITES},    {SYS_rename, 0, WRITES},
    {SYS_chmod, 0, WRITES},
#endif
};

struct call {
    pid_t thread;
    long number;
    unsigned long arguments[3];
};

/* Reads a string from one of a thread's files in /proc. */
static void read_from(pid_t thread, const char *name, off_t offset, char text[PATH_MAX]) {
    snprintf(text, PATH_MAX, "/proc/%d/%s", thread, name);
    int file = open(text, O_RDONLY);
    ssize_t size = pread(file, text, PATH_MAX - 1, offset);
    text[size > 0 ? size : 0] = '\0';
    close(file);
}

static struct call call_of(pid_t thread) {
    char text[PATH_MAX];
    read_from(thread, "syscall", 0, text);
    char *at = NULL;
    struct call call = {.thread = thread, .number = strtol(text, &at, 10)};
    for (size_t i = 0; i < COUNT_OF(call.arguments); i++) call.arguments[i] = strtoul(at, &at, 16);
    return call;
}

#define QUOTES "\"'`"

/* Whether the text has `part` with one of `ends` after it, or after it and a slash. */
static bool has_part(const char *text, const char *part, const char *ends) {
    size_t size = strlen(part);
    if (size == 0) return false;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        bool starts_word = at > text && strchr(QUOTES " /\n", at[-1]);
        const char *after = at + size;
        if (*after == '/') after++;
        if (starts_word && strchr(ends, *after)) return true;
    }
    return false;
}

/* Whether the text has the path, or a string that ends with its folder or its name. */
static bool names_path(const char *text, const char *path) {
    const char *name = base_name(path);
    SCOPED struct text folder = {0};
    add_bytes(&folder, path, name > path ? (size_t)(name - path) - 1 : 0);
    return has_part(text, path, QUOTES " :") || has_part(text, name, QUOTES) ||
           has_part(text, string_of(&folder), QUOTES);
}

/* Whether the call would have worked outside the sandbox. */
static bool is_allowed_outside(pid_t thread, const char *path, enum refusal_kind kind) {
    SCOPED struct text whole = {0};
    if (path[0] != '/') add_text(&whole, "/proc/%d/cwd/", thread);
    add_text(&whole, "%s", path);
    if (access(whole.data, kind == READING ? R_OK : W_OK) == 0) return true;
    if (errno != ENOENT || kind != WRITING) return false;
    strrchr(whole.data, '/')[1] = '\0'; /* a new file needs only its folder */
    return access(whole.data, W_OK) == 0;
}

static void note_file(struct tracer *tracer, const struct call *call, struct file_call form) {
    char path[PATH_MAX];
    read_from(call->thread, "mem", (off_t)call->arguments[form.path], path);
    unsigned long flags = form.kind == OPENS ? call->arguments[form.path + 1] : O_WRONLY;
    enum refusal_kind kind = (flags & O_ACCMODE) == O_RDONLY ? READING : WRITING;
    if (flags & O_DIRECTORY) return; /* Python lists the solution's own, whatever the code does */
    if (!*path || !names_path(tracer->evidence, path)) return;
    if (!is_allowed_outside(call->thread, path, kind)) return;
    snprintf(tracer->first.name, sizeof tracer->first.name, "%.200s", path);
    tracer->first.kind = kind;
}

static void note_refusal(struct tracer *tracer, pid_t thread) {
    struct call call = call_of(thread);
    bool is_internet = call.arguments[0] == AF_INET || call.arguments[0] == AF_INET6;
    if (call.number == SYS_socket && is_internet &&
        find_pattern(tracer->evidence, "[Ss]ocket|https?:|\\W[Nn]et\\W", NULL))
        tracer->first.kind = NETWORKING;
    if (call.number == SYS_kill) tracer->first.kind = SIGNALLING;
    for (size_t i = 0; i < COUNT_OF(FILE_CALLS); i++)
        if (call.number == FILE_CALLS[i].number) note_file(tracer, &call, FILE_CALLS[i]);
}

static bool is_drivers_program(pid_t thread) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/environ", thread);
    SCOPED struct text variables = {0};
    FILE *file = fopen(path, "r");
    if (!file) return false;
    add_rest_of_file(&variables, file);
    fclose(file);
    for (size_t at = 0; at < variables.size; at += strlen(variables.data + at) + 1)
        if (begins(variables.data + at, "SNAKEMAZE_DRIVER=")) return true;
    return false;
}

/* The first process starts as our shell, which may run tools and then execs the runtime. So its
 * exec wipes out what was noted before, unless the code names the new program, as in execvp("sh").
 */
static void note_program(struct tracer *tracer, pid_t thread, bool is_first_process) {
    if (is_drivers_program(thread)) return;
    char name[PATH_MAX];
    read_from(thread, "comm", 0, name);
    name[strcspn(name, "\n")] = '\0';
    bool is_runtime = is_first_process && !has_part(tracer->evidence, name, QUOTES);
    snprintf(tracer->started, sizeof tracer->started, "%.31s", is_runtime ? "" : name);
}

static bool was_refused(pid_t thread) {
    struct __ptrace_syscall_info info = {0};
    syscall(SYS_ptrace, PTRACE_GET_SYSCALL_INFO, thread, sizeof info, &info);
    return info.op == PTRACE_SYSCALL_INFO_EXIT &&
           (info.exit.rval == -EACCES || info.exit.rval == -EPERM);
}

static _Noreturn void trace(struct tracer *tracer, pid_t child) {
    enum { AT_CALL = SIGTRAP | 0x80 };
    const long options = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                         PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
    int status = 0;
    for (pid_t thread; (thread = waitpid(-1, &status, __WALL)) > 0;) {
        if (!WIFSTOPPED(status) && thread == child) break;
        if (!WIFSTOPPED(status)) continue;
        int stop = WSTOPSIG(status);
        if (stop == SIGSTOP) syscall(SYS_ptrace, PTRACE_SETOPTIONS, thread, 0L, options);
        if (stop == AT_CALL && !tracer->first.kind && was_refused(thread))
            note_refusal(tracer, thread);
        int event = status >> 16; /* as ptrace(2) has it */
        if (event == PTRACE_EVENT_EXEC) note_program(tracer, thread, thread == child);
        bool is_for_tracer = stop == AT_CALL || stop == SIGTRAP || stop == SIGSTOP;
        syscall(SYS_ptrace, PTRACE_SYSCALL, thread, 0L, is_for_tracer ? 0L : stop);
    }
    _exit(1);
}

void go_on_traced(struct tracer *tracer) {
    close_descriptors_from(STDERR_FILENO + 1);
    pid_t child = fork();
    if (child > 0) trace(tracer, child);
    if (child < 0 || syscall(SYS_ptrace, PTRACE_TRACEME, 0L, 0L, 0L) != 0) _exit(1);
    raise(SIGSTOP); /* so that the tracer can set its options */
}

#else

void go_on_traced(struct tracer *tracer) {
    (void)tracer;
}

#endif
