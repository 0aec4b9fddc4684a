"""How the first edition's monsters hunt the pair."""

from integer_spell.rules.engine.ways import toward
from integer_spell.rules.state.cells import bit, neighbour
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS, Direction

# The longest way round that a flanker will take to get behind the master.
_DETOUR = 12


def first_edition_hunt(floor: Floor, monster: Monster, passable: int) -> Direction | None:
    behind = bit(neighbour(floor.cell, STEPS[OPPOSITE[floor.facing]])) & passable
    if monster.movement == "flank" and (
        way := toward(monster.cell, behind, passable & ~bit(floor.cell), _DETOUR)
    ):
        return way
    return toward(monster.cell, bit(floor.cell), passable)
