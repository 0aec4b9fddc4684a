"""Bands: monsters that stand, walk and fight together."""

from collections.abc import Sequence

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit, cells_in, mask_of, spread
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.units import Monster
from integer_spell.rules.tables.rows import EncounterRow
from integer_spell.rules.tuning import Tuning
from integer_spell.rules.vocabulary import STEPS, Cell


def most_puzzles(tuning: Tuning, depth: int) -> int:
    """How many wards, and natures that concern the integer, an ordinary fight may have."""
    return 1 + sum(0 < each <= depth for each in (tuning.two_puzzles_depth, tuning.three_puzzles_depth))


def draw_encounter(context: Context, dice: Dice) -> EncounterRow | None:
    """One of the region's, by weight. It favours new faces, and repeats no band while there are others."""
    region, depth = context.run.floor.region, max(1, context.run.depth)
    rows = [
        row
        for row in context.content.encounters.values()
        if row.weight and row.region in (region, "") and row.min_depth <= depth
    ]
    rows += _loners(context)
    if context.is_easing_in:
        rows = [row for row in rows if len(row.members) <= 2] or rows
    floor = context.run.floor
    tags = {monster.id: monster.tag for monster in floor.monsters}
    met = {(tags[leader], *(each.tag for each in band)) for leader, band in followers_of(floor).items()}
    rows = [row for row in rows if tuple(row.members) not in met] or rows
    kinds = set(tags.values())

    def weight(row: EncounterRow) -> int:
        """From six times its own, for all new faces, down to its own."""
        return row.weight * (6 - 5 * sum(member in kinds for member in row.members) // len(row.members))

    return dice.weighted(rows, [weight(row) for row in rows]) if rows else None


def _loners(context: Context) -> list[EncounterRow]:
    """The region's monsters that no encounter names, such as a player's own, come alone."""
    content = context.content
    banded = {member for row in content.encounters.values() for member in row.members}
    return [
        EncounterRow(id=row.id, members=(row.id,), weight=row.weight)
        for row in content.monsters.values()
        if banded
        and row.weight
        and row.kind != "boss"
        and row.id not in banded
        and row.region in (context.run.floor.region, "")
    ]


def line_from(first: Cell, length: int, free: int) -> list[Cell]:
    """Cells for a band to stand on, each next to one before it. Fewer if there is no room."""
    cells = [first]
    while len(cells) < length:
        free &= ~mask_of(cells)
        room = spread(bit(cells[-1])) & free or spread(mask_of(cells)) & free
        if not room:
            break
        cells.append(cells_in(room)[0])
    return cells


def followers_of(floor: Floor) -> dict[int, list[Monster]]:
    """By the id of each monster that leads or is alone. The first of a band on the floor leads it."""
    bands: dict[int, list[Monster]] = {}
    for monster in floor.monsters:
        bands.setdefault(monster.band or -monster.id, []).append(monster)
    return {leader.id: followers for leader, *followers in bands.values()}


def trail(followers: Sequence[Monster], vacated: Cell) -> list[Monster]:
    """One after another, they step into the cell that was last left. Gives those who were not next to it."""
    waiting = list(followers)
    while follower := next((each for each in waiting if spread(bit(each.cell)) & bit(vacated)), None):
        waiting.remove(follower)
        step = (vacated[0] - follower.cell[0], vacated[1] - follower.cell[1])
        follower.facing = next(way for way, each in STEPS.items() if each == step)
        follower.cell, vacated = vacated, follower.cell
    return waiting
