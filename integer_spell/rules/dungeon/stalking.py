"""How monsters hunt the pair. A flanker is quick and quiet, and comes from behind with a step's warning."""

from collections.abc import Sequence
from itertools import islice

from integer_spell.rules.dungeon.bands import line_from
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ways import toward
from integer_spell.rules.state.cells import bit, floods, mask_of, neighbour, spread
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS, Cell, Direction

# From this many steps away, a flanker darts past the pair.
_DART = 2


def is_flanker(context: Context, monster: Monster) -> bool:
    return monster.movement == "flank" and context.tuning.chasing == "stalking"


def is_stalking(context: Context, monster: Monster) -> bool:
    return monster.alert > 0 and is_flanker(context, monster)


def is_ahead(floor: Floor, cell: Cell) -> bool:
    """Within the quarter that the master faces."""
    (ahead_x, ahead_y), dx, dy = STEPS[floor.facing], cell[0] - floor.cell[0], cell[1] - floor.cell[1]
    return dx * ahead_x + dy * ahead_y >= max(1, abs(dx * ahead_y + dy * ahead_x))


def goes_unseen(context: Context, monster: Monster) -> bool:
    """A stalker is seen only by facing it, or once it is about to spring."""
    return (
        is_stalking(context, monster) and not monster.poised and not is_ahead(context.run.floor, monster.cell)
    )


def dart_behind(floor: Floor, band: Sequence[Monster], passable: int) -> bool:
    """Over the pair's heads or between their feet, if there is room there for its whole band."""
    leader, behind = band[0], neighbour(floor.cell, STEPS[OPPOSITE[floor.facing]])
    others = mask_of(monster.cell for monster in floor.monsters if not any(monster is each for each in band))
    free = passable & ~others & ~bit(floor.cell)
    is_near = any(ring & bit(floor.cell) for ring in islice(floods(bit(leader.cell), passable), _DART + 1))
    cells = line_from(behind, len(band), free) if is_near and free & bit(behind) else []
    if len(cells) < len(band):
        return False
    for monster, cell in zip(band, cells, strict=True):
        monster.cell, monster.facing, monster.poised = cell, floor.facing, True
    leader.energy = 0
    return True


def hunt(floor: Floor, monster: Monster, passable: int) -> Direction | None:
    # It makes for both of the pair's cells, which stepping to and fro does not change.
    is_beside = spread(bit(monster.cell)) & bit(floor.cell)
    goals = bit(floor.cell) if is_beside else bit(floor.cell) | bit(floor.follower_cell) & passable
    return toward(monster.cell, goals, passable) or toward(monster.cell, bit(floor.cell), passable)
