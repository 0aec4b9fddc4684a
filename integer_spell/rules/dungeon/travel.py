"""Routes over the ground that the pair have seen, for auto-explore, travel, clicks and bots."""

from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import EVERYWHERE, bit, floods, mask_of, neighbour, spread
from integer_spell.rules.state.plan import SIZE, Chest, Key, Lectern, LooseItem, Plate, Sign
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import STEPS, Cell, Direction

_DANGER_DISTANCE = 2


def known_ground(context: Context) -> int:
    """Seen cells that a step would enter: through doors, and through locks while a key is in hand."""
    floor = context.run.floor
    terrain = floor.terrain
    opening = terrain.doors | (terrain.locks if floor.keys else 0)
    return floor.seen & terrain.walkable & ~(floor.shut & ~opening)


def route(start: Cell, goals: int, passable: int) -> list[Direction]:
    """A shortest way to the nearest goal. Empty if there is none."""
    goals &= ~bit(start)
    rings = []
    for reached in floods(bit(start), passable):
        if found := reached & goals:
            break
        rings.append(reached)
    else:
        return []
    index = (found & -found).bit_length() - 1
    cell, path = (index % SIZE, index // SIZE), []
    for ring in reversed(rings):
        for direction, (dx, dy) in STEPS.items():
            if ring & bit(before := neighbour(cell, (-dx, -dy))):
                cell = before
                path.append(direction)
                break
    return path[::-1]


def path_to_any(context: Context, goals: int) -> list[Direction]:
    """Round monsters in sight and hazards if that can be done; else over hazards; else into a monster."""
    floor, ground = context.run.floor, known_ground(context)
    # One that keeps its place is remembered, or the route would swing back each time it left sight.
    rooted = mask_of(monster.cell for monster in floor.monsters if monster.movement in ("still", "sleep"))
    monsters = (mask_of(monster.cell for monster in visible_monsters(context)) | rooted & floor.seen) & ~goals
    # Plates too, or a walk could solve a puzzle unasked.
    plates = mask_of(fixture.thing.cell for fixture in floor.fixtures if isinstance(fixture.thing, Plate))
    hazards = (floor.terrain.hazards | plates) & ~goals
    for shunned in dict.fromkeys((monsters | hazards, monsters, hazards, 0)):
        if path := route(floor.cell, goals, ground & ~shunned):
            return path
    return []


def path_to(context: Context, cell: Cell) -> list[Direction]:
    return path_to_any(context, bit(cell))


def path_to_stairs(context: Context) -> list[Direction]:
    stairs = context.run.floor.terrain.stairs
    return [] if stairs & bit(context.run.floor.cell) else path_to_any(context, stairs)


def unexplored(context: Context) -> int:
    """Seen things not yet opened, taken or read, and the ground that borders on the unseen."""
    floor = context.run.floor
    waiting = (
        f.thing
        for f in floor.fixtures
        if not (f.used or f.offer) and isinstance(f.thing, Chest | LooseItem | Key | Sign | Lectern)
    )
    return (mask_of(thing.cell for thing in waiting) | spread(EVERYWHERE ^ floor.seen)) & known_ground(
        context
    )


def path_exploring(context: Context) -> list[Direction]:
    """A lectern that has been seen comes first, since its theorem helps in the fights that are left."""
    fixtures = (
        f for f in context.run.floor.fixtures if isinstance(f.thing, Lectern) and not (f.used or f.offer)
    )
    lecterns = mask_of(fixture.thing.cell for fixture in fixtures) & known_ground(context)
    return (lecterns and path_to_any(context, lecterns)) or path_to_any(context, unexplored(context))


def is_harmless(monster: Monster) -> bool:
    return monster.charm in ("sleep", "confusion") or monster.movement in ("sleep", "still", "shy")


def in_danger(context: Context) -> bool:
    """Whether a monster in sight is hunting the pair, or is awake and close."""
    x, y = context.run.floor.cell
    for monster in visible_monsters(context):
        close = abs(monster.cell[0] - x) + abs(monster.cell[1] - y) <= _DANGER_DISTANCE
        if not is_harmless(monster) and (close or monster.alert):
            return True
    return False
