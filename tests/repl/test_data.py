"""Data in and out: pipes, files from Windows, JSON and saved values."""

import csv
import io
from pathlib import Path

import pytest

from harness.program import ERROR, FINE, LIMIT, Run, upstar

LINES = "↑*\n\n{1|0}\n"


@pytest.mark.parametrize(
    "content",
    [
        LINES.encode(),
        LINES.rstrip().encode(),
        LINES.replace("\n", "\r").encode(),
        LINES.replace("\n", "\r\n").encode("utf-8-sig"),
        LINES.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + LINES).encode("utf-16-be"),
        LINES.encode() + b"\x1a",
    ],
)
def test_any_text_file_reads_as_a_clean_one(content: bytes, tmp_path: Path) -> None:
    (tmp_path / "in.txt").write_bytes(content)
    ran = upstar("-e", 'read_lines("in.txt"); read_lines("-")', stdin=content, folder=tmp_path)
    assert ran == Run(FINE, '["↑*", "", "{1|0}"]\n' * 2, "")


def test_utf16_needs_no_mark() -> None:
    ran = upstar("-e", 'read_lines("-")', stdin="Bg\r\nA?\r\n".encode("utf-16-le"))
    assert ran.out == '["Bg", "A?"]\n'


@pytest.mark.parametrize(
    ("content", "use", "place"),
    [
        (b"1\n*\n{1|\n", "parse(line)", "is line 3 of in.txt"),
        (b"1\n\n", "parse(line)", "is line 2 of in.txt"),
        (b"Bg\nB\n", "graph6(line)", "is line 2 of in.txt"),
        (b"..\n.?\n", "domineering(line)", "is line 2 of in.txt"),
        (b"xy,1\nb,x\n", 'int(split(line, ",")[2])', "in line 2 of in.txt"),
        (b"1\n\xbd\n", "line", "line 2 of in.txt is not valid text"),
    ],
)
def test_bad_data_names_its_line(content: bytes, use: str, place: str, tmp_path: Path) -> None:
    (tmp_path / "in.txt").write_bytes(content)
    ran = upstar("-e", f'[{use} for line in read_lines("in.txt")]', folder=tmp_path)
    assert ran.status == ERROR
    assert place in ran.err


def test_a_reader_of_csv_gets_every_cell_back() -> None:
    ran = upstar("--json", "-e", r'to_csv([["a,\"b\"\nc", "", {1|0,*}], [-1, "=1", "↑"]])')
    rows = list(csv.reader(io.StringIO(ran.events()[0]["data"])))
    assert rows == [['a,"b"\nc', "", "{1|0,*}"], ["-1", "'=1", "↑"]]


@pytest.mark.parametrize(
    ("script", "data"),
    [
        ('["a" => [1, true, ½], 2 => set([*])]', {"a": [1, True, "1/2"], "2": ["*"]}),
        ("2^100", 2**100),
        ("10^5000", "1" + "0" * 5000),
        (r'"\xff\x00"', "\ufffd\0"),
        ("1..10^18", None),
        ("xs = []; for k in 1..2000 do xs = [xs] end; xs", None),
    ],
    ids=range(6),
)
def test_a_result_has_its_data(script: str, data: object) -> None:
    assert upstar("--json", "-e", script).events()[0]["data"] == data


@pytest.mark.parametrize(
    ("saved", "number"),
    [
        ('[1, {2|1}, "a", {|on}]', 1),
        ('[{2|1} => set([*, "a"]), left => [grid("x."), north, [=>]]]', 2),
        ("[dud, 9 * (upon & v), a{0||||0|||a|*||*}, a{0,{1|1,{*,{1*|1*,a}|*}}|0}, set([over])]", 3),
    ],
)
def test_a_saved_file_has_the_oldest_format_that_will_do(
    saved: str, number: int, tmp_path: Path
) -> None:
    hiding = "set = 0; grid = 0; left = 0; direction = 0; pass = 0; a = 0"
    script = f'x = {saved}; save("x.cgt", x); {hiding}; load("x.cgt") == x'
    assert upstar("-e", script, folder=tmp_path) == Run(FINE, "true\n", "")
    assert (tmp_path / "x.cgt").read_text().startswith(f"# Upstar saved value, format {number}\n")


def test_an_item_that_fails_at_the_prompt_changes_nothing() -> None:
    inputs = "m = [1 => [0]]\nm[1][2] = 5\nm[1][1] = 7; 1 / 0\n[m[2], m[3]] := [1, [][1]]\nm\n"
    assert upstar("-i", stdin=inputs).out == "[1 => [0]]\n"


def test_an_item_at_the_prompt_is_changed_in_place() -> None:
    inputs = "xs = repeat(0, 3 * 10^6)\n" + "xs[1] = xs[1] + 1\n" * 3000 + "xs[1]\n"
    assert upstar("-i", stdin=inputs).out == "3000\n"


def test_attempt_leaves_no_calls_behind() -> None:
    ran = upstar("-e", "def f() = 1 / 0; def g() = [attempt(f), [][1]]; g()")
    assert "in g, called" in ran.err
    assert "in f" not in ran.err


def test_attempt_does_not_catch_the_time_limit_of_the_run() -> None:
    script = "def spin() while true do x = 1 end; 0 end; print(attempt(spin, 1000))"
    ran = upstar("--timeout", "0.1", "-e", script)
    assert (ran.status, ran.out) == (LIMIT, "")
    assert "--timeout" in ran.err
