"""The prompt, on a terminal."""

import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from harness.program import FINE, IS_SANITIZED, upstar
from harness.terminal import BACKSPACE, CTRL_C, CTRL_D, ENTER, TAB, UP, Terminal, pasted

Start = Callable[..., Terminal]
COLOUR = re.compile(rb"\x1b\[[0-9;]+m")


@pytest.fixture
def start(tmp_path: Path) -> Iterator[Start]:
    """Starts prompts that share a home."""
    started: list[Terminal] = []

    def start_one(*arguments: str, **environment: str) -> Terminal:
        started.append(Terminal(tmp_path, *arguments, **environment))
        started[-1].wait_for_line(">")
        return started[-1]

    yield start_one
    for terminal in started:
        terminal.close()


@pytest.fixture
def prompt(start: Start) -> Terminal:
    return start()


def test_the_welcome_has_two_lines_whose_suggestions_work(prompt: Terminal) -> None:
    greeting, suggestions, _ = prompt.lines()
    assert "help" in greeting
    for suggestion in suggestions.removeprefix("Try  ").split("  or  "):
        assert upstar("-e", suggestion).status == FINE


def test_ans_is_the_last_result(prompt: Terminal) -> None:
    assert prompt.enter("{0|1}") == "½"
    assert prompt.enter("ans + ↑") == "½↑"


@pytest.mark.parametrize("keys", [CTRL_D, ":quit\r", ":q\r", "quit\r", "exit\r"])
def test_leaving_after_an_error_is_fine(prompt: Terminal, keys: str) -> None:
    assert "zero" in prompt.enter("1/0")
    prompt.send(keys)
    assert prompt.status() == FINE


def test_an_open_bracket_or_block_continues(prompt: Terminal) -> None:
    prompt.enter("def f(n)", until=".")
    prompt.enter(TAB + "return {n |", until=".")
    prompt.enter("n + 1}", until=".")
    prompt.enter("end")
    assert ".   return {n |" in prompt.lines()
    assert prompt.enter("f(9)") == "9½"


def test_ctrl_c_drops_what_is_being_typed(prompt: Terminal) -> None:
    prompt.enter("{1,", until=".")
    prompt.send("2 | 3")
    prompt.wait_for_line(". 2 | 3")
    prompt.enter("", last_key=CTRL_C)
    assert prompt.enter("7") == "7"


@pytest.mark.parametrize("work", ["while true do end", "value(domineering(8, 8))"])
def test_long_work_shows_progress_and_ctrl_c_stops_it(prompt: Terminal, work: str) -> None:
    prompt.enter("g = {2|1}")
    prompt.send(work + ENTER)
    prompt.wait_until(lambda: "Ctrl-C stops" in prompt.current_line())
    assert re.match(r"[\d,]+ positions, [\d.]+[MG] of memory, \d+\.\d s", prompt.current_line())
    before = time.monotonic()
    prompt.send(CTRL_C)
    prompt.wait_for_line(">")
    assert IS_SANITIZED or time.monotonic() - before < 1
    assert prompt.lines()[-2].endswith("interrupted")
    assert not any("positions" in line for line in prompt.lines())
    assert prompt.enter("g + g") == "3"


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("hacken\t", "hackenbush("),
        ("1 + my_g\t", "1 + my_game"),
        ("2×birth\t", "2×birthday("),
        ("explai\t", "explain"),
        ("αl\t", "αlpha"),
        ("δ_\tβ", "δ_β"),
        ("help birth\t", "help birthday"),
        ("\\half\t\\up\t + \\pm\t1", "½↑ + ±1"),
        ("n\\down\t", "n↓"),
        ("\\quar\t", "¼"),
        ('load("les\t', 'load("lesson one.cgt"'),
        (":lo\tles\t", ":load lesson one.cgt"),
        (":format as\t", ":format ascii"),
    ],
)
def test_tab_completes(prompt: Terminal, tmp_path: Path, keys: str, line: str) -> None:
    (tmp_path / "lesson one.cgt").touch()
    prompt.enter("my_game = 1; αlpha = 2; δ_α = 3; δ_β = 4")
    prompt.send(keys)
    prompt.wait_for_line("> " + line)


def test_tab_lists_several_choices(prompt: Terminal) -> None:
    listed = prompt.enter("is_n", until="> is_n", last_key=TAB).split()
    assert {"is_nimber", "is_number"} <= set(listed)


def test_every_symbol_in_the_help_is_typed_by_tab(prompt: Terminal) -> None:
    symbols = re.findall(r"(\S) (\\\w+)", prompt.enter("help prompt"))
    assert len(symbols) > 20
    prompt.send("".join(name + TAB for _, name in symbols))
    prompt.wait_for_line("> " + "".join(glyph for glyph, _ in symbols))


def test_a_paste_acts_as_if_typed(prompt: Terminal) -> None:
    text = "def twice(g)\n\treturn g + g\nend\n\ntwice(↑)\n:format ascii\nans"
    assert prompt.enter(pasted(text)).endswith("⇑\nThe format is ascii.\n^^")


def test_an_error_drops_the_rest_of_a_paste(prompt: Terminal) -> None:
    prompt.enter(pasted("x = 1\n1/0\nx = 2"))
    assert prompt.enter("x") == "1"


def test_history_keeps_an_entry_whole_through_a_crash(start: Start, tmp_path: Path) -> None:
    first = start()
    first.enter('[len("\\n"),', until=".")
    first.enter("20]")
    first.child.kill(9)
    assert (tmp_path / ".local/state/upstar/history").stat().st_mode & 0o077 == 0
    assert start().enter(UP) == "20]\n[1, 20]"


def test_two_prompts_share_the_history(start: Start, tmp_path: Path) -> None:
    first, second = (start(XDG_STATE_HOME=str(tmp_path / "state")) for _ in range(2))
    for terminal, text in ((first, "1"), (second, "2"), (first, "3"), (first, "3")):
        terminal.enter(text)
    assert (tmp_path / "state/upstar/history").read_text() == "1\n2\n3\n"


def test_a_home_that_cannot_be_written_gets_one_note(start: Start, tmp_path: Path) -> None:
    # Permissions would not stop root.
    (tmp_path / "file").touch()
    prompt = start(HOME=str(tmp_path / "file"))
    assert "history is not saved" in prompt.enter("1")
    assert prompt.enter("2") == "2"
    assert prompt.enter(UP + UP) == "1"


@pytest.mark.parametrize("locale", [{"LANG": "C"}, {"LC_ALL": "POSIX"}, {"LANG": "xx_XX.UTF-8"}])
def test_symbols_are_edited_whole_in_any_locale(start: Start, locale: dict[str, str]) -> None:
    assert start(**locale).enter("1↑" + BACKSPACE + "↓") == "1↓"


@pytest.mark.parametrize(
    ("flags", "environment", "has_colour"),
    [
        ([], {}, True),
        ([], {"NO_COLOR": "1"}, False),
        ([], {"TERM": "dumb"}, False),
        (["--color", "never"], {}, False),
        (["--color", "always"], {"NO_COLOR": "1"}, True),
    ],
)
def test_colour(
    start: Start, flags: list[str], environment: dict[str, str], has_colour: bool
) -> None:
    prompt = start(*flags, **environment)
    prompt.enter("1")
    prompt.enter("1/0")
    assert bool(COLOUR.search(prompt.received)) == has_colour


def test_dash_i_keeps_the_names_of_a_script(start: Start) -> None:
    assert start("-i", "-e", "g = {2|1}").enter("g + g") == "3"


def test_play_returns_to_the_prompt(prompt: Terminal) -> None:
    prompt.enter("play(nim(2))", until="[yes/no]")
    prompt.enter("", until="[normal/misere]")
    prompt.enter("", until="quit]")
    assert "You win!" in prompt.enter("take 2 from heap 1")
    prompt.enter("play(nim(2))", until="[yes/no]")
    prompt.enter("", last_key=CTRL_C)
    assert prompt.enter("5") == "5"


def test_a_macro_may_go_on_after_a_newline(start: Start, tmp_path: Path) -> None:
    (tmp_path / ".inputrc").write_text('"\\C-t": "1 + 1\\n20 + "\n')
    prompt = start()
    prompt.send("\x14")
    prompt.wait_for_line("> 20 +")
    assert prompt.lines()[-2] == "2"
    assert prompt.enter("3") == "23"


@pytest.mark.parametrize(
    ("setting", "line"),
    [
        ('TAB: "ay(1)"', "> 2×birthday(1)"),
        ("TAB: menu-complete", "> 2×birthday("),
        ("TAB: complete", "> 2×birthday("),
        ("set editing-mode vi", "> 2×birthday("),
    ],
)
def test_tab_follows_inputrc(start: Start, tmp_path: Path, setting: str, line: str) -> None:
    (tmp_path / ".inputrc").write_text(setting + "\n")
    prompt = start()
    prompt.send("2×birthd" + TAB)
    prompt.wait_for_line(line)


def test_a_paste_with_crlf_has_single_newlines(prompt: Terminal) -> None:
    prompt.send('\x1b[200~len("a\r\nb\r\n\r\n")\x1b[201~\r')
    prompt.wait_until(lambda: prompt.current_line() == ">" and len(prompt.lines()) > 4)
    assert prompt.lines()[-2] == "5"


def test_a_file_completed_from_home_loads(prompt: Terminal, tmp_path: Path) -> None:
    (tmp_path / "my lesson.cgt").write_text("7")
    assert prompt.enter('load("~/my le' + TAB + ")") == "7"


def test_ctrl_c_leaves_a_search_of_the_history(prompt: Terminal) -> None:
    prompt.enter("12345")
    prompt.send("\x12234")
    prompt.wait_until(lambda: "12345" in prompt.current_line())
    prompt.enter("", last_key=CTRL_C)
    assert prompt.enter("7") == "7"
