#define _GNU_SOURCE /* NOLINT: for Linux's own flags */
#include "run/call_filter.h"
#include "base/memory.h"

#ifdef HAS_CALL_FILTER
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

/* Calls from Linux 5.1 on, io_uring among them, seem not to exist. Libraries expect that, and fall
 * back on the older ones, so no call that a later kernel adds can open a way out. */
enum { FIRST_NEW_CALL = 424 };

/* clang-format off */
static const uint32_t FORBIDDEN[] = {
    /* The network, and local services */
    SYS_socket, SYS_connect, SYS_bind,
    /* What Landlock does not see of a file */
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    SYS_inotify_add_watch, SYS_fanotify_init,
#ifdef __x86_64__
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
    /* Other processes */
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setpriority, SYS_ioprio_set,
    SYS_migrate_pages, SYS_move_pages,
    /* What is shared with them, and outlives a process */
    SYS_add_key, SYS_keyctl, SYS_request_key, SYS_mq_open, SYS_mq_unlink,
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl,
    /* Leaving the group, all of which one signal kills */
    SYS_setsid, SYS_setpgid,
    /* Parts of the kernel that no solution needs */
    SYS_unshare, SYS_setns, SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_syslog};

/* Their first argument is a process, and 0 is the caller. */
static const uint32_t ONLY_ON_ITSELF[] = {
    SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setattr, SYS_sched_setparam,
    SYS_sched_setscheduler};

static const uint32_t SIGNALLING[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo};
/* clang-format on */

struct filter {
    struct sock_filter steps[512];
    unsigned short count;
};

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define SKIP(test, value, if_so, if_not) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, if_so, if_not)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define ADD(filter, ...)                            \
    do {                                            \
        struct sock_filter added[] = {__VA_ARGS__}; \
        add_steps(filter, added, COUNT_OF(added));  \
    } while (0)

static void add_steps(struct filter *filter, const struct sock_filter *steps, size_t count) {
    for (size_t i = 0; i < count; i++) filter->steps[filter->count++] = steps[i];
}

/* Each rule finds the call's number loaded, and leaves it so. */
static void forbid(struct filter *filter, uint32_t call, uint32_t error) {
    ADD(filter, SKIP(BPF_JEQ, call, 0, 1), FAIL(error));
}

/* A test of an argument's low half, which is all that the kernel reads of these. */
struct test {
    uint32_t argument, mask, value;
};
enum { FIRST, SECOND, THIRD };

static struct test bits_are(uint32_t argument, uint32_t mask, uint32_t value) {
    return (struct test){.argument = argument, .mask = mask, .value = value};
}

static struct test equals(uint32_t argument, uint32_t value) {
    return bits_are(argument, UINT32_MAX, value);
}

/* Takes the action for that call, if the test comes out as `when` says. */
static void decide(struct filter *filter, uint32_t call, struct test test, bool when,
                   uint32_t action) {
    uint32_t offset = (uint32_t)offsetof(struct seccomp_data, args) + 8 * test.argument;
    ADD(filter, SKIP(BPF_JEQ, call, 0, 5)); /* the rest of this rule */
    ADD(filter, BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset));
    ADD(filter, BPF_STMT(BPF_ALU | BPF_AND | BPF_K, test.mask));
    if (when)
        ADD(filter, SKIP(BPF_JEQ, test.value, 0, 1));
    else
        ADD(filter, SKIP(BPF_JEQ, test.value, 1, 0));
    ADD(filter, BPF_STMT(BPF_RET | BPF_K, action));
    ADD(filter, LOAD(nr));
}

static void forbid_if(struct filter *filter, uint32_t call, struct test test) {
    decide(filter, call, test, true, SECCOMP_RET_ERRNO | EPERM);
}

static void forbid_unless(struct filter *filter, uint32_t call, struct test test) {
    decide(filter, call, test, false, SECCOMP_RET_ERRNO | EPERM);
}

static void allow_if(struct filter *filter, uint32_t call, struct test test) {
    decide(filter, call, test, true, SECCOMP_RET_ALLOW);
}

static void guard_signals(struct filter *filter) {
    allow_if(filter, SYS_kill, equals(FIRST, 0));
    for (size_t i = 0; i < COUNT_OF(SIGNALLING); i++)
        forbid_unless(filter, SIGNALLING[i], equals(FIRST, (uint32_t)getpid()));
    /* A descriptor's owner is sent SIGIO. */
    forbid_if(filter, SYS_fcntl, equals(SECOND, F_SETOWN));
    forbid_if(filter, SYS_fcntl, equals(SECOND, F_SETOWN_EX));
}

/* `flags` says which argument has them. */
static void guard_opening(struct filter *filter, uint32_t call, uint32_t flags) {
    /* Mode 3 is neither reading nor writing, so Landlock allows it for any file or terminal. */
    forbid_if(filter, call, bits_are(flags, O_ACCMODE, 3));
    /* Opening to read can truncate too. */
    forbid_if(filter, call, bits_are(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
}

static void guard_files(struct filter *filter) {
    guard_opening(filter, SYS_openat, THIRD);
#ifdef __x86_64__
    guard_opening(filter, SYS_open, SECOND);
#endif
    /* A lease would hold up whoever opens the file. */
    forbid_if(filter, SYS_fcntl, equals(SECOND, F_SETLEASE));
    /* Only the requests of terminals and pipes. Others set a file's attributes. */
    allow_if(filter, SYS_ioctl, bits_are(SECOND, 0xff00, 'T' << 8));
    forbid(filter, SYS_ioctl, ENOTTY);
    /* These take memory or disk that no limit counts. */
    forbid(filter, SYS_memfd_create, ENOSYS);
    forbid(filter, SYS_fallocate, EOPNOTSUPP);
}

bool filter_calls(bool guards_signals) {
    struct filter filter = {0};
    ADD(&filter, LOAD(arch), SKIP(BPF_JEQ, ARCHITECTURE, 1, 0), FAIL(ENOSYS), LOAD(nr),
        SKIP(BPF_JGE, FIRST_NEW_CALL, 0, 1), FAIL(ENOSYS));
    for (size_t i = 0; i < COUNT_OF(FORBIDDEN); i++) forbid(&filter, FORBIDDEN[i], EPERM);
    for (size_t i = 0; i < COUNT_OF(ONLY_ON_ITSELF); i++)
        forbid_unless(&filter, ONLY_ON_ITSELF[i], equals(FIRST, 0));
    forbid_unless(&filter, SYS_clone, bits_are(FIRST, CLONE_NEWUSER, 0));
    /* Runtimes use pairs as pipes. A pair for datagrams could send to any local socket. */
    forbid_unless(&filter, SYS_socketpair, equals(FIRST, AF_UNIX));
    allow_if(&filter, SYS_socketpair, bits_are(SECOND, 0xf, SOCK_SEQPACKET));
    forbid_unless(&filter, SYS_socketpair, bits_are(SECOND, 0xf, SOCK_STREAM));
    guard_files(&filter);
    if (guards_signals) guard_signals(&filter);
    ADD(&filter, BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    struct sock_fprog program = {.len = filter.count, .filter = filter.steps};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}
#endif
