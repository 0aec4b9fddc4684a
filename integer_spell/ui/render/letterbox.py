"""Where the canvas lies in a window of any size and density."""

from functools import lru_cache
from typing import NamedTuple

from integer_spell.ui.base.geometry import CANVAS, Box


class Letterbox(NamedTuple):
    # In screen pixels, from the bottom left as OpenGL counts them.
    left: int
    bottom: int
    width: int
    height: int
    density: float  # Screen pixels to one of the window's own units.

    @classmethod
    @lru_cache(maxsize=1)
    def within(cls, width: float, height: float, density: float = 1.0) -> "Letterbox":
        width, height = width * density, height * density
        scale = min(width / CANVAS.width, height / CANVAS.height)
        across, down = max(1, round(CANVAS.width * scale)), max(1, round(CANVAS.height * scale))
        return cls(int(width - across) // 2, int(height - down) // 2, across, down, density)

    @property
    def scale(self) -> float:
        return self.width / CANVAS.width

    @lru_cache(maxsize=2)  # noqa: B019
    def viewport(self, box: Box) -> tuple[int, int, int, int]:
        """In screen pixels."""
        across, down = self.scale, self.height / CANVAS.height
        x, y = round(box.x * across), round((CANVAS.height - box.bottom) * down)
        return self.left + x, self.bottom + y, round(box.width * across), round(box.height * down)

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        scale = self.scale
        return (x * self.density - self.left) / scale, CANVAS.height - (
            y * self.density - self.bottom
        ) / scale

    def to_window(self, x: float, y: float) -> tuple[float, float]:
        scale = self.scale
        return (x * scale + self.left) / self.density, (
            (CANVAS.height - y) * scale + self.bottom
        ) / self.density
