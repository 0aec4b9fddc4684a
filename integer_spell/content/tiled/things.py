"""Turns a map's objects into the things of a plan."""

from collections import defaultdict
from typing import Any, NamedTuple, TypeVar, get_args

from msgspec.structs import replace
from pytiled_parser import TiledMap
from pytiled_parser.tiled_object import Ellipse, Polygon, Polyline, Rectangle, Text, TiledObject
from pytiled_parser.tiled_object import Tile as TileObject

from integer_spell.content.design.limits import excess_of
from integer_spell.content.tiled.fields import read_fields
from integer_spell.content.tiled.grid import on_floor
from integer_spell.content.tiled.layers import Within, objects_of, place_of, within_of
from integer_spell.content.tiled.problems import LimitError, Report, label_of, quoted, unknown
from integer_spell.content.tiled.tiles import box_of, outline_of
from integer_spell.content.tiled.variants import together
from integer_spell.rules.state.plan import MOST_GATES, FloorPlan, Input, Sign, Thing
from integer_spell.rules.vocabulary import Cell

THING_CLASSES: dict[str, type[Thing]] = {kind.__struct_config__.tag: kind for kind in get_args(Thing)}
PATROL_CLASS = "patrol"
MOST_CORNERS = 256
GATE_PROPERTIES = ("gate", *(f"gate{number}" for number in range(2, MOST_GATES + 1)))
T = TypeVar("T")
# What each id or name stands for, and the alternative that it is in.
Targets = dict[str, list[tuple[T, Within | None]]]


class Found(NamedTuple):
    """A thing, the place to report its problems at, and the alternative that it is in."""

    thing: Thing
    report: Report
    within: Within | None = None


def class_of(placed: TiledObject) -> str:
    return placed.class_.strip().casefold()


def read_things(tiled_map: TiledMap, report: Report) -> list[Found]:
    objects = [(trail, placed, _centre(placed, tiled_map)) for trail, placed in objects_of(tiled_map)]
    # A beat or a gate is named by its id or its name. Gates of one name, as in alternatives, are all meant.
    beats: Targets[list[Cell]] = defaultdict(list)
    gates: Targets[Cell] = defaultdict(list)
    for trail, placed, cell in objects:
        for name in (str(placed.id), placed.name):
            if isinstance(placed, Polygon | Polyline):
                corners = [_cell(*point, tiled_map) for point in outline_of(placed, tiled_map)]
                beats[name].append((corners, within_of(trail)))
            if class_of(placed) == "gate" and on_floor(cell):
                gates[name].append((cell, within_of(trail)))
    found = []
    for trail, placed, cell in objects:
        here, within = report.at(place_of(trail), label_of(placed.id, placed.name), cell), within_of(trail)
        kind = THING_CLASSES.get(class_of(placed))
        if not kind:
            _warn_of_other(placed, placed.visible and all(layer.visible for layer in trail), here)
        elif not on_floor(cell):
            here.warn(f"the {class_of(placed)} is outside the floor, so it is left out")
        else:
            _warn_of_looks(placed, tiled_map, here)
            values = _values(kind, placed, gates, within, here)
            if "patrol" in values:
                values["patrol"] = _beat(values["patrol"], beats, within, here)
            found.append(Found(kind(cell=cell, **values), here, within))
    if excess := excess_of([each.thing for each in found]):
        raise LimitError(excess)
    return found


def with_things(plan: FloorPlan, found: list[Found]) -> FloorPlan:
    """The plan with each thing in its base or in its alternative."""

    def things(within: Within | None) -> tuple[Thing, ...]:
        return tuple(each.thing for each in found if each.within == within)

    variants = []
    for each in plan.variants:
        filled = (replace(one, things=things(Within(each.name, one.name))) for one in each.alternatives)
        variants.append(replace(each, alternatives=tuple(filled)))
    return replace(plan, things=things(None), variants=tuple(variants))


def _values(
    kind: type[Thing], placed: TiledObject, gates: Targets[Cell], within: Within | None, report: Report
) -> dict[str, Any]:
    properties = dict(placed.properties)
    if kind is Sign and isinstance(placed, Text) and not properties.get("text"):
        properties["text"] = placed.text
    if not issubclass(kind, Input):
        return read_fields(kind, properties, report)
    wires = {
        name: properties.pop(name) for name in list(properties) if name.strip().casefold() in GATE_PROPERTIES
    }
    return read_fields(kind, properties, report) | {"gates": _wired(wires, gates, within, report)}


def _wired(
    wires: dict[str, Any], gates: Targets[Cell], within: Within | None, report: Report
) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for name, reference in wires.items():
        if reference in (0, ""):  # Tiled's unset object reference.
            continue
        named = gates.get(str(reference), [])
        met = [cell for cell, place in named if together(place, within)]
        if not met:
            fault = "is in another alternative of the same set" if named else "is no gate of this floor"
            report.warn(f"its {name} {quoted(reference)} {fault}, so that wire does nothing")
        cells += met
    if len(set(cells)) > MOST_GATES:
        report.error(f"it is wired to more gates than the limit of {MOST_GATES}")
    return tuple(dict.fromkeys(cells))


def _beat(
    reference: Any, beats: Targets[list[Cell]], within: Within | None, report: Report
) -> tuple[Cell, ...]:
    if reference == 0:  # Tiled's unset object reference.
        return ()
    named = beats.get(str(reference))
    if not named:
        report.warn(f"its patrol {quoted(reference)} is no polyline or polygon of this map")
        return ()
    corners = next((corners for corners, place in reversed(named) if place == within), named[-1][0])
    if len(corners) > MOST_CORNERS:
        raise LimitError(f"the patrol {quoted(reference)} has more corners than the limit of {MOST_CORNERS}")
    if not all(map(on_floor, corners)):
        report.warn(f"its patrol {quoted(reference)} leaves the floor, so it is left out")
        return ()
    return tuple(corners)


def _warn_of_other(placed: TiledObject, shown: bool, report: Report) -> None:
    if class_of(placed) == PATROL_CLASS:
        if not isinstance(placed, Polygon | Polyline):
            report.warn("a patrol must be a polyline or a polygon")
    elif placed.class_:
        outcome = "it is only drawn" if isinstance(placed, TileObject) else "it does nothing"
        report.warn(f"{unknown('class', placed.class_, [*THING_CLASSES, PATROL_CLASS])}; {outcome}")
    elif isinstance(placed, Text):
        if shown:
            report.warn("text is not drawn; give it the class 'sign', or hide it if it is only a note")
    elif not isinstance(placed, TileObject):
        report.warn("it has no class, so it does nothing")
    elif placed.properties:
        report.warn("it has no class, so it is only drawn and its properties do nothing")


def _warn_of_looks(placed: TiledObject, tiled_map: TiledMap, report: Report) -> None:
    if not placed.visible:
        report.warn(f"the {class_of(placed)} is hidden, but still counts; a chance of 0 leaves it out")
    if isinstance(placed, Rectangle | Ellipse) and max(placed.size) >= 2 * tiled_map.tile_size.width:
        report.warn(f"the {class_of(placed)} covers several cells, and stands only on this one")


def _centre(placed: TiledObject, tiled_map: TiledMap) -> Cell:
    left, top, right, bottom = box_of(placed, tiled_map)
    return _cell((left + right) / 2, (top + bottom) / 2, tiled_map)


def _cell(x: float, y: float, tiled_map: TiledMap) -> Cell:
    return int(x // tiled_map.tile_size.width), int(y // tiled_map.tile_size.width)
