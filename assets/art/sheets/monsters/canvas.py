"""A small painter. Parts are laid down back to front; each is lit, outlined and casts a shadow."""

import numpy as np
from PIL import Image

from assets.art.palette import CLEAR
from assets.art.pixels import from_grid
from assets.art.sheets.monsters import shading, shapes
from assets.art.sheets.monsters.shapes import Mask, Points

OUTLINE = "0"


class Canvas:
    """A material of one colour paints flat, with no line or shadow. `joined` leaves those out too."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._codes = np.full((size, size), CLEAR)
        self._glow = np.full((size, size), CLEAR)
        self._last_part = np.zeros((size, size), dtype=bool)
        self._last_tones = np.zeros((size, size), dtype=np.int64)
        self.pose()

    def pose(
        self, right: int = 0, down: int = 0, turn: float = 0, about: str = "0,0", flip: bool = False
    ) -> None:
        """Place what is drawn next: turned clockwise about a point, mirrored across it, then moved."""
        cos, sin = np.round([np.cos(np.radians(turn)), np.sin(np.radians(turn))], 6)
        self._matrix = np.array([[cos, sin], [-sin, cos]]) * [-1 if flip else 1, 1]
        self._pivot = shapes.corners(about)[0]
        self._offset = np.array([right, down])

    def blob(self, path: str, material: str, furry: bool = False, joined: bool = False) -> None:
        self._solid(self._area(shapes.curve(path, closed=True)), material, furry, joined)

    def ball(self, x: float, y: float, across: float, down: float, material: str) -> None:
        self._solid(self._area(shapes.around(x, y, across, down)), material)

    def limb(self, path: str, material: str, furry: bool = False, joined: bool = False) -> None:
        self._solid(shapes.along(self.size, self._placed(shapes.curve(path))), material, furry, joined)

    def plate(self, path: str | Points, material: str) -> None:
        """A flat part with straight sides."""
        mask = self._area(shapes.corners(path) if isinstance(path, str) else path)
        self._lay(mask, shading.bevelled(mask), material)

    def ring(self, x: float, y: float, across: float, down: float, width: float, material: str) -> None:
        hole = self._area(shapes.around(x, y, across - width, down - width))
        self._solid(self._area(shapes.around(x, y, across, down)) & ~hole, material)

    def patch(self, path: str, material: str) -> None:
        """Recolour an area of the last part, keeping its lighting."""
        self._fill(self._area(shapes.curve(path, closed=True)) & self._last_part, self._last_tones, material)

    def line(self, path: str, colour: str) -> None:
        """Lines one pixel wide, parted by `|`."""
        self._codes[self._strokes(path)] = colour

    def crease(self, path: str) -> None:
        """Lines that darken the last part."""
        self._darken(self._strokes(path) & self._last_part)

    def stamp(self, x: float, y: float, grid: str, glowing: bool = False) -> None:
        """Rows of palette codes, from their top left. What glows gets no outline."""
        left, top = np.floor(self._placed(np.array([[x, y]]))[0] + 0.5).astype(int)
        step = -1 if np.linalg.det(self._matrix) < 0 else 1
        layer = self._glow if glowing else self._codes
        for down, row in enumerate(grid.split()):
            for right, code in enumerate(row):
                if code != CLEAR:
                    layer[top + down, left + right * step + min(step, 0)] = code

    def inlay(self, x: float, y: float, grid: str) -> None:
        """A stamp with a line round it, where it lies on other parts."""
        beneath, self._codes = self._codes, np.full_like(self._codes, CLEAR)
        self.stamp(x, y, grid)
        mask = self._codes != CLEAR
        beneath[shapes.rim(mask) & (beneath != CLEAR)] = OUTLINE
        self._codes = np.where(mask, self._codes, beneath)

    def dots(self, path: str, grid: str, glowing: bool = False) -> None:
        """The same stamp at each point."""
        for x, y in shapes.corners(path):
            self.stamp(x, y, grid, glowing)

    def cut_diagonally(self, recolouring: dict[str, str], slide: int) -> None:
        """Recolour all that lies below the line from the top left corner, and let it slip down that line."""
        rows, columns = np.indices(self._codes.shape)
        below = rows > columns
        recoloured = np.vectorize(lambda code: recolouring.get(code, code))(self._codes)
        slipped = np.pad(recoloured, (slide, 0), constant_values=CLEAR)[: self.size, : self.size]
        self._codes = np.where(below, slipped, self._codes)

    def picture(self, outlined: bool = True) -> Image.Image:
        # The outermost pixels are kept for the outline.
        codes = np.pad(self._codes[1:-1, 1:-1], 1, constant_values=CLEAR)
        if outlined:
            codes[shapes.rim(codes != CLEAR)] = OUTLINE
        codes = np.where(self._glow != CLEAR, self._glow, codes)
        return from_grid(" ".join("".join(row) for row in codes))

    def _placed(self, points: Points) -> Points:
        placed = points.astype(float)
        placed[:, :2] = (points[:, :2] - self._pivot) @ self._matrix + self._pivot + self._offset
        return placed

    def _area(self, outline: Points) -> Mask:
        return shapes.inside(self.size, self._placed(outline))

    def _strokes(self, path: str) -> Mask:
        mask = np.zeros_like(self._last_part)
        for piece in path.split("|"):
            for x, y in shapes.stroke(self._placed(shapes.curve(piece) + 0.5) - 0.5):
                if 0 <= x < self.size and 0 <= y < self.size:
                    mask[y, x] = True
        return mask

    def _solid(self, mask: Mask, material: str, furry: bool = False, joined: bool = False) -> None:
        self._lay(mask, shading.rounded(mask, furry), material, joined)

    def _lay(self, mask: Mask, tones: shading.Tones, material: str, joined: bool = False) -> None:
        if len(material) > 1:
            if not joined:
                edge = shapes.rim(mask) & (self._codes != CLEAR)
                self._darken(shapes.moved(mask, 1, 2) & ~mask)
                self._codes[edge] = shading.DARKER[material[0]]
            self._last_part, self._last_tones = mask, tones
        self._fill(mask, tones, material)

    def _fill(self, mask: Mask, tones: shading.Tones, material: str) -> None:
        self._codes[mask] = np.array(list(material))[np.minimum(tones[mask], len(material) - 1)]

    def _darken(self, mask: Mask) -> None:
        self._codes[mask] = [shading.DARKER.get(code, code) for code in self._codes[mask]]
