"""What the pair could do where they stand: pull a lever, hold a plate, or turn on a stalker."""

from math import dist

from integer_spell.rules.dungeon.devices import device_at
from integer_spell.rules.dungeon.stalking import is_ahead
from integer_spell.rules.state.cells import neighbour
from integer_spell.rules.state.commands import AskToWait, CallBack, Wait
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import Input, Plate
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS


def device_in_touch(floor: Floor, kind: type[Input]) -> Fixture | None:
    """The one underfoot, else the one that the master faces, else the nearest."""
    ahead = neighbour(floor.cell, STEPS[floor.facing])
    near = (f for f in floor.fixtures if isinstance(f.thing, kind) and floor.within_touch(f.thing.cell))
    return min(near, key=lambda f: (dist(f.thing.cell, floor.cell), f.thing.cell != ahead), default=None)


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
