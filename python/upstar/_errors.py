"""The exceptions, and the engine's reports as exceptions."""

from collections.abc import Sequence
from typing import NamedTuple

from . import _core


class Place(NamedTuple):
    """A stretch of Upstar text. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    text: str


class Error(Exception):
    """Any failure of Upstar.

    `message` is the cause alone. If it arose in Upstar text, `place` says where, `callers` has the
    name and place of the innermost calls, and str() shows all three.
    """

    def __init__(
        self,
        text: str,
        message: str | None = None,
        place: Place | None = None,
        callers: Sequence[tuple[str, Place]] = (),
    ) -> None:
        super().__init__(text)
        self.message = text if message is None else message
        self.place = place
        self.callers = list(callers)


class InputError(Error, ValueError):
    """The text or the arguments make no sense."""


class LimitError(Error):
    """The question makes sense, but its answer lies past a limit of time, memory or size."""


class CheckError(Error, AssertionError):
    """A `check` in Upstar text did not hold."""


class Note(UserWarning):
    """The input has a meaning, but perhaps not the one that was intended."""


def exception_of(report: "_core.Report") -> Error:
    kind, text, message, place, callers = report
    return {"limit": LimitError, "check": CheckError}.get(kind, InputError)(
        text,
        message,
        None if place is None else Place(*place),
        [(name, Place(*site)) for name, site in callers],
    )


def message_of(exception: BaseException) -> str:
    if isinstance(exception, Error):
        return exception.message
    return f"{type(exception).__name__}: {exception}"
