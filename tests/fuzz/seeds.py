"""usage: seeds.py FOLDER

Fills FOLDER/TARGET with first inputs for each target, from the project's own scripts and cases.
"""

import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LONGEST = 400


def scripts() -> Iterator[str]:
    for folder in ("examples", "tests/scripts"):
        for path in (ROOT / folder).rglob("*.cgt"):
            text = re.sub(r"(?m)(^|\s)#\s.*", "", path.read_text(errors="replace"))
            yield from text.split("\n\n")
    for path in (ROOT / "tests/cases").glob("*.tsv"):
        for line in path.read_text().splitlines():
            yield from (script.replace("\\n", "\n") for script in line.split("\t")[1:2])


def printed_values() -> Iterator[str]:
    for path in (ROOT / "tests/cases").glob("*.tsv"):
        for line in path.read_text().splitlines():
            yield from line.split("\t")[2:3]


def functions_by_target() -> dict[str, list[str]]:
    """The lists in targets.cpp, whose order gives each function its letter."""
    source = (ROOT / "tests/fuzz/targets/targets.cpp").read_text()
    lists = dict(re.findall(r"auto (\w+) =\s*std::to_array<std::string_view>\(([^)]*)\)", source))
    targets = re.findall(r'\{"(\w+)", (\w+),', source)
    return {target: re.findall(r'"(\w+)"', lists[name]) for target, name in targets}


def write_seed(folder: Path, text: str) -> None:
    seed = text.strip().encode()
    if len(seed) <= LONGEST:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def main(folder: Path) -> None:
    targets = functions_by_target()
    for value in printed_values():
        write_seed(folder / "data", "a" + value)
    for script in scripts():
        write_seed(folder / "language", script)
        write_seed(folder / "syntax", script)
        for function, argument in re.findall(r'(\w+)\("([^"]*)"', script):
            for target, functions in targets.items():
                if function in functions:
                    write_seed(
                        folder / target, chr(ord("a") + functions.index(function)) + argument
                    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
