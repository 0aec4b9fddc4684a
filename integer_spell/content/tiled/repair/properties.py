"""Fault: the library crashes on an unset colour, and passes an enum's place in its list off as a number."""

from typing import Annotated, Any

from msgspec import Meta

from integer_spell.content.tiled.limits import DEEPEST_NESTING, MOST_PROPERTIES
from integer_spell.content.tiled.problems import LimitError, quoted
from integer_spell.content.tiled.repair.entries import Colour, Json, completer, converted

# An enum that was saved as a number becomes {NUMBERED_ENUM: that number}.
NUMBERED_ENUM = "place in enum"
_INT64 = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
_FINITE = Annotated[float, Meta(ge=-1e308, le=1e308)]
_SCALARS = {"int": _INT64, "object": _INT64, "float": _FINITE, "bool": bool, "color": Colour}
_property = completer("a property", name="", type="string", value=Any, propertytype="", propertyType="")


def repaired_properties(owner: Json) -> list[Json]:
    return _repaired(owner.get("properties", []), 0)


def _repaired(entries: Any, depth: int) -> list[Json]:
    if depth > DEEPEST_NESTING:
        raise LimitError(f"properties nest deeper than the limit of {DEEPEST_NESTING}")
    if isinstance(entries, dict):  # As in a class, and everywhere before Tiled 1.2.
        entries = [{"name": name, "value": value} for name, value in entries.items()]
    if len(entries := converted(entries, list, "a property")) > MOST_PROPERTIES:
        raise LimitError(f"something has more properties than the limit of {MOST_PROPERTIES}")
    return [_typed(_property(each if isinstance(each, dict) else {"value": each}), depth) for each in entries]


def _typed(entry: Json, depth: int) -> Json:
    """The library passes on the value of a "string" as it is."""
    name, kind, value = entry["name"], entry["type"], entry.get("value", "")
    if isinstance(value, dict | list):
        members = [(each["name"], each["value"]) for each in _repaired(value, depth + 1)]
        value = dict(members) if isinstance(value, dict) or kind == "class" else [item for _, item in members]
    elif value == "":
        value = None if kind == "color" else value
    elif kind == "int" and (entry["propertytype"] or entry["propertyType"]):
        value = {NUMBERED_ENUM: value}
    elif kind in _SCALARS:
        return entry | {"value": converted(value, _SCALARS[kind], f"the property {quoted(name)}")}
    return {"name": name, "type": "string", "value": value}
