"""The census example, split under GNU parallel on this machine."""

from pathlib import Path

from harness.program import FINE, ROOT, UPSTAR, Run, run, upstar

RESEARCH = ROOT / "examples/research"


def census(folder: Path, *arguments: str) -> Run:
    environment = {"UPSTAR": str(UPSTAR), "PARALLEL_HOME": str(folder)}
    return run(RESEARCH / "census.sh", *arguments, folder=folder, environment=environment)


def counts(lines: list[str]) -> list[tuple[str, int]]:
    return [(temperature, int(count)) for temperature, count, _ in map(str.split, lines)]


def test_the_merged_parts_equal_one_whole_run(tmp_path: Path) -> None:
    merged = census(tmp_path, "5", "3", "3", "--jobs", "2")
    assert merged.status == FINE, merged.err
    whole = counts(upstar("--ascii", RESEARCH / "census.cgt", "1", "1", "3", "3").out.splitlines())
    assert counts(merged.out.splitlines()[1:]) == whole
    assert sum(count for _, count in whole) == 2**9


def test_a_failed_part_gives_its_message_and_no_table(tmp_path: Path) -> None:
    failed = census(tmp_path, "2", "9000", "9000")
    assert failed.status != FINE
    assert not failed.out
    assert "limit" in failed.err
