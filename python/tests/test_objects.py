"""Operators, hashing and conversions."""

import copy
import random
from collections import Counter, OrderedDict
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import Any

import networkx
import pytest

import upstar
from upstar import Game, evaluate, star, up


def random_form(source: random.Random, depth: int) -> tuple[Any, str]:
    """The same game for Python and as text."""
    if depth == 0:
        number = Fraction(source.randint(-4, 4), source.choice([1, 2, 4]))
        return number, f"({number})"
    left, right = (
        [random_form(source, source.randrange(depth)) for _ in range(source.randrange(3))]
        for _ in range(2)
    )
    text = "{" + " | ".join(", ".join(text for _, text in side) for side in (left, right)) + "}"
    return Game((g for g, _ in left), (g for g, _ in right)), text


def test_operators_agree_with_the_language() -> None:
    source = random.Random(1)
    for _ in range(100):
        (g, g_text), (h, h_text) = random_form(source, 3), random_form(source, source.randrange(3))
        for code in ["g + h", "h - g", "-g", "3 * g", "g == h", "g != h", "h < g", "g <= h"]:
            expected = evaluate(f"g = {g_text}; h = {h_text}; {code}")
            assert eval(code, {"g": g, "h": h}) == expected, (code, g_text, h_text)
        assert hash(g + h) == hash(upstar.value(h + g))


def test_the_order_is_partial() -> None:
    assert [star < 0, star <= 0, star == 0, star >= 0, star > 0] == [False] * 5
    assert 0 < up < Fraction(1, 1024)


def test_a_game_that_is_a_number_is_that_number_in_a_dict() -> None:
    half, zero = upstar.hackenbush("BR"), upstar.nim(2, 2)
    assert Counter([half, Fraction(1, 2), zero, 0, upstar.nim(1), star]) == {
        Fraction(1, 2): 2,
        0: 2,
        star: 2,
    }
    assert (float(half), int(half + 3), bool(half), bool(zero)) == (0.5, 3, True, False)
    assert (abs(-half), half / 2, half**2) == (Fraction(1, 2), Fraction(1, 4), Fraction(1, 4))
    with pytest.raises(ValueError, match="↑ is not a rational number"):
        float(up)


def test_loopy_games() -> None:
    assert repr(upstar.on + upstar.off) == "dud"
    assert up < upstar.over < Fraction(1, 64)
    assert len({upstar.over + upstar.over, upstar.over, evaluate("{0 | pass}"), upstar.under}) == 2
    assert hash(evaluate("{0 | on}")) == hash(1)
    assert upstar.onside(upstar.on & 0) == upstar.on
    assert upstar.outcome(upstar.dud) == "D"
    assert upstar.over._repr_latex_() == f"${upstar.latex(upstar.over)}$"


def test_infinite_numbers() -> None:
    omega = upstar.omega
    assert repr((omega + 1) * (omega - 1)) == repr(omega**2 - 1)
    assert 0 < 1 / omega < Fraction(1, 3) < 10**100 < omega ** Fraction(1, 2)
    assert len({upstar.hackenbush("[B]R"), omega - 1, omega / omega, 1}) == 2
    assert {Fraction(2, 3): "found"}[upstar.hackenbush("B[RB]")] == "found"
    assert upstar.nimber(omega) + upstar.nim(omega) == 0
    assert omega._repr_latex_() == r"$\omega$"


def test_a_position_keeps_its_form_and_waits_to_be_asked() -> None:
    total = upstar.domineering(20, 20) + sum([upstar.nim(1), upstar.nim(2)])
    assert upstar.form(total).startswith("domineering(20, 20) + ")
    assert copy.deepcopy([total])[0] is total


def test_a_long_sum_is_valued_and_freed() -> None:
    total = star
    for _ in range(100_000):
        total += star
    assert total == star


def test_a_move_has_its_action_and_its_result() -> None:
    [move] = upstar.winning_moves(upstar.nim(1, 2))
    assert (move.action, upstar.form(move.result)) == ("take 1 from heap 2", "nim(1, 1)")
    assert move
    assert move == upstar.nim(1, 1)
    assert move != upstar.nim(2, 2)


def test_other_operands_are_left_to_python() -> None:
    for code in ["up + 'a'", "up < 'a'", "up * 0.5", "[1] + up", "len(up)", "iter(up)", "up()"]:
        with pytest.raises(TypeError):
            eval(code, {"up": up})
    assert up not in (None, "↑", 0.5, object(), [up], (up,))


def test_text_in_each_notation() -> None:
    g = up + Fraction(1, 2)
    assert f"{g} {g!r} {g:ascii} {g:>4}" == "½↑ ½↑ 1/2^   ½↑"
    assert f"{g:latex}" == upstar.latex(g)


def test_what_has_no_symbol_in_python() -> None:
    assert upstar.nimber(5) == evaluate("*5")
    assert upstar.ordinal_sum(star, 1) == up + star


@pytest.mark.parametrize(
    "x",
    [
        None,
        True,
        *(sign * 2**bits + one for sign in (1, -1) for bits in (63, 64, 128) for one in (-1, 0)),
        pytest.param(-(3**50_000), id="huge"),
        Fraction(-(10**30), 7),
        "",
        "ω↑\0 😀",
        "\udcff",
        [1, [up, "a"], []],
        {up: [1], "a": {2: 3}, (1, (2,)): None, frozenset([1]): 2},
        {1, star, (2, 3)},
        range(10**20),
    ],
    ids=lambda x: type(x).__name__,
)
def test_it_comes_back_as_it_went(x: object) -> None:
    back = evaluate("[x]", x=x)[0]
    assert back == x
    assert type(back) is type(x)


def test_large_integers_keep_their_meaning() -> None:
    assert evaluate("[3^5000, -2^64, 2^63]") == [3**5000, -(2**64), 2**63]
    assert evaluate("x == -3^5000", x=-(3**5000))


def test_what_has_a_nearest_kind() -> None:
    class Board(StrEnum):
        SQUARE = "..|.."

    class Wrapper:
        __upstar__ = up

    given = [
        (1, 2),
        range(3),
        range(6, 0, -3),
        range(0),
        iter([1]),
        OrderedDict(a=1),
        {1: 2}.keys(),
    ]
    assert evaluate("x", x=given) == [[1, 2], [0, 1, 2], [6, 3], [], [1], {"a": 1}, [1]]
    assert evaluate("x", x=[Path("a/b"), Board.SQUARE, Wrapper()]) == ["a/b", "..|..", up]


def test_keys_that_python_would_merge_stay_apart() -> None:
    both = evaluate('[1 => "one", true => "yes"]')
    assert (len(both), both[1], both[True]) == (2, "one", "yes")


def test_what_does_not_convert() -> None:
    with pytest.raises(TypeError, match=r"an int or a Fraction, not the float 0\.5"):
        upstar.value(0.5)
    with pytest.raises(TypeError, match="of type bytes"):
        upstar.graph6(b"Bg")
    loop: list[object] = []
    loop.append(loop)
    with pytest.raises(RecursionError):
        upstar.len(loop)
    with pytest.raises(RecursionError):
        evaluate("xs = []; for i in 1..300000 do xs = [xs] end; xs")
    with pytest.raises(TypeError):
        upstar.value(upstar.Object.__new__(upstar.Object))


def test_a_grid_is_a_collection() -> None:
    board = upstar.grid("x.|.o")
    assert (len(board), list(board), board[1], board[2, 2]) == (2, ["x.", ".o"], "x.", "o")
    assert (3, 1) not in board
    assert (1, 1) + upstar.south == [2, 1]
    assert len({board, upstar.flip(upstar.flip(board)), upstar.flip(board)}) == 2


def test_graphs_come_from_networkx() -> None:
    assert upstar.snort(networkx.path_graph(4)) == evaluate("snort(path_graph(4))")
    assert upstar.node_kayles(networkx.empty_graph(3)) == star
    assert upstar.arc_kayles(networkx.grid_2d_graph(2, 3)) == upstar.cram(2, 3)
    stalk = networkx.Graph([(0, 1, {"color": "blue"}), (1, "top", {"colour": "red"})])
    assert upstar.hackenbush(stalk) == Fraction(1, 2)
    assert upstar.hackenbush(networkx.MultiGraph([(0, 1), (0, 1), (1, 1)])) == star
    with pytest.raises(TypeError, match="to_undirected"):
        upstar.col(networkx.DiGraph([(1, 2)]))
    with pytest.raises(ValueError, match="print alike"):
        upstar.col(networkx.Graph([((1,), "(1,)")]))


def test_graphs_go_to_networkx_and_back() -> None:
    for text in ['graph([[1, 2], ["a"]], "L.R")', 'graph([[0, 1, "red"], [0, 1, "blue"]])']:
        graph = evaluate(text)
        assert upstar.graph(upstar.to_networkx(graph)) == graph
    assert networkx.is_isomorphic(
        upstar.to_networkx(upstar.cycle_graph(5)), networkx.cycle_graph(5)
    )
