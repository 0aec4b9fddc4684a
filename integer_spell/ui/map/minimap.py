"""The minimap, which shows what is known as large as fits. Each mark has a shape of its own."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from integer_spell.rules.state.cells import as_array, cells_in, has, mask_of
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import SIZE, Chest, Gate, Input, Key, Lectern, LooseItem
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

DOT = 5
MINIMAP_SIDE = SIZE * DOT
# How many cells it may show along a side. Each divides the side.
_SPANS = (16, 20, SIZE)


class Minimap(Widget):
    clickable = True

    def __init__(self, box: Box, on_pick: Callable[[Cell], object]) -> None:
        super().__init__(box.centred(MINIMAP_SIDE, MINIMAP_SIDE))
        self._on_pick = on_pick
        self._floor: Floor | None = None
        self._in_sight = 0
        self._corner, self._span = (0, 0), SIZE
        self.monsters: list[Monster] = []

    def show(self, floor: Floor, in_sight: int, monsters: list[Monster]) -> None:
        self._floor, self._in_sight, self.monsters = floor, in_sight, monsters
        known = as_array(floor.seen | mask_of(corpse.cell for corpse in floor.corpses))
        extents = [np.flatnonzero(known.any(axis=axis))[[0, -1]].tolist() for axis in (0, 1)]
        span = self._span = next(
            each for each in _SPANS if all(last - first < each for first, last in extents)
        )
        x, y = (max(0, min((first + last + 1 - span) // 2, SIZE - span)) for first, last in extents)
        self._corner = x, y
        self.repaint()

    def on_click(self, x: float, y: float) -> None:
        (left, top), side = self._corner, MINIMAP_SIDE // self._span
        self._on_pick((left + int(x - self.box.x) // side, top + int(y - self.box.y) // side))

    def paint(self, painter: Painter) -> None:
        if (floor := self._floor) is None:
            return
        painter.image(("minimap", self._span), self._terrain(floor), self.box)
        for fixture in floor.fixtures:
            thing = fixture.thing
            if (
                isinstance(thing, Chest | Key | LooseItem)
                and not fixture.used
                and has(floor.seen, thing.cell)
            ):
                painter.fill(self._dot(thing.cell).inset(1), theme.GOLD)
            elif isinstance(thing, Lectern) and not fixture.used and has(floor.seen, thing.cell):
                painter.outline(self._dot(thing.cell).inset(-1), theme.ICE)
            elif isinstance(thing, Gate | Input) and has(floor.seen, thing.cell):
                self._device(painter, fixture)
        for cell in cells_in(floor.terrain.stairs & floor.seen):
            painter.picture("icon/stairs", self._dot(cell), scale=1)
        # The chronicle says where the dead lie, so they show before they are seen.
        for corpse in (*floor.corpses, *floor.bodies):
            painter.picture("icon/skull", self._dot(corpse.cell), scale=1)
        for monster in self.monsters:
            if monster.nemesis:
                painter.picture("mark/nemesis", self._dot(monster.cell), scale=1)
            else:
                dot = self._dot(monster.cell)
                painter.line((dot.x, dot.y), (dot.right, dot.bottom), theme.ORANGE)
                painter.line((dot.right, dot.y), (dot.x, dot.bottom), theme.ORANGE)
        if floor.waiting_at:
            painter.outline(self._dot(floor.waiting_at).inset(-2), theme.TEXT, 1)
        here = self._dot(floor.cell)
        painter.fill(here.inset(-2), theme.INK)
        painter.fill(here.inset(-1), theme.TEXT)
        painter.fill(here.inset(1), theme.BLUE)

    def _device(self, painter: Painter, fixture: Fixture) -> None:
        """A shut gate is bars. An input is a cross, with a full centre when it is on."""
        dot = self._dot(fixture.thing.cell).centred(DOT, DOT)
        if isinstance(fixture.thing, Input):
            on = fixture.on or fixture.integer is not None
            for arm in (dot.inset(0, 2), dot.inset(2, 0), *[dot.inset(1)] * on):
                painter.fill(arm, theme.LIME if on else theme.PINK)
        elif not fixture.used:
            painter.fill(dot, theme.INK)
            for across in range(0, DOT, 2):
                painter.fill(Box(dot.x + across, dot.y, 1, DOT), theme.TEXT)

    def _dot(self, cell: Cell) -> Box:
        (left, top), side = self._corner, MINIMAP_SIDE // self._span
        return Box(self.box.x + (cell[0] - left) * side, self.box.y + (cell[1] - top) * side, side, side)

    def _terrain(self, floor: Floor) -> Image.Image:
        terrain = floor.terrain
        pixels = np.full((SIZE, SIZE, 4), theme.INK, np.uint8)
        for mask, colour in (
            (floor.seen, theme.NAVY),
            (terrain.walkable, theme.SLATE),
            (terrain.walkable & self._in_sight, theme.STEEL),
            (terrain.walls, theme.BROWN),
            (terrain.ice, theme.SKY),
            (terrain.flammable, theme.GREEN),
            (terrain.flammable & terrain.opaque, theme.TAN),
            (floor.flames | floor.embers, theme.ORANGE),
            (terrain.hazards, theme.WINE),
            (floor.shut, theme.VIOLET),
            (floor.shut & (terrain.doors | terrain.locks), theme.AMBER),
        ):
            if known := mask & floor.seen:
                pixels[as_array(known)] = colour
        (left, top), span = self._corner, self._span
        shown = np.s_[top : top + span, left : left + span]
        pixels = pixels[shown].repeat(2, 0).repeat(2, 1)
        # Hazards are as dark as the floor, so they are speckled.
        pixels[::2, ::2][as_array(terrain.hazards & floor.seen)[shown]] = theme.PINK
        return Image.fromarray(pixels)
