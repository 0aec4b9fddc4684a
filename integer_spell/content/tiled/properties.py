"""Tiled's custom properties, as plain values."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct

from integer_spell.content.tiled.limits import DEEPEST_NESTING, MOST_PROPERTIES
from integer_spell.content.tiled.problems import FloorError, LimitError, quoted
from integer_spell.content.tiled.schema import RawProperties, converted

Properties = dict[str, Any]
Rgba = tuple[int, int, int, int]

_FINITE = Annotated[float, Meta(ge=-1e308, le=1e308)]
_INT64 = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
_SCALARS: dict[str, Any] = {"int": _INT64, "object": _INT64, "float": _FINITE, "bool": bool}


class _Property(Struct):
    name: str = ""
    type: str = "string"
    value: Any = ""


def read_properties(raw: RawProperties, depth: int = 0) -> Properties:
    """A class becomes a dict, a colour (r, g, b, a) or None, and an object reference its id."""
    if len(raw) > MOST_PROPERTIES:
        raise LimitError(f"something has more properties than the limit of {MOST_PROPERTIES}")
    if isinstance(raw, dict):
        return {name: _untyped(value, depth) for name, value in raw.items()}
    entries = converted(raw, list[_Property], "a property")
    return {entry.name: _typed(entry, depth) for entry in entries}


def parse_colour(text: str) -> Rgba | None:
    """Tiled writes #rrggbb or #aarrggbb, and nothing for a colour that is unset."""
    if not text:
        return None
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise FloorError(f"{quoted(text)} is not a colour such as '#ffc878'")
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


def _typed(entry: _Property, depth: int) -> Any:
    _check_depth(depth)
    what = f"the property {quoted(entry.name)}"
    if entry.type == "class" and isinstance(entry.value, list | dict):
        return read_properties(entry.value, depth + 1)
    if entry.type == "list":
        return [_typed(item, depth + 1) for item in converted(entry.value, list[_Property], what)]
    if entry.type == "color":
        return parse_colour(converted(entry.value, str, what))
    if entry.type in _SCALARS:
        return converted(0 if entry.value == "" else entry.value, _SCALARS[entry.type], what)
    return _untyped(entry.value, depth)


def _untyped(value: Any, depth: int) -> Any:
    """JSON gives no types for the members of a class, other than for the items of a list."""
    _check_depth(depth)
    if isinstance(value, dict):
        if value.keys() - {"propertytype"} == {"type", "value"}:
            return _typed(converted(value, _Property, "a list's item"), depth + 1)
        return read_properties(value, depth + 1)
    if isinstance(value, list):
        return [_untyped(item, depth + 1) for item in value]
    return value


def _check_depth(depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise LimitError(f"properties nest deeper than the limit of {DEEPEST_NESTING}")
