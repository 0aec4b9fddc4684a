"""Shows a floor as its designer made it: every cell's type and every object, fog or no fog."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise, product

import arcade
from PIL import Image
from pyglet.math import Vec2
from pytiled_parser.util import parse_color

from integer_spell.arithmetic.conditions import format_requirement
from integer_spell.content.assets import tiled_path
from integer_spell.content.tiled.project import CLASS_COLOURS
from integer_spell.rules.state.plan import (
    SIZE,
    TILE_TYPES,
    FloorPlan,
    Gate,
    Input,
    MonsterSpot,
    Switch,
    Thing,
    TileType,
)
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE, Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.render.painter import Painter

_CAPTION = theme.Style(16, outlined=True)
_BARB = 18


@cache
def _symbols() -> dict[TileType, arcade.Texture]:
    """The symbols that the designer paints with in Tiled."""
    with Image.open(tiled_path("tilesets/tiletype.png")) as file:
        strip = file.convert("RGBA")
    side = strip.height
    return {
        name: arcade.Texture(strip.crop((place * side, 0, (place + 1) * side, side)))
        for place, name in enumerate(TILE_TYPES)
    }


class DesignOverlay(Widget):
    def __init__(self) -> None:
        super().__init__(PAGE)
        self.plan: FloorPlan | None = None
        # Where the floor's top-left cell lies on the canvas.
        self.corner = Box(0, 0, 1, 1)

    def follow(self, plan: FloorPlan, box_of: Callable[[Cell], Box]) -> None:
        self.plan, self.corner = plan, box_of((0, 0))

    def paint(self, painter: Painter) -> None:
        if not self.plan:
            return
        for x, y in product(range(SIZE), repeat=2):
            box = self._box_of((x, y))
            if VIEW.overlaps(box):
                painter.picture(_symbols()[self.plan.tile((x, y))], box)
        gates = {thing.cell for thing in self.plan.things if isinstance(thing, Gate)}
        for thing in self.plan.things:
            for gate in gates.intersection(thing.gates) if isinstance(thing, Input) else ():
                self._paint_wire(painter, thing, gate)
        for thing in self.plan.things:
            self._paint_thing(painter, thing)
        for beside in (PAGE.cut_left(VIEW.x)[0], PAGE.cut_left(VIEW.right)[1]):
            painter.fill(beside, theme.INK)

    def _paint_wire(self, painter: Painter, device: Thing, gate: Cell) -> None:
        """An arrow, as Tiled draws it."""
        start, tip = (Vec2(*self._box_of(cell).centre) for cell in (device.cell, gate))
        back = (start - tip).normalize() * _BARB
        for end in (start, tip + back.rotate(0.45), tip + back.rotate(-0.45)):
            painter.line((end.x, end.y), (tip.x, tip.y), parse_color(CLASS_COLOURS[device.kind]), 3)

    def _paint_thing(self, painter: Painter, thing: Thing) -> None:
        colour = parse_color(CLASS_COLOURS[thing.kind])
        box = self._box_of(thing.cell)
        painter.outline(box, colour, 3)
        if isinstance(thing, MonsterSpot):
            for start, end in pairwise([*thing.patrol, *thing.patrol[:1]]):
                painter.line(self._box_of(start).centre, self._box_of(end).centre, colour, 3)
        # The game writes a value under its switch, but not through the fog.
        room = Box(box.centre[0] - 110, box.y - 24 if getattr(thing, "value", 0) else box.bottom, 220, 48)
        if PAGE.holds(room) and VIEW.holds(box):
            painter.text(_caption(thing), room, _CAPTION, align="centre", valign="top")

    def _box_of(self, cell: Cell) -> Box:
        return self.corner.moved(cell[0] * self.corner.width, cell[1] * self.corner.height)


def _caption(thing: Thing) -> str:
    """In the words that Tiled shows, whatever the language."""
    # Switches stand in rows, where there is room for a number and no more.
    if isinstance(thing, Switch) and thing.value:
        return str(thing.value)
    words = [thing.kind, *(getattr(thing, name, "") for name in ("id", "item", "scene"))]
    words += [format_requirement(getattr(thing, name, ())) for name in ("condition", "ward")]
    if isinstance(thing, Gate):
        words += [thing.reads * bool(thing.condition or thing.roll), f"roll {thing.roll}" * bool(thing.roll)]
    words.append(f"{thing.chance}%" if thing.chance < 100 else "")
    return " ".join(filter(None, words))
