"""What a pickle holds. Old pickles name the two functions that load, so those must stay here."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pickle import PicklingError, UnpicklingError
from typing import Any

from . import _core
from ._errors import InputError
from ._sessions import own_script

Recipe = tuple[Callable[..., Any], tuple[object, ...]]


def load(version: int, parcel: bytes, checksum: int) -> Any:
    if version > _core.PARCEL_FORMAT:
        raise UnpicklingError(
            f"this was pickled in format {version} by a newer Upstar; "
            f"this one reads formats up to {_core.PARCEL_FORMAT}"
        )
    # The engine trusts the bytes.
    if zlib.crc32(parcel) != checksum or not parcel:
        raise UnpicklingError("this pickle of an Upstar object is damaged")
    return _core.unpack(parcel)


def load_function(text: str) -> Any:
    return own_script(text)


def recipe(x: _core.Held) -> Recipe:
    parcel = _core.pack(x)
    if parcel is None:
        raise PicklingError(
            "cannot pickle this: Upstar pickles values, the positions and moves of its built-in "
            "rulesets, and what `save` can write. For a position of your own, pickle "
            "upstar.value(g), or the arguments that make it"
        )
    return load, (_core.PARCEL_FORMAT, parcel, zlib.crc32(parcel))


def function_recipe(function: _core.Held) -> Recipe:
    """A built-in, or a ruleset such as octal("0.4"), prints as the text that makes it."""
    text = _core.in_ascii(function)
    with suppress(InputError):
        copy = load_function(text)
        if isinstance(copy, _core.Held) and _core.in_ascii(copy) == text:
            return load_function, (text,)
    raise PicklingError(f"cannot pickle {text}, which was defined in Upstar text; pickle the text")
