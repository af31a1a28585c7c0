"""Keeps one `snakemaze solve --json` running, and asks it for one maze after another."""

import json
import subprocess
import sys

MAZES = [[[0, 0, 0], [0, 0, 0], [1, 0, 0]], [[0, 0], [0, 1]]]

command = [sys.argv[1] if len(sys.argv) > 1 else "snakemaze", "solve", "--json", "--route"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
    assert solver.stdin and solver.stdout
    for maze in MAZES:
        # The answer comes once the line has ended.
        print(json.dumps(maze), file=solver.stdin, flush=True)
        line = solver.stdout.readline()
        if not line:  # it has said why on standard error
            sys.exit(solver.wait())
        answer = json.loads(line)
        print(answer["moves"], answer["route"])
