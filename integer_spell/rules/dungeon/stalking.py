"""How monsters hunt the pair. A flanker is quick and quiet, and comes from behind with a step's warning."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ways import toward
from integer_spell.rules.state.cells import bit, neighbour, spread
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS, Cell, Direction

# The longest way round that a flanker will take, and the steps after which it gives up and charges.
_DETOUR, _PATIENCE = 24, 16


def is_stalking(context: Context, monster: Monster) -> bool:
    is_flanker = monster.movement == "flank" and context.tuning.chasing == "stalking"
    return is_flanker and monster.alert > 0 and monster.stalked < _PATIENCE


def is_ahead(floor: Floor, cell: Cell) -> bool:
    """Within the quarter that the master faces."""
    (ahead_x, ahead_y), dx, dy = STEPS[floor.facing], cell[0] - floor.cell[0], cell[1] - floor.cell[1]
    return dx * ahead_x + dy * ahead_y >= max(1, abs(dx * ahead_y + dy * ahead_x))


def goes_unseen(context: Context, monster: Monster) -> bool:
    """A stalker is seen only by facing it, or once it is about to spring."""
    return (
        is_stalking(context, monster) and not monster.poised and not is_ahead(context.run.floor, monster.cell)
    )


def behind_master(floor: Floor) -> Cell:
    return neighbour(floor.cell, STEPS[OPPOSITE[floor.facing]])


def hunt(floor: Floor, monster: Monster, passable: int) -> Direction | None:
    if monster.movement == "flank" and monster.stalked < _PATIENCE:
        behind = bit(behind_master(floor)) & passable
        out_of_reach = passable & ~spread(bit(floor.cell)) | behind
        if way := toward(monster.cell, behind, out_of_reach, _DETOUR):
            return way
    # It makes for both of the pair's cells, which stepping to and fro does not change.
    is_beside = spread(bit(monster.cell)) & bit(floor.cell)
    goals = bit(floor.cell) if is_beside else bit(floor.cell) | bit(floor.follower_cell) & passable
    return toward(monster.cell, goals, passable) or toward(monster.cell, bit(floor.cell), passable)
