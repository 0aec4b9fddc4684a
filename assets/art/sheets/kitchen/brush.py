"""Draws shapes in palette codes."""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw

from assets.art.palette import PALETTE

Box = tuple[int, int, int, int]


class Brush:
    def __init__(self, width: int, height: int) -> None:
        self.picture = Image.new("RGBA", (width, height))
        self._draw = ImageDraw.Draw(self.picture)

    def box(self, box: Box, code: str, radius: int = 0) -> None:
        self._draw.rounded_rectangle(box, radius, PALETTE[code])

    def oval(self, box: Box, code: str) -> None:
        self._draw.ellipse(box, PALETTE[code])

    def slice(self, box: Box, start: int, end: int, code: str) -> None:
        self._draw.chord(box, start, end, PALETTE[code])

    def arc(self, box: Box, start: int, end: int, code: str) -> None:
        self._draw.arc(box, start, end, PALETTE[code])

    def line(self, points: Sequence[int], code: str, width: int = 1) -> None:
        self._draw.line(points, PALETTE[code], width)

    def shape(self, points: Sequence[int], code: str) -> None:
        self._draw.polygon(points, PALETTE[code])

    def stamp(self, picture: Image.Image, x: int, y: int) -> None:
        self.picture.paste(picture, (x, y), picture)

    def outlined(self) -> Image.Image:
        """The picture with a line of ink around it."""
        shape = self.picture.getchannel("A")
        result = Image.new("RGBA", self.picture.size)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            result.paste(PALETTE["0"], mask=ImageChops.offset(shape, *step))
        result.alpha_composite(self.picture)
        return result
