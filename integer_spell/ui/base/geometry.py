"""Rectangles on the 1280x720 canvas. The origin is the top-left corner and y grows downwards."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def holds(self, other: "Box") -> bool:
        is_across = self.x <= other.x and other.right <= self.right
        return is_across and self.y <= other.y and other.bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        # Unpacked, since placing one thing clear of others asks this thousands of times.
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        """A box of that size in the middle of this one."""
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, then the rest. The other three cuts answer in the same order."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        piece = Box(self.x, self.bottom - height, self.width, height)
        return piece, Box(self.x, self.y, self.width, self.height - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        piece = Box(self.right - width, self.y, width, self.height)
        return piece, Box(self.x, self.y, self.width - width - gap, self.height)

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.height + gap) // count
        return [Box(self.x, self.y + index * step, self.width, step - gap) for index in range(count)]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.width + gap) // count
        return [Box(self.x + index * step, self.y, step - gap, self.height) for index in range(count)]


CANVAS = Box(0, 0, 1280, 720)
# The key bar takes the foot of every screen; PAGE is what is left.
KEY_BAR, PAGE = CANVAS.cut_bottom(36)
