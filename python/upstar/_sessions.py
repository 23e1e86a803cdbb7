"""Running Upstar text."""

import os
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextvars import ContextVar
from functools import cache
from typing import Any

from . import _core
from ._errors import CheckError, Error

# Of the text that is running. A failed check does not end it.
failed_checks: ContextVar[list[Error] | None] = ContextVar("failed_checks", default=None)


def _checked(run: Callable[..., Any], *arguments: object) -> Any:
    failures: list[Error] = []
    token = failed_checks.set(failures)
    try:
        result = run(*arguments)
    except BaseException as error:
        for failure in failures:
            error.add_note(str(failure))
        raise
    finally:
        failed_checks.reset(token)
    if failures:
        first = failures[0]
        raise CheckError("\n".join(map(str, failures)), first.message, first.place, first.callers)
    return result


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"Upstar text must be a str, not {type(text).__name__}")
    return text


class Session(MutableMapping[str, Any]):
    """Runs Upstar text, and keeps the names that it defines, as a dict would.

    Each run may take `timeout` seconds, while the engine holds at most `memory` bytes. Sessions
    share no names, but their games mix freely.

    >>> session = Session({"n": 3})
    >>> session.evaluate("g = nim(n) + *; g")
    *2
    >>> session["g"] + session["g"]
    0
    """

    def __init__(
        self,
        names: Mapping[str, object] | None = None,
        *,
        timeout: float | None = None,
        memory: int | None = None,
    ) -> None:
        for name, limit in (("timeout", timeout), ("memory", memory)):
            if limit is not None and not limit > 0:
                raise ValueError(f"{name} must be positive, not {limit}")
        self._space = _core.new_space(float(timeout or 0), int(memory or 0))
        if names:
            self.update(names)

    def evaluate(self, text: str, *, name: str = "<text>") -> Any:
        """Runs the text, and returns its last result. `name` stands for the file in errors."""
        return _checked(_core.evaluate, self._space, _text(text), name)

    def run(self, text: str, *, name: str = "<text>") -> None:
        """Runs the text as a script, which shows each of its results."""
        _checked(_core.run, self._space, _text(text), name)

    def run_file(self, path: str | os.PathLike[str]) -> None:
        """Runs a file as a script. Its `load`s start from its own folder."""
        _checked(_core.run_file, self._space, os.fsdecode(path))

    def __getitem__(self, name: str) -> Any:
        if not isinstance(name, str):
            raise KeyError(name)
        return _core.look_up(self._space, name)

    def __setitem__(self, name: str, value: object) -> None:
        _core.define(self._space, _text(name), value)

    def __delitem__(self, name: str) -> None:
        _core.remove(self._space, _text(name))

    def __iter__(self) -> Iterator[str]:
        return iter(_core.names(self._space))

    def __len__(self) -> int:
        return len(_core.names(self._space))

    def __repr__(self) -> str:
        return f"<upstar.Session with {', '.join(self) or 'no names'}>"

    def __reduce__(self) -> str:
        raise TypeError("cannot pickle a Session; pickle the text that it ran")


def evaluate(text: str, /, **names: object) -> Any:
    """Runs Upstar text among these names and no others, and returns its last result.

    >>> evaluate("{g | -g}", g=2)
    ±2
    """
    return Session(names).evaluate(text)


def own_script(text: str, **names: object) -> Any:
    """For text that this package writes: an error in it has no place."""
    return Session(names).evaluate(text, name=_core.OWN_SCRIPT)


@cache
def own_function(text: str) -> Callable[..., Any]:
    """The engine keeps the code of a function for good, so each is compiled once."""
    function: Callable[..., Any] = own_script(text)
    return function
