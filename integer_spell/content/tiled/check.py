"""Checks that a floor can be drawn and played."""

from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import format_requirement, some_answers
from integer_spell.content.design.depths import depth_faults
from integer_spell.content.design.faults import Choice, Fault, name_of, variants_named
from integer_spell.content.design.footing import footing_faults, lost_in
from integer_spell.content.design.routes import route_faults
from integer_spell.content.design.wiring import wiring_faults
from integer_spell.content.tiled.artwork import check_pictures
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.floor import FloorFile, read_floor
from integer_spell.content.tiled.known_ids import KnownIds
from integer_spell.content.tiled.layers import cells_of, every_layer, is_tiletype
from integer_spell.content.tiled.problems import LimitError, Report, unknown
from integer_spell.content.tiled.things import Found, with_things
from integer_spell.rules.state.plan import THEOREM_PROPERTIES, FloorPlan, Gate, RuneDoor, Thing
from integer_spell.rules.state.variants import every_form

_ID_OF = {"id": "monster", "encounter": "encounter", "item": "item", "scene": "scene"}
_ID_OF |= dict.fromkeys(THEOREM_PROPERTIES, "theorem")


def check_floor(
    path: Path, known: KnownIds, floor_id: str | None = None, files: Files | None = None
) -> FloorFile:
    """Reads a floor and reports all its problems. Its plan is left without what was warned of."""
    floor = read_floor(path, floor_id, files)
    report, plan = floor.report, floor.plan
    if not floor.tiled_map or not plan:
        return floor
    try:
        check_pictures(floor.tiled_map, floor.files, report)
    except LimitError as error:
        report.error(str(error))
    plan = _with_known_settings(plan, known, report)
    # With no tile types to go by, everything would seem to be in a wall.
    types = next((layer for *_, layer in every_layer(floor.tiled_map.layers) if is_tiletype(layer)), None)
    unread = not types or (not cells_of(types) and not report.ok)
    floor.found = [
        Found(_with_known_ids(thing, known, here), here, within) for thing, here, within in floor.found
    ]
    for thing, here, _ in floor.found:
        _check_conditions(thing, here)
    floor.plan = with_things(plan, floor.found)
    if types and not unread:
        floor.found = _with_footing(floor.plan, floor.found)
        floor.plan = with_things(plan, floor.found)
        _check_forms(floor.plan, floor.found, known, report.at(layer=types.name))
    return floor


def _with_known_settings(plan: FloorPlan, known: KnownIds, report: Report) -> FloorPlan:
    if plan.region and plan.region not in known["region"]:
        report.warn(f"{unknown('region', plan.region, known['region'])}; the floor may come up in any")
        plan = replace(plan, region="")
    for fault in depth_faults(plan, known.dungeons):
        report.warn(fault)
    return plan


def _with_known_ids(thing: Thing, known: KnownIds, report: Report) -> Thing:
    for name, what in _ID_OF.items():
        value = getattr(thing, name, "")
        if value and value not in known[name]:
            report.warn(unknown(f"{what} id", value, known[name]))
            thing = replace(thing, **{name: ""})
    if isinstance(thing, RuneDoor):
        for ward in thing.wards.split():
            if ward not in known["wards"]:
                report.warn(unknown("ward id", ward, known["wards"]))
    return thing


def _check_conditions(thing: Thing, report: Report) -> None:
    for name in ("condition", "ward"):
        requirement = getattr(thing, name, ())
        # What a gate reads may be any number, so whether it opens is a question of its inputs.
        if requirement and not isinstance(thing, Gate) and not some_answers(requirement):
            report.error(
                f"the {name_of(thing)}'s {name} '{format_requirement(requirement)}' has no answer "
                "below 10,000, and names none"
            )
    if isinstance(thing, RuneDoor | Gate):
        is_rolled = not thing.condition and (isinstance(thing, RuneDoor) or thing.roll)
        if is_rolled and (thing.riddle or thing.riddle_ja):
            report.warn("it has a riddle but no condition, so the riddle will not fit the one that is rolled")
    if isinstance(thing, RuneDoor) and thing.condition and (thing.wards or thing.double):
        report.warn("it has a condition, so its 'wards' and 'double' do nothing")


def _is_in(found: Found, plan: FloorPlan, choice: Choice) -> bool:
    names = (each.name for each in plan.variants)
    return found.within is None or found.within in zip(names, choice, strict=True)


def _with_footing(plan: FloorPlan, found: list[Found]) -> list[Found]:
    """Without the things that have none in any form."""
    forms, kept = list(every_form(plan)), []
    for each in found:
        its_own = [form for form in forms if _is_in(each, plan, form.chosen)]
        if its_own and all(lost_in(each.thing, form) for form in its_own):
            ground = lost_in(each.thing, its_own[0])
            each.report.warn(f"the {name_of(each.thing)} is in {ground}, so it is left out")
        else:
            kept.append(each)
    return kept


def _check_forms(plan: FloorPlan, found: list[Found], known: KnownIds, report: Report) -> None:
    """Each fault is told once, with the variants that have it."""
    forms_with: dict[Fault, dict[Choice, None]] = defaultdict(dict)
    for form in every_form(plan):
        for fault in (*route_faults(form, known.floor_magic), *footing_faults(form), *wiring_faults(form)):
            forms_with[fault][form.chosen] = None
    for fault, forms in forms_with.items():
        first = next(iter(forms))
        places = (each.report for each in found if each.thing == fault.thing and _is_in(each, plan, first))
        here = next(places, report.at(cell=fault.cell))
        say = here.error if fault.severity == "error" else here.warn
        say(variants_named(plan.variants, forms) + fault.message)
