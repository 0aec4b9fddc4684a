"""The pair's steps, and what they find underfoot."""

from integer_spell.rules.battle.encounter import start_battle
from integer_spell.rules.commands import Move, Wait
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.cells import has, neighbour, terrain_of
from integer_spell.rules.dungeon.doors import push_door
from integer_spell.rules.dungeon.hazards import tread
from integer_spell.rules.dungeon.loot import open_chest, take_treasure
from integer_spell.rules.dungeon.passing_time import pass_time
from integer_spell.rules.dungeon.plan import Chest, Key, LooseItem, Sign, StorySpot
from integer_spell.rules.dungeon.sight import look_around
from integer_spell.rules.dungeon.state import Fixture
from integer_spell.rules.dungeon.travel import in_danger
from integer_spell.rules.events.dungeon import (
    ChestOpened,
    CorpseReached,
    Rested,
    SceneReached,
    SignRead,
    Stepped,
)
from integer_spell.rules.events.magic import Hinted
from integer_spell.rules.magic.notebook import keep_hint
from integer_spell.rules.refusal import Refused
from integer_spell.rules.vocabulary import STEPS

LONGEST_REST = 150


def move(game: Context, command: Move) -> None:
    floor = game.run.floor
    cell = neighbour(floor.cell, STEPS[command.direction])
    if not has(terrain_of(floor.plan.rows).walkable, cell):
        raise Refused("blocked")
    if has(floor.shut, cell):
        push_door(game, cell)
    if monster := floor.monster_at(cell):
        floor.facing = command.direction
        start_battle(game, monster, "party")
        return
    floor.follower_cell, floor.follower_facing = floor.cell, floor.facing
    floor.cell, floor.facing = cell, command.direction
    floor.steps += 1
    game.emit(Stepped(cell))
    look_around(game)
    tread(game)
    for fixture in floor.fixtures_at(cell):
        _touch(game, fixture)
    _find_corpses(game)
    pass_time(game)


def wait(game: Context, command: Wait) -> None:
    floor = game.run.floor
    floor.facing = command.facing or floor.facing
    floor.steps += 1
    pass_time(game)


def rest(game: Context) -> None:
    def refreshed() -> bool:
        return all(hero.mp == hero.max_mp for hero in game.run.party.heroes)

    if in_danger(game):
        raise Refused("danger_near")
    if refreshed():
        raise Refused("already_rested")
    floor = game.run.floor
    first_step, first_event, wanderers = floor.steps, len(game.events), floor.wanderers_come
    for _ in range(LONGEST_REST):
        wait(game, Wait())
        if game.run.phase != "explore" or refreshed() or floor.wanderers_come > wanderers or in_danger(game):
            break
    # It is told before whatever cut it short.
    game.events.insert(first_event, Rested(floor.steps - first_step))


def _touch(game: Context, fixture: Fixture) -> None:
    thing = fixture.thing
    if isinstance(thing, Sign):
        game.emit(SignRead(thing, fixture.integer))
        if fixture.integer is not None and thing.hint is not None and thing.hint != "any":
            keep_hint(game, Hinted(fixture.integer, (thing.hint,), "sign"))
    elif fixture.used:
        return
    elif isinstance(thing, Chest):
        game.emit(ChestOpened(thing.cell))
        open_chest(game, thing)
    elif isinstance(thing, LooseItem | Key):
        take_treasure(game, "key" if isinstance(thing, Key) else thing.item)
    elif isinstance(thing, StorySpot):
        game.emit(SceneReached(scene=thing.scene))
    else:
        return
    fixture.used = True


def _find_corpses(game: Context) -> None:
    floor = game.run.floor
    for corpse in floor.corpses:
        if not floor.corpse_found and floor.within_touch(corpse.cell):
            floor.corpse_found = True
            game.emit(SceneReached("corpse", fallen=corpse.name))
    for corpse in (*floor.corpses, *floor.bodies):
        if corpse.cell == floor.cell:
            game.emit(CorpseReached(corpse.id))
