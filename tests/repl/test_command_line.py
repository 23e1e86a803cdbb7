"""Flags, messages, JSON, exit statuses, and surroundings that go wrong."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from harness.program import (
    CHECK_FAILED,
    ERROR,
    FINE,
    INTERRUPTED,
    LIMIT,
    PATIENCE_SECONDS,
    ROOT,
    UPSTAR,
    Run,
    run,
    upstar,
)


@pytest.mark.parametrize(
    ("words", "out"),
    [
        (["-e", "{9|10}"], "9½"),
        (["--ascii", "-e", "{9|10}"], "19/2"),
        (["-e", "{9|10}", "--ascii"], "19/2"),
        (["-e", "x = 2", "-e", "x + 1"], "3"),
        (["-e", "[1]+[2]"], "[1, 2]"),
        (["-e", "[1,2]"], "[1, 2]"),
        (["-e", "{}"], "0"),
        (["-e", "-1"], "-1"),
        (["-e", "-v"], "↑"),
        (["-e", "", "-e", "1"], "1"),
        (["-e", "args", "a", "[b,c]", "--json"], '["a", "[b,c]", "--json"]'),
        (["-e", "args", "--", "-5"], '["-5"]'),
        (["--timeout=1e30", "--memory", "1.5gb", "-e", "1"], "1"),
        (["--color", "always", "-e", "1"], "\x1b[36m1\x1b[0m"),
    ],
)
def test_flags(words: list[str], out: str) -> None:
    assert upstar(*words) == Run(FINE, out + "\n", "")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--jsno"], "no flag `--jsno`"),
        (["-x"], "no flag `-x`"),
        (["-e"], "-e needs a value"),
        (["--timeout"], "--timeout needs a value"),
        (["--ascii=no"], "ascii"),
        *((["--timeout", bad], "seconds") for bad in ("0", "-1", "soon", "nan", "inf", "1x", "")),
        *((["--memory", bad], "512M") for bad in ("0", "-1G", "lots", "4X", "G", "")),
        (["--color", "blue"], "auto, always or never"),
        (["--ascii", "--latex"], "choose one"),
        (["no-such-file.cgt"], "no-such-file.cgt"),
        (["."], "folder"),
    ],
)
def test_a_bad_call_says_why(words: list[str], message: str) -> None:
    ran = upstar(*words)
    assert (ran.status, ran.out) == (ERROR, "")
    assert message in ran.err


def test_version() -> None:
    assert re.fullmatch(r"upstar \d+\.\d+\.\d+\n", upstar("--version").out)


@pytest.mark.parametrize("page", ["repl/upstar.1.in", "docs/command-line.md"])
def test_the_manuals_have_every_flag_and_command(page: str) -> None:
    manual = (ROOT / page).read_text(encoding="utf-8").replace("\\-", "-")
    flags = re.findall(r"--\w+", upstar("--help").out)
    commands = re.findall(r"^  (:\w+)", upstar("-i", stdin="help prompt").out, re.MULTILINE)
    assert flags
    assert commands
    assert [word for word in flags + commands if word not in manual and word != ":help"] == []


def test_a_script_can_be_a_program_with_flags_of_its_own(tmp_path: Path) -> None:
    script = tmp_path / "echo.cgt"
    script.write_text(f"#!{UPSTAR}\nargs\n")
    script.chmod(0o755)
    assert run(script, "--help", "-e", "") == Run(FINE, '["--help", "-e", ""]\n', "")


def test_piped_input_is_a_script() -> None:
    assert upstar(stdin="1\n2") == Run(FINE, "1\n2\n", "")
    assert upstar("-", "a", stdin="args") == Run(FINE, '["a"]\n', "")
    assert upstar(stdin="") == Run(FINE, "", "")


def test_a_script_is_parsed_whole_before_it_runs() -> None:
    ran = upstar("-e", "1", "-e", "{2")
    assert (ran.status, ran.out) == (ERROR, "")


def test_an_error_shows_its_place() -> None:
    ran = upstar(stdin='1\nprint("↑漢",\tbirthdy(1))')
    headline, source, caret = ran.err.splitlines()
    assert headline.startswith("<stdin>:2:13: error: ")
    assert "birthday" in headline
    assert source == '  2 | print("↑漢", birthdy(1))'
    assert caret == "    |              ^~~~~~~"


def test_a_long_line_is_shown_through_a_window() -> None:
    _, source, caret = upstar(stdin="↑ + " * 5000 + "nonsense" + " + ↑" * 5000).err.splitlines()
    assert len(source) < 120
    assert source[caret.index("^") :].startswith("nonsense")


def test_a_line_that_fits_the_window_is_shown_whole() -> None:
    line = "check " + "↑ + " * 20 + "↑ = 3"
    assert f"  1 | {line}\n" in upstar("-e", line).err


def test_an_error_shows_the_calls_that_led_to_it() -> None:
    assert "in f, called at <stdin>:2:1" in upstar(stdin="def f(n) = 1/n\nf(0)").err
    assert upstar(stdin="def f(n) = 1 + f(n)\nf(0)").err.count("in f, called at") == 1


def test_a_quoted_line_cannot_control_the_terminal() -> None:
    assert "\x1b" not in upstar(stdin="nonsense # \x1b[2J").err


def test_checks_are_counted() -> None:
    assert upstar("-e", "check 1 = 1") == Run(FINE, "", "1 check passed\n")
    ran = upstar("-e", "check 1 = 2; check true; check true; 5")
    assert (ran.status, ran.out) == (CHECK_FAILED, "5\n")
    assert ran.err.endswith("2 checks passed, 1 failed\n")
    assert upstar("-e", "check 1 = 2; 1/0").status == ERROR


def test_results_and_messages_keep_their_order() -> None:
    lines = run("sh", "-c", '"$0" -e "1; 2*3; 3" 2>&1', UPSTAR).out.splitlines()
    assert [line for line in lines if "note" not in line] == ["1", "2*3", "3"]
    assert len(lines) == 4


def test_json() -> None:
    script = '{9|10}\nprint("a\\"↑\\n")\ncheck 1 = 2\ncheck true\nexplain {0,1|1}\n  error(1)'
    ran = upstar("--json", stdin=script)
    assert ran.status == ERROR
    assert ran.out.startswith('{"type":"result","line":1,"text":"19/2","data":"19/2"}\n')
    _, printed, failed, held, explained, error = ran.events()
    assert printed == {"type": "print", "line": 2, "text": 'a"↑\n'}
    assert (list(failed), failed["ok"]) == (["type", "line", "ok", "message"], False)
    assert held == {"type": "check", "line": 4, "ok": True}
    assert (explained["type"], explained["text"]) == ("explanation", "1*")
    assert all(step["rule"] and step["text"] for step in explained["steps"])
    rewrites = [
        (step["rule"], step.get("before"), step.get("after")) for step in explained["steps"]
    ]
    assert ("dominated", "{0,1|1}", "{1|1}") in rewrites
    assert error == {"type": "error", "line": 6, "column": 3, "message": "1"}


def test_json_gives_every_step_of_a_long_form() -> None:
    form = "{" + ",".join(f"{{{n},0|{n + 2}}}" for n in range(1, 60)) + "|}"
    (explained,) = upstar("--json", stdin=f"explain {form}").events()
    rewrites = [step for step in explained["steps"] if "before" in step]
    forms = [form] + [step["after"] for step in rewrites]
    assert [step["before"] for step in rewrites] == forms[:-1]
    assert forms[-1] == "61"
    assert all(step["rule"] != "canonical" for step in rewrites)


@pytest.mark.parametrize(
    ("words", "status"),
    [(["-e", "2^(2^40)"], LIMIT), (["missing-\udcff.cgt"], ERROR), (["--timeout", "x"], ERROR)],
)
def test_json_reports_every_failure(words: list[str], status: int) -> None:
    ran = upstar("--json", *words)
    assert (ran.status, ran.err) == (status, "")
    assert [list(event) for event in ran.events()] == [["type", "line", "column", "message"]]


def test_json_names_a_loaded_file(tmp_path: Path) -> None:
    (tmp_path / "lib.cgt").write_text("\n1/0")
    (event,) = upstar("--json", "-e", 'load("lib.cgt")', folder=tmp_path).events()
    assert (Path(event["file"]).name, event["line"]) == ("lib.cgt", 2)


def test_stats() -> None:
    ran = upstar("--stats", "-e", "value(domineering(3, 4))")
    assert ran.out == "-1½\n"
    for pattern in (
        "time +[0-9.]+ s",
        "peak memory",
        "values stored +[1-9]",
        "visited +[1-9]",
        "%",
    ):
        assert re.search(pattern, ran.err)


def test_every_run_of_a_search_visits_the_same_positions() -> None:
    script = 'load("examples/rulesets/nogo.cgt"); outcome(my_nogo(3, 4))'
    reports = [upstar("--stats", "-e", script, folder=ROOT).err for _ in range(3)]
    assert len({re.findall("visited +([0-9]+)", report)[0] for report in reports}) == 1


@pytest.mark.parametrize("locale", ["C", "POSIX", "C.UTF-8", "de_DE.ISO-8859-1"])
def test_output_is_the_same_in_every_locale(locale: str) -> None:
    ran = run(UPSTAR, "--timeout", "99.5", "-e", "9.5 + ↑", environment={"LC_ALL": locale})
    assert ran == Run(FINE, "9½↑\n", "")


def test_invalid_utf8_is_placed() -> None:
    ran = upstar(stdin=b"1\n2 + \xff\xfe")
    assert ran.status == ERROR
    assert ran.err.startswith("<stdin>:2:5: error:")


def test_a_result_comes_as_it_is_computed_and_an_interrupt_keeps_it() -> None:
    command = [str(UPSTAR), "-e", "1; while true do end"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout
        assert process.stdout.readline() == b"1\n"
        process.send_signal(signal.SIGINT)
        assert b"interrupted" in process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert process.returncode == INTERRUPTED


def test_a_closed_pipe_ends_the_run_in_silence() -> None:
    pipeline = '"$0" -e "while true do print(1) end" | head -n 1; exit "${PIPESTATUS[0]}"'
    assert run("bash", "-c", pipeline, UPSTAR) == Run(128 + signal.SIGPIPE, "1\n", "")


@pytest.mark.parametrize("words", ["-e 1", "--json -e 'while true do print(1) end'", "--help"])
def test_a_full_disk_is_an_error(words: str) -> None:
    ran = run("sh", "-c", f'"$0" {words} >/dev/full', UPSTAR)
    assert ran.status == ERROR
    assert ran.err == "upstar: error: cannot write the output: No space left on device\n"


def test_a_failed_save_loses_nothing(tmp_path: Path) -> None:
    (tmp_path / "old.cgt").write_text("1")
    ran = run(
        "sh", "-c", 'ulimit -f 0; "$0" -i', UPSTAR, stdin="x = 2\n:save old.cgt", folder=tmp_path
    )
    assert "File too large" in ran.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["1"]


def test_odd_standard_input() -> None:
    assert run("sh", "-c", '"$0" <&-', UPSTAR) == Run(FINE, "", "")
    assert run("sh", "-c", '"$0" </', UPSTAR).status == ERROR


def test_input_that_never_comes_times_out() -> None:
    read_end, write_end = os.pipe()
    with os.fdopen(read_end) as silent, os.fdopen(write_end, "w"):
        done = subprocess.run([UPSTAR, "--timeout", "0.1"], stdin=silent, timeout=PATIENCE_SECONDS)
    assert done.returncode == LIMIT


def test_runs_with_no_seed_draw_differently() -> None:
    assert len({int(upstar("-e", "random(1, 10^30)").out) for _ in range(3)}) == 3
