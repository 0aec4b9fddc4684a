"""One figure on the floor: a body that glides from cell to cell, its shadow, and a monster's marks."""

import math
from functools import cache

import arcade
from PIL import Image

from integer_spell.rules.state.units import Charm, Monster
from integer_spell.rules.vocabulary import STEPS, Cell, Direction
from integer_spell.ui.base import theme
from integer_spell.ui.base.aura import Marking, aura
from integer_spell.ui.base.pictures import picture, texture_of
from integer_spell.ui.map.file import facing
from integer_spell.ui.map.world import CELL, Point, cell_at, centre_of, sprite_of

_LIFT = (
    3 * theme.PIXEL
)  # Raises the feet off the cell's bottom edge, so that the figure seems to stand in the cell.
_BOSS_SCALE = 4
_CHEVRON = ("...0...", "..0#0..", ".0###0.", "0##0##0", ".00.00.")
_TURNS: dict[Direction, int] = {"up": 0, "left": 90, "down": 180, "right": 270}
_CHARM_MARKS: dict[Charm, str] = {
    "sleep": "prop/asleep",
    "confusion": "effect/confusion",
    "temptation": "effect/temptation",
    "noise": "prop/listening",
}
# On the monster's own brow, or the mark would seem to belong to whoever stands above.
_MARK_PLACE = 16, 17
_CELLS_RUN_IN_A_SECOND = 14
_LEAP_SECONDS, _LEAP_HEIGHT = 0.7, 1.25 * CELL


@cache
def _chevron(facing: Direction, colour: theme.Colour) -> arcade.Texture:
    inks = {".": (0, 0, 0, 0), "0": theme.INK, "#": colour}
    image = Image.new("RGBA", (len(_CHEVRON[0]), len(_CHEVRON)))
    image.putdata([inks[code] for row in _CHEVRON for code in row])
    return texture_of(image.rotate(_TURNS[facing], expand=True), f"chevron {facing} {colour}")


def state_of(monster: Monster) -> str | None:
    """The id of the mark over a monster's head, if it has one."""
    if monster.dazed:
        return "dazed"
    return "asleep" if monster.movement == "sleep" else "alert" if monster.alert else None


class MapFigure:
    def __init__(self, look: str, cell: Cell, marking: Marking) -> None:
        self.look, self.marking = look, marking
        self.facing: Direction = "down"
        self.position = self._start = self._end = centre_of(cell)
        self.shadow = sprite_of("prop/shadow")
        self.body = sprite_of(f"map/{look}/down/0")
        self.body.color = marking.tint
        self.aura = arcade.BasicSprite(self.body.texture, theme.PIXEL) if marking.aura else None
        self.marks: list[arcade.BasicSprite] = []
        self._offsets: list[Point] = []
        self._pose: tuple[int, Direction | None] | None = None
        # The cells that it has yet to run through, before it goes to its place.
        self.errand: list[Cell] = []
        # How far through a leap it is, if it is in the air.
        self.leap: float | None = None

    @property
    def depth(self) -> float:
        """Figures with a smaller depth are drawn first."""
        return -self._end[1] if self.leap is None else math.inf

    @property
    def keeps_own_pace(self) -> bool:
        return bool(self.errand) or self.leap is not None

    @property
    def cell(self) -> Cell:
        return cell_at(self.position)

    @property
    def moving(self) -> bool:
        return self._start != self._end

    def go(self, cell: Cell, facing: Direction, aside: Point = (0, 0)) -> None:
        x, y = centre_of(cell)
        self._start, self._end, self.facing = self.position, (x + aside[0], y + aside[1]), facing
        self._pose = None

    def glide(self, progress: float) -> None:
        (x, y), (to_x, to_y) = self._start, self._end
        self._stand(round(x + (to_x - x) * progress), round(y + (to_y - y) * progress))
        if progress >= 1:
            self._start = self._end

    def run(self, seconds: float) -> None:
        """Go on with the leap or the errand, and take its place at the end."""
        if self.leap is not None:
            self._fly(min(1.0, self.leap + seconds / _LEAP_SECONDS))
            return
        reach = seconds * _CELLS_RUN_IN_A_SECOND * CELL
        while self.errand and (gap := math.dist(self.position, centre_of(self.errand[0]))) <= reach:
            self.position, reach = centre_of(self.errand.pop(0)), reach - gap
        if not self.errand:
            self.glide(1)
            self.pose(0)
            return
        (x, y), (to_x, to_y) = self.position, centre_of(self.errand[0])
        self._stand(round(x + (to_x - x) * reach / gap), round(y + (to_y - y) * reach / gap))
        self.pose(1 + len(self.errand) % 2, facing((x, -y), (to_x, -to_y)))

    def _fly(self, progress: float) -> None:
        """Its shadow stays on the ground."""
        self.glide(progress)
        self.leap = progress if progress < 1 else None
        for sprite in filter(None, (self.body, self.aura, *self.marks)):
            sprite.center_y += round(_LEAP_HEIGHT * math.sin(math.pi * progress))

    def _stand(self, x: float, y: float) -> None:
        self.position = x, y
        self.shadow.position, self.body.position = (x, y), (x, y + _LIFT)
        if self.aura:
            self.aura.position = self.body.position
        for mark, (dx, dy) in zip(self.marks, self._offsets, strict=True):
            mark.position = x + dx, y + dy

    def pose(self, frame: int, turned: Direction | None = None) -> None:
        if (frame, turned) == self._pose:
            return
        self._pose = frame, turned
        key = f"map/{self.look}/{turned or self.facing}/{frame}"
        self.body.texture = picture(key)
        if self.aura and self.marking.aura:
            self.aura.texture, self.aura.scale = aura(key, self.marking.aura), self.body.scale

    def mark_as(self, monster: Monster, *, springs: bool) -> None:
        """Of a band that is poised, only the one that `springs` bears the warning."""
        self.marks, self._offsets = [], []
        if monster.boss or monster.nemesis:
            self.body.scale = self.shadow.scale = _BOSS_SCALE
        state = state_of(monster)
        resting = state == "asleep" or monster.charm == "sleep" or monster.movement == "still"
        if not (resting or monster.poised):
            dx, dy = STEPS[monster.facing]
            chevron = _chevron(monster.facing, theme.ORANGE if state == "alert" else theme.PARCHMENT)
            self._mark(arcade.BasicSprite(chevron, theme.PIXEL), dx * 33, 6 - dy * 36)
        if monster.ward:
            self._mark(sprite_of("icon/ward", scale=2), -21, 18)
        if monster.nemesis:
            self._mark(sprite_of(self.marking.icon, scale=2), -15, CELL + 9)
        if monster.poised:
            if springs:
                self._mark(sprite_of("prop/poised", scale=2), *_MARK_PLACE)
        elif monster.charm:
            self._mark(sprite_of(_CHARM_MARKS[monster.charm], scale=2), *_MARK_PLACE)
        elif state:
            self._mark(sprite_of(f"prop/{state}", scale=2), *_MARK_PLACE)

    def _mark(self, sprite: arcade.BasicSprite, dx: float, dy: float) -> None:
        self.marks.append(sprite)
        self._offsets.append((dx, dy))
