"""Each limit, from both sides, under caps on processor time and memory."""

import random
import signal
import subprocess
import time
from pathlib import Path

import pytest

from harness.program import (
    ERROR,
    FINE,
    IS_SANITIZED,
    LIMIT,
    PATIENCE_SECONDS,
    UPSTAR,
    Run,
    run,
    upstar,
)

CAP_SECONDS = 20
CAP_KILOBYTES = 4 << 20

measures = pytest.mark.skipif(IS_SANITIZED, reason="sanitizers distort time and memory")


def capped(script: str, *flags: str, seconds: int = CAP_SECONDS) -> Run:
    """Past a cap the system kills the program, or refuses it memory."""
    if IS_SANITIZED:
        return upstar(*flags, stdin=script)
    caps = f'ulimit -t {seconds}; ulimit -d {CAP_KILOBYTES}; exec "$0" "$@"'
    return run("sh", "-c", caps, UPSTAR, *flags, stdin=script, seconds=PATIENCE_SECONDS + seconds)


def nested(opening: str, core: str, closing: str, depth: int) -> str:
    return opening * depth + core + closing * depth


def countdown(calls: int) -> str:
    return f"def f(n) = if n == 1 then 1 else 1 + f(n - 1) end\nf({calls})"


ANSWERED = {
    "braces": (nested("{", "0", "|}", 10_000), "10000"),
    "angles": (nested("<", "0", "|>", 10_000), "10000"),
    "parentheses": (nested("(", "7", ")", 10_000), "7"),
    "lists": (f"len({nested('[', '7', ']', 9_999)})", "1"),
    "ups": (nested("{0|", "*", "}", 9_000), "↑9000*"),
    "calls": (countdown(100_000), "100000"),
    "chain of positions": ("game g(n) = {g(k) for k in [n-1] if n > 0}\ng(100000)", "0"),
    "bits": ("2^(2^24 - 1) mod 7", "1"),
    "repeat": ('len(repeat("x", 10^7))', "10000000"),
    "born_by": ("len(born_by(3))", "1474"),
}
LONG = {
    "sum of numbers": ("+".join(["1"] * 500_000), "500000"),
    "sum of games": (" + ".join(["{1|-1}", "↑"] * 250_000), "↑250000"),
    "checks": ("".join(f"check {{{k}|}} = {k + 1}\n" for k in range(200_000)) + "1", "1"),
}
REFUSED = {
    "braces": (nested("{", "0", "|}", 10_001), "nest"),
    "angles": (nested("<", "0", "|>", 10_001), "nest"),
    "parentheses": (nested("(", "7", ")", 10_001), "nest"),
    "a million open braces": ("{" * 1_000_000, "nest"),
    "calls": (countdown(100_001), "calls"),
    "endless recursion": ("def f(n) = 1 + f(n + 1)\nf(0)", "calls"),
    "bits": ("2^(2^24)", "bits"),
    "tower": ("2^(2^40)", "bits"),
    "squaring": ("x = 3\nwhile true do x = x * x end", "bits"),
    "repeat": ('repeat("x", 10^12)', "memory"),
    "stored range": ("reverse(1..10^12)", "memory"),
    "born_by": ("born_by(4)", "day"),
}
ENDLESS = {
    "while": "while true do end",
    "for": "for k in 1..10^18 do end",
    "comprehension": "[k for k in 1..10^18 if k < 0]",
    "recursion": "def f(n) = if n == 0 then 0 else f(n - 1) + f(n - 1) end\nf(99)",
    "game": "game g(n) = {g(2 * n + k) for k in 0..1 if n < 2^60}\ng(1)",
    "canonical form": "value(domineering(8, 8))",
    "outcome": "outcome(domineering(12, 12))",
    "comparison": "domineering(12, 12) > clobber(7, 7)",
    "sums": "sum([{3^k|-2^k||-5^k} for k in 1..60])",
    "misere": "misere_outcome(cram(8, 8))",
    "hackenbush": 'hackenbush([[a, b, "BRG"[1 + a * b mod 3]] for a in 0..9 for b in 0..a])',
    "octal table": 'nim_value(octal("0.007")(10^7))',
    "period": 'period(octal("0.6"), 10^8)',
    "puzzle": "fifteen_solution([[0,12,9,13], [15,11,10,14], [3,7,2,5], [4,8,6,1]])",
    "big numbers": "x = 3^(10^6)\nwhile true do y = x * x end",
    "printing": "g = heat(*14, 1)\nwhile true do s = str(g) end",
}


@pytest.mark.parametrize("name", ANSWERED)
def test_within_a_limit_there_is_an_answer(name: str) -> None:
    script, answer = ANSWERED[name]
    assert capped(script) == Run(FINE, answer + "\n", "")


@measures
@pytest.mark.parametrize("name", LONG)
def test_a_long_script_costs_in_proportion(name: str) -> None:
    script, answer = LONG[name]
    ran = capped(script)
    assert (ran.status, ran.out) == (FINE, answer + "\n")


@measures
def test_play_in_a_game_lasts_a_million_moves_and_no_more() -> None:
    rules = "game g(n) = {g(k) for k in [n - 1] if n > 0 |}\n"
    assert capped(rules + "g(1000000)") == Run(FINE, "1000000\n", "")
    ran = capped(rules + "g(1000001)")
    assert ran.status == LIMIT
    assert "1000000 moves" in ran.err


@measures
def test_a_loopy_game_has_three_million_positions_and_no_more() -> None:
    rules = "loopy game g(n) = {{g((n + 1) mod {}) |}}\noutcome(g(0))"
    assert capped(rules.format(3_000_000)) == Run(FINE, "L\n", "")
    ran = capped(rules.format(3_000_001))
    assert ran.status == LIMIT
    assert "3000000 positions" in ran.err


@pytest.mark.parametrize("name", REFUSED)
def test_past_a_limit_the_refusal_is_quick_and_names_it(name: str) -> None:
    script, word = REFUSED[name]
    ran = capped(script, "--json", seconds=3)
    assert ran.status == LIMIT
    assert word in ran.events()[-1]["message"]


@pytest.mark.parametrize(
    "script", ["*(2^100) + tiny(1)", "-" * 1_000_000 + "1", "not " * 300_000 + "true"], ids=len
)
def test_an_extreme_gets_an_answer_or_a_clear_refusal(script: str) -> None:
    ran = capped(script)
    assert ran.status in (FINE, ERROR, LIMIT)
    assert 0 < len(ran.out if ran.status == FINE else ran.err) < 1000


def test_scripts_that_load_each_other_are_refused(tmp_path: Path) -> None:
    (tmp_path / "a.cgt").write_text('load("b.cgt")')
    (tmp_path / "b.cgt").write_text('load("a.cgt")')
    ran = upstar(tmp_path / "a.cgt")
    assert ran.status in (ERROR, LIMIT)
    assert "a.cgt" in ran.err


def test_a_long_value_is_summarised_sooner_at_the_prompt() -> None:
    assert 2_000 < len(capped("heat(*9, 1)").out) < 1_000_000
    assert len(capped("heat(*9, 1)", "-i").out) < 500
    assert len(capped("heat(*20, 1)").out) < 500


@pytest.mark.parametrize("name", ENDLESS)
def test_the_timeout_stops_every_loop(name: str) -> None:
    ran = capped(ENDLESS[name], "--timeout", "0.2", seconds=2)
    assert ran.status == LIMIT
    assert "--timeout" in ran.err


def test_work_within_its_budget_is_left_alone() -> None:
    assert capped("domineering(4, 4) || 0", "--timeout", "60", "--memory", "256M").out == "true\n"


@measures
@pytest.mark.parametrize(
    ("script", "limit", "most_megabytes"),
    [
        ("value(clobber(6, 6))", "64M", 100),
        ("[[k, k] for k in 1..10^12]", "64M", 100),
        ('s = "x"\nwhile true do s = s + s end', "64M", 100),
        ("game g(n) = {g(n + 1)|}\ng(0)", "64M", 100),
    ],
)
def test_memory_stays_near_its_limit(script: str, limit: str, most_megabytes: int) -> None:
    ran = capped(script, "--memory", limit, "--stats", seconds=60)
    assert ran.status == LIMIT
    assert f"memory limit of {limit}" in ran.err
    peak = ran.err.split("peak memory")[1].split()[0]
    assert float(peak.removesuffix("M")) < most_megabytes


@measures
@pytest.mark.parametrize(
    ("census", "answer"),
    [
        (
            "game h(id, n) = { h(id, n-k) for k in 1..2 if k <= n }\n"
            "sum([nim_value(h(id, 10)) for id in 1..100000])",
            "100000",
        ),
        (
            "game h(id, n) = { h(id, n-k) for k in 1..2 if k <= n }\n"
            "len([id for id in 1..12 if h(id, 60000 + id) == 0])",
            "4",
        ),
    ],
    ids=["small cases", "large cases"],
)
def test_a_census_drops_its_tables_and_goes_on(census: str, answer: str) -> None:
    ran = capped(census, "--memory", "40M", seconds=60)
    assert (ran.status, ran.out.strip()) == (FINE, answer), ran.err


@measures
@pytest.mark.parametrize("flag", ["-v", "-d"])
@pytest.mark.parametrize("number", ["2^70", "3^(10^5)", "2^(2^22)"])
def test_big_numbers_meet_the_systems_memory_limit(flag: str, number: str) -> None:
    script = f"x = {number}\nxs = []\nwhile true do xs = [xs, x * x] end"
    ran = run("sh", "-c", f'ulimit {flag} 200000; exec "$0" --memory 1G', UPSTAR, stdin=script)
    assert ran.status == LIMIT
    assert "memory" in ran.err


@measures
@pytest.mark.parametrize("caps", ["ulimit -s 4000000; ulimit -v 4000000", "ulimit -s 256"])
def test_limits_hold_whatever_stack_the_system_gives(caps: str) -> None:
    command = ("sh", "-c", f'{caps}; exec "$0" "$@"', UPSTAR)
    assert run(*command, stdin=countdown(100_000)) == Run(FINE, "100000\n", "")
    ran = run(*command, "--timeout", "0.1", stdin="while true do end")
    assert ran.status == LIMIT
    assert "--timeout" in ran.err


@measures
def test_endless_input_meets_the_memory_limit() -> None:
    assert run("sh", "-c", '"$0" --memory 64M </dev/zero', UPSTAR).status == LIMIT
    assert upstar("--memory", "64M", "/dev/zero").status == LIMIT


@pytest.mark.parametrize(
    ("flags", "failing", "message"),
    [
        ([], "g = 0; 1/0", "zero"),
        ([], "def f(n) = 1 + f(n + 1); f(0)", "calls"),
        ([], "{" * 20_000, "nest"),
        (["--timeout", "1"], "value(domineering(8, 8))", "--timeout"),
        pytest.param(["--memory", "24M"], "value(clobber(6, 6))", "--memory", marks=measures),
        pytest.param(["--memory", "32M"], "[[k] for k in 1..10^12]", "--memory", marks=measures),
    ],
    ids=["error", "calls", "nesting", "time", "memory in a search", "memory in a list"],
)
def test_the_prompt_goes_on_after_a_failure(flags: list[str], failing: str, message: str) -> None:
    later = "len([k for k in 1..400000])\ng + domineering(3, 4)"
    ran = capped(f"g = {{2|1}}\n{failing}\n{later}", "-i", *flags)
    assert message in ran.err
    assert (ran.status, ran.out) == (FINE, "400000\n±½\n")


def test_interrupts_at_random_moments_change_no_answer() -> None:
    setting = (
        "game t(n) = {t(n - k) for k in [1, 3, 4] if k <= n | t(n div 2) for k in [1] if n > 0}"
    )
    questions = [
        "birthday(domineering(4, 6) + clobber(3, 4))",
        "temperature(sum([{k|-k} for k in 1..14]) + snort(path_graph(12)))",
        'sum(nim_values(octal("0.007"), 20000))',
        "outcome(t(3000))",
    ]
    undisturbed = upstar("-i", stdin="\n".join([setting, *questions]))
    assert undisturbed.out.count("\n") == len(questions)

    generator = random.Random(9)
    pipe = subprocess.PIPE
    command = ["sh", "-c", 'exec "$0" -i 2>&1', str(UPSTAR)]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as prompt:
        assert prompt.stdin
        assert prompt.stdout
        print(setting, file=prompt.stdin)
        for question in questions * 6:
            # The loop waits for the interrupt if the answer comes first.
            print(f"1; x = {question}; while true do end", file=prompt.stdin, flush=True)
            assert prompt.stdout.readline() == "1\n"
            time.sleep(generator.uniform(0, 0.01))
            prompt.send_signal(signal.SIGINT)
            assert prompt.stdout.readline().endswith("interrupted\n")
        assert prompt.communicate("\n".join(questions))[0] == undisturbed.out
