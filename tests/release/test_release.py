"""Scripts, saved files and calls that worked in release 1.0.0. README.md says what is compared."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

import pytest

from harness.program import FINE, name_of, upstar

HERE = Path(__file__).parent
EXAMPLES = sorted(HERE.glob("examples/**/*.cgt"))
SHOWS_WORDS_OR_A_PICTURE = re.compile(r"\bdraw\(|moves\(|\bthermograph\(|\bwins\[")

Event = dict[str, Any]


def objects_in(text: str) -> list[Event]:
    return [json.loads(line) for line in text.split("\n")[:-1]]


def assert_keeps(event: Event, released: Event, is_worded: bool = False) -> None:
    assert ("file" in event) == ("file" in released), event
    for field, value in released.items():
        if field == "steps":
            assert event[field], event
            assert all(step["rule"] and step["text"] for step in event[field]), event
            assert ends_of(event[field]) == ends_of(value) or not ends_of(value)
        elif field == "message" or (field == "text" and is_worded):
            assert isinstance(event[field], str), event
            assert event[field], event
        else:
            assert event[field] == value, event


def ends_of(steps: list[Event]) -> list[str]:
    """The forms that the rewriting steps start from and end at."""
    rewrites = [step for step in steps if "before" in step]
    return [rewrites[0]["before"], rewrites[-1]["after"]] if rewrites else []


@pytest.mark.parametrize("example", EXAMPLES, ids=name_of)
def test_example(example: Path) -> None:
    lines = example.read_text(encoding="utf-8").split("\n")
    released = objects_in(example.with_suffix(".jsonl").read_text(encoding="utf-8"))
    ran = upstar("--json", example)
    assert ran.status == FINE, ran.out + ran.err
    for event, old in zip(ran.events(), released, strict=True):
        assert_keeps(event, old, bool(SHOWS_WORDS_OR_A_PICTURE.search(lines[old["line"] - 1])))


@pytest.mark.parametrize(
    "call",
    objects_in((HERE / "commands.jsonl").read_text(encoding="utf-8")),
    ids=lambda call: shlex.join(call["arguments"]),
)
def test_command(call: dict[str, Any]) -> None:
    ran = upstar(*call["arguments"], stdin=call["stdin"], folder=HERE)
    assert ran.status == call["status"], ran.out + ran.err
    if "--json" in call["arguments"] and call["out"].startswith('{"type"'):
        for event, old in zip(ran.events(), objects_in(call["out"]), strict=True):
            assert_keeps(event, old)
    else:
        assert ran.out == call["out"]


@pytest.mark.parametrize(
    ("flag", "start"),
    [("--version", r"upstar \d+\.\d+\.\d+\n$"), ("--help", "Upstar"), ("-h", "Upstar")],
)
def test_flag_that_only_answers(flag: str, start: str) -> None:
    ran = upstar(flag)
    assert ran.status == FINE
    assert re.match(start, ran.out)


def test_a_file_of_format_1_gives_what_was_saved() -> None:
    script = """saved = load("format_1.cgt")
                check saved = load("things.cgt")
                for row in saved do print(row) end"""
    ran = upstar("-e", script, folder=HERE / "saved")
    assert ran.status == FINE, ran.err
    assert ran.out == (HERE / "saved/format_1.out").read_text(encoding="utf-8")
