"""The things that stand on the floor, as the pair last saw them."""

from collections.abc import Iterator

import arcade

from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import has, terrain_of
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import (
    Chest,
    FloorPlan,
    Key,
    Lectern,
    Light,
    LooseItem,
    RuneDoor,
    Sign,
    TileType,
)
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base.pictures import picture
from integer_spell.ui.map.lighting import Lighting
from integer_spell.ui.map.world import sprite_of

_PROP_TILES: tuple[TileType, ...] = ("stairs", "door", "locked_door", "spikes", "drain")
_DOORS = {f"prop/{door}" for door in ("door", "door_open", "locked_door", "rune_door", "rune_door_open")}
_FLAME = "prop/light/"


def _as_hung(plan: FloorPlan, cell: Cell, key: str) -> str:
    """The picture for a door: edge on if it is walked through from left to right."""
    if key not in _DOORS:
        return key
    x, y = cell
    walkable = terrain_of(plan.rows).walkable
    across = sum(has(walkable, (side, y)) for side in (x - 1, x + 1))
    along = sum(has(walkable, (x, side)) for side in (y - 1, y + 1))
    return f"{key}_side" if across > along else key


def tile_picture(context: Context, cell: Cell) -> str | None:
    floor = context.run.floor
    match tile := floor.plan.tile(cell):
        case "stairs" if floor.sealed:
            return "prop/stairs_sealed"
        case "stairs":
            return f"prop/stairs_{context.content.dungeons[context.run.dungeon].stairs}"
        case "door" | "locked_door":
            return f"prop/{tile}" if has(floor.shut, cell) else "prop/door_open"
        case "spikes":
            return "prop/spikes" if spikes_up(context) else "prop/spikes_down"
        case "drain":
            return "prop/drain"
    return None


def fixture_picture(context: Context, fixture: Fixture) -> str | None:
    match fixture.thing:
        case Chest():
            return "prop/chest_open" if fixture.used else "prop/chest"
        case RuneDoor():
            return "prop/rune_door_open" if fixture.used else "prop/rune_door"
        case Sign():
            return "prop/sign"
        case Lectern(rare=rare):
            return "prop/lectern_spent" if fixture.used else "prop/lectern_rare" if rare else "prop/lectern"
        case Light():
            return _FLAME + "0"
        case Key() | LooseItem(item="key") if not fixture.used:
            return "prop/key"
        case LooseItem(item=item) if not fixture.used:
            if item in context.content.items:
                return f"item/{item}"
            return f"armament/{item}" if item in context.content.armaments else "prop/story"
    return None


class Props:
    def __init__(self, plan: FloorPlan) -> None:
        self._cells = [cell for tile in _PROP_TILES for cell in plan.cells_of(tile)]
        self._sprites = arcade.SpriteList[arcade.BasicSprite]()
        self.shown: list[tuple[Cell, str]] = []

    def sync(self, context: Context, lighting: Lighting) -> None:
        floor = context.run.floor
        shown = [
            (cell, _as_hung(floor.plan, cell, key))
            for cell, key in self._pictures(context)
            if key and has(floor.seen, cell)
        ]
        while len(self._sprites) > len(shown):
            self._sprites.pop()
        for place, (cell, key) in enumerate(shown):
            if place == len(self._sprites):
                self._sprites.append(sprite_of(key, cell))
            elif self.shown[place] != (cell, key):
                self._sprites[place] = sprite_of(key, cell)
            self._sprites[place].rgb = (255, 255, 255) if key.startswith(_FLAME) else lighting.tint(cell)
        self.shown = shown

    def flicker(self, beat: int) -> None:
        for sprite, (cell, key) in zip(self._sprites, self.shown, strict=True):
            if key.startswith(_FLAME):
                sprite.texture = picture(f"{_FLAME}{(beat + sum(cell)) % 2}")

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)

    def _pictures(self, context: Context) -> Iterator[tuple[Cell, str | None]]:
        floor = context.run.floor
        yield from ((cell, tile_picture(context, cell)) for cell in self._cells)
        # A light shows no flame where it would hide something.
        taken = {*self._cells, *(f.thing.cell for f in floor.fixtures if not isinstance(f.thing, Light))}
        for fixture in floor.fixtures:
            if not (isinstance(fixture.thing, Light) and fixture.thing.cell in taken):
                yield fixture.thing.cell, fixture_picture(context, fixture)
        yield from ((corpse.cell, f"prop/corpse_{corpse.role}") for corpse in (*floor.corpses, *floor.bodies))
