"""Levers, plates, braziers and rune stones in play, and the gates that they open."""

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.circuits import Setting, opens, rolled, shuffled_values
from integer_spell.rules.dungeon.sight import look_around
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit, disc, mask_of
from integer_spell.rules.state.commands import Pull
from integer_spell.rules.state.events.floor_magic import (
    ApprenticeReturned,
    ApprenticeWaits,
    GateOpened,
    Switched,
)
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import (
    BLOCKING,
    Brazier,
    Gate,
    Input,
    Lever,
    Light,
    Plate,
    RuneStone,
    Secret,
)
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.vocabulary import Cell

BRAZIER_LIGHT = 3
# Looked up by exact type, since every fixture is asked on every step.
_SETTLING = {Plate, Gate}


def install_devices(context: Context) -> None:
    """Roll the floor's puzzles, from dice of their own."""
    run, floor = context.run, context.run.floor
    for gate in shut_gates(floor):
        assert isinstance(gate.thing, Gate)
        dice = Dice.seeded(run.seed, "gate", run.depth, *gate.thing.cell)
        dealt = shuffled_values(list(setting_of(floor, gate)), dice) if gate.thing.shuffle else {}
        for fixture in wired_to(floor, gate):
            fixture.thing = dealt.get(fixture.thing, fixture.thing)
    for gate in shut_gates(floor):
        assert isinstance(gate.thing, Gate)
        dice = Dice.seeded(run.seed, "puzzle", run.depth, *gate.thing.cell)
        gate.thing = rolled(gate.thing, list(setting_of(floor, gate)), dice, run.depth)
    for fixture in floor.fixtures:
        fixture.on = getattr(fixture.thing, "on", False)
    if solid := mask_of(f.thing.cell for f in floor.fixtures if isinstance(f.thing, BLOCKING)):
        floor.change_ground(solid, "blocked")
    relight(floor)


def relight(floor: Floor) -> None:
    """Braziers and stones can be made out from afar, so that the dark never keeps a spell from them."""
    floor.lit = 0
    for fixture in floor.fixtures:
        thing = fixture.thing
        if isinstance(thing, Light):
            floor.lit |= disc(thing.cell, thing.radius)
        elif isinstance(thing, Brazier | RuneStone):
            floor.lit |= disc(thing.cell, BRAZIER_LIGHT) if fixture.on else bit(thing.cell)


def shut_gates(floor: Floor) -> list[Fixture]:
    return [fixture for fixture in floor.fixtures if isinstance(fixture.thing, Gate) and not fixture.used]


def wired_to(floor: Floor, gate: Fixture) -> list[Fixture]:
    cell = gate.thing.cell
    return [each for each in floor.fixtures if isinstance(each.thing, Input) and cell in each.thing.gates]


def setting_of(floor: Floor, gate: Fixture) -> Setting:
    return {
        f.thing: f.integer if isinstance(f.thing, RuneStone) else f.on
        for f in wired_to(floor, gate)
        if isinstance(f.thing, Input)
    }


def switch(context: Context, fixture: Fixture, on: bool) -> None:
    if fixture.on != on:
        fixture.on = on
        context.emit(Switched(fixture.thing.cell, on))


def settle_devices(context: Context) -> None:
    """Plates feel what stands on them, and gates open."""
    floor = context.run.floor
    devices = [each for each in floor.fixtures if type(each.thing) in _SETTLING]
    if not devices:
        return
    weights = {floor.cell, *(monster.cell for monster in floor.monsters)}
    if context.run.party.apprentice:
        weights.add(floor.waiting_at or floor.follower_cell)
    for fixture in devices:
        if isinstance(fixture.thing, Plate):
            switch(context, fixture, fixture.thing.cell in weights)
    for gate in devices:
        if isinstance(gate.thing, Gate) and not gate.used and opens(gate.thing, setting_of(floor, gate)):
            _open(context, gate)


def _open(context: Context, gate: Fixture) -> None:
    floor, cell = context.run.floor, gate.thing.cell
    gate.used = True
    if not any(isinstance(f.thing, BLOCKING) and not f.used for f in floor.fixtures_at(cell)):
        ground = floor.plan.tile(cell)
        is_shown = any(isinstance(f.thing, Secret) and f.used for f in floor.fixtures_at(cell))
        floor.change_ground(bit(cell), "floor" if is_shown else ground)
    context.emit(GateOpened(cell))
    if floor.waiting_at and not any(
        floor.waiting_at == each.cell for g in shut_gates(floor) for each in setting_of(floor, g)
    ):
        rejoin(context)
    look_around(context)


def device_at(floor: Floor, cell: Cell, kind: type[Input]) -> Fixture | None:
    return next((fixture for fixture in floor.fixtures_at(cell) if isinstance(fixture.thing, kind)), None)


def pull(context: Context, command: Pull) -> None:
    """It takes no step, so that trying a row of levers does not bring the wanderers."""
    floor = context.run.floor
    levers = [each for each in floor.fixtures_at(command.cell) if isinstance(each.thing, Lever)]
    if not levers or not floor.within_touch(command.cell):
        raise Refused("no_lever")
    for lever in levers:
        switch(context, lever, not lever.on)
    settle_devices(context)


def ask_to_wait(context: Context) -> None:
    floor = context.run.floor
    if context.run.party.apprentice is None:
        raise Refused("no_apprentice")
    if not device_at(floor, floor.cell, Plate) or floor.waiting_at == floor.cell:
        raise Refused("no_plate")
    floor.waiting_at = floor.cell
    context.emit(ApprenticeWaits(floor.cell))
    settle_devices(context)


def call_back(context: Context) -> None:
    if context.run.floor.waiting_at is None:
        raise Refused("not_now")
    rejoin(context)
    settle_devices(context)


def rejoin(context: Context) -> None:
    """Also when a battle starts: the apprentice comes running."""
    if context.run.floor.waiting_at is not None:
        context.run.floor.waiting_at = None
        context.emit(ApprenticeReturned())
