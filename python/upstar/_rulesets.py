"""`@upstar.game`: a Python function as the body of a `game` of the language."""

import inspect
import re
from collections.abc import Callable, Iterable
from functools import partial, update_wrapper
from numbers import Rational
from typing import Any, overload

from . import _core
from ._errors import InputError
from ._objects import Function, Game
from ._sessions import own_function
from ._states import States, for_python

Rule = Callable[..., Any]


def _maker(name: str, count: int, hints: Iterable[str], is_loopy: bool) -> Rule:
    """A function of the language that makes the `game` from its body and its hints."""
    parameters = ", ".join(f"x{number}_" for number in range(count))
    clauses = ", ".join(f"{hint} = {hint}_({parameters})" for hint in hints)
    return own_function(
        f"def make_({', '.join(f'{piece}_' for piece in ['body', *hints])})\n"
        f"  {'loopy ' * is_loopy}game {name}({parameters}) = body_({parameters})"
        f"{clauses and ' with '}{clauses}\n"
        f"  return {name}\n"
        "end\n"
        "make_"
    )


def _is_options(x: object) -> bool:
    return isinstance(x, Iterable) and not isinstance(x, str)


class Ruleset:
    """What `@upstar.game` makes. A call runs nothing, and gives a position."""

    __name__: str
    __qualname__: str

    def __init__(self, rule: Rule, impartial: bool, loopy: bool, hints: dict[str, Rule]) -> None:
        self.__name__ = self.__qualname__ = "ruleset"
        update_wrapper(self, rule)
        self._rule = rule
        self._is_impartial = impartial
        self._states = States()
        self._signature = inspect.signature(rule)
        self._count = len(self._signature.parameters)
        for each in self._signature.parameters.values():
            if each.kind not in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
                raise TypeError(
                    f"a game takes a fixed number of positional parameters, and `{each}` is not "
                    "one; put any that vary in a tuple"
                )
        name = re.sub(r"[^A-Za-z0-9_]", "", self.__name__).rstrip("_")
        try:
            make = _maker(name, self._count, hints, loopy)
        except InputError:  # the language reserves the name, or cannot spell it
            make = _maker(f"game_{name}", self._count, hints, loopy)
        self.__upstar__: Function = make(
            self._body, *(partial(self._hint, kind, hint) for kind, hint in hints.items())
        )

    def __call__(self, *arguments: object, **keywords: object) -> Game:
        if keywords or len(arguments) != self._count:
            bound = self._signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            arguments = bound.args
        position: Game = _core.call(self.__upstar__, tuple(map(self._states.for_engine, arguments)))
        return position

    def __repr__(self) -> str:
        return f"<upstar.game {self.__name__}{self._signature}>"

    def __reduce__(self) -> str:
        return self.__qualname__

    def _body(self, *arguments: object) -> object:
        try:
            return self._game_of(self._rule(*map(for_python, arguments)))
        except Exception as error:
            # The solver keeps its own stack, so the traceback does not say this.
            if not hasattr(error, "__notes__"):
                shown = ", ".join(repr(for_python(each)) for each in arguments)
                error.add_note(f"in the position {self.__name__}({shown})")
            raise

    def _game_of(self, given: Any) -> object:
        if isinstance(given, Game | Rational) and not isinstance(given, bool):
            return given
        if self._is_impartial:
            if _is_options(given):
                return _core.barless(list(given))
            raise TypeError(f"{self.__name__} must return its options or a game, not {given!r}")
        if isinstance(given, tuple | list) and len(given) == 2 and all(map(_is_options, given)):
            return _core.braces(list(given[0]), list(given[1]))
        raise TypeError(
            f"{self.__name__} must return Left's options and Right's, as in `return [a, b], [c]`, "
            "or a game; for one list of options, write @upstar.game(impartial=True)"
        )

    def _hint(self, kind: str, hint: Rule, *arguments: object) -> object:
        given = hint(*map(for_python, arguments))
        if kind == "split":
            return [self._part(part) for part in given]
        return self._part(given) if kind == "symmetry" else given

    def _part(self, part: Any) -> object:
        if self._count == 1:
            return self._states.for_engine(part)
        return [self._states.for_engine(argument) for argument in part]


@overload
def game(rule: Rule, /) -> Ruleset: ...


@overload
def game(
    *,
    impartial: bool = False,
    loopy: bool = False,
    split: Rule | None = None,
    symmetry: Rule | None = None,
    order: Rule | None = None,
    picture: Rule | None = None,
) -> Callable[[Rule], Ruleset]: ...


def game(
    rule: Rule | None = None,
    /,
    *,
    impartial: bool = False,
    loopy: bool = False,
    split: Rule | None = None,
    symmetry: Rule | None = None,
    order: Rule | None = None,
    picture: Rule | None = None,
) -> Ruleset | Callable[[Rule], Ruleset]:
    """Makes a ruleset of a function that returns Left's options and Right's, or any game.

    >>> @game
    ... def cake(m, n):
    ...     return ([cake(m, k) + cake(m, n - k) for k in range(1, n)],
    ...             [cake(k, n) + cake(m - k, n) for k in range(1, m)])
    >>> cake(4, 9)
    1

    The solver calls the function when it needs a position's options, and remembers the answer, so
    the result must depend on the arguments alone.

    impartial: it returns one list of options, for both players.
    loopy: play may come back to a position, and is a draw if it never ends.

    The hints are functions of the same arguments. A part, and the result of `symmetry`, is the
    argument itself, or a tuple if there are several.

    split: the independent parts whose sum is this position.
    symmetry: one position for all that are alike.
    order: a guess at the position's worth to Left, so that good moves are tried first.
    picture: a grid, a graph, a position or a string to draw.
    """
    hints = {"split": split, "symmetry": symmetry, "order": order, "picture": picture}
    given = {kind: hint for kind, hint in hints.items() if hint is not None}
    make = partial(Ruleset, impartial=impartial, loopy=loopy, hints=given)
    return make if rule is None else make(rule)
