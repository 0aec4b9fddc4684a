"""Doors, locks and rune doors."""

from integer_spell.arithmetic.conditions import unmet_by
from integer_spell.rules.dungeon.sight import look_around
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit
from integer_spell.rules.state.events.dungeon import DoorOpened, RuneDoorHeld
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import RuneDoor
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.vocabulary import Cell


def shut_rune_door(floor: Floor, cell: Cell) -> Fixture | None:
    return next((f for f in floor.fixtures_at(cell) if isinstance(f.thing, RuneDoor) and not f.used), None)


def push_door(context: Context, cell: Cell) -> None:
    """Open whatever is shut at the cell that the master is stepping into."""
    floor = context.run.floor
    if shut_rune_door(floor, cell):
        raise Refused("rune_door")
    locked = floor.tile(cell) == "locked_door"
    if locked and not floor.keys:
        raise Refused("locked")
    floor.keys -= locked
    floor.shut &= ~bit(cell)
    context.emit(DoorOpened(cell, "locked_door" if locked else "door"))


def rune_door_in_touch(context: Context, cell: Cell) -> Fixture:
    door = shut_rune_door(context.run.floor, cell)
    if door is None or not context.run.floor.within_touch(cell):
        raise Refused("no_such_target")
    return door


def cast_on_rune_door(context: Context, fixture: Fixture, integer: int) -> None:
    floor, door = context.run.floor, fixture.thing
    assert isinstance(door, RuneDoor)
    if unmet := unmet_by(door.condition, integer):
        context.emit(RuneDoorHeld(integer, unmet))
        return
    fixture.used = True
    if floor.plan.tile(door.cell) != "locked_door" and not shut_rune_door(floor, door.cell):
        floor.shut &= ~bit(door.cell)
    context.emit(DoorOpened(door.cell, "rune_door"))
    look_around(context)
