"""Runs each script under this folder against the comments in it. README.md gives the format."""

import re
import shlex
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from harness.program import CHECK_FAILED, ERROR, FINE, LIMIT, name_of, upstar

SCRIPTS = sorted(Path(__file__).parent.rglob("[!_]*.cgt"))
DIRECTIVE = re.compile(r"# (expect(?: \w+)?|flags|args|stdin):(?: (.*))?$")
STATUS_OF = {"expect failure": CHECK_FAILED, "expect error": ERROR, "expect limit": LIMIT}


@dataclass
class Script:
    flags: list[str] = field(default_factory=list)
    args: list[str] = field(default_factory=list)
    stdin: str = ""
    status: int = FINE
    out: str = ""
    err_fragments: list[str] = field(default_factory=list)
    has_checks: bool = False


def read_script(path: Path) -> Script:
    script = Script()
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        script.has_checks |= line.lstrip().startswith("check ")
        if not (found := DIRECTIVE.search(line)):
            continue
        directive, text = found[1], found[2] or ""
        if directive == "expect":
            script.out += text + "\n"
        elif directive == "expect stderr":
            script.err_fragments.append(text)
        elif directive in STATUS_OF:
            script.status = max(script.status, STATUS_OF[directive])
            script.err_fragments += [f"{path.name}:{number}:", text]
        elif directive == "flags":
            script.flags += shlex.split(text)
        elif directive == "args":
            script.args += shlex.split(text)
        elif directive == "stdin":
            script.stdin += text + "\n"
        else:
            pytest.fail(f"{path}:{number}: no such directive: {directive}")
    return script


@pytest.mark.parametrize("path", SCRIPTS, ids=name_of)
def test_script(path: Path, tmp_path: Path) -> None:
    script = read_script(path)
    assert script.out or script.err_fragments or script.has_checks, "the script tests nothing"
    folder = shutil.copytree(path.parent, tmp_path / "copy")
    ran = upstar(*script.flags, path.name, *script.args, stdin=script.stdin, folder=folder)
    assert ran.status == script.status, ran.err
    assert ran.out == script.out
    # The source line that a message quotes holds the expectation itself.
    messages = "\n".join(DIRECTIVE.sub("", line) for line in ran.err.split("\n"))
    for fragment in script.err_fragments:
        assert fragment in messages
