"""Whether each thing stands on ground that it can."""

from collections.abc import Iterator

from integer_spell.content.design.faults import Fault, ground_named, name_of
from integer_spell.rules.dungeon.reach import blocks_the_start
from integer_spell.rules.state.plan import (
    FLAMMABLE,
    IMPASSABLE,
    BossSpot,
    Brazier,
    FloorPlan,
    Gate,
    Lever,
    Light,
    MonsterSpot,
    RuneStone,
    Secret,
    Thing,
    TileType,
)

# Where a thing may be besides open ground. Any other may lie under what burns.
_ALSO_IN: dict[type[Thing], tuple[TileType, ...]] = {
    MonsterSpot: (),
    BossSpot: (),
    Light: ("wall", "water", "pit", *FLAMMABLE),
    Lever: ("wall", "water", "pit", *FLAMMABLE),
    Brazier: ("water", "pit"),
    RuneStone: ("water", "pit"),
    Gate: ("water", *FLAMMABLE),
    Secret: ("wall", *FLAMMABLE),
}


def lost_in(thing: Thing, form: FloorPlan) -> str:
    """Such as "a wall". Empty if the thing can be where it is."""
    if blocks_the_start(thing, form):
        return "the start cell"
    ground, also_in = form.tile(thing.cell), _ALSO_IN.get(type(thing), FLAMMABLE)
    if ground not in IMPASSABLE or ground in also_in:
        return ""
    is_in_a_secret_way = ground == "wall" and any(
        isinstance(each, Secret) and each.cell == thing.cell for each in form.things
    )
    if is_in_a_secret_way and "paper" in also_in:
        return ""
    return ground_named(ground)


def footing_faults(form: FloorPlan) -> Iterator[Fault]:
    for thing in form.things:
        if ground := lost_in(thing, form):
            yield Fault(f"the {name_of(thing)} is in {ground}; move it, or put it in an alternative", thing)
        corners = thing.patrol if isinstance(thing, MonsterSpot) else ()
        if corner := next((each for each in corners if form.tile(each) in IMPASSABLE), None):
            yield Fault(f"its patrol turns at {corner}, where it cannot stand", thing)
