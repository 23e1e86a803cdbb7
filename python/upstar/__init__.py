"""Combinatorial games: their values, winners, moves and pictures.

>>> import upstar
>>> upstar.hackenbush("BBBBBBBBB + BR") + upstar.evaluate("<0|*>")
9½↑

Every built-in of the Upstar language is here under its own name, and `upstar.help()` lists them.
"""

from typing import Any

from . import _builtins, _core, _host, _notebook
from ._errors import CheckError, Error, InputError, LimitError, Note, Place
from ._functions import explain, forget, nimber, ordinal_sum
from ._graphs import to_networkx
from ._notebook import load_ipython_extension as load_ipython_extension
from ._objects import Collection, Explanation, Function, Game, Move, Object, Step, Table
from ._rulesets import Ruleset, game
from ._sessions import Session, evaluate

__version__: str = _core.VERSION
__all__ = [
    "CheckError",
    "Collection",
    "Error",
    "Explanation",
    "Function",
    "Game",
    "InputError",
    "LimitError",
    "Move",
    "Note",
    "Object",
    "Place",
    "Ruleset",
    "Session",
    "Step",
    "Table",
    "evaluate",
    "explain",
    "forget",
    "game",
    "nimber",
    "ordinal_sum",
    "to_networkx",
]

_host.start([globals()[name] for name in __all__])
_notebook.load_if_in_ipython()
__all__ += _builtins.names_to_export()


def __getattr__(name: str) -> Any:
    return globals().setdefault(name, _builtins.member(name))


def __dir__() -> list[str]:
    return sorted({*globals(), *_builtins.RECORDS})
