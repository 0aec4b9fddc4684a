"""One unit's picture on the stage, with its shadow and its animations."""

import math
from collections.abc import Collection
from functools import cache
from typing import Literal

import arcade
from PIL import Image, ImageDraw

from integer_spell.rules.state.units import Unit
from integer_spell.ui.base.aura import aura, marking_of
from integer_spell.ui.base.pictures import is_added, texture_of
from integer_spell.ui.effects.layer import Point, between
from integer_spell.ui.effects.shapes import polygon
from integer_spell.ui.kit import Box, Painter, Widget, picture, theme
from integer_spell.ui.screens.battle.boss_games import GameLook, body_picture, paint_game

Gesture = Literal["enter", "lunge", "cast", "hurt", "dodge", "leave"]
_SECONDS: dict[Gesture, float] = {
    "enter": 0.4, "lunge": 0.36, "cast": 0.7, "hurt": 0.36, "dodge": 0.3, "leave": 0.6,
}  # fmt: skip
_BREATH = 0.45
_FADE_SECONDS = 0.4
_STRIDE = 9  # The share of the way to a new place that is covered in a second.
# By the mechanic of a status.
_TINTS = {"freeze": (150, 210, 255, 255), "waste": (215, 255, 200, 255), "burn": (255, 215, 190, 255)}


class BattleFigure(Widget):
    def __init__(self, unit: Unit, pictures: str, home: Point, scale: int, plate: Widget) -> None:
        """The plate shows only while the figure stands on the stage."""
        super().__init__()
        self._plate = plate
        self.home = self.feet = home
        self.hero = unit.side == "party"
        self.down = unit.down
        self.opacity = 0.0 if unit.down and not self.hero else 1.0
        self._marking = marking_of(unit)
        self.tint = self._marking.tint
        self.ring: theme.Colour | None = None
        self.warded = False
        self.game: GameLook | None = None
        # Neighbours start on different idle frames, so that a crowd does not move in step.
        self.frame = unit.id % 2
        self.gesture: Gesture | None = None
        self.progress = 0.0
        self._pictures = pictures
        self._size = [side * scale for side in picture(f"{pictures}/0").size]
        self._drawn = [edge * scale for edge in picture(f"{pictures}/0").image.getbbox() or (0, 0, 0, 0)]
        self._goal = home
        self._still = False
        self._clock = 0.0
        self._show_plate()

    @property
    def body(self) -> Box:
        width, height = self._size
        return Box(self.home[0] - width / 2, self.home[1] - height, width, height)

    @property
    def silhouette(self) -> Box:
        """The body without the picture's empty margins."""
        body, (left, top, right, bottom) = self.body, self._drawn
        return Box(body.x + left, body.y + top, right - left, bottom - top)

    def show(self, unit: Unit, mechanics: Collection[str]) -> None:
        self.down, self.warded = unit.down, bool(unit.ward) and not unit.down
        self.tint = next((tint for name, tint in _TINTS.items() if name in mechanics), self._marking.tint)
        self._still = "freeze" in mechanics or "sleep" in mechanics

    def act(self, gesture: Gesture, towards: Point | None = None) -> None:
        self.gesture, self.progress, self._goal = gesture, 0.0, towards or self.home
        self._show_plate()

    def settle(self) -> None:
        self.gesture, self.feet = None, self.home
        self.opacity = float(self.hero or not self.down)
        self._show_plate()

    def update(self, seconds: float) -> None:
        if not (self._still or self.down):
            self._clock += seconds
            if self._clock >= _BREATH:
                self._clock, self.frame = self._clock % _BREATH, 1 - self.frame
        wanted = float(self.hero or not self.down)
        if self.gesture or self.feet != self.home or self.opacity != wanted:
            self._move(seconds * self.host.animation_speed, wanted)

    def _move(self, paced: float, wanted: float) -> None:
        if self.gesture:
            self.progress = min(1.0, self.progress + paced / _SECONDS[self.gesture])
            if self.progress == 1 and self.gesture != "leave":
                self.gesture = None
        if self.feet != self.home:
            near = math.dist(self.feet, self.home) < theme.PIXEL
            self.feet = self.home if near else between(self.feet, self.home, min(1, paced * _STRIDE))
        if self.opacity != wanted and self.gesture != "hurt":
            self.opacity = max(0.0, min(1.0, self.opacity + (2 * wanted - 1) * paced / _FADE_SECONDS))
        self._show_plate()

    def _show_plate(self) -> None:
        self._plate.visible = self.opacity > 0 and self.gesture not in ("enter", "leave")

    def paint(self, painter: Painter) -> None:
        if not self.opacity:
            return
        (x, y), (width, height) = self._place(), self._size
        ground, across = Box(x, y - theme.PIXEL, 0, 0), width // theme.PIXEL
        if self.ring:
            painter.picture(_oval(across + 4, 10), ground, self.ring, scale=theme.PIXEL)
        shade = theme.NIGHT if self.ring else theme.faded(theme.INK, 0.5 * self.opacity)
        painter.picture(_oval(across, 8), ground, shade, scale=theme.PIXEL)
        if self.warded:
            for colour, thickness in ((theme.VIOLET, 6), (theme.PINK, 2)):
                polygon(painter, (x, y - height / 2), width * 0.58, 6, colour, thickness, squash=0.9)
        flashing = self.gesture == "hurt" and self.host.settings.flashes
        body, key = Box(x - width / 2, y - height, width, height), f"{self._pictures}/{self._pose()}"
        # The pieces of a game cannot fade, so a falling boss is drawn whole and without them.
        game = self.game if self.opacity == 1 else None
        if self._marking.aura and not game:
            light = (1.0, 0.6)[self.frame] * self.opacity
            painter.picture(
                aura(key, self._marking.aura), body, theme.faded(theme.UNTINTED, light),
                scale=width / picture(key).width, flip=self.gesture == "leave",
            )  # fmt: skip
        # Nobody knows where a pack's picture has its eyes or its heads.
        is_ours = game is not None and not is_added(key)
        shown = body_picture(game.mechanic, key) if game and is_ours else key
        painter.picture(
            shown, body, theme.faded(self.tint, self.opacity),
            glow=max(self._marking.glow, (1 - 2.5 * self.progress) * flashing),
            flip=self.gesture == "leave",
        )  # fmt: skip
        if game:
            paint_game(painter, game, body, self.frame, has_eyes=is_ours)

    def _pose(self) -> str | int:
        if not self.hero:
            return self.frame
        if self.gesture == "hurt":
            return "hurt"
        return "down" if self.down else "cast" if self.gesture in ("cast", "lunge") else self.frame

    def _place(self) -> Point:
        (x, y), progress = self.feet, self.progress
        backwards, there_and_back = 1 if self.hero else -1, math.sin(progress * math.pi)
        match self.gesture:
            case "enter":
                x += backwards * 420 * (1 - progress) ** 3
            case "leave":
                x += backwards * 520 * progress**2
            case "lunge":
                x, y = between(self.feet, self._goal, 0.8 * there_and_back**2)
            case "cast":
                x -= backwards * 18 * min(1, 3 * there_and_back)
            case "dodge":
                x += backwards * 54 * there_and_back
            case "hurt" if self.host.settings.shake:
                x += backwards * 18 * (1 - progress) * math.cos(progress * 20)
        return round(x), round(y)


@cache
def _oval(across: int, down: int) -> arcade.Texture:
    """In art pixels, so that it matches the picture standing on it."""
    image = Image.new("RGBA", (across, down))
    ImageDraw.Draw(image).ellipse((0, 0, across - 1, down - 1), theme.UNTINTED)
    return texture_of(image, f"oval/{across}/{down}")
