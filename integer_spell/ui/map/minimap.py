"""The minimap. Each mark has a shape of its own as well as a colour."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from integer_spell.rules.state.cells import as_array, cells_in, has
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


class Minimap(Widget):
    clickable = True

    def __init__(self, box: Box, on_pick: Callable[[Cell], object]) -> None:
        super().__init__(box.centred(MINIMAP_SIDE, MINIMAP_SIDE))
        self._on_pick = on_pick
        self._floor: Floor | None = None
        self._in_sight = 0
        self.monsters: list[Monster] = []

    def show(self, floor: Floor, in_sight: int, monsters: list[Monster]) -> None:
        self._floor, self._in_sight, self.monsters = floor, in_sight, monsters
        self.repaint()

    def on_click(self, x: float, y: float) -> None:
        self._on_pick((int(x - self.box.x) // DOT, int(y - self.box.y) // DOT))

    def paint(self, painter: Painter) -> None:
        if (floor := self._floor) is None:
            return
        painter.image("minimap", self._terrain(floor), self.box)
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
        dot = self._dot(fixture.thing.cell)
        if isinstance(fixture.thing, Input):
            on = fixture.on or fixture.integer is not None
            for arm in (dot.inset(0, 2), dot.inset(2, 0), *[dot.inset(1)] * on):
                painter.fill(arm, theme.LIME if on else theme.PINK)
        elif not fixture.used:
            painter.fill(dot, theme.INK)
            for across in range(0, DOT, 2):
                painter.fill(Box(dot.x + across, dot.y, 1, DOT), theme.TEXT)

    def _dot(self, cell: Cell) -> Box:
        return Box(self.box.x + cell[0] * DOT, self.box.y + cell[1] * DOT, DOT, DOT)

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
            pixels[as_array(mask & floor.seen)] = colour
        return Image.fromarray(pixels)
