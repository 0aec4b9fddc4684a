"""Pictures: icons, figures, backdrops, and images that the game draws as it goes."""

from PIL import Image

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import CANVAS, Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter, Picture


class Icon(Widget):
    """Centred in its box, at the largest whole scale that fits unless `scale` says otherwise."""

    def __init__(
        self, box: Box, picture: Picture | None = None, *, scale: float | None = None, flip: bool = False,
        tint: theme.Colour = theme.UNTINTED, tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, tooltip=tooltip)
        self.picture = picture
        self.scale = scale
        self.flip = flip
        self.tint = tint
        self.opacity = 1.0
        self.angle = 0.0  # Degrees, clockwise.
        self.glow = 0.0  # 1 is a white silhouette. Ignored if the player turned flashes off.

    def paint(self, painter: Painter) -> None:
        if self.picture:
            tint = theme.faded(self.tint, self.opacity)
            glow = self.glow if self.host.settings.flashes else 0
            painter.picture(
                self.picture, self.box, tint, scale=self.scale, flip=self.flip, angle=self.angle, glow=glow
            )


class Backdrop(Icon):
    """A picture that fills the canvas. `brightness` dims it at no cost in blending."""

    def __init__(self, picture: Picture, brightness: float = 1.0) -> None:
        level = round(255 * brightness)
        super().__init__(
            CANVAS._replace(width=1281), picture, scale=theme.PIXEL, tint=(level, level, level, 255)
        )


class Raster(Widget):
    """An RGBA image, such as a minimap, stretched over the box. Call `repaint` after drawing on it."""

    def __init__(self, box: Box, image: Image.Image) -> None:
        super().__init__(box)
        self.image = image

    def paint(self, painter: Painter) -> None:
        painter.image(id(self), self.image, self.box)
