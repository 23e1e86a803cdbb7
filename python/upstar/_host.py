"""What the engine asks of Python: conversions, input, warnings, and word of a fork or the exit."""

import atexit
import os
import sys
import warnings
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from numbers import Rational, Real
from pathlib import Path
from types import FrameType
from typing import Any

from . import _core, _errors, _graphs, _notebook, _objects, _sessions


def simplified(x: Any) -> object:
    """An object that is one step nearer to those that the binding converts by itself."""
    if hasattr(x, "__upstar__") and not isinstance(x, type):
        return x.__upstar__
    if isinstance(x, str):
        return "".join(x)
    if isinstance(x, Rational):
        return Fraction(int(x.numerator), int(x.denominator))
    if isinstance(x, Real):
        raise TypeError(f"Upstar's numbers are exact: give an int or a Fraction, not the float {x}")
    if isinstance(x, range) and x.step == 1:
        return _core.range_of(x.start, x.stop - 1)
    if isinstance(x, os.PathLike):
        return os.fsdecode(x)
    if _graphs.is_networkx(x):
        return _graphs.from_networkx(x)
    if isinstance(x, Mapping) and not isinstance(x, Set):
        return dict(x)
    if hasattr(x, "tolist") and not isinstance(x, type):  # numpy's arrays and scalars
        return x.tolist()
    if isinstance(x, Iterable) and not isinstance(x, bytes | bytearray | type):
        return list(x)
    if callable(x):
        return _core.function(x, getattr(x, "__name__", type(x).__name__))
    raise TypeError(f"Upstar has nothing like an object of type {type(x).__name__}")


def _depth_of_user() -> int:
    frame: FrameType | None = sys._getframe()
    depth = 0
    while frame is not None and Path(frame.f_code.co_filename).parent == Path(__file__).parent:
        frame, depth = frame.f_back, depth + 1
    return depth


def complain(report: "_core.Report") -> None:
    kind, text, *_ = report
    if kind == "note":
        warnings.warn(text, _errors.Note, stacklevel=_depth_of_user())
    elif (failures := _sessions.failed_checks.get()) is not None:
        failures.append(_errors.exception_of(report))
    else:
        raise _errors.exception_of(report)


def read_line(prompt: str) -> str | None:
    try:
        return input(prompt)
    except EOFError:
        return None


def _after_fork_in_child() -> None:
    _core.after_fork_in_child()
    # As Python's own generator does: otherwise every worker would draw the same numbers.
    _core.reseed()


def start(public: Iterable[Any]) -> None:
    # Tracebacks and pickles then name no private module.
    for each in public:
        each.__module__ = "upstar"
    _core.connect(
        object=_objects.Object,
        game=_objects.Game,
        move=_objects.Move,
        function=_objects.Function,
        collection=_objects.Collection,
        explanation=_objects.Explanation,
        table=_objects.Table,
        fraction=Fraction,
        simplified=simplified,
        show=_notebook.show,
        complain=complain,
        exception_of=_errors.exception_of,
        message_of=_errors.message_of,
        read_line=read_line,
        read_rest=lambda: sys.stdin.read(),
    )
    atexit.register(_core.before_exit)
    os.register_at_fork(
        before=_core.before_fork,
        after_in_parent=_core.after_fork,
        after_in_child=_after_fork_in_child,
    )
