"""How monsters notice the pair and move about the floor."""

from functools import lru_cache

from integer_spell.rules.dungeon.bands import followers_of, trail
from integer_spell.rules.dungeon.sight import line_of_sight
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit, floods, neighbour
from integer_spell.rules.state.events.dungeon import MonsterNoticed
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import OPPOSITE, STEPS, Cell, Direction

_MOVE = 100
_DIRECTIONS = tuple(STEPS)
# Steps for which a monster hunts on after it loses sight of the pair. A chaser's are doubled.
_MEMORY = 6
# The longest way round that a flanker will take to get behind the master.
_DETOUR = 12


def move_monsters(context: Context) -> Monster | None:
    """Move each in turn, until one walks into the master: that one is returned, facing them."""
    floor = context.run.floor
    passable = floor.terrain.walkable & ~floor.shut
    bands = followers_of(floor)
    for monster in floor.monsters:
        if monster.dazed:
            monster.dazed -= 1
            continue
        if monster.movement == "still" or monster.id not in bands:
            continue
        _watch(context, monster)
        for follower in bands[monster.id]:
            follower.movement, follower.alert = monster.movement, monster.alert
        if monster.movement == "sleep":
            continue
        monster.energy += floor.pace
        while monster.energy >= _MOVE:
            monster.energy -= _MOVE
            direction = _heading(context, monster, passable)
            if direction is None:
                break
            monster.facing = direction
            cell = neighbour(monster.cell, STEPS[direction])
            if cell == floor.cell:
                return monster
            if passable & bit(cell):
                _step(floor, monster, cell, bands[monster.id], passable)
    return None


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
    if way := _toward(straggler.cell, leader, passable):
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
    if not noticed:
        monster.alert = max(0, monster.alert - 1)
        return
    if monster.movement == "sleep":
        monster.movement = "wander"
    if not monster.alert:
        context.emit(MonsterNoticed(monster.id))
    monster.alert = _MEMORY * (2 if monster.movement == "chase" else 1)


def _heading(context: Context, monster: Monster, passable: int) -> Direction | None:
    floor = context.run.floor
    if monster.alert and monster.movement == "shy":
        return _away(monster.cell, floor.cell, passable)
    if monster.alert and monster.movement == "flank":
        behind = neighbour(floor.cell, STEPS[OPPOSITE[floor.facing]])
        if passable & bit(behind) and (
            way := _toward(monster.cell, behind, passable & ~bit(floor.cell), _DETOUR)
        ):
            return way
    if monster.alert:
        return _toward(monster.cell, floor.cell, passable)
    if monster.patrol:
        if monster.cell == monster.patrol[monster.next_corner]:
            monster.next_corner = (monster.next_corner + 1) % len(monster.patrol)
        way = _toward(monster.cell, monster.patrol[monster.next_corner], passable)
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


@lru_cache(maxsize=4096)
def _toward(start: Cell, goal: Cell, passable: int, farthest: int = 1024) -> Direction | None:
    if start == goal:
        return None
    exits = [(direction, bit(neighbour(start, step))) for direction, step in STEPS.items()]
    any_exit = sum(mask for _, mask in exits)
    for _, reached in zip(range(farthest), floods(bit(goal), passable), strict=False):
        if reached & any_exit:
            return next(direction for direction, mask in exits if reached & mask)
    return None


def _away(start: Cell, threat: Cell, passable: int) -> Direction | None:
    def gap(cell: Cell) -> int:
        return abs(cell[0] - threat[0]) + abs(cell[1] - threat[1])

    for direction, step in STEPS.items():
        if passable & bit(cell := neighbour(start, step)) and gap(cell) > gap(start):
            return direction
    return None


def forget_ways() -> None:
    """Free the cache of routes, as `forget_views` does for sight."""
    _toward.cache_clear()
