"""A floor as the pair see it, and the camera that follows them.

The rules are always ahead: the scene only catches up with them, so no input ever waits for it.
"""

from math import dist

from integer_spell.rules.dungeon.sight import visible, visible_monsters
from integer_spell.rules.dungeon.travel import is_harmless
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import Sign
from integer_spell.rules.state.units import MASTER
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.map.camera import VIEW, Camera, cells_in_view, framing
from integer_spell.ui.map.cover import Cover
from integer_spell.ui.map.figures import Figures
from integer_spell.ui.map.glow import Glow
from integer_spell.ui.map.ground import Ground
from integer_spell.ui.map.lag import Lag
from integer_spell.ui.map.light_map import LightMap
from integer_spell.ui.map.lighting import Lighting
from integer_spell.ui.map.props import Props
from integer_spell.ui.map.sprite_layer import SpriteLayer
from integer_spell.ui.map.tags import Tags
from integer_spell.ui.map.wiring import Reading, Wiring, readings_of
from integer_spell.ui.map.world import CELL, Point, cell_at, centre_of
from integer_spell.ui.render.surface import Surface

STEP_SECONDS = 0.12
_TICK_SECONDS = 0.09
_TICKS_IN_A_BEAT = 4
# Figures stand a little above their cells, and their marks reach further.
_CLEARANCE = 12


class FloorScene:
    def __init__(self, floor: Floor, ground: Ground) -> None:
        self.floor = floor
        self.in_sight = 0
        self.ground = ground
        self.figures = Figures()
        self.props = Props(floor.plan)
        self.cover = Cover(floor)
        self.glow = Glow()
        self._wiring = Wiring(floor)
        self.tags = Tags(self._wiring)
        self._readings = Lag[Reading]()
        self._readings.follow(readings_of(floor))
        self._lags = self.props.lag, self.cover.lag, self._readings
        self._lighting, self._light_map = Lighting(floor), LightMap()
        self._standing, self._written = SpriteLayer(), SpriteLayer()
        # Whether the props, cover and tags have yet to be brought up to date, and whether any moves quickly.
        self._stale = self._lively = False
        self._relit = True  # The light map has yet to be written.
        self.camera = Camera(framing(floor.cell, floor.seen))
        # The part of the view that no dialog covers.
        self.open_part = VIEW
        self._signs: list[Fixture] = []
        self._unread: list[tuple[Point, str]] = []  # The signs in sight that have yet to be read.
        self._progress = 1.0
        self._clock, self._tick = 0.0, 0

    def sync(self, context: Context) -> None:
        """Start moving the camera, figures and light towards the run's present state."""
        floor, self.in_sight, self.open_part = self.floor, visible(context), VIEW
        self._lighting.relight(self.floor, self.in_sight, context.region.sight, self._progress)
        self.props.sync(context)
        self.cover.sync(self.floor)
        self._readings.follow(readings_of(self.floor))
        self._stale = True
        self.figures.sync(context)
        self._signs = [
            f for f in floor.fixtures if isinstance(f.thing, Sign) and has(floor.seen, f.thing.cell)
        ]
        unread = (sign.thing.cell for sign in self._signs if not sign.used)
        self._unread = [(centre_of(cell), "prop/sign") for cell in unread if has(self.in_sight, cell)]
        # The camera would swing at every doorway if it leant towards sleepers too.
        awake = [monster.cell for monster in visible_monsters(context) if not is_harmless(monster)]
        awake.sort(key=lambda cell: dist(cell, floor.cell))
        self.camera.aim_at(framing(floor.cell, floor.seen, awake))
        self._show(0.0)

    def hold(self, cell: Cell, seconds: float) -> None:
        """Just after `sync`: let a cell keep its old look for a while."""
        for lag in self._lags:
            lag.hold(cell, seconds)

    def pan_to(self, cell: Cell) -> None:
        self.settle()
        self._lighting.hold()
        self._relit = True
        self.camera.aim_at(framing(cell, self.floor.seen))
        self._show(0.0)

    def rise_above(self, top: float) -> None:
        """Until the next `sync`, keep the pair in the middle of what a dialog with that top edge leaves."""
        self.open_part = VIEW.cut_top(top - VIEW.y)[0]
        across, up = framing(self.floor.cell, self.floor.seen)[0], centre_of(self.floor.cell)[1]
        self.camera.drift_to((across, up - (VIEW.bottom - top) // 2))

    def settle(self) -> None:
        self._dress()
        self._show(1.0)

    def update(self, seconds: float, speed: float) -> bool:
        """True if it needs drawing again."""
        tick, hurried = self._tick, seconds * speed
        self._clock += seconds
        self._tick = int(self._clock / _TICK_SECONDS)
        beats = self._tick // _TICKS_IN_A_BEAT != tick // _TICKS_IN_A_BEAT
        flickers = beats or (self._lively and self._tick != tick)
        dressed = self._stale
        for lag in self._lags:
            dressed |= lag.advance(hurried)
        if dressed:
            self._dress()
        if flickers:
            self.props.flicker(self._tick)
        if beats:
            self.figures.fidget(self._tick // _TICKS_IN_A_BEAT)
        relit = self.glow.advance(hurried) or (flickers and self._lively)
        if gliding := self._progress < 1:
            self._show(min(1.0, self._progress + hurried / STEP_SECONDS))
        self._relit |= relit
        running = self.figures.run(hurried) | self.camera.ease(hurried)
        return self.ground.update(seconds) or gliding or flickers or dressed or relit or running

    def draw(self, surface: Surface) -> None:
        if self._stale:
            self._dress()
        if self._relit:
            self._shine()
        fade, in_view = self._progress, cells_in_view(cell_at(self.camera.position))
        surface.look_at(*self._corner, VIEW)
        self._light_map.use()
        self.ground.draw(fade)
        if self.cover.overlay:
            self.cover.overlay.draw(fade, in_view)
        standing = self.props.sprites + self.figures.sprites
        if not self.ground.overhangs:
            self._standing.draw(standing + self.tags.sprites)
            return
        self._standing.draw(standing)
        self.ground.draw(fade, above=True)
        if self.tags.cells & in_view:
            self._written.draw(self.tags.sprites)

    def release(self) -> None:
        """Free its large textures without waiting for a garbage collection. It cannot be drawn again."""
        self.ground.release()
        if self.cover.overlay:
            self.cover.overlay.release()

    def box_of(self, cell: Cell) -> Box:
        """Where a cell lies on the canvas."""
        return self._box_around(centre_of(cell))

    def occupied(self) -> list[Box]:
        """Where every figure and sign that shows in the view lies just now. Nothing may cover these."""
        points = [figure.position for figure in self.figures.by_unit.values()]
        boxes = map(self._box_around, [*points, *(centre_of(sign.thing.cell) for sign in self._signs)])
        return [box.inset(-_CLEARANCE) for box in boxes if box.overlaps(VIEW)]

    def beyond_view(self) -> list[tuple[Box, str]]:
        """The monsters and unread signs that are in sight but not wholly in the view, with their pictures."""
        found = [(each.position, f"map/{each.look}/down/0") for each in self.figures.monsters] + self._unread
        if not found:
            return []
        # As points of the world, since this is asked in every frame and nearly all are within.
        (left, bottom), (x, y, width, height) = self._corner, self.open_part
        left, top = left + x - VIEW.x + CELL / 2, bottom + VIEW.bottom - y - CELL / 2
        right, bottom = left + width - CELL, top - height + CELL
        return [
            (self._box_around(point), picture)
            for point, picture in found
            if not (left <= point[0] <= right and bottom <= point[1] <= top)
        ]

    def box_of_unit(self, unit: int) -> Box:
        figures = self.figures.by_unit
        return self._box_around(figures.get(unit, figures[MASTER]).position)

    def cell_under(self, x: float, y: float) -> Cell:
        left, bottom = self._corner
        return cell_at((left + x - VIEW.x, bottom + VIEW.bottom - y))

    @property
    def _corner(self) -> Point:
        x, y = self.camera.position
        return x - VIEW.width / 2, y - VIEW.height / 2

    def _box_around(self, point: Point) -> Box:
        left, bottom = self._corner
        return Box(
            VIEW.x + point[0] - left - CELL / 2, VIEW.bottom - (point[1] - bottom) - CELL / 2, CELL, CELL
        )

    def _show(self, progress: float) -> None:
        self._progress = progress
        self.camera.glide(progress)
        self.figures.glide(progress)

    def _dress(self) -> None:
        seen, readings = self.floor.seen, self._readings.looks
        self.props.show(seen, self._lighting)
        self.props.flicker(self._tick)
        self.cover.show(self._wiring.wires(readings))
        self.tags.show(readings, seen, self.in_sight)
        self.glow.burn([cell for cell in self.props.fires if has(self.in_sight, cell)])
        self.glow.shadow = self.floor.cell if self.floor.hidden else None
        self._relit = True
        self._stale, self._lively = False, self.props.is_lively(self.in_sight)

    def _shine(self) -> None:
        after = self.glow.over(self._lighting.after, self._tick)
        before = self.glow.over(self._lighting.before, self._tick) if self._progress < 1 else after
        self._light_map.write(before, after)
        self._relit = False
