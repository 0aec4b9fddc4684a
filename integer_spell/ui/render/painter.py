"""What a widget draws with. It records quads, which are kept until the widget changes."""

import math
import struct
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVarTuple

import arcade
from PIL import Image

from integer_spell.ui.base import pictures, theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text import marks, spans
from integer_spell.ui.base.text.fonts import Font, font, glyph
from integer_spell.ui.base.text.wrapping import fit
from integer_spell.ui.base.theme import Colour, Style
from integer_spell.ui.render.atlas import Atlas, AtlasRegion
from integer_spell.ui.render.frames import FRAME_SCALES, Frame, frame_image

Point = tuple[float, float]
Picture = str | arcade.Texture
Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
Arguments = TypeVarTuple("Arguments")

# Box, atlas region, colour, angle, glow. Written once for each corner; the shader tells them apart.
QUAD = struct.Struct("4f4f4B2f")
CORNERS = 4
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_OUTLINE = 0.07  # As a share of the font size.
_BASELINE = 0.88  # How far down the em square Noto's baseline lies.


class DrawnText(NamedTuple):
    text: str
    extent: Box
    room: Box
    size: int
    serif: bool
    cut: bool = False


class Painter:
    def __init__(self, atlas: Atlas, scale: float, text_scale: float) -> None:
        self.quads: list[bytes] = []
        self.texts: list[DrawnText] = []
        self._atlas = atlas
        self._scale = scale  # Screen pixels to a canvas pixel.
        self._text_scale = text_scale

    @property
    def scale(self) -> float:
        return self._scale

    def part(self, paint: Callable[["Painter", *Arguments], None], *arguments: *Arguments) -> None:
        """Call a function that paints from its arguments alone, or reuse its quads for the same ones."""
        part = _painted(paint, arguments, self._atlas, self._atlas.clearings, self._scale, self._text_scale)
        self.quads += part.quads
        self.texts += part.texts

    def fill(self, box: Box, colour: Colour) -> None:
        self._quad(box, self._atlas.solid, colour)

    def outline(self, box: Box, colour: Colour, width: float = 2) -> None:
        x, y, across, down = box
        for edge in (
            (x, y, across, width),
            (x, y + down - width, across, width),
            (x, y + width, width, down - 2 * width),
            (x + across - width, y + width, width, down - 2 * width),
        ):
            self._quad(edge, self._atlas.solid, colour)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 2) -> None:
        self.lines([(start, end)], colour, width)

    def lines(self, ends: Iterable[tuple[Point, Point]], colour: Colour, width: float) -> None:
        # Packed here directly: a turning sigil is hundreds of these.
        scale, (u, v), (red, green, blue, alpha) = self._scale, self._atlas.solid[:2], colour
        for (x, y), (to_x, to_y) in ends:
            dx, dy = to_x - x, to_y - y
            length = math.hypot(dx, dy) + width / 2
            quad = QUAD.pack(
                (x + (dx - length) / 2) * scale, (y + (dy - width) / 2) * scale,
                length * scale, width * scale, u, v, 1, 1, red, green, blue, alpha, math.atan2(dy, dx), 0,
            )  # fmt: skip
            self.quads.append(quad * CORNERS)

    def polygon(self, centre: Point, radius: float, corners: int, colour: Colour, width: float) -> None:
        """The outline of a regular one, with a corner at the top."""
        scale, (u, v), (red, green, blue, alpha) = self._scale, self._atlas.solid[:2], colour
        side, sides = _sides(corners)
        length, width, radius = (radius * side + width / 2) * scale, width * scale, radius * scale
        x, y = centre[0] * scale - length / 2, centre[1] * scale - width / 2
        pack, add = QUAD.pack, self.quads.append
        for dx, dy, angle in sides:
            left, top = x + dx * radius, y + dy * radius
            add(pack(left, top, length, width, u, v, 1, 1, red, green, blue, alpha, angle, 0) * CORNERS)

    def blocks(self, blocks: Iterable[tuple[float, float, float, Colour]]) -> None:
        """Squares by their centre and side, each kept to the grid of the art's pixels."""
        grid, (u, v) = theme.PIXEL, self._atlas.solid[:2]
        step = grid * self._scale
        for x, y, side, (red, green, blue, alpha) in blocks:
            cells = side // grid or 1
            left, top = (x / grid - cells / 2) // 1 * step, (y / grid - cells / 2) // 1 * step
            quad = QUAD.pack(left, top, cells * step, cells * step, u, v, 1, 1, red, green, blue, alpha, 0, 0)
            self.quads.append(quad * CORNERS)

    def frame(self, box: Box, frame: Frame = "panel", tint: Colour = theme.UNTINTED) -> None:
        region = self._atlas.regions.get(("frame", frame)) or self._atlas.put(
            ("frame", frame), frame_image(frame)
        )
        columns = _slices(box.x, box.width, region.x, region.width, FRAME_SCALES[frame])
        for y, height, v, rows in _slices(box.y, box.height, region.y, region.height, FRAME_SCALES[frame]):
            for x, width, u, texels in columns:
                self._quad((x, y, width, height), AtlasRegion(u, v, texels, rows), tint)

    def picture(
        self, picture: Picture, box: Box, tint: Colour = theme.UNTINTED, *,
        scale: float | None = None, flip: bool = False, angle: float = 0, glow: float = 0,
    ) -> None:  # fmt: skip
        """Centre a picture in a box, by default at the largest whole scale that fits. `glow` whitens it."""
        region, (x, y, across, down) = self._region_of(picture), box
        if scale is None:
            scale = min(across / region.width, down / region.height)
            scale = math.floor(scale) or scale
        width, height = region.width * scale, region.height * scale
        if flip:
            region = region._replace(x=region.x + region.width, width=-region.width)
        place = x + (across - width) // 2, y + (down - height) // 2, width, height
        self._quad(place, region, tint, math.radians(angle), glow)

    def row(self, pictures: Iterable[Picture], start: Point, step: float, scale: int, tint: Colour) -> None:
        """Pictures at even steps to the right, the first with its middle at `start`."""
        (x, y), screen, (red, green, blue, alpha) = start, self._scale, tint
        for picture in pictures:
            u, v, across, down, _, _ = self._region_of(picture)
            wide, tall = across * scale * screen, down * scale * screen
            place = round(x * screen - wide / 2), round(y * screen - tall / 2), round(wide), round(tall)
            self.quads.append(QUAD.pack(*place, u, v, across, down, red, green, blue, alpha, 0, 0) * CORNERS)
            x += step

    def cover(self, picture: Picture, box: Box, tint: Colour) -> None:
        """Fill a box with the upper middle of a picture, at the smallest whole scale that does."""
        whole = self._region_of(picture)
        scale = math.ceil(max(box.width / whole.width, box.height / whole.height))
        part = Box(*whole[:4]).centred(box.width // scale, box.height // scale)
        top = max(whole.y, part.y - whole.height // 4)
        self._quad(box, AtlasRegion(*map(int, part._replace(y=top))), tint)

    def image(self, key: Hashable, image: Image.Image, box: Box) -> None:
        """Stretch an RGBA image that changes often over a box. It reuses its key's place in the atlas."""
        self._quad(box, self._atlas.put(("image", key), image), theme.UNTINTED)

    def font(self, style: Style) -> Font:
        """The font of a style, enlarged if the player asked for that."""
        return font(round(style.size * self._text_scale), style.serif)

    def text(
        self, text: spans.Text, box: Box, style: Style = theme.BODY, colour: Colour = theme.TEXT, *,
        align: Align = "left", valign: VerticalAlign = "middle",
        opacity: float = 1, reveal: int | None = None,
    ) -> None:  # fmt: skip
        """Wrap, shrink and at last cut text so that it stays in its box. `reveal` shows only its start."""
        if not (whole := spans.plain(text)):
            return
        fitted = fit(whole, self.font(style).size, style.serif, box.width, box.height, style.size)
        face = font(fitted.size, style.serif)
        colours = [*spans.colours(text, colour), colour]
        if opacity < 1:
            colours = [theme.faded(each, opacity) for each in colours]
        height = face.size + (len(fitted.lines) - 1) * face.line_height
        top = box.y + (box.height - height) * _SHARE[valign]
        widest = 0.0
        for number, line in enumerate(fitted.lines):
            width = face.width(line.text.rstrip(" "))
            widest = max(widest, width)
            x, y = box.x + (box.width - width) * _SHARE[align], top + number * face.line_height
            shown = line.text if reveal is None else line.text[: max(0, reveal - line.start)]
            if style.outlined:
                self._glyphs(shown, x, y, face, [theme.faded(theme.INK, opacity)] * len(shown), outline=True)
            self._glyphs(shown, x, y, face, colours[line.start : line.start + len(shown)])
        extent = Box(box.x + (box.width - widest) * _SHARE[align], top, widest, height)
        self.texts.append(DrawnText(whole, extent, box, face.size, face.serif, fitted.cut))

    def text_line(
        self, text: str, x: float, y: float, face: Font, colours: Sequence[Colour], room: Box
    ) -> None:
        """One line exactly as given, for widgets that lay text out themselves."""
        self._glyphs(text, x, y, face, colours)
        extent = Box(x, y, face.width(text.rstrip(" ")), face.size)
        self.texts.append(DrawnText(text, extent, room, face.size, face.serif))

    def _region_of(self, picture: Picture) -> AtlasRegion:
        texture = pictures.picture(picture) if isinstance(picture, str) else picture
        key = ("picture", texture.image_data.hash)
        return self._atlas.regions.get(key) or self._atlas.put(key, texture.image)

    def _glyphs(
        self, text: str, x: float, y: float, face: Font, colours: Sequence[Colour], outline: bool = False
    ) -> None:
        # Glyphs are rasterised for the screen's own pixels, so text is sharp at any window size.
        scale, regions = self._scale, self._atlas.regions
        size = max(1, round(face.size * scale))
        stroke = max(1, round(size * _OUTLINE)) if outline else 0
        baseline = round((y + face.size * _BASELINE) * scale)
        serif, pack, add = face.serif, QUAD.pack, self.quads.append
        for character, shape, (red, green, blue, alpha) in zip(
            text, marks.drawn(text), colours, strict=False
        ):
            if not shape.isspace():
                key = (shape, size, serif, stroke)
                u, v, across, down, left, top = regions.get(key) or self._atlas.put(key, *glyph(*key))
                left, top = round(x * scale) + left, baseline + top
                add(
                    pack(left, top, across, down, u, v, across, down, red, green, blue, alpha, 0, 0) * CORNERS
                )
            x += face[character]

    def _quad(
        self,
        box: tuple[float, float, float, float],
        region: AtlasRegion,
        colour: Colour,
        angle: float = 0,
        glow: float = 0,
    ) -> None:
        (x, y, width, height), scale = box, self._scale
        (u, v, across, down, _, _), (red, green, blue, alpha) = region, colour
        if width <= 0 or height <= 0 or not alpha:
            return
        x, y, width, height = x * scale, y * scale, width * scale, height * scale
        if not angle:  # Snap both edges, so that neighbours meet with no seam.
            right, bottom, x, y = round(x + width), round(y + height), round(x), round(y)
            width, height = right - x, bottom - y
        self.quads.append(
            QUAD.pack(x, y, width, height, u, v, across, down, red, green, blue, alpha, angle, glow) * CORNERS
        )


@lru_cache(maxsize=32)
def _painted(
    paint: Callable[..., None], arguments: tuple[object, ...],
    atlas: Atlas, clearings: int, scale: float, text_scale: float,
) -> Painter:  # fmt: skip
    """`clearings` is there to tell quads from those of an atlas that has since been emptied."""
    painter = Painter(atlas, scale, text_scale)
    paint(painter, *arguments)
    painter.quads = [b"".join(painter.quads)]
    return painter


@lru_cache(maxsize=16)
def _sides(corners: int) -> tuple[float, list[tuple[float, float, float]]]:
    """For a radius of 1: their length, and the middle and angle of each."""
    half = math.pi / corners
    angles = [(2 * side - 1) * half for side in range(corners)]
    middles = [(math.cos(half) * math.sin(each), -math.cos(half) * math.cos(each), each) for each in angles]
    return 2 * math.sin(half), middles


def _slices(
    start: float, length: float, texel: int, texels: int, scale: int
) -> list[tuple[float, float, int, int]]:
    """Along one axis of a frame: where its two ends and its middle lie, on the canvas and in the atlas."""
    head = texels // 2
    tail = texels - head - 1
    return [
        (start, head * scale, texel, head),
        (start + head * scale, length - (head + tail) * scale, texel + head, 1),
        (start + length - tail * scale, tail * scale, texel + head + 1, tail),
    ]
