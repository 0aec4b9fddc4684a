"""What lies on the floor's own art and can change: paper, thorns, ice, ash, opened ways and wires."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from integer_spell.rules.state.cells import cells_in, has, mask_of, neighbour, terrain_of
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import SIZE
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import picture
from integer_spell.ui.map.lag import Lag
from integer_spell.ui.map.overlay import Overlay
from integer_spell.ui.map.wiring import Wire
from integer_spell.ui.map.world import TILE

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_VARIANTS = 4
_DOTS = [step for step in range(TILE) if step % 4 < 2]
_FLAT = ("ice", "ash", "way")


class Cover:
    def __init__(self, floor: Floor) -> None:
        self.lag = Lag[str]()
        self.shown: dict[Cell, str] = {}
        self.wires: list[Wire] = []
        # Made only once there is something to show.
        self.overlay: Overlay | None = None
        self._walls = terrain_of(floor.plan.rows).walls

    def sync(self, floor: Floor) -> None:
        self.lag.follow(_covers(floor.plan.rows, floor.rows, floor.flames, floor.embers))

    def show(self, wires: list[Wire]) -> None:
        if (covers := self.lag.looks) != self.shown or wires != self.wires:
            self.shown, self.wires = covers, wires
            self.overlay = self.overlay or Overlay()
            self.overlay.show(*_strips(covers, wires, self._walls))


@lru_cache(maxsize=1)
def _covers(planned: tuple[str, ...], rows: tuple[str, ...], flames: int, embers: int) -> dict[Cell, str]:
    was, now = terrain_of(planned), terrain_of(rows)
    paper, thorns = now.flammable & now.opaque, now.flammable & ~now.opaque
    masks = {
        "way": was.walls & ~now.walls,
        # A device hides the ground that it stands on.
        "ice": now.ice | was.ice & ~now.water,
        "paper": paper,
        "thorns": thorns,
        "burning_paper": paper & flames,
        "burning_thorns": thorns & flames,
        "ash": was.flammable & ~now.flammable | embers,
    }
    return {cell: name for name, mask in masks.items() for cell in cells_in(mask)}


def _strips(covers: dict[Cell, str], wires: Sequence[Wire], walls: int) -> tuple[dict[int, Image.Image], int]:
    """Each row on which something lies, and the cells that it lies on.

    Wires run over what is flat and under what stands. By rows, since fresh memory for a picture of the
    whole floor costs more than the drawing.
    """
    strips = defaultdict[int, Image.Image](lambda: Image.new("RGBA", (SIZE * TILE, TILE)))
    marked = {cell for wire in wires for cell in wire.cells}
    back_to_front = sorted(covers, key=lambda cell: cell[1])

    def put(piece: Image.Image, x: int, y: int) -> None:
        """With its bottom left in that cell. A tall one reaches into the rows above."""
        for row, bottom in zip(range(y, -1, -1), range(piece.height, 0, -TILE), strict=False):
            top = bottom - TILE
            strips[row].alpha_composite(
                piece, (x * TILE, max(0, -top)), (0, max(0, top), piece.width, bottom)
            )

    def lay(flat: bool) -> None:
        for x, y in back_to_front:
            if (covers[x, y] in _FLAT) == flat:
                for key in _pictures(covers, (x, y), walls):
                    put(piece := picture(key).image, x, y)
                    marked.update((x, y - above // TILE) for above in range(0, piece.height, TILE))

    lay(flat=True)
    if wires:
        put(*_wire_image(wires))
    lay(flat=False)
    return strips, mask_of(marked)


def _pictures(covers: dict[Cell, str], cell: Cell, walls: int) -> Iterator[str]:
    name, variant = covers[cell], hash(cell) // 7 % _VARIANTS
    around = [neighbour(cell, side) for side in _SIDES]
    if name == "ice":
        edges = [covers.get(other) != "ice" and not has(walls, other) for other in around]
    elif name == "way":
        edges = [covers.get(other) != "way" and has(walls, other) for other in around]
    else:
        yield f"cover/{name}/{variant}"
        return
    yield f"cover/{name}/{sum(edge << place for place, edge in enumerate(edges))}"
    if name == "ice":
        yield f"cover/ice_mark/{variant}"


def _wire_image(wires: Sequence[Wire]) -> tuple[Image.Image, int, int]:
    """With the cell of its bottom left. A wire that is off is dotted, and one that is on is whole."""
    xs, ys = zip(*(cell for wire in wires for cell in wire.cells), strict=True)
    left, top = min(xs), min(ys)
    image = Image.new("RGBA", ((max(xs) + 1 - left) * TILE, (max(ys) + 1 - top) * TILE))
    pen = ImageDraw.Draw(image)
    for wire in sorted(wires, key=lambda wire: wire.on):
        corners = [((x - left) * TILE + wire.lane, (y - top) * TILE + wire.lane) for x, y in wire.cells]
        if wire.on:
            pen.line([(x + 1, y + 1) for x, y in corners], theme.faded(theme.INK, 0.7))
            pen.line(corners, wire.colour)
            continue
        for (x, y), (to_x, to_y) in pairwise(corners):
            dots = [(x + (to_x - x) * step // TILE, y + (to_y - y) * step // TILE) for step in _DOTS]
            pen.point([(x + 1, y + 1) for x, y in dots], theme.faded(theme.INK, 0.35))
            pen.point(dots, theme.faded(wire.colour, 0.6))
    return image, left, max(ys)
