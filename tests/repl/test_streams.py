"""Signals, slow readers, long inputs, and text that a terminal would obey."""

import re
import signal
import subprocess

import pytest

from harness.program import FINE, INTERRUPTED, LIMIT, PATIENCE_SECONDS, UPSTAR, Run, run, upstar

FLOODS = [
    "while true do print(1) end",
    'repeat("x", 300000)',
    'save("/dev/stdout", repeat("x", 300000))',
    'print(1); repeat("x", 65000); repeat("y", 9000)',
]


@pytest.mark.parametrize("script", FLOODS)
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_time_limit_reaches_a_stalled_output(script: str, flags: list[str]) -> None:
    command = [str(UPSTAR), *flags, "--timeout", "0.3", "-e", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.wait(PATIENCE_SECONDS) == LIMIT


@pytest.mark.parametrize("script", FLOODS[:3])
def test_ctrl_c_reaches_a_stalled_output(script: str) -> None:
    command = [str(UPSTAR), "-e", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdout
        assert process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == INTERRUPTED


def test_a_slow_reader_loses_nothing() -> None:
    ran = run("sh", "-c", '"$0" -e "$1" | { sleep 0.5; wc -c; }', UPSTAR, FLOODS[1])
    assert ran == Run(FINE, "300001\n", "")


def test_an_ignored_interrupt_stays_ignored() -> None:
    shell = 'trap "" INT; exec "$0" -e "1; play(nim(1))"'
    command = ["sh", "-c", shell, str(UPSTAR)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        assert process.stdout.readline() == b"1\n"
        process.send_signal(signal.SIGINT)
        assert b"You win" in process.communicate(b"y\nn\n1\n", timeout=PATIENCE_SECONDS)[0]
    assert process.returncode == FINE


@pytest.mark.parametrize("word", ["-5", "-1/2", "-.5", "-↑", "-{1|0}", "-"])
def test_an_argument_after_text_may_be_negative(word: str) -> None:
    assert upstar("-e", "args", word, "--x").out == f'["{word}", "--x"]\n'


def test_a_long_input_is_not_parsed_again_for_each_line() -> None:
    lines = "x = 0\nif true then\n" + "x = x + 1\n" * 30000 + "end\n1/0\nplay(nim(1))\ny\nn\n1\nx\n"
    assert upstar("-i", stdin=lines).out.endswith("You win!\n30000\n")


def test_the_time_limit_does_not_split_an_input() -> None:
    lines = "if false then\n" + "print(1)\n" * 300 + "end\n"
    ran = upstar("-i", "--timeout", "0.000001", stdin=lines)
    assert ran.err.count("error:") == 1
    assert "time limit" in ran.err


def test_a_long_input_may_end_early_or_have_a_mistake() -> None:
    start = "[\n" + "1,\n" * 200
    assert "<prompt>:" in upstar("-i", stdin=start).err
    assert upstar("-i", stdin=start + ")\n5\n6").out == "5\n6\n"


def test_an_input_does_not_pay_for_the_names_before_it() -> None:
    lines = "".join(f"x{k} = {k}\n" for k in range(30000))
    assert upstar("-i", stdin=lines + "x29999").out == "29999\n"


@pytest.mark.parametrize(
    "script",
    [
        "moves(g, left)",
        "print(moves(g, left))",
        "form(g)",
        "explain g",
        "draw(g)",
        "play(g)",
        "table((a, b) -> moves(g, left), [1], [1])",
        "check g = 99",
        "[s]",
        "error(s)",
        "load(s)",
        "nim(s)",
    ],
)
@pytest.mark.parametrize("game", ['col([[s, "b"]])', 'hackenbush([["ground", s, "B"]])'])
def test_control_characters_are_spelt_out(script: str, game: str) -> None:
    ran = upstar(
        "-e", f"s = args[1]; g = {game}", "-e", script, "q\x1b[2J\a\x9b", stdin="\n\n\n1\n"
    )
    assert ran.out or ran.err.startswith("-e:2:"), ran.err
    assert not re.search("[\x1b\a\x9b]", ran.out + ran.err)
