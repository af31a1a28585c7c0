"""A report's words are true of the limits that a solution met."""

from mutations import Mutant
from support import EXAMPLE, on_linux


@on_linux
def test_the_limit_on_processes_is_named_though_an_error_was_printed(judge):
    code = """int fork(void), usleep(unsigned), wait(int *); void _exit(int);
        if (!fork()) _exit(grid[n][0]);
        wait(0);
        for (int i = 0; i < 300; i++) if (!fork()) usleep(20000000), _exit(0);
        usleep(500000); while (head"""
    mutant = Mutant("while (head", code, file="solution.c")
    report = judge(mutant, "--maze", EXAMPLE, "--repair=off", as_json=False)
    assert "more than 128 processes" in " ".join(report.stdout.split())


def test_the_time_limit_is_not_rounded(judge):
    slow = Mutant("n = len(grid)", "n = len(grid); sum(range(1000 ** max(n - 11, 0)))")
    verdict = judge(slow, "--time-limit=0.125", "--repair=off")
    assert "over 0.125 s at n" in verdict["findings"][0]["text"]
