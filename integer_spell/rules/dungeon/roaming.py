"""How monsters notice the pair and move about the floor."""

from integer_spell.rules.dungeon.bands import followers_of, trail
from integer_spell.rules.dungeon.sight import line_of_sight
from integer_spell.rules.dungeon.stalking import (
    dart_behind,
    hunt,
    is_ahead,
    is_flanker,
    is_stalking,
)
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ways import away, toward
from integer_spell.rules.first_edition.chasing import first_edition_hunt
from integer_spell.rules.state.cells import bit, neighbour, surround
from integer_spell.rules.state.events.dungeon import MonsterNoticed
from integer_spell.rules.state.events.floor_magic import Stalked
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.phases import StartBattle
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS, Cell, Direction

_MOVE = 100
_DIRECTIONS = tuple(STEPS)
# Steps for which a monster hunts on after it loses sight of the pair. A chaser's are doubled.
_MEMORY = 6
_HUNTS = {"first_edition": first_edition_hunt, "stalking": hunt}


def move_monsters(context: Context) -> StartBattle | None:
    """Move each in turn, until one walks into the master."""
    floor = context.run.floor
    passable = floor.terrain.walkable & ~floor.shut
    bands = followers_of(floor)
    for monster in floor.monsters:
        if monster.dazed:
            monster.dazed -= 1
            continue
        if monster.id not in bands or monster.charm == "sleep":
            continue
        if monster.poised:
            return _spring(floor, monster)
        if monster.movement == "still" and not monster.charm:
            continue
        if monster.charm in (None, "noise"):
            _watch(context, monster)
        for follower in bands[monster.id]:
            follower.movement, follower.alert = monster.movement, monster.alert
        if (monster.movement != "sleep" or monster.charm) and _walk(
            context, monster, bands[monster.id], passable
        ):
            # It faces the way it came, so the same facing as the master's means from behind.
            is_ambush = monster.facing == floor.facing and not monster.charm
            return StartBattle(monster, "monsters" if is_ambush else "party")
    return None


def _spring(floor: Floor, monster: Monster) -> StartBattle:
    """Only turning to face it takes the ambush away."""
    return StartBattle(monster, "party" if is_ahead(floor, monster.cell) else "monsters")


def _walk(context: Context, monster: Monster, followers: list[Monster], passable: int) -> bool:
    """True if it walks into the master."""
    floor, stalks = context.run.floor, is_stalking(context, monster)
    monster.energy += int(_MOVE * context.tuning.flank_pace) if stalks else floor.pace
    while True:
        if stalks and dart_behind(floor, [monster, *followers], passable):
            context.emit(Stalked(monster.id))
        if monster.energy < _MOVE:
            return False
        monster.energy -= _MOVE
        if (direction := _heading(context, monster, passable)) is None:
            return False
        monster.facing = direction
        cell = neighbour(monster.cell, STEPS[direction])
        if cell == floor.cell:
            return monster.charm != "confusion"
        if passable & bit(cell):
            _step(floor, monster, cell, followers, passable)


def _step(floor: Floor, monster: Monster, cell: Cell, followers: list[Monster], passable: int) -> None:
    """A wanderer shoulders past, or any monster in a corridor would make a safe place to linger."""
    occupant = floor.monster_at(cell)
    if occupant is None:
        vacated, monster.cell = monster.cell, cell
        for straggler in trail(followers, vacated):
            _catch_up(floor, straggler, cell, passable)
    elif occupant in followers or (monster.wanderer and not occupant.wanderer):
        monster.cell, occupant.cell = cell, monster.cell


def _catch_up(floor: Floor, straggler: Monster, leader: Cell, passable: int) -> None:
    if way := toward(straggler.cell, bit(leader), passable):
        cell = neighbour(straggler.cell, STEPS[way])
        if cell != floor.cell and not floor.monster_at(cell):
            straggler.cell, straggler.facing = cell, way


def _watch(context: Context, monster: Monster) -> None:
    """It notices what lies ahead of it, and a sleeper only what brushes past."""
    floor = context.run.floor
    dx, dy = floor.cell[0] - monster.cell[0], floor.cell[1] - monster.cell[1]
    if monster.movement == "sleep":
        noticed = abs(dx) + abs(dy) == 1 and context.dice.roll(1) == 0
    else:
        ahead_x, ahead_y = STEPS[monster.facing]
        ahead, aside = dx * ahead_x + dy * ahead_y, abs(dx * ahead_y + dy * ahead_x)
        in_view = dx * dx + dy * dy <= context.region.notice**2 and (monster.alert > 0 or 2 * ahead >= aside)
        noticed = monster.wanderer or (in_view and bool(line_of_sight(floor) & bit(monster.cell)))
        # A flanker goes by ear, so it need not see them first.
        noticed |= is_flanker(context, monster) and dx * dx + dy * dy <= context.region.notice**2
    if not noticed or (floor.hidden and not monster.wanderer):
        monster.alert = max(0, monster.alert - 1)
        return
    if monster.movement == "sleep":
        monster.movement = "wander"
    is_news, monster.charm, monster.noise = not monster.alert, None, None
    monster.alert = _MEMORY * (2 if monster.movement == "chase" else 1)
    if is_news and not is_stalking(context, monster):
        context.emit(MonsterNoticed(monster.id))


def _heading(context: Context, monster: Monster, passable: int) -> Direction | None:
    floor = context.run.floor
    if monster.charm == "confusion":
        return context.dice.pick(_DIRECTIONS)
    if monster.charm == "temptation":
        return hunt(floor, monster, passable)
    if monster.noise:
        return toward(monster.cell, surround(bit(monster.noise)) & passable, passable)
    if monster.alert and monster.movement == "shy":
        return away(monster.cell, floor.cell, passable)
    if monster.alert:
        return _HUNTS[context.tuning.chasing](floor, monster, passable)
    if monster.patrol:
        if monster.cell == monster.patrol[monster.next_corner]:
            monster.next_corner = (monster.next_corner + 1) % len(monster.patrol)
        way = toward(monster.cell, bit(monster.patrol[monster.next_corner]), passable)
        in_the_way = way and floor.monster_at(neighbour(monster.cell, STEPS[way]))
        if way is None or (in_the_way and not (monster.band and in_the_way.band == monster.band)):
            monster.next_corner = (monster.next_corner + 1) % len(monster.patrol)
        return way
    clear_ahead = passable & bit(neighbour(monster.cell, STEPS[monster.facing]))
    if monster.movement == "patrol":
        # With no beat drawn for it, it paces to the wall and back.
        return monster.facing if clear_ahead else OPPOSITE[monster.facing]
    choice = context.dice.roll(7)
    return _DIRECTIONS[choice] if choice < len(_DIRECTIONS) else monster.facing if choice % 2 else None
