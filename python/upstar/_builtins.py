"""The language's built-ins as members of the module, made from its registry."""

import builtins
import keyword
import re
import textwrap
from collections.abc import Callable
from functools import cache
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from . import _core
from ._functions import explain
from ._objects import Function


class _Omitted:
    def __repr__(self) -> str:
        return "..."


class Record(NamedTuple):
    name: str
    signatures: str  # one a line
    help: str
    example: str
    result: str
    arity: tuple[int, int | None] | None  # None for a constant

    def docstring(self) -> str:
        example = f"> {self.example}".replace("\n", "\n. ") + f"\n{self.result}"
        return "\n\n".join(
            [
                textwrap.fill(self.help, 88),
                textwrap.indent(self.signatures, "    "),
                "In the Upstar language:",
                textwrap.indent(example.rstrip(), "    "),
            ]
        )

    def signature(self) -> Signature:
        """One for all the ways to call it: a parameter has the names that they give its place."""
        least, most = self.arity or (0, None)
        ways = [re.search(r"\(([^()]*)\)", line) for line in self.signatures.splitlines()]
        lists = [way[1].split("...")[0].split(",") for way in ways if way]
        names: list[str] = []
        for place in range(least if most is None else most):
            words = dict.fromkeys(each[place].strip() for each in lists if place < len(each))
            name = "_or_".join(filter(str.isidentifier, words)) or "x"
            names.append(f"{name}{place + 1}" if name in names or keyword.iskeyword(name) else name)
        parameters = [Parameter(name, Parameter.POSITIONAL_ONLY) for name in names]
        parameters[least:] = [each.replace(default=_Omitted()) for each in parameters[least:]]
        rest = [Parameter("arguments", Parameter.VAR_POSITIONAL)] if most is None else []
        return Signature(parameters + rest)


# `pass` is a keyword of Python, and has a meaning only between braces in text.
RECORDS = {each[0]: Record(*each) for each in _core.records() if not keyword.iskeyword(each[0])}


def _as_python_function(record: Record, target: Function) -> Callable[..., Any]:
    """A real function, which help() describes and pickle finds by its name."""
    call = _core.call

    def function(*arguments: object) -> Any:
        return call(target, arguments)

    # The built-in reads the code of its argument, and cannot read Python's.
    def explanation(subject: Callable[[], object]) -> Any:
        return call(target, (subject,)) if isinstance(subject, Function) else explain(subject)

    made: Callable[..., Any] = explanation if record.name == "explanation" else function
    made.__name__ = made.__qualname__ = record.name
    made.__module__ = "upstar"
    made.__doc__ = record.docstring()
    vars(made).update(__signature__=record.signature(), __upstar__=target)
    return made


@cache
def member(name: str) -> Any:
    if name not in RECORDS:
        raise AttributeError(f"module 'upstar' has no attribute {name!r}")
    found = _core.builtin(name)
    return _as_python_function(RECORDS[name], found) if isinstance(found, Function) else found


def names_to_export() -> list[str]:
    """`from upstar import *` must not hide Python's own print, len or sum."""
    return [name for name in RECORDS if not hasattr(builtins, name) and name != "help"]
