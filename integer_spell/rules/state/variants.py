"""A floor's forms: one alternative from each variant set, mirrored or not."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.state.plan import SIZE, Alternative, FloorPlan, Input, MonsterSpot, Thing
from integer_spell.rules.vocabulary import OPPOSITE, Cell


def form_of(plan: FloorPlan, choice: Sequence[Alternative], mirrored: bool = False) -> FloorPlan:
    """Where two sets paint one cell, the later counts."""
    if not plan.variants and not mirrored:
        return plan
    grid = [list(row) for row in plan.rows]
    for x, y, symbol in (cell for alternative in choice for cell in alternative.cells):
        grid[y][x] = symbol
    things = (*plan.things, *(thing for alternative in choice for thing in alternative.things))
    return replace(
        plan,
        rows=tuple("".join(row[::-1] if mirrored else row) for row in grid),
        things=tuple(map(_mirror_of, things)) if mirrored else things,
        variants=(),
        mirror=False,
        chosen=tuple(alternative.name for alternative in choice),
        mirrored=mirrored,
    )


def every_form(plan: FloorPlan) -> Iterator[FloorPlan]:
    """Unmirrored, since a mirror changes no route."""
    for choice in product(*(each.alternatives for each in plan.variants)):
        yield form_of(plan, choice)


def every_choice(plan: FloorPlan) -> list[tuple[str, ...]]:
    """What each form has as `chosen`."""
    return list(product(*([one.name for one in each.alternatives] for each in plan.variants)))


def draw_form(plan: FloorPlan, dice: Dice) -> FloorPlan:
    choice = [dice.pick(each.alternatives) for each in plan.variants]
    return form_of(plan, choice, plan.mirror and dice.roll(1) == 1)


def across(cell: Cell) -> Cell:
    return SIZE - 1 - cell[0], cell[1]


def _mirror_of(thing: Thing) -> Thing:
    thing = replace(thing, cell=across(thing.cell))
    if isinstance(thing, Input):
        return replace(thing, gates=tuple(map(across, thing.gates)))
    if isinstance(thing, MonsterSpot):
        facing = OPPOSITE[thing.facing] if thing.facing in ("left", "right") else thing.facing
        return replace(thing, facing=facing, patrol=tuple(map(across, thing.patrol)))
    return thing
