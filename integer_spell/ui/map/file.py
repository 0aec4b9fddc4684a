"""Where each hero is drawn as the party walk in file. Only the master's cell matters to the rules."""

from collections.abc import Collection
from typing import NamedTuple

from integer_spell.rules.state.cells import has, neighbour
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.party import Closeness, Party
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import Cell, Direction
from integer_spell.ui.map.world import Point

_LEFT_SHOULDER, _RIGHT_SHOULDER = (-24, 9), (24, 9)
# How many pixels from the master a follower stands who has been crowded out.
_SHRINKING = 33
# The same, where there is no ground beside the master to stand on.
_HUDDLING = 15
# How many pixels nearer to the master than the middle of their cell the apprentice walks.
_NEARER: dict[Closeness, int] = {"distant": -15, "trusting": 0, "close": 9, "devoted": 18}


class Place(NamedTuple):
    hero: Hero
    cell: Cell
    facing: Direction
    aside: Point = (0, 0)


def file_of(floor: Floor, party: Party, monsters: Collection[Cell] = ()) -> list[Place]:
    """The master first. A follower whose cell a monster has taken shrinks back to the master's side."""
    master, *followers = _in_file(floor, party)
    for number, (hero, cell, _, _) in enumerate(followers):
        if cell in monsters and cell != floor.waiting_at:
            side = 1 if number else -1
            away, _ = _step(cell, floor.cell, 1)
            across = int(away) or side
            has_ground = has(floor.terrain.walkable, neighbour(floor.cell, (across, 0)))
            pixels = _SHRINKING if has_ground else _HUDDLING
            aside = (across * pixels, -side * pixels / 2 if away else 0)
            followers[number] = Place(hero, floor.cell, facing(floor.cell, cell), aside)
    return [master, *followers]


def _in_file(floor: Floor, party: Party) -> list[Place]:
    places = [Place(party.master, floor.cell, floor.facing)]
    apprentice = None if floor.waiting_at else party.apprentice
    if party.apprentice and floor.waiting_at:
        aside: Point = _LEFT_SHOULDER if floor.waiting_at == floor.cell else (0, 0)
        places.append(Place(party.apprentice, floor.waiting_at, facing(floor.waiting_at, floor.cell), aside))
    if follower := apprentice or party.guest:
        nearer = _NEARER[party.closeness] if apprentice else 0
        # One who lags does so along the way that they came, or a corner would put them in the wall.
        towards = floor.cell if nearer > 0 else floor.rear_cell or floor.follower_cell
        aside = _step(floor.follower_cell, towards, abs(nearer) * (nearer > 0 or towards != floor.cell))
        shares_cell = floor.follower_cell == floor.cell
        places.append(
            Place(
                follower, floor.follower_cell, floor.follower_facing, _LEFT_SHOULDER if shares_cell else aside
            )
        )
    if apprentice and party.guest:
        cell = floor.rear_cell or floor.follower_cell
        shares_cell = cell in (floor.cell, floor.follower_cell)
        places.append(Place(party.guest, cell, floor.rear_facing, _RIGHT_SHOULDER if shares_cell else (0, 0)))
    return places


def facing(start: Point, end: Point) -> Direction:
    """Both count downwards, as cells do."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) > abs(down):
        return "right" if across > 0 else "left"
    return "up" if down < 0 else "down"


def _step(start: Cell, end: Cell, pixels: int) -> Point:
    """Cells count downwards, and the world upwards."""
    across, down = (max(-1, min(1, there - here)) for here, there in zip(start, end, strict=True))
    return across * pixels, -down * pixels
