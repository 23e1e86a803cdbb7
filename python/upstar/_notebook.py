"""Showing what a script gives, and the cell magic `%%upstar`."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from ._errors import Error
from ._functions import explanations
from ._objects import Explanation
from ._sessions import Session

_RENDERINGS = {
    "text/html": "_repr_html_",
    "image/svg+xml": "_repr_svg_",
    "text/latex": "_repr_latex_",
}


def _shell() -> Any:
    """None outside IPython, which is never imported from here."""
    get_ipython = getattr(sys.modules.get("IPython"), "get_ipython", None)
    return get_ipython and get_ipython()


def _renderings(subject: object, svg: str | None) -> Iterator[tuple[str, str]]:
    if svg is not None:
        yield "image/svg+xml", svg
    for kind, method in _RENDERINGS.items():
        if hasattr(subject, method) and (content := getattr(subject, method)()):
            yield kind, content


def show(text: str, subject: object, svg: str | None) -> None:
    shell = _shell()
    if isinstance(subject, Explanation) and (caught := explanations.get()) is not None:
        caught.append(subject)
    elif hasattr(shell, "kernel") and (bundle := dict(_renderings(subject, svg))):
        shell.display_pub.publish({"text/plain": text, **bundle})
    else:
        print(text)


class _Magic:
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.session = Session()
        self.numbers = count(1)

    def run(self, line: str, cell: str | None = None) -> Any:
        """Runs Upstar text. All the cells of a notebook share their names.

        %%upstar g h   runs the cell as a script, with copies of Python's variables g and h.
        x = %upstar e  gives Python the value of the expression e.
        """
        try:
            if cell is None:
                return self.session.evaluate(line, name="<line>")
            for name in line.replace(",", " ").split():
                self.session[name] = self._variable(name)
            # The magic's own line is the first of the cell.
            return self.session.run("\n" + cell, name=f"<cell {next(self.numbers)}>")
        except Error as error:
            # IPython shows these lines in place of a traceback through this package.
            lines = [str(error), *getattr(error, "__notes__", [])]
            vars(error)["_render_traceback_"] = lines.copy
            raise

    def _variable(self, name: str) -> object:
        with suppress(KeyError):
            return self.shell.user_ns[name]
        raise NameError(f"%%upstar takes the names of Python's variables, and {name!r} is not one")


def load_ipython_extension(shell: Any) -> None:
    """Adds `%%upstar` to IPython. Importing upstar there does so too."""
    if shell.find_cell_magic("upstar") is None:
        shell.register_magic_function(_Magic(shell).run, "line_cell", "upstar")


def load_if_in_ipython() -> None:
    if shell := _shell():
        load_ipython_extension(shell)
