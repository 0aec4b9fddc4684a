"""Fault: the library requires attributes that Tiled leaves out, and checks the type of none."""

from collections.abc import Callable
from typing import Annotated, Any, TypedDict

import msgspec
from msgspec import Meta

from integer_spell.content.tiled.problems import FloorError, quoted

Json = dict[str, Any]
Count = Annotated[int, Meta(ge=0, lt=2**32)]
Colour = Annotated[str, Meta(pattern=r"\A#?([0-9a-fA-F]{2}){3,4}\Z")]
_KINDS = {bool: bool, str: str, int: Count, float: Annotated[float, Meta(ge=-1e7, le=1e7)], list: list[Json]}


def converted(data: object, kind: Any, what: str) -> Any:
    try:
        return msgspec.convert(data, kind, strict=False)
    except msgspec.ValidationError as error:
        raise FloorError(f"{what} is not as Tiled saves it: {quoted(str(error), 160)[1:-1]}") from error


def stated(entry: Json) -> Json:
    """Fault: an empty attribute, such as an unset colour, crashes it."""
    return {key: value for key, value in entry.items() if value != ""}


def classed(entry: Json) -> Json:
    """Tiled 1.9 writes `class` for the `type` of an object or a tile."""
    return entry | {"type": entry["class"]} if entry.get("class") else entry


def completer(what: str, **attributes: Any) -> Callable[[Json], Json]:
    """Makes a function that keeps these attributes of an entry. Each is given as its default, or its type."""
    defaults = {key: value for key, value in attributes.items() if type(value) in _KINDS}
    kinds = {key: _KINDS.get(type(value), value) for key, value in attributes.items()}
    shape = TypedDict("shape", kinds, total=False)  # type: ignore[misc]
    return lambda entry: defaults | converted(stated(entry), shape, what)
