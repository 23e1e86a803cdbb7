"""The research examples that take data in or give it out."""

import csv
from pathlib import Path

from harness.program import FINE, ROOT, run, upstar

RESEARCH = ROOT / "examples/research"


def test_a_census_of_graphs_from_nauty() -> None:
    ran = upstar(RESEARCH / "col-graphs.cgt", stdin=run("nauty-geng", "-q", "6").out)
    assert ran.status == FINE, ran.err
    assert "The first player wins 52 of 156 graphs with 6 vertices." in ran.out


def test_a_bad_line_does_not_end_the_census() -> None:
    ran = upstar(RESEARCH / "col-graphs.cgt", stdin="A_\r\nA\r\nA?\r\n")
    assert ran.status == FINE, ran.err
    assert "line 2 failed: this is not a graph in graph6 format" in ran.out
    assert "0 of 2 graphs with 2 vertices" in ran.out


def test_hot_boards_go_to_a_spreadsheet(tmp_path: Path) -> None:
    ran = upstar(RESEARCH / "hot-domineering.cgt", "10", "hot.csv", folder=tmp_path)
    assert ran.status == FINE, ran.err
    heading, *rows = csv.reader((tmp_path / "hot.csv").read_text("utf-8-sig").splitlines())
    assert heading == ["temperature", "board"]
    assert len(rows) > 5
    assert rows[0][0] == "2"
