"""parallel_map gives what map gives, however it ends, and leaves no process behind."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.program import FINE, INTERRUPTED, IS_SANITIZED, LIMIT, PATIENCE_SECONDS, UPSTAR, upstar
from harness.terminal import Terminal

SPIN = "def spin(n) while true do x = 1 end; 0 end; "
HEAP = "game heap(n) = {heap(k) for k in 0..n-1}; "
SHAPES = """[nim(n, 2), domineering(2, n) + *, {0,n|9}, -hackenbush("BR"), heap(n), ±n, n * {1|0},
    moves(nim(n), left), moves(value({n|0}), left), grid(n, 2), graph(path_graph(n)), 1 : nim(n)]"""

SCRIPTS = [
    "MAP(1..9, n -> [n, -n/3, 2^(40 * n), *n + ↑, value(domineering(3, n mod 5)), n..10^20])",
    'MAP(born_by(2), g -> [g => set([g, "↑\\xff", left]), "x" => [g > 0, print]])',
    "MAP(born_by(3), g -> [g => set([value(g + g), right, g > 0])])",
    HEAP + f"for row in MAP(1..4, n -> {SHAPES}) do print(map(row[1..7], form), row) end",
    "def outer(k) game g(n) = n + k; MAP(1..4, n -> g(n)) end; game g(n) = 0; outer(5)",
    "nim = n -> 0; map(MAP([1, 2, 3], n -> kayles(n) + domineering(1, n)), form)",
    "[f(1) for f in MAP(1..4, n -> x -> x + n)]",
    "def wide(n) xs = [n]; for k in 1..60 do xs = [xs, xs] end; xs end; len(MAP(1..3, wide))",
    "MAP(1..3, n -> [thermograph({n|0}), game_tree(*n)]); MAP(1..2, n -> table(max, [n], [1]))[2]",
    "def f(n)\n print(n)\n check n != 3\n if n == 5 then explain *n + * end\n end; MAP(1..7, f)",
    "def f(n)\n print(n)\n 1 / ((n - 4) * (n - 6))\n end; def g() = MAP(1..9, f); g()",
    "MAP(1..6, n -> attempt(() -> 1 / (n mod 2))); attempt(() -> MAP(0..5, n -> 1 / n)); 1",
    "MAP(1..4, n -> MAP(1..n, k -> [k, print(n, k)]))",
    "random_seed(3); MAP(1..9, n -> if n mod 2 == 0 then random(1, 10^9) else n end); random(1, 9)",
    'MAP(1..4, n -> domineering(" x"))',
    'write_text("o", ""); MAP(1..50, n -> append_text("o", str(n)))[1]; read_lines("o")',
    'MAP(1..4, n -> [write_text("o", str(n)), read_lines("o")])',
    'MAP(1..3, n -> attempt(() -> write_text("no/such", "")))',
    'MAP(1..3, n -> [print(n), attempt(() -> write_text("no/such", ""))])',
    'k = 0; write_text("k", "k = 7"); MAP(1..6, n -> [if n == 3 then load("k") end, k])',
    "game g(n) = {MAP(0..n-1, g) |}; g(4)",
    "sum(MAP(1..20000, n -> n * n))",
]


@pytest.mark.parametrize("script", SCRIPTS, ids=range(len(SCRIPTS)))
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_it_does_just_what_map_does(script: str, flags: list[str], tmp_path: Path) -> None:
    expected, ran = (
        upstar("--jobs", "3", *flags, "-e", f"MAP = {name}", "-e", script, folder=tmp_path)
        for name in ("map", "parallel_map")
    )
    assert "unknown name" not in expected.out + expected.err
    assert ran == expected


def test_positions_of_every_shape_come_back_from_the_workers() -> None:
    script = HEAP + f"x = parallel_map(1..4, n -> [value(heap(9)), {SHAPES}])"
    ran = upstar("--jobs", "2", "--stats", "-e", script)
    assert "position cache     no look-ups" in ran.err


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def status_of(process: int | str) -> list[str]:
    """Its state, its parent, and more. Empty if it has gone."""
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []


def workers_of(parent: int) -> list[int]:
    numbers = [int(path.name) for path in Path("/proc").iterdir() if path.name.isdigit()]
    return [number for number in numbers if status_of(number)[1:2] == [str(parent)]]


@contextmanager
def census(script: str) -> Iterator[tuple["subprocess.Popen[str]", list[int]]]:
    command = [str(UPSTAR), "--jobs", "2", "-e", script]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            wait_until(lambda: len(workers_of(process.pid)) == 2)
            workers = workers_of(process.pid)
            yield process, workers
        finally:
            process.kill()
    wait_until(lambda: all(status_of(worker)[:1] in ([], ["Z"]) for worker in workers))


def test_ctrl_c_is_never_caught() -> None:
    script = SPIN + "attempt(() -> parallel_map(1..4, n -> attempt(() -> spin(n))))"
    with census(script) as (process, _):
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE_SECONDS)
        assert (process.returncode, out, err.count("interrupted")) == (INTERRUPTED, "", 1)


def test_the_workers_die_with_the_session() -> None:
    with census(SPIN + "parallel_map(1..4, spin)") as (process, workers):
        process.kill()
        wait_until(lambda: all(status_of(worker)[:1] in ([], ["Z"]) for worker in workers))


def test_the_cases_of_a_killed_worker_are_not_lost() -> None:
    script = SPIN + "parallel_map(1..4, n -> [n, attempt(() -> spin(n), 1/2)[1]])"
    with census(script) as (process, workers):
        os.kill(workers[0], signal.SIGKILL)
        out, err = process.communicate(timeout=PATIENCE_SECONDS)
        assert out == "[[1, false], [2, false], [3, false], [4, false]]\n"
        assert "was killed" in err


def test_the_time_limit_ends_it() -> None:
    ran = upstar("--jobs", "2", "--timeout", "0.2", "-e", SPIN + "parallel_map(1..4, spin)")
    assert ran.status == LIMIT
    assert "--timeout" in ran.err


def test_a_closed_output_is_never_caught() -> None:
    script = "while true do attempt(() -> parallel_map(1..2000, print)) end"
    with subprocess.Popen([UPSTAR, "--jobs", "2", "-e", script], stdout=subprocess.PIPE) as process:
        assert process.stdout
        assert process.stdout.readline() == b"1\n"
        process.stdout.close()
        assert process.wait(PATIENCE_SECONDS) == 128 + signal.SIGPIPE


@pytest.mark.skipif(IS_SANITIZED, reason="the sanitizers hold on to freed memory")
def test_a_case_past_its_share_of_the_memory_gets_all_of_it() -> None:
    script = 'parallel_map([1, 120, 2, 900], n -> attempt(() -> len(repeat("x", n * 10^6)))[1])'
    ran = upstar("--jobs", "4", "--memory", "200M", "-e", script)
    assert (ran.status, ran.out) == (FINE, "[true, true, true, false]\n")


def test_it_shows_its_progress(tmp_path: Path) -> None:
    script = SPIN + "parallel_map(1..5, n -> if n == 2 then spin(n) else n end)"
    terminal = Terminal(tmp_path, "--jobs", "2", "-e", script)
    try:
        terminal.wait_until(lambda: terminal.current_line().startswith("4 of 5 cases, "))
    finally:
        terminal.close()


@pytest.mark.parametrize("count", ["0", "-1", "two", "1.5", "99999"])
def test_a_bad_count_of_jobs_is_refused(count: str) -> None:
    assert "--jobs needs a whole number" in upstar("--jobs", count, "-e", "1").err
