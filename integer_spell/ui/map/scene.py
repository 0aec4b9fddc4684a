"""A floor as the pair see it, and the camera that follows them.

The rules are always ahead: the scene only catches up with them, so no input ever waits for it.
"""

from integer_spell.content.tiled.artwork import Artwork
from integer_spell.rules.dungeon.sight import visible
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import SIZE
from integer_spell.rules.state.units import MASTER
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base.geometry import CANVAS, PAGE, Box
from integer_spell.ui.map.figures import Figures
from integer_spell.ui.map.ground import Ground
from integer_spell.ui.map.lighting import Lighting
from integer_spell.ui.map.props import Props
from integer_spell.ui.map.world import CELL, Point, cell_at, centre_of
from integer_spell.ui.render.surface import Surface

STEP_SECONDS = 0.12
_BEAT_SECONDS = 0.36
_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 7 * CELL, 4.5 * CELL, 3.5 * CELL


def _aim_at(cell: Cell) -> Point:
    """The camera stops short of the floor's edges, but never so far that the cell goes under a panel."""
    (x, y), side = centre_of(cell), SIZE * CELL
    return min(max(x, _SIDE_MARGIN), side - _SIDE_MARGIN), min(max(y, _BOTTOM_MARGIN), side - _TOP_MARGIN)


class FloorScene:
    def __init__(self, floor: Floor, artwork: Artwork | None) -> None:
        self.floor = floor
        self.in_sight = 0
        self.ground = Ground(floor.plan, artwork)
        self.figures = Figures()
        self.props = Props(floor.plan)
        self._lighting = Lighting(floor)
        self._camera = self._camera_from = self._camera_to = _aim_at(floor.cell)
        self._progress = 1.0
        self._clock = 0.0

    def sync(self, context: Context) -> None:
        """Start moving the camera, figures and light towards the run's present state."""
        self.in_sight = visible(context)
        self._lighting.relight(self.floor, self.in_sight, context.region.sight, self._progress)
        self.ground.reveal(self.floor.seen)
        self.props.sync(context, self._lighting)
        self.props.flicker(self._beat)
        self.figures.sync(context, self.in_sight)
        self._camera_from, self._camera_to = self._camera, _aim_at(self.floor.cell)
        self._show(0.0)

    def pan_to(self, cell: Cell) -> None:
        self.settle()
        self._lighting.hold()
        self._camera_from, self._camera_to = self._camera, centre_of(cell)
        self._show(0.0)

    def settle(self) -> None:
        self._show(1.0)

    def update(self, seconds: float, speed: float) -> bool:
        """True if it needs drawing again."""
        beat, gliding = self._beat, self._progress < 1
        self._clock += seconds
        if gliding:
            self._show(min(1.0, self._progress + seconds * speed / STEP_SECONDS))
        if self._beat != beat:
            self.props.flicker(self._beat)
            self.figures.fidget(self._beat)
        return self.ground.update(seconds) or gliding or self._beat != beat

    def draw(self, surface: Surface) -> None:
        surface.look_at(*self._corner)
        self.ground.draw()
        self.props.draw()
        self.figures.draw()

    def box_of(self, cell: Cell) -> Box:
        """Where a cell lies on the canvas."""
        return self._box_around(centre_of(cell))

    @property
    def master_height(self) -> float:
        """How far above the middle of the canvas the master stands. It is 0 except near the floor's edges."""
        return centre_of(self.floor.cell)[1] - _aim_at(self.floor.cell)[1]

    def box_of_unit(self, unit: int) -> Box:
        figures = self.figures.by_unit
        return self._box_around(figures.get(unit, figures[MASTER]).position)

    def cell_under(self, x: float, y: float) -> Cell:
        left, bottom = self._corner
        return cell_at((left + x, bottom + CANVAS.height - y))

    @property
    def _beat(self) -> int:
        return int(self._clock / _BEAT_SECONDS)

    @property
    def _corner(self) -> Point:
        x, y = PAGE.centre
        return self._camera[0] - x, self._camera[1] - (CANVAS.height - y)

    def _box_around(self, point: Point) -> Box:
        left, bottom = self._corner
        return Box(point[0] - left - CELL / 2, CANVAS.height - (point[1] - bottom) - CELL / 2, CELL, CELL)

    def _show(self, progress: float) -> None:
        self._progress = progress
        (x, y), (to_x, to_y) = self._camera_from, self._camera_to
        self._camera = round(x + (to_x - x) * progress), round(y + (to_y - y) * progress)
        self.figures.glide(progress)
        self.ground.shine(self._lighting.texels(progress))
