"""What the manual says that its C++ walk-throughs give, on an executable that has them all."""

import json
import re

import pytest
import walkthroughs

from harness.program import ERROR, FINE, UPSTAR, run, upstar


def output_of(script: str, stdin: str = "") -> str:
    ran = run(UPSTAR.with_name("upstar_walkthroughs"), "-e", script, stdin=stdin)
    assert ran.status == FINE, ran.out + ran.err
    return ran.out.strip()


def field(name: str, code: str) -> str:
    """A string in a built-in's record."""
    found = re.search(rf'\.{name} = (?:R"\((.*?)\)",|(".*"),)\n', code)
    assert found, name
    return found[1] or json.loads(found[2])


@pytest.mark.parametrize("name", walkthroughs.SECTIONS)
def test_the_record_gives_its_result_and_its_help(name: str) -> None:
    code = walkthroughs.read(name).code
    assert upstar("-e", field("example", code)).status == ERROR
    assert output_of(field("example", code)) == field("result", code)
    assert field("signature", code) in output_of(f'help("{field("name", code)}")')


def test_a_score_is_a_collection_that_does_not_multiply() -> None:
    script = "s = score(1, 2); [len(s), 2 in s, [x for x in s], unique([s, score(1, 2)])]"
    assert output_of(script) == "[2, true, [1, 2], [score(1, 2)]]"
    ran = run(UPSTAR.with_name("upstar_walkthroughs"), "-e", "2 * score(1, 2)")
    assert "cannot multiply 2 by a score" in ran.err


def test_push_agrees_with_a_plain_reading_of_its_rules() -> None:
    script = """
        def pushed(s, i)
          gap = max([0] + [k for k in 1..i if s[k] == "."])
          return s[1..gap - 1] + s[max(gap, 1) + 1..i] + "." + s[i + 1..len(s)]
        end
        def after(s, piece) = [plain(pushed(s, i)) for i in 1..len(s) if s[i] == piece]
        game plain(s) = { after(s, "L") | after(s, "R") }
        for a in ".LR" do for b in ".LR" do for c in ".LR" do for d in ".LR" do
          s = a + b + c + d
          check push(s) = plain(s)
          check misere_outcome(push(s) + *) = misere_outcome(plain(s) + *)
          check len(winning_moves(push(s) - 1, left)) = len(winning_moves(plain(s) - 1, left))
        end end end end
        [push("RL"), push(".LRL")]"""
    assert output_of(script) == "[1½, 2¼]"


def test_push_is_explained_drawn_and_played() -> None:
    assert 'push("L.")' in output_of('moves(push(".L"), left)')
    assert "The value is 2" in output_of('explain push(".L")')
    assert re.search("L.*R", output_of('draw(push(".LR"))'))
    assert "push from" in output_of('play(push(".LR"))', stdin="left\nyes\nnormal\nquit\n")
