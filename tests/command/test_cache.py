"""The cache makes a build quicker, and never changes a verdict."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import ONE_MAZE, SOLUTIONS, need, on_linux, run, wait_until


class Cache:
    """A cache of its own, and a script for a compiler, with any version that we like."""

    def __init__(self, folder, script):
        self.folder, self.compiler = folder / "cache/snakemaze", folder / "bin/c++"
        self.compiler.parent.mkdir()
        self.script = script
        self.env = {"XDG_CACHE_HOME": str(self.folder.parent)}
        self.env["PATH"] = f"{self.compiler.parent}:{os.environ['PATH']}"
        self.install(1)

    def install(self, version):
        self.compiler.write_text(
            f'#!/bin/sh\n[ "$1" = --version ] && exec echo {version}\n{self.script}\n'
        )
        self.compiler.chmod(0o755)

    def ready(self):
        return {path.parent for path in self.folder.glob("*/ready")}


@pytest.mark.long
@on_linux
@pytest.mark.parametrize(
    "source",
    [
        "struct Solution { int minimumMoves(vector<vector<int>> &) { return puts(USED), 1; } };",
        '#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; puts(USED), puts("1"); }',
    ],
    ids=["function", "program"],
)
def test_the_precompiled_header(tmp_path, source):
    """GCC's -H marks a precompiled header that it takes, and the solution prints whether it did."""
    need("g++")
    script = """case "$*" in *c++-header*) exec g++ "$@"; esac
        g++ -H -E -fpch-preprocess "$@" 2>&1 | grep -q '^! ' && used=yes
        exec g++ "$@" "-DUSED=\\"${used:-no}\\"" """
    cache = Cache(tmp_path, script)
    (tmp_path / "a.cpp").write_text(source)

    def is_used(*flags):
        done = run("judge", "--json", *ONE_MAZE, *flags, tmp_path / "a.cpp", env=cache.env)
        return "yes" in json.loads(done.stdout)["output"]

    with ThreadPoolExecutor() as judges:
        assert not all(judges.map(lambda _: is_used(), range(2)))
    wait_until(cache.ready, 180)
    assert is_used() and is_used("--no-sandbox")
    [header] = cache.folder.rglob("*.gch")
    os.truncate(header, header.stat().st_size // 2)
    assert not is_used()


@pytest.mark.long
def test_the_cache_is_bounded_and_optional(tmp_path):
    """This compiler makes an empty header, and rejects every solution."""
    need("g++")
    cache = Cache(
        tmp_path, 'case "$*" in *c++-header*) exit 0; esac; echo solution.cpp:4: error; false'
    )

    def judge_once():
        run("judge", SOLUTIONS / "solution.cpp", env=cache.env, status=1)

    seen = set()
    for version in range(6):
        cache.install(version)
        judge_once()
        wait_until(lambda: cache.ready() - seen, 60)
        seen.update(cache.ready())
    assert (len(seen), len(list(cache.folder.iterdir()))) == (6, 4)
    shutil.rmtree(cache.folder)
    cache.folder.touch()  # so that not even root can write in it
    judge_once()


@pytest.mark.long
@pytest.mark.parametrize("damage", ["emptied", "cut short", "changed unseen"])
def test_a_damaged_entry_is_dropped(tmp_path, damage):
    need("g++")
    cache = Cache(tmp_path, 'case "$*" in *c++-header*) exit 0; esac; exec g++ "$@"')
    words = "judge", *ONE_MAZE, SOLUTIONS / "solution.cpp"
    run(*words, env=cache.env)
    wait_until(cache.ready, 180)
    [driver] = cache.folder.rglob("driver.o")
    whole, before = driver.read_bytes(), driver.stat()
    damaged = {
        "emptied": b"",
        "cut short": whole[: len(whole) // 2],
        "changed unseen": whole[:64].ljust(len(whole), b"\0"),
    }
    driver.write_bytes(damaged[damage])
    os.utime(driver, ns=(before.st_atime_ns, before.st_mtime_ns))
    run(*words, env=cache.env)
    wait_until(cache.ready, 180)
    assert driver.read_bytes() != damaged[damage]
