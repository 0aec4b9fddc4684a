"""Fills a plan with this run's monsters, treasure and riddles."""

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.bands import draw_encounter, line_from, most_puzzles
from integer_spell.rules.dungeon.devices import install_devices
from integer_spell.rules.dungeon.reach import blocks_the_start, surely_reachable
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.holding import raise_ward
from integer_spell.rules.engine.loot import HINTED_EFFECTS, draw_hint, draw_treasure, is_treasure
from integer_spell.rules.engine.monsters import add_monster, draw_kind, pace_at, root_of
from integer_spell.rules.engine.natures import game_of, is_puzzle
from integer_spell.rules.engine.riddles import roll_door, roll_ward
from integer_spell.rules.engine.summit import at_last_depth
from integer_spell.rules.state.cells import bit, cells_in, disc, floods, has, mask_of, surround
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import (
    BossSpot,
    Chest,
    Lectern,
    LooseItem,
    MonsterSpot,
    RuneDoor,
    Secret,
    Sign,
    Thing,
)
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.units import Monster
from integer_spell.rules.tables.rows import MonsterRow
from integer_spell.rules.vocabulary import STEPS

FIRST_WARD_DEPTH = 2
# Added monsters keep this far from the start.
_BREATHING_ROOM = 7
# A lectern is more than this many steps from the start.
_LECTERN_STEPS = 3


def populate(context: Context, dice: Dice, with_boss: bool) -> None:
    floor = context.run.floor
    things = [thing for thing in floor.plan.things if dice.roll(99) < thing.chance]
    things = [thing for thing in things if not blocks_the_start(thing, floor.plan)]
    floor.fixtures = [_settled(context, dice, t) for t in things if not isinstance(t, MonsterSpot | BossSpot)]
    terrain = floor.terrain
    floor.shut = terrain.doors | terrain.locks | mask_of(t.cell for t in things if isinstance(t, RuneDoor))
    install_devices(context)
    if with_boss:
        _place_boss(context, next((thing for thing in things if isinstance(thing, BossSpot)), None))
    spots = [thing for thing in things if isinstance(thing, MonsterSpot)]
    if not _keeps_its_own(context):
        spots = [replace(spot, id="", encounter="") for spot in spots]
    (_place_fights if context.tuning.fights else _place_singly)(context, dice, spots)
    _settle_lecterns(context)
    floor.pace = pace_at(context.tuning, context.run.depth)
    floor.sealed = any(monster.boss for monster in floor.monsters)


def _settle_lecterns(context: Context) -> None:
    """The first floor and most others get one if they have none, where no key or riddle is needed."""
    run, floor = context.run, context.run.floor
    if not context.content.theorems:
        floor.fixtures = [fixture for fixture in floor.fixtures if not isinstance(fixture.thing, Lectern)]
        return
    dice, share = Dice.seeded(run.seed, "lectern", run.depth), context.tuning.lectern_share
    # One that the designer left to chance, and that did not come, is not made up for.
    is_designed = any(isinstance(thing, Lectern) for thing in floor.plan.things)
    if is_designed or not share or run.depth == LESSON_DEPTH or not (run.depth == 1 or dice.chance(share)):
        return
    terrain = floor.terrain
    rings = list(floods(bit(floor.cell), terrain.walkable & ~(floor.shut & ~terrain.doors)))
    # In the nearer half of the floor, so that the pair meet it before most of the fights.
    near = rings[len(rings) // 2] & ~rings[min(len(rings) - 1, _LECTERN_STEPS)]
    taken = mask_of(fixture.thing.cell for fixture in floor.fixtures)
    plain = mask_of(floor.plan.cells_of("floor")) & free_cells(context) & ~taken
    cells = cells_in(near & plain or rings[-1] & plain)
    roomy = [cell for cell in cells if not surround(bit(cell)) & ~terrain.walkable]
    if cells:
        floor.fixtures.append(Fixture(Lectern(cell=dice.pick(roomy or cells))))


def _place_singly(context: Context, dice: Dice, spots: list[MonsterSpot]) -> None:
    """A monster on every spot, and more as the pair go deeper."""
    for spot in spots:
        _place(context, dice, spot)
    extra = context.tuning.extra_monsters * (root_of(context.run.depth) - 1)
    for _ in range(min(int(extra), context.tuning.most_extra_monsters)):
        _place_anywhere(context, dice)


def _place_fights(context: Context, dice: Dice, spots: list[MonsterSpot]) -> None:
    """Whatever the designer named or warded, and then bands on blank spots until there are enough fights."""
    floor = context.run.floor
    wanted = context.tuning.fights - any(monster.boss for monster in floor.monsters)
    blank = [spot for spot in spots if not (spot.id or spot.encounter or spot.ward)]
    named = [spot for spot in spots if spot not in blank]
    chosen = [*named, *dice.shuffled(blank)[: max(0, wanted - len(named))]]
    for spot in chosen:
        _place(context, dice, spot)
    # A floor that was drawn with no monsters is meant to be quiet.
    for _ in range(wanted - len(chosen) if blank else 0):
        _place_anywhere(context, dice)


def _place_anywhere(context: Context, dice: Dice) -> None:
    far_enough = ~disc(context.run.floor.cell, _BREATHING_ROOM) & ~_near_bosses(context)
    if room := cells_in(free_cells(context) & far_enough):
        _place(context, dice, MonsterSpot(cell=dice.pick(room), facing=dice.pick(list(STEPS))))


def free_cells(context: Context) -> int:
    floor = context.run.floor
    taken = floor.shut | bit(floor.cell) | mask_of(monster.cell for monster in floor.monsters)
    return floor.terrain.walkable & ~taken


def _sure_ground(context: Context) -> int:
    return mask_of(surely_reachable(context.run.floor.plan, spells=context.tuning.floor_magic))


def _keeps_its_own(context: Context) -> bool:
    """Whether the monsters that the designer named belong where the floor now lies."""
    floor = context.run.floor
    if not (floor.inherited and context.tuning.inherited_floors_change):
        return True
    # A floor of no region is at home anywhere, but its boss must not stand in for the summit's.
    return floor.plan.region == floor.region or not (floor.plan.region or at_last_depth(context))


def _near_bosses(context: Context) -> int:
    return surround(mask_of(monster.cell for monster in context.run.floor.monsters if monster.boss))


def _settled(context: Context, dice: Dice, thing: Thing) -> Fixture:
    """Ids that have left the tables are drawn anew, as blanks are."""
    if isinstance(thing, Chest | LooseItem | Secret) and not is_treasure(context, thing.item):
        return Fixture(replace(thing, item=draw_treasure(context, dice, thing)))
    if isinstance(thing, RuneDoor) and not thing.condition:
        return Fixture(replace(thing, condition=roll_door(context, dice, thing)))
    if isinstance(thing, Sign) and thing.hint:
        effect = dice.pick(HINTED_EFFECTS) if thing.hint == "any" else thing.hint
        return Fixture(replace(thing, hint=effect), integer=draw_hint(context, dice, effect))
    return Fixture(thing)


def _place(context: Context, dice: Dice, spot: MonsterSpot) -> None:
    if not free_cells(context) & bit(spot.cell):
        return
    rows = _members(context, dice, spot)
    # A boss seals the stairs, so one that the pair cannot get to would trap them.
    if not rows or (rows[0].kind == "boss" and not has(_sure_ground(context), spot.cell)):
        return
    cells = line_from(spot.cell, len(rows), free_cells(context) & ~_near_bosses(context))
    band = [
        add_monster(context, row, cell, max(1, context.run.depth))
        for row, cell in zip(rows, cells, strict=False)
    ]
    for monster in band:
        monster.facing, monster.patrol, monster.band = spot.facing, spot.patrol, band[0].id * (len(band) > 1)
        monster.movement = spot.movement or ("patrol" if spot.patrol else rows[0].movement)
    _raise_wards(context, dice, band, spot.ward)


def _members(context: Context, dice: Dice, spot: MonsterSpot) -> list[MonsterRow]:
    content = context.content
    encounter = content.encounters.get(spot.encounter)
    if not encounter and spot.id not in content.monsters:
        encounter = draw_encounter(context, dice)
    if encounter:
        return [content.monsters[member] for member in encounter.members]
    row = content.monsters.get(spot.id) or draw_kind(context, dice)
    return [row] if row else []


def _raise_wards(context: Context, dice: Dice, band: list[Monster], chosen: Requirement) -> None:
    """The designer's goes to the leader. Others are rolled while the band has a puzzle to spare."""
    depth, tuning = context.run.depth, context.tuning
    puzzling = [monster for monster in band if is_puzzle(context, context.row(monster))]
    most = 1 if context.is_easing_in else most_puzzles(tuning, depth)
    spare = most - len({context.row(monster).nature for monster in puzzling})
    # Two puzzles on one monster are harder than one on each of two.
    for monster in sorted(band, key=lambda each: each in puzzling and not (chosen and each is band[0])):
        if monster.boss:
            warded = not game_of(context, monster)
        else:
            warded = depth >= FIRST_WARD_DEPTH and spare > 0 and dice.chance(tuning.ward_share)
        own = chosen if monster is band[0] else ()
        raise_ward(context, monster, own or (roll_ward(context, monster) if warded else ()))
        spare -= bool(monster.ward)


def _place_boss(context: Context, spot: BossSpot | None) -> None:
    """With no place marked, it stands on the stairs, which the pair can surely reach."""
    floor, monsters = context.run.floor, context.content.monsters
    if spot and not _keeps_its_own(context):
        spot = replace(spot, id="", ward=())
    row = monsters[spot.id if spot and spot.id in monsters else context.region.boss]
    terrain = floor.terrain
    reachable = _sure_ground(context)
    places = [bit(spot.cell) if spot else 0, terrain.stairs, surround(terrain.stairs)]
    room = next(
        (cells_in(open_) for place in places if (open_ := place & reachable & free_cells(context))), None
    )
    if not room:
        return
    boss = add_monster(context, row, room[0], context.run.depth)
    boss.boss = True
    chosen = spot.ward if spot else ()
    raise_ward(context, boss, chosen or (() if game_of(context, boss) else roll_ward(context, boss)))
    for escort, cell in zip(
        row.escort, cells_in(surround(bit(boss.cell)) & free_cells(context)), strict=False
    ):
        add_monster(context, context.content.monsters[escort], cell, context.run.depth).movement = "still"
