"""usage: walkthroughs.py FOLDER

Follows the manual's C++ walk-throughs to the letter. Each gives one new file, and one line for a
file that they share. FOLDER gets those files, for the build to compile.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
# The page and the heading of each.
SECTIONS = {
    "builtin": ("architecture", "Adding a built-in"),
    "type": ("architecture", "Adding a type"),
    "ruleset": ("games", "A ruleset in C++"),
}
# The file that a block goes in is the last one named before it.
NAME_AND_BLOCK = re.compile(r"`([\w/]+\.cpp)`(?:(?!\.cpp`).)*?^```cpp\n(.*?)^```$", re.M | re.S)


class Walkthrough(NamedTuple):
    section: str
    new_file: Path
    code: str
    edited_file: Path
    line: str


def read(name: str) -> Walkthrough:
    page, heading = SECTIONS[name]
    text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
    section = text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    blocks = NAME_AND_BLOCK.findall(section)
    assert len(blocks) == 2, f"docs/{page}.md must give one file and one line"
    (new_file, code), (edited_file, line) = blocks
    assert line.count("\n") == 1, f"docs/{page}.md must add one line to {edited_file}"
    assert (ROOT / new_file).parent.is_dir(), f"{new_file} is in no folder of the project"
    assert not (ROOT / new_file).exists(), f"{new_file} is there already"
    return Walkthrough(section, Path(new_file), code, Path(edited_file), line)


def with_line(text: str, line: str) -> str:
    """After the last line of its kind."""
    end = text.index("\n", text.rindex("\n" + line.split("(")[0]) + 1) + 1
    return text[:end] + line + text[end:]


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    walkthroughs = {name: read(name) for name in SECTIONS}
    (edited_file,) = {walkthrough.edited_file for walkthrough in walkthroughs.values()}
    edited = (ROOT / edited_file).read_text(encoding="utf-8")
    for name, walkthrough in walkthroughs.items():
        write_if_changed(folder / f"{name}.cpp", walkthrough.code)
        edited = with_line(edited, walkthrough.line)
    write_if_changed(folder / "edited.cpp", edited)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
