"""Turns a map's objects into the things of a plan."""

from typing import Any, NamedTuple, get_args

from integer_spell.content.tiled.fields import read_fields
from integer_spell.content.tiled.limits import MOST_REQUIREMENTS
from integer_spell.content.tiled.objects import MapObject
from integer_spell.content.tiled.problems import LimitError, Report, quoted, unknown
from integer_spell.content.tiled.tidy import TidyMap
from integer_spell.rules.state.plan import MOST_THINGS, SIZE, Thing
from integer_spell.rules.vocabulary import Cell

THING_CLASSES: dict[str, type[Thing]] = {kind.__struct_config__.tag: kind for kind in get_args(Thing)}
PATROL_CLASS = "patrol"
MOST_CORNERS = 256


class Found(NamedTuple):
    """A thing, and the place to report its problems at."""

    thing: Thing
    report: Report


def class_of(placed: MapObject) -> str:
    return placed.class_.strip().casefold()


def read_things(tidy: TidyMap, report: Report) -> list[Found]:
    objects = [(layer, placed) for layer in tidy.layers for placed in layer.objects]
    # A monster names its beat by the path's id or by its name.
    paths: dict[str, MapObject] = {placed.raw.name: placed for _, placed in objects if placed.is_path}
    paths |= {str(placed.raw.id): placed for _, placed in objects if placed.is_path}
    found = []
    for layer, placed in objects:
        left, top, right, bottom = placed.box
        cell = _cell((left + right) / 2, (top + bottom) / 2, tidy)
        here = report.at(layer.name, placed.label, cell)
        kind = THING_CLASSES.get(class_of(placed))
        if not kind:
            _warn_of_class(placed, here)
        elif not _on_floor(cell):
            here.warn(f"the {class_of(placed)} is outside the floor, so it is left out")
        else:
            values = read_fields(kind, placed.properties, here)
            if "patrol" in values:
                values["patrol"] = _beat(values["patrol"], paths, tidy, here)
            found.append(Found(kind(cell=cell, **values), here))
    _check_limits([thing for thing, _ in found])
    return found


def _warn_of_class(placed: MapObject, report: Report) -> None:
    if class_of(placed) == PATROL_CLASS:
        if not placed.is_path:
            report.warn("a patrol must be a polyline or a polygon")
    elif placed.class_:
        outcome = "it is only drawn" if placed.tile else "it does nothing"
        report.warn(f"{unknown('class', placed.class_, [*THING_CLASSES, PATROL_CLASS])}; {outcome}")
    elif not placed.raw.gid and placed.raw.text is None:
        report.warn("it has no class, so it does nothing")


def _beat(reference: Any, paths: dict[str, MapObject], tidy: TidyMap, report: Report) -> tuple[Cell, ...]:
    if reference == 0:  # Tiled's unset object reference.
        return ()
    path = paths.get(str(reference))
    if not path:
        report.warn(f"its patrol {quoted(reference)} is no polyline or polygon of this map")
        return ()
    if len(path.outline) > MOST_CORNERS:
        raise LimitError(f"the patrol {path.label} has more corners than the limit of {MOST_CORNERS}")
    corners = tuple(_cell(x, y, tidy) for x, y in path.outline)
    if not all(map(_on_floor, corners)):
        report.warn(f"its patrol {path.label} leaves the floor, so it is left out")
        return ()
    return corners


def _check_limits(things: list[Thing]) -> None:
    if len(things) > MOST_THINGS:
        raise LimitError(f"the floor has {len(things)} things, over the limit of {MOST_THINGS}")
    requirements = {getattr(thing, name, ()) for thing in things for name in ("ward", "condition")}
    if len(requirements - {()}) > MOST_REQUIREMENTS:
        raise LimitError(f"the floor has more different conditions than the limit of {MOST_REQUIREMENTS}")


def _cell(x: float, y: float, tidy: TidyMap) -> Cell:
    return int(x // tidy.tile_size), int(y // tidy.tile_size)


def _on_floor(cell: Cell) -> bool:
    return all(0 <= part < SIZE for part in cell)
