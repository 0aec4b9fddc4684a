"""The things that stand on the floor, as the pair last saw them."""

from collections.abc import Iterator

import arcade

from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import EVERYWHERE, cells_in, disc, has, terrain_of
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import (
    TELL_RANGE,
    Brazier,
    Chest,
    FloorPlan,
    Gate,
    Key,
    Lectern,
    Lever,
    Light,
    LooseItem,
    Plate,
    RuneDoor,
    RuneStone,
    Sign,
    TileType,
)
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base.pictures import picture
from integer_spell.ui.map.lag import Lag
from integer_spell.ui.map.lighting import Lighting
from integer_spell.ui.map.world import CELL, sprite_of

_PROP_TILES: tuple[TileType, ...] = ("stairs", "door", "locked_door", "spikes", "drain")
_RISING = ("prop/gate_rising_1", "prop/gate_rising_2", "prop/gate_rising_3")
_DOORS = ("door", "door_open", "locked_door", "rune_door", "rune_door_open", "gate", "gate_open")
_HUNG = {*_RISING, *(f"prop/{door}" for door in _DOORS)}
_LAMP = "prop/light/0"
_FIRES = ("prop/flames/0", "prop/embers/0", "prop/brazier_on/0")
_TELLS = ("prop/crack/0", "prop/glint/0")
_SHINING = {_LAMP, *_FIRES, *_TELLS, "prop/rune_stone_on"}
# For each picture that moves: how many frames it has, and how many ticks each lasts.
_MOVING = {_LAMP: (2, 4), **dict.fromkeys(_FIRES, (6, 1)), **dict.fromkeys(_TELLS, (6, 2))}
_RISING_SECONDS = 0.15


def _as_hung(plan: FloorPlan, cell: Cell, key: str) -> str:
    """The picture for a door: edge on if it is walked through from left to right."""
    if key not in _HUNG:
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
            return f"prop/stairs_{context.dungeon.stairs}"
        case "door" | "locked_door":
            return f"prop/{tile}" if has(floor.shut, cell) else "prop/door_open"
        case "spikes" if floor.tile(cell) != "spikes":
            return "prop/spikes_stopped"
        case "spikes":
            return "prop/spikes" if spikes_up(context) else "prop/spikes_down"
        case "drain":
            return "prop/drain"
    return None


def tells(floor: Floor, among: int = EVERYWHERE) -> int:
    """The secrets that are near enough to show a crack or a glint."""
    return floor.secrets & among & disc(floor.cell, TELL_RANGE)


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
            return _LAMP
        case Gate():
            return "prop/gate_open" if fixture.used else "prop/gate"
        case Lever():
            return "prop/lever_on" if fixture.on else "prop/lever"
        case Plate():
            return "prop/plate_on" if fixture.on else "prop/plate"
        case Brazier():
            return "prop/brazier_on/0" if fixture.on else "prop/brazier"
        case RuneStone():
            return "prop/rune_stone" if fixture.integer is None else "prop/rune_stone_on"
        case Key() | LooseItem(item="key") if not fixture.used:
            return "prop/key"
        case LooseItem(item=item) if not fixture.used:
            if item in context.content.items:
                return f"item/{item}"
            return f"armament/{item}" if item in context.content.armaments else "prop/story"
    return None


def _standing(key: str, cell: Cell) -> arcade.BasicSprite:
    """A tall flame reaches into the cell above."""
    sprite = sprite_of(key, cell)
    sprite.center_y += (sprite.height - CELL) / 2 if key in _FIRES else 0
    return sprite


class Props:
    def __init__(self, plan: FloorPlan) -> None:
        self._plan = plan
        self._cells = [cell for tile in _PROP_TILES for cell in plan.cells_of(tile)]
        self.sprites: list[arcade.BasicSprite] = []
        self.lag = Lag[tuple[str, ...]]()
        self.shown: list[tuple[Cell, str]] = []

    @property
    def fires(self) -> list[Cell]:
        return [cell for cell, key in self.shown if key in _FIRES]

    def sync(self, context: Context) -> None:
        looks: dict[Cell, tuple[str, ...]] = {}
        for cell, key in self._pictures(context):
            if key:
                looks[cell] = (*looks.get(cell, ()), key)
        self.lag.follow(looks)

    def raise_gate(self, cell: Cell, delay: float) -> None:
        self.lag.hold(cell, delay, [(key,) for key in _RISING], _RISING_SECONDS)

    def show(self, seen: int, lighting: Lighting) -> None:
        back_to_front = sorted(self.lag.looks.items(), key=lambda look: look[0][1])
        shown = [
            (cell, _as_hung(self._plan, cell, key))
            for cell, keys in back_to_front
            if has(seen, cell)
            for key in keys
        ]
        earlier = dict(zip(self.shown, self.sprites, strict=True))
        self.sprites = [
            earlier.pop((cell, key)) if (cell, key) in earlier else _standing(key, cell)
            for cell, key in shown
        ]
        for sprite, (cell, key) in zip(self.sprites, shown, strict=True):
            sprite.rgb = (255, 255, 255) if key in _SHINING else lighting.tint(cell)
        self.shown = shown

    def is_lively(self, in_sight: int) -> bool:
        """Whether something in sight moves faster than the monsters fidget."""
        return any(key in _MOVING and key != _LAMP and has(in_sight, cell) for cell, key in self.shown)

    def flicker(self, tick: int) -> None:
        for sprite, (cell, key) in zip(self.sprites, self.shown, strict=True):
            if key in _MOVING:
                frames, ticks = _MOVING[key]
                sprite.texture = picture(f"{key[:-1]}{(tick // ticks + cell[0] + 3 * cell[1]) % frames}")

    def _pictures(self, context: Context) -> Iterator[tuple[Cell, str | None]]:
        floor = context.run.floor
        yield from ((cell, tile_picture(context, cell)) for cell in self._cells)
        # A light shows no lamp where it would hide something, or stand on nothing.
        taken = {*self._cells, *(f.thing.cell for f in floor.fixtures if not isinstance(f.thing, Light))}
        for fixture in floor.fixtures:
            if not (
                isinstance(fixture.thing, Light)
                and (fixture.thing.cell in taken or floor.tile(fixture.thing.cell) == "pit")
            ):
                yield fixture.thing.cell, fixture_picture(context, fixture)
        yield from ((corpse.cell, f"prop/corpse_{corpse.role}") for corpse in (*floor.corpses, *floor.bodies))
        for cell in cells_in(tells(floor)):
            yield cell, "prop/crack/0" if floor.tile(cell) == "wall" else "prop/glint/0"
        if floor.flames or floor.embers:
            yield from ((cell, "prop/flames/0") for cell in cells_in(floor.flames))
            yield from ((cell, "prop/embers/0") for cell in cells_in(floor.embers))
