"""The transcripts in the manual, the reference of built-ins, and the examples."""

import re
from pathlib import Path

import pytest

from harness.program import FINE, ROOT, UPSTAR, name_of, run, upstar

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.md")]
FENCE = re.compile(r"^```upstar\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TRANSCRIPTS = {
    f"{name_of(page)}:{len(found.string[: found.start()].splitlines()) + 1}": found[1]
    for page in sorted(PAGES)
    for found in FENCE.finditer(page.read_text(encoding="utf-8"))
}
EXAMPLES = sorted(ROOT.glob("examples/**/*.cgt"))


def split_transcript(transcript: str) -> tuple[list[str], list[str]]:
    """What is typed and what is printed. A line of a picture may start with `. ` too."""
    typed: list[str] = []
    printed: list[str] = []
    follows_input = False
    for line in transcript.splitlines():
        follows_input = line.startswith("> ") or (follows_input and line.startswith(". "))
        if follows_input:
            typed.append(line[2:])
        else:
            printed.append(line.rstrip())
    return typed, printed


@pytest.mark.parametrize("place", TRANSCRIPTS)
def test_transcript(place: str, tmp_path: Path) -> None:
    typed, printed = split_transcript(TRANSCRIPTS[place])
    assert typed
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    ran = run("sh", "-c", '"$0" -i 2>&1', UPSTAR, stdin="\n".join(typed), folder=tmp_path)
    assert ran.status == FINE
    assert [line.rstrip() for line in ran.out.splitlines()] == printed


def test_the_reference_is_fresh() -> None:
    fresh = run(UPSTAR.with_name("write_reference")).out
    committed = (ROOT / "docs/builtins.md").read_text(encoding="utf-8")
    assert committed == fresh, "run: build/write_reference > docs/builtins.md"


@pytest.mark.parametrize("page", sorted(PAGES), ids=name_of)
def test_links_lead_somewhere(page: Path) -> None:
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=map(name_of, EXAMPLES))
def test_example_runs_from_another_folder(example: Path, tmp_path: Path) -> None:
    ran = upstar(example, folder=tmp_path)
    assert ran.status == FINE, ran.err
    assert ran.out or example.parent.name == "rulesets"  # which only define
