"""Runs each line of the tables in this folder. README.md gives the format."""

from pathlib import Path

import pytest

from harness.program import CHECK_FAILED, ERROR, FINE, LIMIT, upstar

CASES = {
    f"{path.name}:{number}": line
    for path in sorted(Path(__file__).parent.glob("*.tsv"))
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1)
    if line and not line.startswith("#")
}


def output_of(script: str, *flags: str) -> str:
    ran = upstar(*flags, stdin=script)
    assert ran.status == FINE, ran.out + ran.err
    return ran.out.strip()


def messages_of(script: str, status: int) -> str:
    is_placed = status in (ERROR, LIMIT)
    ran = upstar(*(["--json"] if is_placed else []), stdin=script)
    assert ran.status == status, ran.out + ran.err
    if is_placed:
        return ":{line}:{column}: {message}".format(**ran.events()[-1])
    return ran.out + ran.err


@pytest.mark.parametrize("place", CASES)
def test_case(place: str) -> None:
    kind, script, expected = (part.replace("\\n", "\n") for part in CASES[place].split("\t"))
    if kind == "text":
        assert output_of(script) == expected, script
    elif kind == "ascii":
        assert output_of(script, "--ascii") == expected, script
    elif kind == "value":
        got, wanted = output_of(f"{script}\n{expected}", "--ascii").split("\n")
        assert got == wanted, script
    else:
        status = {"says": FINE, "fails": CHECK_FAILED, "error": ERROR, "limit": LIMIT}[kind]
        messages = messages_of(script, status).lower()
        for fragment in expected.lower().split(" && "):
            assert (fragment.removeprefix("!") in messages) != fragment.startswith("!"), script
