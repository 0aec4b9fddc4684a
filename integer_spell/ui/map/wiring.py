"""Which inputs feed which gate: each circuit has a glyph and a colour, and wires that run along the floor."""

from collections.abc import Collection
from typing import NamedTuple

from integer_spell.rules.state.cells import EVERYWHERE, mask_of, terrain_of
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import Gate, Input, RuneStone, Switch
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.map.routes import route

_COLOURS = (theme.SKY, theme.PINK, theme.LIME, theme.AMBER, theme.VIOLET, theme.TEXT)
# How far into a cell each circuit's wires run, so that they do not hide one another.
_LANES = (7, 10, 4, 12, 2, 14)


class Wire(NamedTuple):
    cells: tuple[Cell, ...]
    colour: theme.Colour
    lane: int
    on: bool


class Reading(NamedTuple):
    """What is written on a device."""

    on: bool
    number: int | None = None


def colour_of(circuit: int) -> theme.Colour:
    return _COLOURS[circuit]


def readings_of(floor: Floor) -> dict[Cell, Reading]:
    readings = {}
    for fixture in floor.fixtures:
        match thing := fixture.thing:
            case Gate():
                readings[thing.cell] = Reading(fixture.used)
            case RuneStone():
                readings[thing.cell] = Reading(fixture.integer is not None, fixture.integer)
            case Switch():
                readings[thing.cell] = Reading(fixture.on, thing.value or None)
    return readings


class Wiring:
    def __init__(self, floor: Floor) -> None:
        things = [fixture.thing for fixture in floor.fixtures]
        inputs = [thing for thing in things if isinstance(thing, Input)]
        # Gates with the same inputs, such as the halves of a wide one, are one circuit.
        gates_by_inputs: dict[tuple[Cell, ...], list[Cell]] = {}
        for gate in (thing for thing in things if isinstance(thing, Gate)):
            if feeding := tuple(each.cell for each in inputs if gate.cell in each.gates):
                gates_by_inputs.setdefault(feeding, []).append(gate.cell)
        terrain = terrain_of(floor.plan.rows)
        grounds = terrain.walkable | terrain.flammable, EVERYWHERE ^ terrain.walls
        # The circuits that each gate and input belongs to.
        self.circuits: dict[Cell, list[int]] = {}
        self._routes: list[tuple[int, tuple[Cell, ...]]] = []
        for number, (feeding, gates) in enumerate(gates_by_inputs.items()):
            circuit = number % len(_COLOURS)
            for cell in (*feeding, *gates):
                self.circuits.setdefault(cell, []).append(circuit)
            self._routes += [(circuit, _wire(cell, gates[0], grounds, feeding)) for cell in feeding]

    def wires(self, readings: dict[Cell, Reading]) -> list[Wire]:
        return [
            Wire(cells, colour_of(circuit), _LANES[circuit], readings[cells[0]].on)
            for circuit, cells in self._routes
            if cells
        ]


def _wire(start: Cell, gate: Cell, grounds: tuple[int, ...], inputs: Collection[Cell]) -> tuple[Cell, ...]:
    """Around the other inputs and over dry land, if it can. Through walls, the glyphs must do."""
    others = mask_of(inputs)
    for ground in (grounds[0] & ~others, *grounds):
        if cells := route(start, gate, ground):
            return cells
    return ()
