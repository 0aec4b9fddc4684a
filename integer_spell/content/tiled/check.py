"""Checks that a floor can be drawn and played."""

from pathlib import Path

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import answers, format_requirement
from integer_spell.content.tiled.artwork import check_pictures
from integer_spell.content.tiled.floor import FloorFile, read_floor
from integer_spell.content.tiled.known_ids import KnownIds
from integer_spell.content.tiled.problems import LimitError, Report, unknown
from integer_spell.content.tiled.things import Found, with_things
from integer_spell.rules.dungeon.reach import surely_reachable
from integer_spell.rules.state.plan import IMPASSABLE, FloorPlan, Light, MonsterSpot, RuneDoor, Thing
from integer_spell.rules.state.variants import every_form
from integer_spell.rules.vocabulary import Cell

_ID_OF = {"id": "monster", "encounter": "encounter", "item": "item", "scene": "scene"}
_KEYS_NEEDED = " in some runs (each locked door needs a key that is not optional)"


def check_floor(path: Path, known: KnownIds, floor_id: str | None = None) -> FloorFile:
    """Reads a floor and reports all its problems. Its plan is left without what was warned of."""
    floor = read_floor(path, floor_id)
    report, plan = floor.report, floor.plan
    if not floor.tidy or not plan:
        return floor
    try:
        check_pictures(floor.tidy, report)
    except LimitError as error:
        report.error(str(error))
    plan = _with_known_settings(plan, known, report)
    # With no tile types to go by, everything would seem to be in a wall.
    types = next((layer for layer in floor.tidy.layers if layer.is_tiletype), None)
    unread = not types or (not types.cells and not report.ok)
    floor.found = [
        Found(_with_known_ids(_with_answers(thing, here), known, here), here, within)
        for thing, here, within in floor.found
        if unread or plan.variants or _has_footing(thing, plan, here)
    ]
    floor.plan = with_things(plan, floor.found)
    if types and not unread:
        for form in every_form(floor.plan):
            found = [each for each in floor.found if each.thing in form.things]
            _check_routes(form, found, report.at(layer=types.name))
        report.problems[:] = dict.fromkeys(report.problems)
    return floor


def _with_known_settings(plan: FloorPlan, known: KnownIds, report: Report) -> FloorPlan:
    if 0 < plan.max_depth < plan.min_depth or plan.max_depth < 0:
        report.warn(f"no depth lies from min_depth {plan.min_depth} to max_depth {plan.max_depth}")
    if plan.region and plan.region not in known["region"]:
        report.warn(f"{unknown('region', plan.region, known['region'])}; the floor may come up in any")
        return replace(plan, region="")
    return plan


def _with_known_ids(thing: Thing, known: KnownIds, report: Report) -> Thing:
    for name, what in _ID_OF.items():
        value = getattr(thing, name, "")
        if value and value not in known[name]:
            report.warn(unknown(f"{what} id", value, known[name]))
            thing = replace(thing, **{name: ""})
    return thing


def _with_answers(thing: Thing, report: Report) -> Thing:
    if isinstance(thing, RuneDoor) and thing.condition and not answers(thing.condition):
        report.error(
            f"the rune door's condition '{format_requirement(thing.condition)}' has no answer below 10,000"
        )
    if isinstance(thing, MonsterSpot) and thing.ward and not answers(thing.ward):
        report.error(f"the ward '{format_requirement(thing.ward)}' has no answer below 10,000")
    return thing


def _has_footing(thing: Thing, plan: FloorPlan, report: Report) -> bool:
    ground = plan.tile(thing.cell)
    if ground in IMPASSABLE and not isinstance(thing, Light):
        where = "water" if ground == "water" else f"a {ground}"
        report.warn(f"the {thing.__struct_config__.tag} is in {where}, so it is left out")
        return False
    return True


def _check_routes(plan: FloorPlan, found: list[Found], report: Report) -> None:
    starts, stairs = plan.cells_of("start"), plan.cells_of("stairs")
    if not starts:
        report.error("there is no start; paint one 'start' tile")
    elif len(starts) > 1:
        report.at(cell=starts[1]).error(f"there are {len(starts)} starts, and a floor has one: {starts[:8]}")
    if not stairs:
        report.error("there are no stairs; paint a 'stairs' tile")
    if not starts:
        return
    reached = surely_reachable(plan)
    why = _KEYS_NEEDED if plan.cells_of("locked_door") else ""
    for cell in stairs:
        if cell not in reached:
            say = report.at(cell=cell).error if reached.isdisjoint(stairs) else report.at(cell=cell).warn
            say(f"the stairs are unreachable from the start{why}")
    # A prize behind an optional key is a fair design, so things are judged by the luckiest run.
    lucky = surely_reachable(_luckiest(plan))
    for thing, here, _ in found:
        if not isinstance(thing, Light) and thing.cell not in lucky:
            here.warn(f"the {thing.__struct_config__.tag} is unreachable from the start")
        if isinstance(thing, MonsterSpot) and (corner := _blocked_corner(thing, plan)):
            here.warn(f"its patrol turns at {corner}, where it cannot stand")


def _luckiest(plan: FloorPlan) -> FloorPlan:
    return replace(plan, things=tuple(replace(thing, chance=100) for thing in plan.things if thing.chance))


def _blocked_corner(monster: MonsterSpot, plan: FloorPlan) -> Cell | None:
    return next((corner for corner in monster.patrol if plan.tile(corner) in IMPASSABLE), None)
