"""The built-ins, their help and their stubs, all from the registry."""

import builtins
import doctest
import inspect
import pydoc
import sys
from pathlib import Path

import pytest

import upstar
from support import ROOT, run
from upstar._builtins import RECORDS


@pytest.mark.parametrize("name", RECORDS)
def test_each_builtin_is_the_languages_own(name: str) -> None:
    member = getattr(upstar, name)
    assert upstar.evaluate(f"given == {name}", given=member)
    assert name in dir(upstar)
    if callable(member):
        assert member.__name__ == name
        assert " ".join(RECORDS[name].help.split()) in " ".join(member.__doc__.split())
        assert "->" not in str(inspect.signature(member))


def test_help_shows_the_ways_to_call_and_the_example() -> None:
    page = pydoc.plain(pydoc.render_doc(upstar.domineering))
    assert "domineering(rows_or_board, columns=..., /)" in page
    assert "domineering(board)" in page
    assert "> [domineering(2, 3)" in page


def test_a_star_import_hides_nothing_of_pythons() -> None:
    names: dict[str, object] = {}
    exec("from upstar import *", names)
    assert {"nim", "up", "Game", "evaluate"} <= names.keys()
    assert [name for name in names if hasattr(builtins, name)] == []


def test_an_unknown_name_is_no_attribute() -> None:
    assert not hasattr(upstar, "nimm")


def test_the_stubs_serve_a_type_checker(tmp_path: Path) -> None:
    (tmp_path / "user.py").write_text(
        "from typing import assert_type\n"
        "import upstar\n"
        "assert_type(upstar.up, upstar.Game)\n"
        "assert_type(upstar.is_number(upstar.nim(1, 2) + 1), bool)\n"
        "assert_type(upstar.explain(upstar.up).steps[0].text, str)\n"
        "assert_type(upstar.game(lambda: 0)(), upstar.Game)\n"
        "upstar.outcome()  # type: ignore[call-arg]\n"
        "upstar.nimm  # type: ignore[attr-defined]\n"
        + "".join(f"upstar.{name}\n" for name in RECORDS),
        encoding="utf-8",
    )
    run(sys.executable, "-m", "mypy", "--strict", "user.py", folder=tmp_path)


def test_the_examples_in_docstrings() -> None:
    parser, runner = doctest.DocTestParser(), doctest.DocTestRunner()
    own = {name: getattr(upstar, name) for name in upstar.__all__ if name not in RECORDS}
    for name, member in {"upstar": upstar, **own}.items():
        runner.run(parser.get_doctest(member.__doc__ or "", dict(own), name, None, None))
    assert runner.tries > 0
    assert runner.failures == 0


def test_the_manual(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("\n```", "\n\n```")
    test = doctest.DocTestParser().get_doctest(page, {"__name__": "manual"}, "manual", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert tried > 0
    assert failed == 0
