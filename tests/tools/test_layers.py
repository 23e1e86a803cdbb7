"""The check of includes that the lint runs, on small trees."""

import sys
from pathlib import Path

import pytest

from harness.program import ROOT, Run, run


def check(root: Path, *includes: str) -> Run:
    """Each of `includes` is "FILE HEADER", both without `.hpp`."""
    for source, header in map(str.split, includes):
        for name in (source, header):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / f"{name}.hpp").touch()
        with (root / f"{source}.hpp").open("a") as file:
            file.write(f'#include <vector>\n#include "{header.split("include/")[-1]}.hpp"\n')
    return run(sys.executable, ROOT / "scripts/layers.py", root)


def test_one_way_passes(tmp_path: Path) -> None:
    downwards = ["tests/a repl/a", "repl/a lang/a", "lang/a values/a", "games/a games/b"]
    through_a_parent = ["games/x/a games/a", "games/a games/y/a", "games/x/a games/y/a"]
    assert check(tmp_path, *downwards, *through_a_parent) == Run(0, "", "")


@pytest.mark.parametrize(
    "include",
    ["values/a games/a", "lang/x/a repl/a", "web/a repl/a", "games/a lang/include/upstar/a"],
)
def test_an_include_the_wrong_way_fails(tmp_path: Path, include: str) -> None:
    source, header = include.split()
    message = f"{source}.hpp:2: includes {header}.hpp, which is not below it\n"
    assert check(tmp_path, include) == Run(1, "", message)


@pytest.mark.parametrize(
    "includes",
    [
        ["games/x/a games/y/a", "games/y/b games/x/b"],
        ["games/x/a games/y/a", "games/y/b games/z/a", "games/z/b games/x/b"],
        ["games/a games/x/a", "games/x/b games/b"],
        ["games/x/inner/a games/y/a", "games/y/b games/x/b"],
    ],
    ids=["pair", "longer", "parent", "subfolder"],
)
def test_a_cycle_fails_and_each_step_is_named(tmp_path: Path, includes: list[str]) -> None:
    steps = [f"  {a}.hpp:2: includes {b}.hpp\n" for a, b in map(str.split, includes)]
    assert check(tmp_path, *includes) == Run(
        1, "", "".join(["folders include each other:\n", *steps])
    )
