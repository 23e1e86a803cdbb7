"""The runner of the tables of cases keeps each case apart from the others."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from harness.batch import Batch
from harness.program import CHECK_FAILED, ERROR, FINE, LIMIT


@pytest.fixture
def batch(tmp_path: Path) -> Iterator[Batch]:
    batch = Batch(tmp_path)
    yield batch
    batch.close()


def test_a_script_sees_nothing_of_the_one_before(batch: Batch) -> None:
    assert batch.run("x = 1; sum = 2; check x = sum", is_ascii=True).status == CHECK_FAILED
    process = batch.process
    assert batch.run("x").status == ERROR
    ran = batch.run("sum([½, ↑])")
    assert (ran.status, ran.out) == (FINE, "½↑\n")
    assert batch.process is process


def test_a_hang_fails_only_its_own_script(batch: Batch) -> None:
    with pytest.raises(AssertionError, match="took over"):
        batch.run("while true do end", seconds=0.1)
    assert batch.run("1 + 1").out == "2\n"


def test_endless_recursion_is_refused_even_on_nodes_usual_stack(tmp_path: Path) -> None:
    batch = Batch(tmp_path, node=("node",))
    assert batch.run("def deeper(n) = 1 + deeper(n + 1); deeper(0)").status == LIMIT
    assert batch.run("{2|0} + ↑").out == "{2↑|↑}\n"
    batch.close()


def test_a_crash_is_reported_with_its_status(tmp_path: Path) -> None:
    runner = tmp_path / "crashing"
    runner.write_text("#!/bin/sh\nread -r request\nexit 7\n")
    runner.chmod(0o755)
    with pytest.raises(AssertionError, match="died with status 7"):
        Batch(tmp_path, runner).run("1")
