"""The arguments of a Python ruleset, which must reach its function as they were given."""

from collections.abc import Hashable, Mapping
from copy import deepcopy
from fractions import Fraction
from typing import Any

from . import _core
from ._graphs import is_networkx

# These convert both ways without change.
_PLAIN = frozenset([int, str, bool, type(None)])


class _Form:
    """An Upstar object as a key. Two games of one value may be different positions."""

    def __init__(self, x: _core.Held) -> None:
        self.x = x

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Form) and _core.same_form(self.x, other.x)

    def __hash__(self) -> int:
        return _core.hash_by_form(self.x)


def _key(x: Any) -> Hashable:
    """Equal only for objects that have the same types and contents."""
    kind = type(x)
    if kind is int or kind is str:
        return x  # type: ignore[no-any-return]
    if isinstance(x, tuple | list):
        return kind, *map(_key, x)
    if isinstance(x, _core.Held):
        return _Form(x)
    if isinstance(x, frozenset | set):
        return kind, frozenset(map(_key, x))
    if isinstance(x, Mapping):
        return kind, *map(_key, x.items())  # a loop shows their order
    if is_networkx(x):
        return kind, _key(x.graph), _key(dict(x.nodes)), _key(dict(x.adjacency()))
    if not isinstance(x, Hashable):
        raise TypeError(
            f"an argument of a game cannot be a {kind.__name__}: give a list, a set, a dict, a "
            "networkx graph or anything hashable"
        )
    return kind, x


class _Mutable:
    """Keeps a copy, and gives out copies, so that nobody can change a position."""

    def __init__(self, x: Any) -> None:
        self.x = x
        self.x = self.copy()

    def copy(self) -> object:
        return self.x.copy() if is_networkx(self.x) else deepcopy(self.x)


def _is_mutable(x: object) -> bool:
    if isinstance(x, tuple):
        return not _PLAIN.issuperset(map(type, x)) and any(map(_is_mutable, x))
    return not isinstance(x, Hashable) or is_networkx(x)


def _text(x: Any) -> str:
    if is_networkx(x):
        return f"{type(x).__name__}({list(x.edges()) + [(node,) for node in x if not x[node]]})"
    return repr(x)


class States:
    """Gives the engine one object for all equal arguments, so that it can compare them itself."""

    def __init__(self) -> None:
        self._known: dict[Hashable, _core.Held] = {}

    def for_engine(self, x: object) -> object:
        if type(x) in _PLAIN or isinstance(x, _core.Held) or type(x) is Fraction:
            return x
        key = _key(x)
        known = self._known.get(key)
        if known is not None:
            return known
        made = _core.opaque(_Mutable(x) if _is_mutable(x) else x, _text(x))
        return self._known.setdefault(key, made)


def for_python(x: object) -> object:
    return x.copy() if isinstance(x, _Mutable) else x
