"""The prompt's commands, through a pipe."""

import re
from pathlib import Path

import pytest

from harness.program import FINE, Run, upstar


def typed(*lines: str, folder: Path | None = None) -> Run:
    ran = upstar("-i", stdin="\n".join(lines), folder=folder)
    assert ran.status == FINE, ran.err
    return ran


def test_help_lists_the_commands() -> None:
    text = typed("help").out
    for command in (":vars", ":time", ":format", ":load", ":save", ":clear", ":quit"):
        assert command in text


@pytest.mark.parametrize("line", ["help birthday", "?birthday", ":help birthday", "help(birthday)"])
def test_help_on_a_name_has_an_example(line: str) -> None:
    assert typed(line).out.count("birthday(") >= 2


def test_help_searches_by_word() -> None:
    assert "play" in typed("help computer").out


def test_a_users_name_hides_a_bare_command() -> None:
    assert typed("help = 3", "quit = 4", "help + 1", "quit", "5").out == "4\n4\n5\n"


def test_vars_and_clear() -> None:
    lines = typed("b = 2", "def a(x) = x", ":vars", ":clear", ":vars").out.splitlines()
    assert [line.split()[0] for line in lines[:2]] == ["a", "b"]
    assert lines[-1] == "Nothing is defined yet."


def test_time() -> None:
    ran = typed(":time 1", "2", ":time", "3", ":time", "4")
    assert re.fullmatch(r"(\d+\.\d{3} s\n){2}", ran.err)
    assert ran.out == "1\n2\nTiming is on.\n3\nTiming is off.\n4\n"


def test_format() -> None:
    lines = typed(":format ascii", "½↑", ":format latex", "½", ":format book", "½↑").out.split("\n")
    assert (lines[1], lines[5]) == ("1/2^", "½↑")
    assert "frac" in lines[3]


def test_save_and_load(tmp_path: Path) -> None:
    definitions = ["g = {2|1}", "def twice(x) = x + x", "game h(n) = {h(k) for k in 0..n-1}"]
    typed(*definitions, "broken = 1/0", ":save my work.cgt", folder=tmp_path)
    assert typed(':load "my work.cgt"', "[twice(g), h(3)]", folder=tmp_path).out == "[3, *3]\n"
    assert [path.name for path in tmp_path.iterdir()] == ["my work.cgt"]


def test_save_keeps_the_answer_that_a_function_read(tmp_path: Path) -> None:
    typed("1", "def f() = ans", "2", "z = f()", ":save work.cgt", folder=tmp_path)
    assert typed(":load work.cgt", "z", folder=tmp_path).out == "2\n"


def test_a_failed_load_changes_no_name(tmp_path: Path) -> None:
    (tmp_path / "broken.cgt").write_text("x = 2\n1/0\n")
    assert typed("x = 1", ":load broken.cgt", "x", folder=tmp_path).out == "1\n"


def test_save_keeps_a_link_and_the_permissions(tmp_path: Path) -> None:
    target = tmp_path / "target.cgt"
    target.touch(mode=0o600)
    (tmp_path / "link.cgt").symlink_to(target)
    typed("x = 1", ":save link.cgt", folder=tmp_path)
    assert "x = 1" in target.read_text()
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (":nonsense", "no command `:nonsense`"),
        (":", "no command"),
        (":load", "needs a file name"),
        (":load missing.cgt", "missing.cgt"),
        (":save missing/x.cgt", "No such file or directory"),
        (":save .", "Is a directory"),
        (":clear x", "takes nothing"),
        (":format roman", "book, ascii and latex"),
        ("x = 2; 1/0", "zero"),
    ],
)
def test_a_failure_changes_nothing(tmp_path: Path, line: str, message: str) -> None:
    ran = typed("x = 1", line, "x", folder=tmp_path)
    assert message in ran.err
    assert ran.out == "1\n"


def test_a_true_check_is_confirmed() -> None:
    assert typed("check {0|1} = 1/2").out.strip()


def test_an_input_left_open_is_reported() -> None:
    assert "}" in typed("{1 |").err


def test_quit_reads_no_further() -> None:
    assert typed("1", ":quit", "2").out == "1\n"
