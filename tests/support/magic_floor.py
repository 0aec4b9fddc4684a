"""An empty room in which spells can be aimed at the floor, and monsters stalk."""

from fractions import Fraction as F

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.state.commands import AtCell, Cast, Move, Wait
from integer_spell.rules.state.plan import Gate
from tests.support.arena import Arena
from tests.support.scenario_tables import room
from tests.support.skirmish import foe, tables_with

HEAT, COLD, BOTH, LIGHT, DARK, SLEEP, CONFUSION, TEMPTATION = 57, 7, 17, 4, -4, 11, 20, 1001
GATE = (9, 9)
TUNING = {
    "floor_magic": True,
    "chasing": "stalking",
    "flank_pace": F(2),
    "charm_steps": 10,
    "hiding_steps": 6,
}


def gate(condition="", **fields):
    return Gate(cell=GATE, condition=parse_requirement(condition) if condition else (), **fields)


class MagicFloor(Arena):
    """`tiles` maps a symbol to its cells. The monster `foe0` has a will of 20."""

    def __init__(self, *things, tiles=None, plan=None, **options):
        marks = {cell: symbol for symbol, cells in (tiles or {}).items() for cell in cells}
        tables = tables_with(foe(will=20))
        super().__init__(plan or room(*things, tiles=marks), tables=tables, **TUNING | options)

    def aim(self, integer, cell, strength=10):
        return self.send(Cast(strength, AtCell(cell), entry=str(integer)))

    def walk(self, *directions):
        return [event for direction in directions for event in self.send(Move(direction))]

    def wait(self, steps=1):
        return [event for _ in range(steps) if self.run.phase == "explore" for event in self.send(Wait())]

    @property
    def gate_is_open(self):
        return self.floor.tile(GATE) == "floor"
