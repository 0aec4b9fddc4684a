"""The pair's steps, and what they find underfoot."""

from integer_spell.rules.dungeon.doors import push_door
from integer_spell.rules.dungeon.hazards import tread
from integer_spell.rules.dungeon.passing_time import pass_time
from integer_spell.rules.dungeon.sight import look_around
from integer_spell.rules.dungeon.travel import in_danger
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.loot import open_chest, take_treasure
from integer_spell.rules.engine.notebook import keep_hint
from integer_spell.rules.state.cells import has, neighbour
from integer_spell.rules.state.commands import Move, Wait
from integer_spell.rules.state.events.dungeon import (
    ChestOpened,
    CorpseReached,
    Rested,
    SceneReached,
    SignRead,
    Stepped,
)
from integer_spell.rules.state.events.magic import Hinted
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.phases import StartBattle
from integer_spell.rules.state.plan import Chest, Key, Lectern, LooseItem, Sign, StorySpot
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.theorems.offers import read_lectern
from integer_spell.rules.vocabulary import STEPS

LONGEST_REST = 150


def move(context: Context, command: Move) -> None:
    floor = context.run.floor
    cell = neighbour(floor.cell, STEPS[command.direction])
    if not has(floor.terrain.walkable, cell):
        raise Refused("blocked")
    if has(floor.shut, cell):
        push_door(context, cell)
    if monster := floor.monster_at(cell):
        floor.facing = command.direction
        context.next_phase = StartBattle(monster, "party")
        return
    floor.rear_cell, floor.rear_facing = floor.follower_cell, floor.follower_facing
    floor.follower_cell, floor.follower_facing = floor.cell, floor.facing
    floor.cell, floor.facing = cell, command.direction
    floor.steps += 1
    context.emit(Stepped(cell))
    look_around(context)
    tread(context)
    for fixture in floor.fixtures_at(cell):
        _touch(context, fixture)
    _find_corpses(context)
    pass_time(context)


def wait(context: Context, command: Wait) -> None:
    floor = context.run.floor
    floor.facing = command.facing or floor.facing
    floor.steps += 1
    pass_time(context)


def rest(context: Context) -> None:
    if in_danger(context):
        raise Refused("danger_near")
    if context.run.party.has_full_mp:
        raise Refused("already_rested")
    floor = context.run.floor
    first_step, first_event, wanderers = floor.steps, len(context.events), floor.wanderers_come
    for _ in range(LONGEST_REST):
        wait(context, Wait())
        if (
            context.next_phase is not None
            or context.run.party.has_full_mp
            or floor.wanderers_come > wanderers
            or in_danger(context)
        ):
            break
    # It is told before whatever cut it short.
    context.events.insert(first_event, Rested(floor.steps - first_step))


def _touch(context: Context, fixture: Fixture) -> None:
    thing = fixture.thing
    if isinstance(thing, Sign):
        context.emit(SignRead(thing, fixture.integer))
        if fixture.integer is not None and thing.hint is not None and thing.hint != "any":
            keep_hint(context, Hinted(fixture.integer, (thing.hint,), "sign"))
    elif fixture.used:
        return
    elif isinstance(thing, Lectern):
        read_lectern(context, fixture)
        return
    elif isinstance(thing, Chest):
        context.emit(ChestOpened(thing.cell))
        open_chest(context, thing)
    elif isinstance(thing, LooseItem | Key):
        take_treasure(context, "key" if isinstance(thing, Key) else thing.item)
    elif isinstance(thing, StorySpot):
        context.emit(SceneReached(scene=thing.scene))
    else:
        return
    fixture.used = True


def _find_corpses(context: Context) -> None:
    floor = context.run.floor
    for corpse in floor.corpses:
        if not floor.corpse_found and floor.within_touch(corpse.cell):
            floor.corpse_found = True
            context.emit(SceneReached("corpse", fallen=corpse.name))
    for corpse in (*floor.corpses, *floor.bodies):
        if corpse.cell == floor.cell:
            context.emit(CorpseReached(corpse.id))
