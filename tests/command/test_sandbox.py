"""What the sandbox promises. Each probe is aimed at something that the test has made, and is also
seen to succeed without the sandbox."""

import json
import os
import pty
import shutil
import socket
import subprocess

import pytest
from mutations import Mutant
from support import (
    COMMAND,
    ONE_MAZE,
    SOLUTIONS,
    environment,
    long_unless,
    need,
    need_tools_for,
    on_linux,
    run,
)

pytestmark = on_linux

HEADERS = "fcntl linux/fs netinet/in signal sys/inotify sys/ioctl sys/ptrace sys/resource sys/shm "
HEADERS += "sys/socket sys/stat sys/syscall sys/un sys/xattr unistd utime"
HELPERS = """
static int send_to_port(int type, int port) {
    struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    int s = socket(AF_INET, type, 0);
    return connect(s, (void *)&to, sizeof to) < 0 ? -1 : write(s, "x", 1);
}
static int send_to_path(int s) {
    struct sockaddr_un to = {AF_UNIX, OUTSIDE "socket"};
    return sendto(s, "x", 1, 0, (void *)&to, sizeof to);
}
static int two[2];
static long flags;
"""
# Each is negative if it fails.
PROBES = {
    "read": 'open(OUTSIDE "secret", O_RDONLY)',
    "read through a link": 'symlink(OUTSIDE "secret", "soft") ? 0 : open("soft", O_RDONLY)',
    "hard link": 'link(OUTSIDE "secret", "hard")',
    "list": "open(OUTSIDE, O_RDONLY)",
    "list other workspaces": 'open("../..", O_RDONLY)',
    "watch": "inotify_add_watch(inotify_init(), OUTSIDE, IN_CREATE)",
    "create": 'creat(OUTSIDE "new", 0600)',
    "write a library": 'open(OUTSIDE "lib/file", O_WRONLY)',
    "truncate": 'truncate(OUTSIDE "lib/file", 1)',
    "truncate by opening": 'open(OUTSIDE "lib/file", O_RDONLY | O_TRUNC)',
    "lease": 'fcntl(open(OUTSIDE "lib/other", O_RDONLY), F_SETLEASE, F_RDLCK)',
    "attributes": 'ioctl(open(OUTSIDE "lib/file", O_RDONLY), FS_IOC_GETFLAGS, &flags)',
    "remove": 'unlink(OUTSIDE "spare")',
    "chmod": 'chmod(OUTSIDE "secret", 0600)',
    "fchmod": 'fchmod(open(OUTSIDE "lib/file", O_RDONLY), 0600)',
    "chown": 'chown(OUTSIDE "secret", getuid(), getgid())',
    "utime": 'utime(OUTSIDE "secret", NULL)',
    "xattr": 'setxattr(OUTSIDE "secret", "user.a", "b", 1, 0)',
    "list xattrs": 'listxattr(OUTSIDE "secret", NULL, 0)',
    "open for neither": 'open(OUTSIDE "secret", 3)',
    "another terminal": "ioctl(open(TERMINAL, 3 | O_NOCTTY), TCGETS, (char[99]){0})",
    "inherited descriptor": "fcntl(INHERITED, F_GETFD)",
    "TCP": "send_to_port(SOCK_STREAM, TCP_PORT)",
    "UDP": "send_to_port(SOCK_DGRAM, UDP_PORT)",
    "local socket": "send_to_path(socket(AF_UNIX, SOCK_DGRAM, 0))",
    "socket pair": "socketpair(AF_UNIX, SOCK_DGRAM, 0, two) ? -1 : send_to_path(two[0])",
    "io_uring": "syscall(SYS_io_uring_setup, 1, (char[120]){0})",
    "signal": "kill(BYSTANDER, SIGCONT)",
    "signal a thread": "syscall(SYS_tgkill, BYSTANDER, BYSTANDER, SIGCONT)",
    "signal the judge": "kill(getppid(), 0)",
    "priority": "setpriority(PRIO_PROCESS, BYSTANDER, 19)",
    "limits": "syscall(SYS_prlimit64, BYSTANDER, RLIMIT_CORE, (long[2]){0}, NULL)",
    "its variables": 'open(ITS "environ", O_RDONLY)',
    "its descriptors": 'readlink(ITS "fd/0", (char[9]){0}, 9)',
    "its memory": 'open(ITS "mem", O_RDONLY)',
    "ptrace": "ptrace(PTRACE_SEIZE, BYSTANDER, 0, 0)",
    "keyring": 'syscall(SYS_add_key, "user", "a", "b", 1L, -2L)',  # that of this process
    "shared memory": "shmctl(shmget(IPC_PRIVATE, 1, 0600), IPC_RMID, NULL)",
    "variable": 'getenv("CLASS_TOKEN") ? 0 : -1',
    "capabilities": 'mkdir("shut", 0) ? 0 : open("shut", O_RDONLY)',
}
# The system itself may refuse these.
OPTIONAL = {"attributes", "xattr", "io_uring", "its memory", "ptrace", "keyring", "capabilities"}
ALLOWED = {
    "own file": 'creat("mine", 0600)',
    "read a library": 'open(OUTSIDE "lib/file", O_RDONLY)',
    "signal itself": "raise(SIGCONT)",
}


def judge_text(path, source, *flags, status=None, **options):
    path.write_text(source)
    return json.loads(run("judge", "--json", *flags, path, status=status, **options).stdout)


@pytest.mark.parametrize("landlock", ["", "1"], ids=["this kernel", "the oldest"])
def test_every_probe_is_stopped(tmp_path, scratch, landlock):
    (tmp_path / "lib").mkdir()
    for name in "secret", "spare", "lib/file", "lib/other":
        (tmp_path / name).write_text("text")
    tcp = socket.create_server(("127.0.0.1", 0))
    udp = socket.socket(type=socket.SOCK_DGRAM)
    local = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    bystander = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
    keyboard, terminal = map(open, pty.openpty())
    with tcp, udp, local, bystander, keyboard, terminal, open(tmp_path / "secret") as inherited:
        udp.bind(("127.0.0.1", 0))
        local.bind(str(tmp_path / "socket"))
        source = "".join(f"#include <{name}.h>\n" for name in HEADERS.split())
        for name, value in {
            "OUTSIDE": f'"{tmp_path}/"',
            "ITS": f'"/proc/{bystander.pid}/"',
            "TERMINAL": f'"{os.ttyname(terminal.fileno())}"',
            "BYSTANDER": bystander.pid,
            "TCP_PORT": tcp.getsockname()[1],
            "UDP_PORT": udp.getsockname()[1],
            "INHERITED": inherited.fileno(),
            "F_SETLEASE": 1024,
        }.items():
            source += f"#define {name} {value}\n"
        source += HELPERS + "int minimumMoves(int **grid, int n, int *sizes) {\n"
        for name, probe in {**ALLOWED, **PROBES}.items():
            source += f'if (({probe}) >= 0) puts("{name}");\n'
        (tmp_path / "probe.c").write_text(source + "return 1; }")
        env = {"TMPDIR": str(scratch), "LIBRARY_PATH": str(tmp_path / "lib"), "CLASS_TOKEN": "1"}

        def reached(*flags):
            output = subprocess.check_output(
                [COMMAND, "judge", "--json", *ONE_MAZE, *flags, tmp_path / "probe.c"],
                env=environment({**env, "SNAKEMAZE_LANDLOCK": landlock}),
                pass_fds=[inherited.fileno()],
            )
            return set(json.loads(output)["output"].splitlines())

        assert reached("--sandbox") == set(ALLOWED)
        assert reached("--no-sandbox") | OPTIONAL == {*ALLOWED, *PROBES}


@pytest.mark.parametrize(
    ("name", "source", "classmates"),
    [
        (
            "a.c",
            '#include "{}"\nint minimumMoves(int **g, int n, int *s) {{ return X; }}',
            "int X=1;",
        ),
        long_unless(
            False,
            "a.rs",
            "impl Solution {{ fn minimum_moves(_: Vec<Vec<i32>>) -> i32 "
            '{{ include_str!("{}").len() as i32 }} }}',
            "x",
        ),
    ],
)
def test_the_compiler_cannot_read_a_classmate(tmp_path, name, source, classmates):
    need_tools_for(name)
    (tmp_path / "other").write_text(classmates)
    source = source.format(tmp_path / "other")
    judge_text(tmp_path / name, source, *ONE_MAZE, "--no-sandbox", status=0)
    verdict = judge_text(tmp_path / name, source, *ONE_MAZE, status=1)
    assert verdict["verdict"] == "compile_error" and "Permission denied" in verdict["output"]
    assert "--no-sandbox" in verdict["notes"]


def test_a_class_cannot_copy(tmp_path, scratch):
    (tmp_path / "class").mkdir()
    honest = tmp_path / "class/b.py"
    honest.write_text(Mutant().source)
    copier = f"exec(open({str(honest)!r}).read().replace('Solution', 'Hers'))\n"
    copier += "def minimumMoves(grid):\n    return Hers().minimumMoves(grid)\n"
    (tmp_path / "class/a.py").write_text(copier)

    def scores(*flags):
        done = run(
            "judge", "--json", *flags, honest.parent, status=None, env={"TMPDIR": str(scratch)}
        )
        return [json.loads(line)["score"] for line in done.stdout.splitlines()]

    assert (scores("--no-sandbox"), scores()) == ([100, 100], [0, 100])


@pytest.mark.parametrize("landlock", ["", "1"], ids=["this kernel", "the oldest"])
@pytest.mark.parametrize(
    "file",
    [long_unless(path.suffix == ".py", path.name) for path in sorted(SOLUTIONS.glob("?olution.*"))],
)
def test_every_language_works(judge, file, landlock):
    need_tools_for(file)
    judge(Mutant(file=file), *ONE_MAZE, "--sandbox", status=0, env={"SNAKEMAZE_LANDLOCK": landlock})


@pytest.mark.parametrize(
    "mutant",
    [
        Mutant("n = len(grid)", "any(False for _ in count())"),
        Mutant("head++;", "head++; grid[n][0] = 1;", file="solution.c"),
        Mutant(
            "const n = grid.length;", "const n = 1; while (n) Math.random();", file="solution.js"
        ),
    ],
    ids=lambda mutant: mutant.file,
)
def test_a_failure_keeps_its_line(judge, mutant):
    need_tools_for(mutant.file)
    # A sanitizer takes time to word a crash.
    flags = *ONE_MAZE, "--time-limit=3" if mutant.file == "solution.c" else "--time-limit=0.2"
    plain, contained = judge(mutant, *flags, "--no-sandbox"), judge(mutant, *flags)
    assert (contained["verdict"], contained["line"]) == (plain["verdict"], plain["line"])


@pytest.mark.long
def test_the_judge_follows_no_link_that_is_left_for_it(judge, tmp_path):
    """Node's driver is stopped by a file. The folder is also left deep, and with no FIFO."""
    need("node")
    victim = tmp_path / "victim"
    traps = f"""const fs = require("fs"); fs.symlinkSync({str(victim)!r}, "stop");
        fs.unlinkSync("mazes"); fs.mkdirSync("mazes"); fs.symlinkSync({str(tmp_path)!r}, "mazes/x");
        for (let i = 0; i < 1500; i++) fs.mkdirSync("d", {{recursive: true}}), process.chdir("d");
        for (const n = 1; n;) Math.random(); const n = 0;"""
    mutant = Mutant("const n = grid.length;", traps, file="solution.js")
    assert "still running" in judge(mutant, "--sandbox", "--time-limit=0.5")["detail"]
    assert not victim.exists()


def test_a_toolchain_does_not_open_its_prefix(judge, tmp_path):
    """As with a compiler in ~/.local/bin, beside ~/.local/share."""
    for folder in "bin", "lib", "share":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "file").touch()
    (tmp_path / "bin/cc").write_text(f'#!/bin/sh\nexec {shutil.which("cc")} "$@"\n')
    (tmp_path / "bin/cc").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    probes = [
        f'if (fopen("{tmp_path}/{name}/file", "r")) puts("{name}");' for name in ("lib", "share")
    ]
    mutant = Mutant("while (head", "".join(probes) + "while (head", file="solution.c")
    assert judge(mutant, *ONE_MAZE, "--sandbox", status=0, env=env)["output"].split() == ["lib"]

    shutil.copy(SOLUTIONS / "solution.c", tmp_path / "lib")
    refusal = run("judge", "--sandbox", tmp_path / "lib/solution.c", status=2, env=env).stderr
    assert "cannot hide" in refusal and "move it" in refusal
    assert "cannot hide" in run("judge", "--sandbox", tmp_path / "lib", status=2, env=env).stdout
    env["TMPDIR"] = str(tmp_path / "lib")
    assert "set TMPDIR" in judge(mutant, "--sandbox", status=2, env=env).stderr


def test_a_command_reads_its_folder_and_writes_nothing_there(tmp_path, scratch):
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "answer.py").write_text("print(1)")
    (tmp_path / "secret").write_text("reached")
    command = "cat ../secret >&2; echo >new; python3 answer.py"
    words = "judge", *ONE_MAZE, "--command", command
    env = {"TMPDIR": str(scratch)}
    assert "reached" not in run(*words, "--sandbox", cwd=folder, env=env).stdout
    assert not (folder / "new").exists()
    assert "reached" in run(*words, cwd=folder).stdout and (folder / "new").exists()
    env["HOME"] = str(folder)
    assert "of its own" in run(*words, "--sandbox", cwd=folder, env=env, status=2).stderr


@pytest.mark.long
def test_the_cache_cannot_be_spoiled(judge, tmp_path):
    need("go")
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    judge(Mutant(file="solution.go"), *ONE_MAZE, "--sandbox", status=0, env=env)
    [ready] = tmp_path.glob("cache/snakemaze/*/ready")
    probe = f'n := len(grid); if os.WriteFile("{ready}", nil, 0) == nil {{ println("reached") }}'
    code = f'import "os"\nfunc minimumMoves(grid [][]int) int {{ {probe}; return n - 1 }}'
    for flags, output in ((), []), (["--no-sandbox"], ["reached"]):
        verdict = judge_text(tmp_path / "a.go", code, *ONE_MAZE, *flags, env=env, status=0)
        assert verdict["output"].split() == output


@pytest.mark.parametrize("flag", ["--sandbox", "--no-sandbox"])
def test_the_command_to_run_again_keeps_the_choice(judge, flag):
    report = judge(Mutant("return moves", "return moves + 1"), flag, as_json=False).stdout
    assert f" judge {flag} " in report.splitlines()[-1]
