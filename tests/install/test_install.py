"""Installs and packages a copy of the tree, deletes the copy, and then uses what is left."""

import os
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).parent
EXAMPLE_OUTPUT = "3 moves\nCRDDRAD\n"


def shell(command, *arguments, cwd=None, **env):
    done = subprocess.run(
        ["sh", "-ec", command, "sh", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in env.items()}},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir())


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    out = tmp_path_factory.mktemp("shipped")
    tree = out / "tree"
    tree.mkdir()
    shell('git ls-files -co --exclude-standard | tar -cT - | tar -xC "$1"', tree, cwd=ROOT)
    shell("git init -q; git add .; git -c user.name=t -c user.email=t@t commit -qm t", cwd=tree)
    shell("git clone -q --bare . ../repository.git; make run > ../run.txt", cwd=tree)
    shell('make install PREFIX="$1/my prefix"', out, cwd=tree)
    shell('make install PREFIX=/usr DESTDIR="$1/staged"', out, cwd=tree)
    shell("make package; cp build/*.deb build/*.tar.gz ..", cwd=tree)
    shutil.rmtree(tree)
    return out


def test_make_run_prints_what_the_readme_says(shipped):
    assert f"$ make run\n{(shipped / 'run.txt').read_text()}" in (ROOT / "README.md").read_text()


def test_the_installed_command_judges(shipped):
    command = shipped / "my prefix/bin/snakemaze"
    verdict = shell('"$1" judge "$2"', command, ROOT / "tests/solutions/solution.c", cwd=shipped)
    assert verdict.startswith("Accepted")


def test_the_shared_library_exports_the_pinned_names(shipped):
    library = shipped / "my prefix/lib/libsnakemaze.so"
    assert "[libsnakemaze.so.1]" in shell('readelf -d "$1"', library)
    exported = shell('nm -D --defined-only -j "$1"', library, LC_ALL="C")
    assert exported == (HERE / "exports.txt").read_text()


@pytest.mark.parametrize("compiler", ["cc -std=c11", "clang -std=c99", "c++ -std=c++11 -x c++"])
def test_the_documented_pkg_config_lines(shipped, tmp_path, compiler):
    page = (ROOT / "docs/library.md").read_text()
    (lines,) = re.findall(r"```sh\n(.*?pkg-config.*?)```", page, re.S)
    lines = lines.replace("\ncc ", f"\n{compiler} -Wall -Wextra -Wpedantic -Werror ")
    shutil.copy(ROOT / "examples/from_memory.c", tmp_path / "main.c")
    assert shell(lines + "./a.out", cwd=tmp_path, PREFIX=shipped / "staged/usr") == EXAMPLE_OUTPUT


@pytest.mark.parametrize("header", [HERE / "1.0.0", ROOT / "include"])
@pytest.mark.parametrize(
    ("program", "output"), [("from_memory.c", EXAMPLE_OUTPUT), ("streaming.c", "2 x 2: 1\n")]
)
def test_programs_of_1_0_0_run_on_this_library(shipped, tmp_path, header, program, output):
    library = shipped / "my prefix/lib"
    build = 'cc -std=c11 -Wall -Wextra -Wpedantic -Werror -I"$1" "$2" -L"$3" -l:libsnakemaze.so.1'
    script = f"{build}; echo '[[0,0],[0,0]]' | ./a.out"
    source = HERE / "1.0.0" / program
    assert shell(script, header, source, library, cwd=tmp_path, LD_LIBRARY_PATH=library) == output


def test_the_python_examples(shipped):
    prefix = shipped / "my prefix"
    found = {"LD_LIBRARY_PATH": prefix / "lib", "PATH": f"{prefix}/bin:{os.environ['PATH']}"}
    assert shell("python3 examples/with_ctypes.py", cwd=ROOT, **found) == "3\n-1\n"
    answers = shell("timeout 60 python3 examples/with_pipes.py", cwd=ROOT, **found)
    assert answers == "3 ['right', 'down', 'down']\n-1 None\n"


@pytest.mark.parametrize(
    "source", ["CMAKE_PREFIX_PATH={}/my prefix", "URL=file://{}/repository.git"]
)
def test_cmake(shipped, tmp_path, source):
    shell('cmake "$1" "-D$2"; cmake --build . -j2', HERE, source.format(shipped), cwd=tmp_path)
    assert shell("./in_c; ./in_cpp", cwd=tmp_path) == EXAMPLE_OUTPUT * 2
    assert "CMOCKA" not in (tmp_path / "CMakeCache.txt").read_text()
    assert not list(tmp_path.glob("_deps/*-build/tests"))


def test_the_tarball_holds_what_is_installed(shipped, tmp_path):
    installed = files_in(shipped / "my prefix")
    assert "share/man/man1/snakemaze.1" in installed
    with tarfile.open(*shipped.glob("*.tar.gz")) as archive:
        archive.extractall(tmp_path)
    (prefix,) = tmp_path.iterdir()
    assert files_in(prefix) == installed
    assert shell("bin/snakemaze solve '[[0,0],[0,0]]'", cwd=prefix) == "1\n"


def test_the_debian_package(shipped, tmp_path):
    (deb,) = shipped.glob("*.deb")
    shell('lintian --fail-on error "$1"', deb)
    assert "libc6" in shell('dpkg-deb -f "$1" Depends; dpkg-deb -x "$1" .', deb, cwd=tmp_path)
    files = files_in(tmp_path)
    assert len(files) == len(files_in(shipped / "my prefix")) + 1  # the changelog
    (completion,) = (Path("/", name) for name in files if name.endswith("/_snakemaze"))
    assert str(completion.parent) in shell("zsh -fc 'print -l $fpath'").split()
    assert "rpath" not in (tmp_path / "usr/lib/pkgconfig/snakemaze.pc").read_text()
    assert shell("usr/bin/snakemaze solve '[[0,0],[0,0]]'", cwd=tmp_path) == "1\n"


def test_uninstall_removes_ours_and_nothing_else(shipped, tmp_path):
    shutil.copytree(shipped / "staged/usr", tmp_path / "usr", symlinks=True)
    (tmp_path / "usr/bin/other").touch()
    shell('make uninstall PREFIX=/usr DESTDIR="$1"', tmp_path, cwd=ROOT)
    assert files_in(tmp_path) == ["usr/bin/other"]
