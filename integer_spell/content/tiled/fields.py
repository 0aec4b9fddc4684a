"""Fills the fields of a plan's structs from Tiled properties."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.inspect import LiteralType, StrType, UnionType, type_info
from pytiled_parser import Color, Properties
from pytiled_parser.util import parse_color

from integer_spell.arithmetic.conditions import Requirement, parse_requirement
from integer_spell.content.tiled.problems import FloorError, Report, quoted, unknown
from integer_spell.content.tiled.repair.entries import Colour
from integer_spell.content.tiled.repair.properties import NUMBERED_ENUM

_AS_STRING = "in Tiled's Custom Types Editor set its 'Save as' to String, and choose the value again"
# These fields come from the map itself, not from a property.
_NOT_PROPERTIES = {
    "Placed": {"cell"},
    "Input": {"gates"},
    "FloorPlan": {"id", "rows", "things", "art", "variants", "chosen", "mirrored"},
}


@cache
def property_fields(struct: type[Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    hidden = set().union(*(_NOT_PROPERTIES.get(base.__name__, set()) for base in struct.__mro__))
    return {field.name: field for field in msgspec.structs.fields(struct) if field.name not in hidden}


@cache
def choices_of(annotation: Any) -> tuple[str, ...]:
    """The words that a field may hold. None, if it is not a choice of words."""
    info = type_info(annotation)
    options = info.types if isinstance(info, UnionType) else (info,)
    return tuple(str(word) for option in options if isinstance(option, LiteralType) for word in option.values)


def read_fields(struct: type[Struct], properties: Properties, report: Report) -> dict[str, Any]:
    """Arguments for the struct. A property that is empty, unknown or faulty leaves the default."""
    fields = property_fields(struct)
    values = {}
    for written, value in properties.items():
        name = written.strip().casefold()
        if name not in fields:
            report.warn(unknown("property", written, fields))
        elif isinstance(value, dict) and NUMBERED_ENUM in value:
            report.error(f"the property {name!r} is an enum saved as a number; {_AS_STRING}")
        elif value is not None and not (isinstance(value, str) and not value.strip()):
            try:
                values[name] = _READERS[name](value) if name in _READERS else _plain(value, fields[name].type)
            except (ValueError, FloorError, msgspec.ValidationError) as error:
                report.error(f"the property {name!r} cannot be {quoted(value)}: {error}")
    return values


def _plain(value: Any, annotation: Any) -> Any:
    if choices := choices_of(annotation):
        word = str(value).strip().casefold()
        if word not in choices:
            raise ValueError(unknown("choice", word, choices))
        return word
    if type(value) is int and isinstance(type_info(annotation), StrType):
        value = str(value)  # A sign that says 17 is the same whichever type Tiled gave its text.
    return msgspec.convert(value, annotation, strict=False)


def _chance(value: Any) -> int:
    try:
        share = msgspec.convert(value, float, strict=False)
    except msgspec.ValidationError:
        share = None
    if share is None or not 0 <= share <= 1:
        raise ValueError("a chance runs from 0 to 1, as in 0.25")
    # Rounding must not make an optional thing certain, or impossible.
    return round(share * 100) if share in (0, 1) else min(99, max(1, round(share * 100)))


def _requirement(value: Any) -> Requirement:
    return parse_requirement(msgspec.convert(value, str))


def _colour(value: Any) -> tuple[int, ...]:
    try:
        return (
            value if isinstance(value, Color) else parse_color(msgspec.convert(str(value).strip(), Colour))
        )[:3]
    except msgspec.ValidationError:
        raise ValueError("it must be a colour such as '#ffc878'") from None


_READERS: dict[str, Callable[[Any], Any]] = {
    "chance": _chance,
    "condition": _requirement,
    "ward": _requirement,
    "colour": _colour,
    # A reference to another object, which `things` follows.
    "patrol": lambda reference: reference,
}
