"""What heat, cold and light do to the ground, and how fire spreads."""

from collections.abc import Iterator

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.law import Law
from integer_spell.rules.state.cells import bit, cells_in, disc, flood, mask_of, spread, surround
from integer_spell.rules.state.events.floor_magic import GroundChange, GroundChanged, IceHeld, SecretShown
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import Chest, Gate, Ground, Input, Secret, gives_key
from integer_spell.rules.vocabulary import Cell, Element

LIGHT_REACH = 2


def plain_integer(law: Law, element: Element) -> int:
    """One with that element, and if it can be helped neither its opposite nor random ones."""
    spoilers = {"heat", "cold", "random_elements"} - {element}
    examples = law.examples(element)
    return next((n for n in examples if spoilers.isdisjoint(law.magic(n).effects)), examples[0])


def _change(context: Context, cells: int, how: GroundChange, into: Ground | None = None) -> None:
    if cells:
        if into:
            context.run.floor.change_ground(cells, into)
        context.emit(GroundChanged(how, tuple(cells_in(cells))))


def warm(context: Context, cell: Cell) -> None:
    floor = context.run.floor
    kindling = bit(cell) & floor.terrain.flammable & ~floor.flames & ~floor.embers
    floor.flames |= kindling
    _change(context, kindling, "caught_fire")
    if floor.tile(cell) == "ice" and _is_needed(floor, cell):
        context.emit(IceHeld(cell))
    elif floor.tile(cell) == "ice":
        _change(context, bit(cell), "melted", "water")


def _is_needed(floor: Floor, cell: Cell) -> bool:
    """Whether anything is on the ice, or it is the way to something that the stairs may depend on."""
    bodies = (*floor.monsters, *floor.corpses, *floor.bodies, *(fixture.thing for fixture in floor.fixtures))
    if cell in (floor.cell, floor.follower_cell, floor.waiting_at, *(each.cell for each in bodies)):
        return True
    terrain = floor.terrain
    barriers = floor.shut | mask_of(f.thing.cell for f in floor.fixtures if isinstance(f.thing, Gate))
    keys = (f.thing.cell for f in floor.fixtures if not f.used and gives_key(f.thing))
    inputs = mask_of(f.thing.cell for f in floor.fixtures if isinstance(f.thing, Input))
    bosses = mask_of(monster.cell for monster in floor.monsters if monster.boss)
    # The pair may know no cold, so the way to what heat or light would open is needed as well.
    barriers |= terrain.flammable | floor.secrets
    wanted = terrain.stairs | surround(mask_of(keys) | inputs | barriers) | bosses
    # With every door as it is now, and with every door open.
    for ground in (terrain.walkable & ~floor.shut, terrain.walkable | barriers):
        before, after = (flood(bit(floor.cell), each) for each in (ground, ground & ~bit(cell)))
        if before & ~after & wanted:
            return True
    return False


def chill(context: Context, cell: Cell, strength: int) -> None:
    """Water freezes from the pair's side, a cell for each point of strength."""
    floor = context.run.floor
    way = list(way_to(floor.cell, cell))
    water = [each for each in way if floor.tile(each) == "water"]
    _change(context, mask_of(water[:strength]), "froze", "ice")
    spikes = [each for each in way if floor.tile(each) == "spikes"]
    _change(context, mask_of(spikes[:strength]), "spikes_stopped", "floor")
    doused = (floor.flames | floor.embers) & surround(bit(cell))
    floor.flames, floor.embers = floor.flames & ~doused, floor.embers & ~doused
    _change(context, doused, "put_out")


def way_to(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells along the line, `end` included, each beside the last so that it can be walked."""
    (x, y), wide, tall = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    across = down = 0
    while (x, y) != end:
        if (2 * across + 1) * tall <= (2 * down + 1) * wide and across < wide:
            x, across = x + (1 if end[0] > x else -1), across + 1
        else:
            y, down = y + (1 if end[1] > y else -1), down + 1
        yield x, y


def shine(context: Context, cell: Cell) -> None:
    floor = context.run.floor
    for fixture in floor.fixtures:
        secret = fixture.thing
        if isinstance(secret, Secret) and not fixture.used and disc(cell, LIGHT_REACH) & bit(secret.cell):
            if floor.plan.tile(secret.cell) == "wall":
                fixture.used = True
                # A gate in the secret way stays shut.
                floor.change_ground(bit(secret.cell) & floor.terrain.walls, "floor")
            else:
                fixture.thing = Chest(cell=secret.cell, item=secret.item, rich=secret.rich)
            floor.seen |= bit(secret.cell)
            context.emit(SecretShown(secret.cell, "way" if fixture.used else "cache"))


def spread_fire(context: Context) -> bool:
    """A cell burns for two steps, and lights its neighbours after the first. True if anything burnt out."""
    floor = context.run.floor
    if not (floor.flames or floor.embers):
        return False
    ash = floor.embers
    _change(context, ash, "burnt_out", "floor")
    floor.flames, floor.embers = spread(floor.flames) & floor.terrain.flammable & ~floor.flames, floor.flames
    _change(context, floor.flames, "caught_fire")
    return bool(ash)
