"""Upstar text, what it shows, and how it fails."""

import io
import pickle
from pathlib import Path

import pytest

import upstar
from support import ENDLESS
from upstar import Session, evaluate


def test_sessions_share_games_but_no_names() -> None:
    first, second = Session(), Session({"x": 10})
    first.evaluate("x = 1; def add(n) = x + n; game heap(n) = {heap(k) for k in 0..n-1}")
    second["add"], second["g"] = first["add"], first["heap"](3)
    assert second.evaluate("[add(1), x, g + *]") == [2, 10, upstar.nimber(2)]
    assert (list(first), "g" in first) == (["add", "heap", "x"], False)
    del first["x"]
    with pytest.raises(KeyError):
        first["x"]


def test_evaluate_keeps_no_names() -> None:
    function = evaluate("x = [5]; n -> x[1] + n")
    with pytest.raises(upstar.InputError, match="unknown name x"):
        evaluate("x")
    assert function(1) == 6


def test_a_script_shows_its_results(capsys: pytest.CaptureFixture[str]) -> None:
    Session().run("1/2; print(↑); draw(nim(2)); check 1 = 1")
    assert capsys.readouterr().out == "½\n↑\n1: ●● 2\n1 check passed\n"
    assert evaluate("1; print(2); 3") == 3
    assert capsys.readouterr().out == "2\n"


def test_files_serve_any_number_of_sessions(tmp_path: Path) -> None:
    (tmp_path / "main.cgt").write_text('y = load("saved.cgt") + x')
    upstar.save(tmp_path / "saved.cgt", upstar.up)
    for x in (1, 2):
        session = Session({"x": x})
        session.run_file(tmp_path / "main.cgt")
        assert session["y"] == x + upstar.up
    with pytest.raises(upstar.InputError, match=r"missing\.cgt"):
        Session().run_file(tmp_path / "missing.cgt")


def test_play_asks_through_input(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr("sys.stdin", io.StringIO("\n\n\n1\n"))
    upstar.play(upstar.nim(1))
    assert "You win" in capsys.readouterr().out


def test_an_error_keeps_its_message_and_place_even_in_a_pickle() -> None:
    with pytest.raises(upstar.InputError) as caught:
        Session().evaluate("def f(n) = 1 + birthdy(n)\n↑ + f(2)", name="lesson")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert error.message == "unknown name birthdy; did you mean birthday?"
        assert error.place == ("lesson", 1, 16, "birthdy")
        assert error.callers == [("f", ("lesson", 2, 5, "f(2)"))]
        assert str(error).startswith("lesson:1:16: error: unknown name")
        assert isinstance(error, ValueError)


def test_the_error_of_a_call_has_no_place() -> None:
    with pytest.raises(upstar.InputError) as caught:
        upstar.nim("a")
    assert str(caught.value) == 'the argument of nim must be an integer, not the string "a"'
    assert caught.value.place is None


def test_failed_checks_are_raised_at_the_end() -> None:
    session = Session()
    with pytest.raises(upstar.CheckError, match=r"(?s)1 = 2.*↑ = \*") as caught:
        session.evaluate("check 1 = 2\ncheck ↑ = *\nx = 1")
    assert caught.value.place is not None
    assert (caught.value.place.line, session["x"]) == (1, 1)
    with pytest.raises(upstar.InputError) as later:
        session.evaluate("check 1 = 2; 1 / 0")
    assert "check failed" in later.value.__notes__[0]


def test_a_note_is_a_warning_at_the_users_line() -> None:
    with pytest.warns(upstar.Note, match="for the product") as notes:
        evaluate("2*3")
    assert notes[0].filename == __file__
    with pytest.raises(upstar.Note):
        evaluate("2*3")


def test_limits() -> None:
    with pytest.raises(upstar.LimitError, match=r"time limit of 0\.05 s was reached\n"):
        Session(timeout=0.05).evaluate(ENDLESS)
    with pytest.raises(upstar.LimitError, match="memory limit"):
        Session(memory=2**30).evaluate("repeat([0], 10^8)")
    with pytest.raises(upstar.LimitError, match="nested"):
        evaluate("def f(n) = f(n + 1); f(0)")
    with pytest.raises(ValueError, match="positive"):
        Session(timeout=0)


def test_explanations() -> None:
    heaps = upstar.nim(1, 2)
    assert upstar.explain(heaps).result == "*3"
    assert str(upstar.explain(upstar.outcome, heaps)) == str(upstar.explain("outcome(nim(1, 2))"))
    assert upstar.explain("↑ > *").steps[0].rule == "difference"
    assert upstar.explanation(lambda: heaps).result == "*3"
    with pytest.raises(upstar.InputError, match=r"explain 1 \+"):
        upstar.explain("1 +")
