"""Fills a plan with this run's monsters, treasure and riddles."""

from msgspec.structs import replace

from integer_spell.rules.battle.riddles import roll_requirement
from integer_spell.rules.battle.wards import roll_ward
from integer_spell.rules.context import Context
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.cells import bit, cells_in, disc, mask_of, surround, terrain_of
from integer_spell.rules.dungeon.loot import draw_hint, draw_treasure, is_treasure
from integer_spell.rules.dungeon.monsters import add_monster, draw_kind, pace_at, root_of
from integer_spell.rules.dungeon.plan import (
    BossSpot,
    Chest,
    Light,
    LooseItem,
    MonsterSpot,
    RuneDoor,
    Sign,
    Thing,
)
from integer_spell.rules.dungeon.reach import surely_reachable
from integer_spell.rules.dungeon.state import Fixture
from integer_spell.rules.vocabulary import STEPS

FIRST_WARD_DEPTH = 2
# Added monsters keep this far from the start.
_BREATHING_ROOM = 7


def populate(game: Context, dice: Dice, with_boss: bool) -> None:
    floor = game.run.floor
    things = [thing for thing in floor.plan.things if dice.roll(99) < thing.chance]
    floor.fixtures = [_settled(game, dice, t) for t in things if not isinstance(t, MonsterSpot | BossSpot)]
    terrain = terrain_of(floor.plan.rows)
    floor.shut = terrain.doors | terrain.locks | mask_of(t.cell for t in things if isinstance(t, RuneDoor))
    for light in (thing for thing in things if isinstance(thing, Light)):
        floor.lit |= disc(light.cell, light.radius)
    if with_boss:
        _place_boss(game, next((thing for thing in things if isinstance(thing, BossSpot)), None))
    for spot in things:
        if isinstance(spot, MonsterSpot) and _free(game) & bit(spot.cell):
            _place(game, dice, spot)
    extra = min(
        int(game.tuning.extra_monsters * (root_of(game.run.depth) - 1)), game.tuning.most_extra_monsters
    )
    for _ in range(extra):
        if room := cells_in(_free(game) & ~disc(floor.cell, _BREATHING_ROOM) & ~_near_bosses(game)):
            _place(game, dice, MonsterSpot(cell=dice.pick(room), facing=dice.pick(list(STEPS))))
    floor.pace = pace_at(game.tuning, game.run.depth)
    floor.sealed = any(monster.boss for monster in floor.monsters)


def _free(game: Context) -> int:
    floor = game.run.floor
    taken = floor.shut | bit(floor.cell) | mask_of(monster.cell for monster in floor.monsters)
    return terrain_of(floor.plan.rows).walkable & ~taken


def _near_bosses(game: Context) -> int:
    return surround(mask_of(monster.cell for monster in game.run.floor.monsters if monster.boss))


def _settled(game: Context, dice: Dice, thing: Thing) -> Fixture:
    """Ids that have left the tables are drawn anew, as blanks are."""
    if isinstance(thing, Chest | LooseItem) and not is_treasure(game, thing.item):
        return Fixture(replace(thing, item=draw_treasure(game, dice, thing)))
    if isinstance(thing, RuneDoor) and not thing.condition:
        return Fixture(replace(thing, condition=roll_requirement(game.content, dice, game.run.depth)))
    if isinstance(thing, Sign) and thing.hint:
        integer, effect = draw_hint(game, dice, None if thing.hint == "any" else thing.hint)
        return Fixture(replace(thing, hint=effect), integer=integer)
    return Fixture(thing)


def _place(game: Context, dice: Dice, spot: MonsterSpot) -> None:
    row = game.content.monsters.get(spot.id) or draw_kind(game, dice)
    # A boss seals the stairs, so one that the pair cannot get to would trap them.
    if row is None or (row.kind == "boss" and spot.cell not in surely_reachable(game.run.floor.plan)):
        return
    monster = add_monster(game, row, spot.cell, max(1, game.run.depth))
    monster.facing, monster.patrol = spot.facing, spot.patrol
    monster.movement = spot.movement or ("patrol" if spot.patrol else row.movement)
    warded = monster.boss or (game.run.depth >= FIRST_WARD_DEPTH and dice.chance(game.tuning.ward_share))
    monster.ward = spot.ward or (roll_ward(game, monster) if warded else ())


def _place_boss(game: Context, spot: BossSpot | None) -> None:
    """With no place marked, it stands on the stairs, which the pair can surely reach."""
    floor, row = game.run.floor, game.content.monsters[game.region.boss]
    terrain = terrain_of(floor.plan.rows)
    reachable = mask_of(surely_reachable(floor.plan))
    places = [bit(spot.cell) if spot else 0, terrain.stairs, surround(terrain.stairs)]
    room = next((cells_in(open_) for place in places if (open_ := place & reachable & _free(game))), None)
    if not room:
        return
    boss = add_monster(game, row, room[0], game.run.depth)
    boss.boss = True
    boss.ward = roll_ward(game, boss)
    for escort, cell in zip(row.escort, cells_in(surround(bit(boss.cell)) & _free(game)), strict=False):
        add_monster(game, game.content.monsters[escort], cell, game.run.depth).movement = "still"
