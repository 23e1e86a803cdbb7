"""Runs each line of the tables in this folder. README.md gives the format."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness.batch import Batch
from harness.program import CHECK_FAILED, ERROR, FINE, LIMIT

TABLES = Path(__file__).parent.glob(os.environ.get("UPSTAR_TABLES", "*") + ".tsv")
CASES = {
    f"{path.name}:{number}": line
    for path in sorted(TABLES)
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1)
    if line and not line.startswith("#")
}
STATUS_OF = {"says": FINE, "fails": CHECK_FAILED, "error": ERROR, "limit": LIMIT}


@pytest.fixture(scope="module")
def batch(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Batch]:
    batch = Batch(tmp_path_factory.mktemp("cases"))
    yield batch
    batch.close()


def output_of(batch: Batch, script: str, is_ascii: bool = False) -> str:
    ran = batch.run(script, is_ascii)
    assert ran.status == FINE, f"{script}\n{ran.out}{ran.err}"
    return ran.out.strip()


def assert_fragments(batch: Batch, script: str, status: int, fragments: str) -> None:
    # Errors are read in ASCII, as --json gives them.
    is_failure = status in (ERROR, LIMIT)
    ran = batch.run(script, is_ascii=is_failure)
    assert ran.status == status, f"{script}\n{ran.out}{ran.err}"
    messages = (ran.failure if is_failure else ran.out + ran.err).lower()
    for fragment in fragments.lower().split(" && "):
        if fragment.startswith("!"):
            assert fragment[1:] not in messages, script
        else:
            assert fragment in messages, script


@pytest.mark.parametrize("place", CASES)
def test_case(place: str, batch: Batch) -> None:
    kind, script, expected = (part.replace("\\n", "\n") for part in CASES[place].split("\t"))
    if kind in ("text", "ascii"):
        assert output_of(batch, script, is_ascii=kind == "ascii") == expected, script
    elif kind == "value":
        got, wanted = output_of(batch, f"{script}\n{expected}", is_ascii=True).split("\n")
        assert got == wanted, script
    elif kind == "equal":
        for is_ascii in (False, True):
            comparison = f"({output_of(batch, script, is_ascii)}) == ({expected})"
            assert output_of(batch, comparison) == "true", f"{script}\n{comparison}"
    else:
        assert_fragments(batch, script, STATUS_OF[kind], expected)
