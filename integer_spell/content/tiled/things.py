"""Turns a map's objects into the things of a plan."""

from collections import defaultdict
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from integer_spell.content.tiled.fields import read_fields
from integer_spell.content.tiled.limits import MOST_REQUIREMENTS
from integer_spell.content.tiled.objects import MapObject
from integer_spell.content.tiled.problems import LimitError, Report, quoted, unknown
from integer_spell.content.tiled.tidy import TidyMap
from integer_spell.content.tiled.variants import Within, together
from integer_spell.rules.state.plan import (
    MOST_GATES,
    MOST_THINGS,
    SIZE,
    Alternative,
    FloorPlan,
    Input,
    Thing,
    VariantSet,
)
from integer_spell.rules.vocabulary import Cell

THING_CLASSES: dict[str, type[Thing]] = {kind.__struct_config__.tag: kind for kind in get_args(Thing)}
PATROL_CLASS = "patrol"
MOST_CORNERS = 256
GATE_PROPERTIES = ("gate", *(f"gate{number}" for number in range(2, MOST_GATES + 1)))


class Found(NamedTuple):
    """A thing, the place to report its problems at, and the alternative that it is in."""

    thing: Thing
    report: Report
    within: Within | None = None


def class_of(placed: MapObject) -> str:
    return placed.class_.strip().casefold()


def read_things(tidy: TidyMap, report: Report) -> list[Found]:
    objects = [(layer, placed) for layer in tidy.layers for placed in layer.objects]
    # A monster names its beat by the path's id or by its name.
    paths: dict[str, MapObject] = {placed.raw.name: placed for _, placed in objects if placed.is_path}
    paths |= {str(placed.raw.id): placed for _, placed in objects if placed.is_path}
    # An input names its gate likewise. Gates of one name, as in different alternatives, are all meant.
    gates = defaultdict(list)
    for layer, placed in objects:
        if class_of(placed) == "gate" and _on_floor(cell := _centre(placed, tidy)):
            for name in (str(placed.raw.id), placed.raw.name):
                gates[name].append((cell, layer.look.within))
    found = []
    for layer, placed in objects:
        cell = _centre(placed, tidy)
        here = report.at(layer.label, placed.label, cell)
        kind = THING_CLASSES.get(class_of(placed))
        if not kind:
            _warn_of_class(placed, here)
        elif not _on_floor(cell):
            here.warn(f"the {class_of(placed)} is outside the floor, so it is left out")
        else:
            wires = {
                name: value
                for name, value in placed.properties.items()
                if issubclass(kind, Input) and name.strip().casefold() in GATE_PROPERTIES
            }
            values = read_fields(kind, {k: v for k, v in placed.properties.items() if k not in wires}, here)
            if wires:
                values["gates"] = _wired(wires, gates, layer.look.within, here)
            if "patrol" in values:
                values["patrol"] = _beat(values["patrol"], paths, tidy, here)
            found.append(Found(kind(cell=cell, **values), here, layer.look.within))
    _check_limits([each.thing for each in found])
    return found


def with_things(plan: FloorPlan, found: list[Found]) -> FloorPlan:
    """The plan with each thing in its base or in its alternative."""

    def things(within: Within | None) -> tuple[Thing, ...]:
        return tuple(each.thing for each in found if each.within == within)

    def filled(name: str, alternatives: tuple[Alternative, ...]) -> VariantSet:
        return VariantSet(
            name, tuple(replace(one, things=things(Within(name, one.name))) for one in alternatives)
        )

    return replace(
        plan,
        things=things(None),
        variants=tuple(filled(each.name, each.alternatives) for each in plan.variants),
    )


def _wired(
    wires: dict[str, Any],
    gates: dict[str, list[tuple[Cell, Within | None]]],
    within: Within | None,
    report: Report,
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


def _centre(placed: MapObject, tidy: TidyMap) -> Cell:
    left, top, right, bottom = placed.box
    return _cell((left + right) / 2, (top + bottom) / 2, tidy)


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
