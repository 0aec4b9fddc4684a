"""What the pair could do where they stand: pull a lever, hold a plate, or turn on a stalker."""

from math import dist

from integer_spell.rules.dungeon.circuits import must_be_on
from integer_spell.rules.dungeon.devices import device_at
from integer_spell.rules.dungeon.stalking import is_ahead
from integer_spell.rules.state.cells import neighbour
from integer_spell.rules.state.commands import AskToWait, CallBack, Wait
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import Gate, Lever, Plate, RuneStone
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS, Cell
from integer_spell.ui.screens.explore.puzzles import gates_of


def device_in_touch(floor: Floor, faced: Cell) -> Fixture | None:
    """A lever or stone whose gate is shut: underfoot, else faced, else still to be done, else the nearest."""

    def rank(device: Fixture) -> tuple[bool, bool, bool, float]:
        cell = device.thing.cell
        return cell != floor.cell, cell != faced, _is_done(floor, device), dist(cell, floor.cell)

    devices = (f for f in floor.fixtures if isinstance(f.thing, Lever | RuneStone))
    near = (each for each in devices if floor.within_touch(each.thing.cell) and gates_of(floor, each))
    return min(near, key=rank, default=None)


def _is_done(floor: Floor, device: Fixture) -> bool:
    """A lever that only adds its number may be wanted either way, so it is never done."""
    if not isinstance(thing := device.thing, Lever):
        return device.integer is not None
    gates = (each.thing for each in gates_of(floor, device))
    return device.on and any(isinstance(gate, Gate) and must_be_on(gate, thing) for gate in gates)


def plate_order(run: Run) -> AskToWait | CallBack | None:
    floor = run.floor
    if run.party.apprentice and floor.waiting_at != floor.cell and device_at(floor, floor.cell, Plate):
        return AskToWait()
    return CallBack() if floor.waiting_at else None


def stalker_behind(floor: Floor) -> Monster | None:
    return next((m for m in floor.monsters if m.poised and not is_ahead(floor, m.cell)), None)


def turning(floor: Floor) -> Wait:
    """To face a stalker, or else right round."""
    if stalker := stalker_behind(floor):
        return Wait(min(STEPS, key=lambda way: dist(neighbour(floor.cell, STEPS[way]), stalker.cell)))
    return Wait(OPPOSITE[floor.facing])
