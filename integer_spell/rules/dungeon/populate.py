"""Fills a plan with this run's monsters, treasure and riddles."""

from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.reach import surely_reachable
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.holding import raise_ward
from integer_spell.rules.engine.loot import HINTED_EFFECTS, draw_hint, draw_treasure, is_treasure
from integer_spell.rules.engine.monsters import add_monster, draw_kind, pace_at, root_of
from integer_spell.rules.engine.riddles import roll_requirement, roll_ward
from integer_spell.rules.state.cells import bit, cells_in, disc, mask_of, surround, terrain_of
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import (
    BossSpot,
    Chest,
    Light,
    LooseItem,
    MonsterSpot,
    RuneDoor,
    Sign,
    Thing,
)
from integer_spell.rules.vocabulary import STEPS

FIRST_WARD_DEPTH = 2
# Added monsters keep this far from the start.
_BREATHING_ROOM = 7


def populate(context: Context, dice: Dice, with_boss: bool) -> None:
    floor = context.run.floor
    things = [thing for thing in floor.plan.things if dice.roll(99) < thing.chance]
    floor.fixtures = [_settled(context, dice, t) for t in things if not isinstance(t, MonsterSpot | BossSpot)]
    terrain = terrain_of(floor.plan.rows)
    floor.shut = terrain.doors | terrain.locks | mask_of(t.cell for t in things if isinstance(t, RuneDoor))
    for light in (thing for thing in things if isinstance(thing, Light)):
        floor.lit |= disc(light.cell, light.radius)
    if with_boss:
        _place_boss(context, next((thing for thing in things if isinstance(thing, BossSpot)), None))
    for spot in things:
        if isinstance(spot, MonsterSpot) and _free(context) & bit(spot.cell):
            _place(context, dice, spot)
    extra = min(
        int(context.tuning.extra_monsters * (root_of(context.run.depth) - 1)),
        context.tuning.most_extra_monsters,
    )
    for _ in range(extra):
        if room := cells_in(_free(context) & ~disc(floor.cell, _BREATHING_ROOM) & ~_near_bosses(context)):
            _place(context, dice, MonsterSpot(cell=dice.pick(room), facing=dice.pick(list(STEPS))))
    floor.pace = pace_at(context.tuning, context.run.depth)
    floor.sealed = any(monster.boss for monster in floor.monsters)


def _free(context: Context) -> int:
    floor = context.run.floor
    taken = floor.shut | bit(floor.cell) | mask_of(monster.cell for monster in floor.monsters)
    return terrain_of(floor.plan.rows).walkable & ~taken


def _near_bosses(context: Context) -> int:
    return surround(mask_of(monster.cell for monster in context.run.floor.monsters if monster.boss))


def _settled(context: Context, dice: Dice, thing: Thing) -> Fixture:
    """Ids that have left the tables are drawn anew, as blanks are."""
    if isinstance(thing, Chest | LooseItem) and not is_treasure(context, thing.item):
        return Fixture(replace(thing, item=draw_treasure(context, dice, thing)))
    if isinstance(thing, RuneDoor) and not thing.condition:
        return Fixture(replace(thing, condition=roll_requirement(context.content, dice, context.run.depth)))
    if isinstance(thing, Sign) and thing.hint:
        effect = dice.pick(HINTED_EFFECTS) if thing.hint == "any" else thing.hint
        return Fixture(replace(thing, hint=effect), integer=draw_hint(context, dice, effect))
    return Fixture(thing)


def _place(context: Context, dice: Dice, spot: MonsterSpot) -> None:
    row = context.content.monsters.get(spot.id) or draw_kind(context, dice)
    # A boss seals the stairs, so one that the pair cannot get to would trap them.
    if row is None or (row.kind == "boss" and spot.cell not in surely_reachable(context.run.floor.plan)):
        return
    monster = add_monster(context, row, spot.cell, max(1, context.run.depth))
    monster.facing, monster.patrol = spot.facing, spot.patrol
    monster.movement = spot.movement or ("patrol" if spot.patrol else row.movement)
    warded = monster.boss or (
        context.run.depth >= FIRST_WARD_DEPTH and dice.chance(context.tuning.ward_share)
    )
    raise_ward(context, monster, spot.ward or (roll_ward(context, monster) if warded else ()))


def _place_boss(context: Context, spot: BossSpot | None) -> None:
    """With no place marked, it stands on the stairs, which the pair can surely reach."""
    floor, row = context.run.floor, context.content.monsters[context.region.boss]
    terrain = terrain_of(floor.plan.rows)
    reachable = mask_of(surely_reachable(floor.plan))
    places = [bit(spot.cell) if spot else 0, terrain.stairs, surround(terrain.stairs)]
    room = next((cells_in(open_) for place in places if (open_ := place & reachable & _free(context))), None)
    if not room:
        return
    boss = add_monster(context, row, room[0], context.run.depth)
    boss.boss = True
    raise_ward(context, boss, roll_ward(context, boss))
    for escort, cell in zip(row.escort, cells_in(surround(bit(boss.cell)) & _free(context)), strict=False):
        add_monster(context, context.content.monsters[escort], cell, context.run.depth).movement = "still"
