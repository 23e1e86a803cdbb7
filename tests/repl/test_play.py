"""play(g), from piped input."""

import random

import pytest

from harness.program import ERROR, FINE, upstar


def played(game: str, *answers: object, flags: tuple[str, ...] = ()) -> str:
    ran = upstar(*flags, "-e", f"play({game})", stdin="".join(f"{line}\n" for line in answers))
    assert ran.status == FINE, ran.err
    return ran.out


@pytest.mark.parametrize(
    ("game", "terms"),
    [
        ("nim(3, 4, 5)", ["no", "normal"]),
        ("nim(1, 2, 3)", ["yes", "normal"]),
        ("nim(1, 1, 5)", ["no", "misere"]),
        ("nim(1, 1, 1)", ["yes", "misère"]),
        ("kayles(7)", ["no", "normal"]),
        ("domineering(3, 3)", ["left", "no", "normal"]),
        ("domineering(3, 3)", ["right", "no", "normal"]),
        ('hackenbush("BR + BR + R")', ["l", "y", "n"]),
        ('hackenbush("BRB") + nim(2) + {1|-1} + 1', ["R", "", ""]),
        ("{0|} + {0|}", ["left", "yes", "misere"]),
    ],
)
def test_the_computer_never_misses_a_win(game: str, terms: list[str]) -> None:
    generator = random.Random(game)
    for _ in range(8):
        answers = [generator.choice([1, generator.randint(1, 12)]) for _ in range(60)]
        assert played(game, *terms, *answers).endswith("The computer wins.\n")


def test_following_the_hints_wins() -> None:
    answers = ["yes", "normal"]
    while "You win!" not in (text := played("nim(3, 4, 5)", *answers, "hint")):
        hint = next(line for line in text.splitlines() if line.startswith("Move "))
        answers.append(hint.split()[1])
    assert len(answers) > 3


def test_a_hint_in_a_lost_position_says_so() -> None:
    assert "No move wins" in played("nim(2, 2)", "", "", "hint")


def test_undo_takes_back_a_move_and_its_reply() -> None:
    text = played("nim(3, 4)", "", "", "undo", 1, "undo", 1)
    assert "no move to undo" in text
    first, second = (line for line in text.splitlines() if line.startswith("You: "))
    assert first == second


def test_a_long_list_is_cut_until_asked_for() -> None:
    assert " 100  take" not in played("nim(100)", "", "")
    assert " 100  take" in played("nim(100)", "", "", "moves")


def test_a_bad_answer_is_asked_again() -> None:
    text = played("nim(1)", "perhaps", "", "", 0, 2, 10**30, "x", 1)
    assert "Type yes or no" in text
    assert text.count("Type a move's number") == 4
    assert text.endswith("You win!\n")


@pytest.mark.parametrize("answers", [[], ["quit", ""], ["", ""], ["", "", "q", 1]])
def test_quitting_or_the_end_of_input_leaves_the_game(answers: list[object]) -> None:
    assert played("nim(1)", *answers).endswith("unfinished.\n")


def test_ascii_play_is_ascii() -> None:
    assert played('hackenbush("BR") + ↑', "", "", "", "hint", 1, flags=("--ascii",)).isascii()


def test_a_piped_prompt_answers_the_game_too() -> None:
    assert upstar("-i", stdin="play(*)\n\n\n1\n7").out.endswith("You win!\n7\n")


def test_only_a_game_can_be_played() -> None:
    assert upstar("-e", 'play("chess")').status == ERROR


def test_a_move_is_named_by_words_that_have_capitals() -> None:
    move = "cut the blue edge from ground to A"
    assert "You win!" in played("hackenbush { ground -blue- A }", "left", "yes", "normal", move)


def move_made(game: str, terms: list[str], words: str) -> str:
    """What the game says that the person did, or nothing if it refused the words."""
    lines = played(game, *terms, words).splitlines()
    return next((line.removeprefix("You: ") for line in lines if line.startswith("You: ")), "")


LEFT = ["left", "yes", "normal"]
EITHER = ["yes", "normal"]
NUMBERED_VERTICES = 'hackenbush([[0, 1, "R"], [1, 2, "B"]])'


@pytest.mark.parametrize(
    ("game", "terms", "words", "action"),
    [
        ('hackenbush("B+B+R")', LEFT, "cut edge 2", "cut edge 2 (blue)"),
        ('hackenbush("B+B+R")', LEFT, "Edge 1", "cut edge 1 (blue)"),
        ('hackenbush("BR + RB")', LEFT, "cut 4", "cut edge 4 (blue)"),
        (NUMBERED_VERTICES, LEFT, "cut edge 2", "cut edge 2 (blue, from 1 to 2)"),
        (NUMBERED_VERTICES, LEFT, "cut the blue edge from 1 to 2", "cut edge 2"),
        ('hackenbush("BB") + hackenbush("B")', LEFT, "component 2 edge 1", "in component 2"),
        ('hackenbush("BB") + hackenbush("B")', LEFT, "cut edge 2", "in component 1, cut edge 2"),
        ("nim(3, 4, 5)", EITHER, "take 2 heap 3", "take 2 from heap 3"),
        ("nim(3, 4, 5)", EITHER, "heap 2 take 3", "take 3 from heap 2"),
        ("nim(3, 4, 5)", EITHER, "nim(1,4,5)", "take 2 from heap 1"),
        ("kayles(4)", EITHER, "take 1 heap 1", "take 1 from heap 1 → kayles(3)"),
        ("*2", EITHER, "*", "lower *2 to *"),
        ("domineering(3, 3)", LEFT, "row 2 col 3", "place a domino in column 3, rows 2 and 3"),
        ('clobber("xo|ox")', LEFT, "row 1 col 2 from row 2", "clobber row 1, column 2 from row 2"),
    ],
)
def test_any_legal_move_is_taken_in_short(
    game: str, terms: list[str], words: str, action: str
) -> None:
    assert move_made(game, terms, words).startswith(action)


@pytest.mark.parametrize(
    ("game", "words", "reason"),
    [
        (NUMBERED_VERTICES, "cut edge 1", "a move for Right, not for Left"),
        ('hackenbush("B+B+R")', "cut edge 4", "Left has no such move"),
        ('hackenbush("BB") + hackenbush("B")', "cut edge 1", "any of 2 moves"),
        ("domineering(3, 3)", "column 2", "any of 2 moves"),
    ],
)
def test_words_that_name_no_one_move_are_refused(game: str, words: str, reason: str) -> None:
    text = played(game, *LEFT, words)
    assert reason in text
    assert "You: " not in text


@pytest.mark.parametrize(
    ("game", "has_sides"),
    [
        ('domineering("..|.#")', True),
        ('clobber("xo")', True),
        ('amazons("x.o")', True),
        ('{clobber("xo") | clobber("xo")}', True),
        ("cram(2, 3)", False),
        ('hackenbush("GG + G") + nim(40, 50) + *3', False),
    ],
)
def test_a_side_is_asked_for_when_the_moves_differ(game: str, has_sides: bool) -> None:
    assert ("Which side" in played(game, "quit")) == has_sides


def test_the_computer_takes_a_draw_where_it_cannot_win() -> None:
    text = played("{pass|1, pass, on}", "left", "no", "normal", 1, 1, "hint", "draw")
    assert text.count("Computer: pass") == 3
    assert "you have faced it once before" in text
    assert "you have faced it 2 times before" in text
    assert "No move wins. Move 1 draws" in text
    assert text.endswith("The game is drawn.\n")


def test_the_computer_refuses_a_draw_and_makes_progress() -> None:
    text = played("{pass|pass, 0}", "left", "yes", "normal", "draw", 1)
    assert "plays on" in text
    assert text.endswith("The computer wins.\n")


def test_the_geese_always_trap_the_fox() -> None:
    game = 'fox_and_geese(".G.G.G.G|........|........|F.......")'
    generator = random.Random(game)
    for _ in range(4):
        answers = [generator.randint(1, 3) for _ in range(60)]
        assert played(game, "right", "yes", "normal", *answers).endswith("The computer wins.\n")
