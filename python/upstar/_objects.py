"""The classes of all that does not come back as one of Python's own types."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple, Self

from . import _core, _html, _pickles
from ._sessions import own_function

_NOTATIONS = {"book": _core.in_book, "ascii": _core.in_ascii, "latex": _core.in_latex}

# In the order that is quickest to test.
_GAME_OPERANDS = (_core.Held, int, Fraction, Rational)


def _operator(operation: Callable[[Any, Any], Any]) -> Callable[["Object", Any], Any]:
    def method(self: "Object", other: Any) -> Any:
        return operation(self, other) if isinstance(other, self._operands) else NotImplemented

    return method


def _reflected(operation: Callable[[Any, Any], Any]) -> Callable[["Object", Any], Any]:
    def method(self: "Object", other: Any) -> Any:
        return operation(other, self) if isinstance(other, self._operands) else NotImplemented

    return method


def _sides(onside: object, offside: object) -> Any:
    return own_function("(s, t) -> (s & t)")(onside, offside)


class Object(_core.Held):
    """Any object of the language, such as a player or a thermograph. It is immutable.

    Operators mean what they do in the language. str() gives all of its text, and format() takes
    "ascii" or "latex". repr() cuts a long text, and starts no long search.
    """

    __slots__ = ()
    _operands: tuple[type, ...] = (*_GAME_OPERANDS, list, tuple)

    def __init__(self, *arguments: object) -> None:
        raise TypeError(f"{type(self).__name__} objects come from upstar's functions")

    __add__, __radd__ = _operator(_core.add), _reflected(_core.add)
    __sub__, __rsub__ = _operator(_core.subtract), _reflected(_core.subtract)
    __mul__, __rmul__ = _operator(_core.multiply), _reflected(_core.multiply)
    __lt__, __gt__ = _operator(_core.less), _reflected(_core.less)
    __le__, __ge__ = _operator(_core.less_or_equal), _reflected(_core.less_or_equal)

    def __neg__(self) -> Any:
        return _core.negate(self)

    def __eq__(self, other: object) -> bool:
        # Not a tuple, whose hash could not agree with ours.
        if isinstance(other, (_core.Held, int, str, list, Rational)):
            return _core.equal(self, other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(_core.hash_key(self))

    def __repr__(self) -> str:
        return _core.brief(self)

    def __str__(self) -> str:
        return _core.in_book(self)

    def __format__(self, spec: str) -> str:
        return _NOTATIONS[spec](self) if spec in _NOTATIONS else format(str(self), spec)

    def __reduce__(self) -> _pickles.Recipe:
        return _pickles.recipe(self)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _repr_svg_(self) -> str | None:
        return _core.picture(self)

    def _repr_latex_(self) -> str | None:
        # A notebook would show the formula in place of the picture.
        formula = None if self._repr_svg_() else _core.formula(self)
        return None if formula is None or r"\begin{tabular}" in formula else f"${formula}$"


class Game(Object):
    """A value, or a position, which keeps its form and is worked out only when it is asked.

    Games add, negate, compare and hash by value. Their order is partial: of two games that are
    confused, neither is less, equal or greater. Game(left, right) has those options.

    >>> Game([0], [Game([0], [0])])
    ↑
    """

    __slots__ = ()
    _operands = _GAME_OPERANDS

    def __new__(cls, left: Iterable[object] = (), right: Iterable[object] = ()) -> "Game":
        made: Game = _core.braces(list(left), list(right))
        return made

    def __init__(self, left: Iterable[object] = (), right: Iterable[object] = ()) -> None:
        pass

    __truediv__, __rtruediv__ = _operator(_core.divide), _reflected(_core.divide)
    __floordiv__, __rfloordiv__ = _operator(_core.floor_divide), _reflected(_core.floor_divide)
    __mod__, __rmod__ = _operator(_core.modulo), _reflected(_core.modulo)
    __pow__, __rpow__ = _operator(_core.power), _reflected(_core.power)
    __and__, __rand__ = _operator(_sides), _reflected(_sides)

    def __pos__(self) -> Self:
        return self

    def __abs__(self) -> Any:
        return _core.builtin("abs")(self)

    def __bool__(self) -> bool:
        return self != 0

    def __int__(self) -> int:
        return int(self._number())

    def __float__(self) -> float:
        return float(self._number())

    def _number(self) -> int | Fraction:
        value = _core.builtin("value")(self)
        if not isinstance(value, int | Fraction):
            raise ValueError(f"{self!r} is not a rational number")
        return value

    def _caption(self) -> str:
        return f"= {self!r}"

    def _repr_html_(self) -> str | None:
        svg = self._repr_svg_()
        return None if svg is None else _html.captioned(svg, self._caption())


class Move(Game):
    """A move, which serves as the game that it leads to."""

    __slots__ = ()

    @property
    def action(self) -> str:
        """What to do, in the game's own terms: "take 8 from heap 1"."""
        return _core.action(self)

    @property
    def result(self) -> Game:
        """The position that it leads to."""
        position: Game = _core.position(self)
        return position

    def __bool__(self) -> bool:
        return True

    def _caption(self) -> str:
        return repr(self)


class Function(Object):
    """A function of the language, or a ruleset such as octal("0.4")."""

    __slots__ = ()

    def __call__(self, *arguments: object) -> Any:
        return _core.call(self, arguments)

    def __reduce__(self) -> _pickles.Recipe:
        return _pickles.function_recipe(self)


class Collection(Object):
    """An object with a length, such as a grid or a graph. An index is the language's: from 1."""

    __slots__ = ()

    def __len__(self) -> int:
        return _core.length(self)

    def __iter__(self) -> Iterator[Any]:
        items = _core.items(self)
        if items is None:
            raise TypeError(f"{self!r} has no items to go through")
        return iter(items)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(list(self))

    def __contains__(self, item: object) -> bool:
        return _core.member_of(item, self)

    def __getitem__(self, index: object) -> Any:
        item = _core.item(self, index)
        if item is None:
            raise TypeError(f"{self!r} cannot be indexed")
        return item


class Step(NamedTuple):
    """One step of an explanation. The rule is a word or two for programs, such as "dominated"."""

    rule: str
    text: str


class Explanation(Object):
    """The working behind an answer."""

    __slots__ = ()

    @property
    def result(self) -> str:
        """The answer alone."""
        return _core.working(self)[0]

    @property
    def steps(self) -> list[Step]:
        return [Step(*step) for step in _core.working(self)[1]]

    def _repr_latex_(self) -> None:
        return None

    def _repr_html_(self) -> str:
        return _html.explanation(_core.layouts(self))


class Table(str):
    """What `table` gives: its text, and in `rows` the text of each cell, headings first."""

    rows: list[list[str]]

    def __new__(cls, text: str, rows: list[list[str]]) -> Self:
        table = super().__new__(cls, text)
        table.rows = rows
        return table

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> _pickles.Recipe:
        return Table, (str(self), self.rows)

    def _repr_html_(self) -> str:
        return _html.table(self.rows)
