"""`@upstar.game`, against the built-in rulesets."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import networkx
import pytest

import upstar
from upstar import Game

Squares = frozenset[tuple[int, int]]


def board(rows: int, columns: int) -> Squares:
    return frozenset((row, column) for row in range(rows) for column in range(columns))


def domineering(runs: Counter[Squares], **hints: Any) -> upstar.Ruleset:
    def dominoes(free: Squares) -> Any:
        runs[free] += 1
        return [
            [ruleset(free - pair) for r, c in free if (pair := {(r, c), (r + y, c + x)}) <= free]
            for y, x in [(1, 0), (0, 1)]
        ]

    ruleset = upstar.game(**hints)(dominoes)
    return ruleset


def regions(free: Squares) -> list[Squares]:
    graph = networkx.grid_2d_graph(4, 5).subgraph(free)
    return [frozenset(part) for part in networkx.connected_components(graph)]


def in_corner(free: Squares) -> Squares:
    top, left = (min(each) for each in zip(*free, strict=True))
    return frozenset((row - top, column - left) for row, column in free)


@upstar.game(impartial=True)
def heap(n: int, most: int = 3) -> Any:
    """Take up to `most`."""
    return (upstar.named(heap(n - k, most), "take", k) for k in range(1, min(n, most) + 1))


def test_a_body_runs_once_and_only_when_it_is_needed() -> None:
    runs: Counter[Squares] = Counter()
    g = domineering(runs)(board(3, 3))
    assert not runs
    assert upstar.value(g) == upstar.value(upstar.domineering(3, 3))
    assert set(runs.values()) == {1}


def test_the_search_for_a_winner_reaches_few_positions() -> None:
    runs: Counter[Squares] = Counter()
    assert upstar.outcome(domineering(runs)(board(4, 4))) == "N"
    assert len(runs) < 5700 / 2  # of all that there are


def test_hints_save_work() -> None:
    plain: Counter[Squares] = Counter()
    hinted: Counter[Squares] = Counter()
    with_hints = domineering(hinted, split=regions, symmetry=in_corner, order=len)
    expected = upstar.value(upstar.domineering(3, 4))
    assert upstar.value(domineering(plain)(board(3, 4))) == expected
    assert upstar.value(with_hints(board(3, 4))) == expected
    assert len(hinted) < len(plain)


def test_hints_with_several_parameters() -> None:
    @upstar.game(
        impartial=True,
        split=lambda a, b: [(n, 0) for n in (a, b) if n > 0],
        picture=lambda a, b: upstar.nim(a, b),
    )
    def two(a: int, b: int) -> Any:
        return [two(k, b) for k in range(a)] + [two(a, k) for k in range(b)]

    assert upstar.nim_value(two(100, 60)) == 100 ^ 60
    assert two(2, 1)._repr_svg_() == upstar.nim(2, 1)._repr_svg_()


def test_it_is_a_ruleset_like_any_other() -> None:
    assert (heap.__name__, heap.__doc__) == ("heap", "Take up to `most`.")
    assert [repr(move) for move in upstar.winning_moves(heap(6))] == ["take 2 → heap(4, 3)"]
    assert upstar.misere_outcome(heap(most=2, n=4)) == "P"
    assert upstar.evaluate("nim_value(h(7, 3) + *)", h=heap) == 2
    assert upstar.explain(heap(2)).result == "*2"
    assert upstar.nim_value(heap(5001)) == 1  # far deeper than Python can recurse


@dataclass(frozen=True)
class Pile:
    size: int


@pytest.mark.parametrize(
    "x",
    [(1, (2,)), [(1, 2)], {"a": [1]}, {1, 2}, frozenset([(1,)]), Pile(1), 0.5, len, upstar.up],
    ids=repr,
)
def test_arguments_come_as_they_were_given(x: object) -> None:
    seen = []

    @upstar.game
    def look(given: object) -> Any:
        seen.append(given)
        return [], []

    assert look(x) + look(x) == 0
    assert (seen, [type(each) for each in seen]) == ([x], [type(x)])
    assert upstar.form(look(x)) == f"look({x!r})"


def test_arguments_that_are_only_equal_are_different_positions() -> None:
    @upstar.game
    def length(pair: tuple[object]) -> int:
        return len(upstar.form(pair[0]) if isinstance(pair[0], Game) else repr(pair[0]))

    assert [length((x,)) for x in (1, True, upstar.nim(0), upstar.nim(1, 1))] == [1, 4, 6, 9]


def test_the_order_of_a_dict_is_part_of_the_position() -> None:
    @upstar.game
    def first(heaps: dict[str, int]) -> int:
        return next(iter(heaps.values()))

    assert [first({"a": 1, "b": 2}), first({"b": 2, "a": 1})] == [1, 2]


def test_a_body_may_change_its_copy_of_a_list_or_a_graph() -> None:
    @upstar.game(impartial=True)
    def nodes(graph: Any) -> Any:
        options = [nodes(graph.subgraph(set(graph) - {u, *graph[u]})) for u in graph]
        graph.clear()
        return options

    path = networkx.path_graph(7)
    g = nodes(path)
    path.add_edge(0, 6)
    for _ in range(2):
        assert len(upstar.moves(g)) == 7
        upstar.forget()
    assert g == upstar.node_kayles(upstar.path_graph(7))


def test_any_name_will_do() -> None:
    def check() -> int:
        return 1

    assert [upstar.form(upstar.game(f)()) for f in (check, lambda: 0)] == [
        "game_check()",
        "lambda()",
    ]


def test_a_failing_body_names_its_position_and_may_be_tried_again() -> None:
    faults = [KeyError("once")]

    @upstar.game
    def count(n: int) -> Any:
        if n == 2 and faults:
            raise faults.pop()
        return [count(n - 1)] if n else [], []

    with pytest.raises(KeyError, match="once") as caught:
        upstar.value(count(5))
    assert caught.value.__notes__ == ["in the position count(2)"]
    assert count(5) == 5


def test_mistakes_in_the_rules() -> None:
    @upstar.game
    def circle(n: int) -> Any:
        return [circle(1 - n)], []

    with pytest.raises(upstar.InputError, match=r"circle\(0\) → circle\(1\) → circle\(0\)"):
        upstar.value(circle(0))
    with pytest.raises(TypeError, match="impartial=True"):
        upstar.value(upstar.game(lambda: [upstar.star, upstar.star])())
    with pytest.raises(upstar.InputError, match="an option must be a game, not the string"):
        upstar.value(upstar.game(lambda: (["a"], []))())
    with pytest.raises(upstar.InputError, match="impartial"):
        upstar.value(upstar.game(impartial=True)(lambda: [1])())
    with pytest.raises(TypeError, match="fixed number"):
        upstar.game(lambda *heaps: 0)
    with pytest.raises(TypeError, match="missing a required argument"):
        circle()


def test_a_body_cannot_catch_a_limit_of_the_search() -> None:
    @upstar.game
    def stubborn() -> int:
        try:
            upstar.moves(upstar.nim(10**20))
        except upstar.LimitError:
            return 0
        return 1

    with pytest.raises(upstar.LimitError):
        upstar.value(stubborn())


def test_a_loopy_ruleset() -> None:
    @upstar.game(loopy=True)
    def strip(squares: tuple[str, ...]) -> Any:
        def slides(piece: str, forward: int) -> Any:
            for start in (place for place, each in enumerate(squares) if each == piece):
                ends = [start + forward, start - forward]
                if squares[start + forward : start + forward + 1] == ("F" if forward > 0 else "T",):
                    ends.append(start + 2 * forward)
                for end in (end for end in ends if 0 <= end < len(squares) and squares[end] == "."):
                    after = list(squares)
                    after[start], after[end] = ".", piece
                    yield strip(tuple(after))

        return slides("T", 1), slides("F", -1)

    for text in ["T.F", "T..F", "TT.F", "T.F.", "T.TFF", ".T", "TF.TF"]:
        g, expected = strip(tuple(text)), upstar.backsliding_toads_and_frogs(text)
        assert g == expected
        assert upstar.outcome(g) == upstar.outcome(expected)
