"""The highlighting files keep up with the grammar."""

import json
import re

from harness.program import ROOT


def keywords() -> list[str]:
    source = (ROOT / "lang/syntax/words.cpp").read_text()
    words = re.findall(r'"(\w+)"', source.split("all_keywords")[1].split(";")[0])
    assert "while" in words
    return words


def textmate_scopes(line: str) -> dict[str, str]:
    """Each token of a line without strings, and the scope that the grammar gives it."""
    grammar = json.loads((ROOT / "editors/textmate/upstar.tmLanguage.json").read_text())
    rules = [
        (re.compile(each["match"]), each["name"]) for each in grammar["patterns"] if "match" in each
    ]
    scopes = {}
    at = 0
    while found := [(match, name) for rule, name in rules if (match := rule.search(line, at))]:
        match, name = min(found, key=lambda pair: pair[0].start())
        scopes[match[0]] = name
        at = match.end()
    return scopes


def test_vim_knows_every_keyword() -> None:
    lines = (ROOT / "editors/vim/syntax/upstar.vim").read_text().splitlines()
    rules = " ".join(line for line in lines if line.startswith("syntax "))
    assert set(keywords()) <= set(re.findall(r"\w+", rules))


def test_textmate_knows_every_keyword() -> None:
    for word in keywords():
        line = {"memo": "memo def f(x)", "loopy": "loopy game f(x)"}.get(word, f"{word} f(x)")
        assert textmate_scopes(line)[word].startswith(("keyword", "storage", "constant"))


def test_textmate_tells_games_from_names_and_products() -> None:
    scopes = textmate_scopes("game = {v3*2, *5 | n * value(v3x)}")
    assert scopes["v3*2"] == scopes["*5"] == "constant.language.game.upstar"
    assert scopes["game"] == scopes["v3x"] == "variable.other.upstar"
    assert scopes["*"] == "keyword.operator.upstar"
    assert scopes["value"] == "entity.name.function.upstar"


def test_textmate_knows_runs_and_multiples_of_ups() -> None:
    games = ["↑↑*", "^^^", "vvv", "3.↑*2", "3.v", "∅"]
    scopes = textmate_scopes(", ".join([*games, "3.value"]))
    assert {scopes[game] for game in games} == {"constant.language.game.upstar"}
    assert scopes["value"] == "variable.other.upstar"


def test_textmate_knows_loopy_games() -> None:
    games = ["pass", "dud", "under", "^[on]*2", "v<on>"]
    scopes = textmate_scopes("a{" + ", ".join(games) + "|} & 2over + online + carton")
    assert {scopes[game] for game in [*games, "over"]} == {"constant.language.game.upstar"}
    assert scopes["a"] == "entity.name.label.upstar"
    assert scopes["&"] == "keyword.operator.upstar"
    assert scopes["online"] == scopes["carton"] == "variable.other.upstar"
