"""usage: python -m upstar._stubs FILE

Writes the package's type stubs, with each built-in as the registry describes it.
"""

import builtins
import sys
import textwrap
from collections.abc import Iterator
from inspect import Parameter, isfunction
from pathlib import Path

import upstar

from ._builtins import RECORDS, Record, member


def _type_name(x: object) -> str:
    """Python's own types are qualified, as built-ins such as `str` hide their names."""
    name = type(x).__name__
    if isinstance(x, list):
        return "builtins.list[Any]"
    return f"builtins.{name}" if hasattr(builtins, name) else name


def _declaration(record: Record) -> str:
    docstring = record.docstring().replace("\\", "\\\\").replace('"""', r"\"\"\"")
    docstring = f'"""{docstring}\n"""'
    if not isfunction(member(record.name)):
        return f"{record.name}: {_type_name(member(record.name))}\n{docstring}"
    named, rest = [], []
    for parameter in record.signature().parameters.values():
        if parameter.kind is Parameter.VAR_POSITIONAL:
            rest = [f"*{parameter.name}: Any"]
        else:
            default = "" if parameter.default is Parameter.empty else " = ..."
            named.append(f"{parameter.name}: Any{default}")
    parameters = ", ".join([*named, "/", *rest] if named else rest)
    # The language has no declared types, but its predicates are named alike.
    result = "builtins.bool" if record.name.startswith(("is_", "has_")) else "Any"
    return f"def {record.name}({parameters}) -> {result}:\n{textwrap.indent(docstring, '    ')}"


def _lines() -> Iterator[str]:
    yield '"""Written by upstar._stubs from the registry of built-ins."""\n'
    yield "import builtins\nfrom fractions import Fraction\nfrom typing import Any\n"
    source = Path(upstar.__file__).read_text(encoding="utf-8")
    for line in source.splitlines():
        if line.startswith("from ._"):
            yield line
    yield f"\n__version__: builtins.str\n__all__ = {upstar.__all__!r}"
    for record in RECORDS.values():
        yield "\n" + _declaration(record)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("\n".join(_lines()) + "\n", encoding="utf-8")
