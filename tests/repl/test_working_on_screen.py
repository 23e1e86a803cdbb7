"""How a terminal lays out the working, and that a pipe gets the text alone."""

from pathlib import Path

import pytest

from harness.program import upstar
from harness.terminal import Terminal

NARROW = 50


def on_narrow_screen(home: Path, typed: str) -> list[str]:
    terminal = Terminal(home)
    try:
        terminal.wait_for_line(">")
        terminal.child.setwinsize(200, NARROW)
        return terminal.enter(typed).splitlines()
    finally:
        terminal.close()


@pytest.mark.parametrize("typed", ["explain {*, ↑|0}", "explanation(() -> {*, ↑|0})"])
def test_the_working_wraps_on_a_terminal_but_not_in_a_pipe(typed: str, tmp_path: Path) -> None:
    lines = on_narrow_screen(tmp_path, typed)
    piped = upstar("-e", typed).out
    assert max(map(len, lines)) <= NARROW < max(map(len, piped.splitlines()))
    assert " ".join(lines).split() == piped.split()


def test_a_failed_check_wraps_its_working(tmp_path: Path) -> None:
    lines = on_narrow_screen(tmp_path, "check nim(3, 5, 7) = *3")
    assert len(lines) > 4
    assert max(map(len, lines[1:])) <= NARROW


def test_a_board_stands_beside_each_move_on_a_terminal_only(tmp_path: Path) -> None:
    typed = 'explain domineering("..|.#")'
    lines = on_narrow_screen(tmp_path, typed)
    assert any(line.startswith("  # ·   ") for line in lines), lines
    assert max(map(len, lines)) <= NARROW
    assert "·" not in upstar("-e", typed).out
