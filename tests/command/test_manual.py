"""The docs, the man page and the completions keep up with the command."""

import os
import re
import subprocess

import pytest
from support import BUILD, COMMAND, EXAMPLE, IS_SANITIZED, ROOT, environment, need, run

COMPLETIONS = ROOT / "cli/completions"
WITH_COMMAND = environment({"PATH": f"{BUILD}:{os.environ['PATH']}"})
COMMANDS = re.findall(r"^  ([a-z]+)  ", run("--help").stdout, re.M)


def options_in(text, pattern=r"--[a-z-]+"):
    return set(re.findall(pattern, text)) - {"--help"}


def options_of(*command):
    return options_in(run(*command, "--help").stdout, r"(?m)^  (--[a-z-]+)")


def sections(text, heading):
    """The text under each heading, by the name that `heading` captures; "" is what comes first."""
    parts = re.split(heading, text, flags=re.M)
    return dict(zip(["", *parts[1::2]], parts[::2]))


def complete_in_bash(*words):
    script = 'source "$1"; shift; COMP_WORDS=(snakemaze "$@"); COMP_CWORD=$#; _snakemaze'
    script += "; echo ${COMPREPLY[@]}"
    file = COMPLETIONS / "snakemaze.bash"
    shell = ["bash", "-c", script, "bash", file, *words]
    return subprocess.check_output(shell, text=True, env=WITH_COMMAND).split()


def complete_in_fish(*words):
    need("fish")
    script = f"source $argv[1]; complete -C 'snakemaze {' '.join(words)}'"
    file = COMPLETIONS / "snakemaze.fish"
    shell = ["fish", "--no-config", "-c", script, file]
    output = subprocess.check_output(shell, text=True, env=WITH_COMMAND)
    return [line.split("\t")[0] for line in output.splitlines()]


@pytest.mark.parametrize("complete", [complete_in_bash, complete_in_fish])
def test_completions_offer_what_help_lists(complete):
    assert {word for word in complete("") if word[0] != "-"} == set(COMMANDS)
    assert set(complete("--")) - {"--help"} == options_of()
    for command in COMMANDS:
        assert set(complete(command, "--")) - {"--help"} == options_of(command)
    assert complete("gen", "--kind", "ro") == ["rooms"]
    folders = sorted(folder.name for folder in (ROOT / "solution/languages").iterdir())
    assert complete("judge", "--lang", "") == folders


@pytest.mark.parametrize(
    ("path", "heading", "pattern"),
    [
        ("cli/snakemaze.1.scd", r"^## (\w+)", r"(?m)^\*(--[a-z-]+)\*"),
        ("cli/completions/snakemaze.zsh", r"^(\w+)\)$", r"'(--[a-z-]+)"),
        ("docs/command.md", r"^## `(\w+)", r"(?m)^\| `(--[a-z-]+)"),
    ],
)
def test_pages_list_what_help_lists(path, heading, pattern):
    parts = sections((ROOT / path).read_text(), heading)
    assert list(parts) == ["", *COMMANDS]
    for command, text in parts.items():
        assert options_in(text, pattern) == options_of(*command.split())


def test_zsh_parses_its_completion():
    need("zsh")
    assert subprocess.run(["zsh", "-n", COMPLETIONS / "snakemaze.zsh"]).returncode == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_and_fits_a_terminal(command):
    text = run(command, "--help").stdout
    assert f"Examples:\n  snakemaze {command}" in text and max(map(len, text.splitlines())) <= 80


def console_steps():
    """Each command in a console block of the docs, and the output that is shown for it."""
    for page in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]:
        for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S):
            for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
                command, shown = step.split("\n", 1)
                if not command.startswith("make"):  # tests/install runs that
                    yield pytest.param(command, shown, id=f"{page.name}: {command[:40]}")


@pytest.mark.parametrize(("command", "shown"), sorted(console_steps(), key=lambda step: step.id))
def test_the_docs_show_what_commands_print(command, shown):
    command = re.sub(r"(?<![\w/])(build/)?snakemaze ", '"$0" ', command)
    done = subprocess.run(
        ["sh", "-c", f"{command} 2>&1", COMMAND],
        cwd=ROOT,
        env=environment({}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    assert done.stdout.replace(COMMAND, "build/snakemaze") == shown


def test_imports_follow_the_diagram():
    diagram = (ROOT / "docs/architecture.md").read_text().split("```")[1].splitlines()[1:]
    depth = {
        word: number
        for number, line in enumerate(diagram)
        for word in line[:40].split()
        if (ROOT / word).is_dir()
    }

    def folder_of(path):
        return max((name for name in depth if ROOT / name in path.parents), key=len)

    sources = {path for name in depth for path in (ROOT / name).rglob("*.[ch]")}
    assert len(sources) > 100
    for path in sources:
        here = folder_of(path)
        for name in re.findall(r'(?m)^#include "(.*)"', path.read_text()):
            places = [base / name for base in (path.parent, ROOT, ROOT / "cli", ROOT / "src")]
            there = folder_of(next(place for place in places if place.exists()))
            assert there == here or depth[there] > depth[here], (path, name)
            assert there.startswith("src") == here.startswith("src"), (path, name)
            assert here.startswith("cli") or not there.startswith("cli"), (path, name)


def test_the_folders_that_the_page_takes_are_plain_c():
    """They call nothing of libc's that has a file, a clock or output, and keep no state."""
    need("nm")
    lines = subprocess.check_output(["nm", BUILD / "libsnakemaze_judge.a"], text=True).splitlines()
    symbols = [line.split()[-2:] for line in lines if " " in line]
    defined = {name for kind, name in symbols if kind != "U"}
    called = {name for kind, name in symbols if kind == "U"} - defined
    pure = "mem|str(?!dup|ndup|case|tok)|v?snprintf|[cm]alloc|realloc|free|qsort|reg|log|pow|.*abs|"
    pure += "tolower|snakemaze_|out_of_memory|bcmp|_"
    assert len(called) > 20 and not [name for name in called if not re.match(pure, name)]
    assert IS_SANITIZED or not [name for kind, name in symbols if kind in "bBC"]


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        text = page.read_text()
        for target in re.findall(r"\]\(([\w./-]+)[)#]", text):
            assert (page.parent / target).exists(), (page, target)
        for path in re.findall(
            r"`((?:src|base|cli|judge|solution|diagnose|present|tests|scripts|web)/[\w./-]*)`", text
        ):
            assert (ROOT / path).exists(), (page, path)


def test_the_picture_is_the_commands_own():
    assert (ROOT / "docs/example.svg").read_text() == run("show", "--svg", "--play", EXAMPLE).stdout


def test_the_streaming_example():
    done = subprocess.run(
        BUILD / "example_streaming", input=EXAMPLE + "[[0,2]]", capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == (
        "6 x 6: 11\n",
        f"1:{len(EXAMPLE) + 5}: a cell must be 0 or 1\n",
    )
