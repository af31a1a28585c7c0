"""Prints the time to a verdict in each language that is installed. Takes the command's path."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import SOLUTIONS, Seconds, now, since

ROUNDS = 7
MAZE = "[[0,0],[0,0]]"

# What it takes to run each file on that maze by hand: text before it and after it, and a command.
BY_HAND = {
    "solution.c": (
        "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
        'int main() { int r[2] = {0}; printf("%d", minimumMoves((int *[]){r, r}, 2, 0)); }',
        "cc -O1 solution.c && ./a.out",
    ),
    "solution.cpp": (
        "#include <bits/stdc++.h>\nusing namespace std;\n",
        "int main() { vector g(2, vector(2, 0)); cout << Solution().minimumMoves(g); }",
        "c++ -std=c++2b solution.cpp && ./a.out",
    ),
    "solution.cs": (
        "System.Console.Write(new Solution().MinimumMoves(new[] {new int[2], new int[2]}));\n",
        "",
        "dotnet new console >/dev/null && rm Program.cs && dotnet run --disable-build-servers",
    ),
    "solution.go": (
        'package main\nimport "fmt"\nimport "math"\n'
        "func min(a, b int) int { if a < b { return a }; return b }\n",
        "func main() { fmt.Print(minimumMoves([][]int{{0, 0}, {0, 0}})) }",
        "go run solution.go",
    ),
    "Solution.java": (
        "import java.util.*;\nrecord Pair<A, B>(A key, B value) {}\n",
        "class Main { public static void main(String[] words) "
        "{ System.out.print(new Solution().minimumMoves(new int[2][2])); } }",
        "javac Solution.java && java Main",
    ),
    "solution.js": (
        "class Queue { constructor(a) { this.a = a } isEmpty() { return !this.a.length } "
        "enqueue(x) { this.a.push(x) } dequeue() { return this.a.shift() } }\n",
        f"console.log(`${{minimumMoves({MAZE})}}`)",
        "node solution.js",
    ),
    "solution.kt": (
        "import java.util.*\n",
        "fun main() = print(Solution().minimumMoves(Array(2) { IntArray(2) }))",
        # conda-forge's kotlinc needs the variable.
        'CONDA_PREFIX="$(dirname "$(command -v kotlinc)")/.." '
        "kotlinc solution.kt -include-runtime -d a.jar && java -jar a.jar",
    ),
    "solution.py": (
        "from collections import *\nfrom typing import *\n",
        f"print(Solution().minimumMoves({MAZE}))",
        "python3 solution.py",
    ),
    "solution.rs": (
        "struct Solution;\n",
        'fn main() { print!("{}", Solution::minimum_moves(vec![vec![0; 2]; 2])) }',
        "rustc --edition=2021 solution.rs && ./solution",
    ),
    "solution.ts": (
        "class Queue<T> { constructor(private a: T[]) {} isEmpty() { return !this.a.length } "
        "push(x: T) { this.a.push(x); return this } dequeue() { return this.a.shift() } }\n",
        f"console.log(`${{minimumMoves({MAZE})}}`)",
        "tsc --target es2022 --typeRoots . solution.ts && node solution.js",
    ),
}
# A file's own package, main and local header.
EXTRAS = r'(?ms)^(package |#include "|console\.)[^\n]*|^(int|func|fn|fun) main\(.*?^}'


def measure(command: list[str], folder: str, cache: str) -> tuple[Seconds, str]:
    environment = {**os.environ, "XDG_CACHE_HOME": cache, "DOTNET_CLI_TELEMETRY_OPTOUT": "1"}
    start = now()
    output = subprocess.check_output(command, cwd=folder, env=environment, text=True)
    return since(start), output


def by_hand(name: str, cache: str, attempt: int) -> Seconds:
    before, after, command = BY_HAND[name]
    code = re.sub(EXTRAS, "", (SOLUTIONS / name).read_text())
    with tempfile.TemporaryDirectory() as folder:
        # As after an edit, no two texts are the same.
        Path(folder, name).write_text(f"{before}{code}\n{after}" + "\n" * attempt)
        seconds, output = measure(["sh", "-c", f"({command}) 2>/dev/null"], folder, cache)
    if output.split()[-1] != "1":
        sys.exit(f"{name} gave a wrong answer by hand")
    return seconds


def wait_for_cache(cache: str) -> None:
    time.sleep(1)
    while any(not (entry / "ready").exists() for entry in Path(cache).glob("snakemaze/*")):
        time.sleep(0.1)


def print_language(command: str, name: str, cache: str) -> None:
    def judge(*flags: str) -> Seconds:
        return measure([command, "judge", *flags, name], str(SOLUTIONS), cache)[0]

    judge()
    wait_for_cache(cache)
    options: list[list[str]] = [["--maze", MAZE], [], ["--no-sandbox"]]
    rounds = [
        [by_hand(name, cache, attempt)] + [judge(*flags) for flags in options]
        for attempt in range(ROUNDS)
    ]
    cells = [
        f"{min(run[0] for run in runs):.2f} ({min(run[1] for run in runs):.2f})"
        for runs in zip(*rounds)
    ]
    # Two runs that are next to each other meet the machine at much the same speed.
    ratio = statistics.median(contained[0] / plain[0] for *_, contained, plain in rounds)
    print("| " + " | ".join([name, *cells, f"{ratio:.2f}"]) + " |", flush=True)


if __name__ == "__main__":
    print("\nSeconds to a verdict, and (CPU seconds):\n")
    print("| file | by hand, one maze | `--maze`, the same | every maze | `--no-sandbox` | ratio |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as cache:
        for name, (_, _, commands) in BY_HAND.items():
            tool = "kotlinc" if name.endswith(".kt") else commands.split()[0]
            if shutil.which(tool):
                print_language(os.path.abspath(sys.argv[1]), name, cache)
