"""What the language writes with symbols or statements, and Python cannot."""

from contextvars import ContextVar
from typing import Any

from . import _core
from ._objects import Explanation
from ._sessions import Session, own_function

# Where an `explain` statement puts its working, if that is not to be shown.
explanations: ContextVar[list[Explanation] | None] = ContextVar("explanations", default=None)


def nimber(n: int) -> Any:
    """The nimber *n."""
    return _core.nimber(n)


def ordinal_sum(base: object, branch: object) -> Any:
    """The ordinal sum base : branch, in which a move in the base removes the branch."""
    return _core.ordinal_sum(base, branch)


def _explain_text(expression: str) -> Explanation:
    caught: list[Explanation] = []
    token = explanations.set(caught)
    try:
        Session().evaluate(f"explain {expression}")
    finally:
        explanations.reset(token)
    return caught[-1]


def explain(subject: object, /, *arguments: object) -> Explanation:
    """The working behind a game's value, a call of a built-in, or an expression in Upstar text.

    explain(g)
    explain(upstar.outcome, g)
    explain("↑ > *")
    """
    made: Explanation
    if isinstance(subject, str) and not arguments:
        made = _explain_text(subject)
    elif callable(subject):
        names = ", ".join(f"x{number}" for number in range(len(arguments)))
        maker = own_function(f"f -> ({names}) -> explanation(() -> f({names}))")
        made = maker(subject)(*arguments)
    elif arguments:
        raise TypeError("to explain a call, give its function first: explain(upstar.compare, g, h)")
    else:
        made = own_function("g -> explanation(() -> g)")(subject)
    return made


def forget() -> None:
    """Frees the tables of all that can be worked out again. Every object stays valid."""
    _core.forget()
