"""The heroes standing in their ranks, where the mouse can carry them from one to another."""

from collections.abc import Callable, Sequence

import arcade

from integer_spell.rules.engine.ranks import RANKS
from integer_spell.rules.state.units import Hero
from integer_spell.ui.base.aura import aura, marking_of
from integer_spell.ui.base.pictures import scenery_key, texture_of
from integer_spell.ui.kit import Box, Painter, Widget, picture, theme
from integer_spell.ui.shared.portraits import figure_key

_FLOOR_OF_BACKDROP = 132  # The last row of art shown: enough floor to stand on, and some wall.
_FIGURE, _GRIP = (96, 120), 60
_HEADING = 36


def _scenery(region: str, width: int, height: int) -> arcade.Texture:
    """The right-hand part of a region's backdrop, where the party stand."""
    image = (whole := picture(scenery_key(region))).image
    part = image.crop((image.width - width, _FLOOR_OF_BACKDROP - height, image.width, _FLOOR_OF_BACKDROP))
    return texture_of(part, f"formation/{whole.image_data.hash}/{width}/{height}")


class RankField(Widget):
    def __init__(
        self, box: Box, region: str, heroes: Sequence[Hero], on_move: Callable[[Hero, int], object]
    ) -> None:
        super().__init__(box)
        self._scenery = _scenery(region, int(box.width) // theme.PIXEL, int(box.height) // theme.PIXEL)
        self._heroes, self._on_move = heroes, on_move
        self._foes, rest = box.cut_left(box.width / 7)
        self.ranks = dict(zip(RANKS, rest.columns(len(RANKS)), strict=True))
        # Whom the mouse holds, and where they are.
        self.carried: Hero | None = None
        self.carried_at = box

    def place_of(self, hero: Hero) -> Box:
        """Each has a spot of their own in a rank, so that all three can stand in one."""
        if hero is self.carried:
            return self.carried_at
        place = self._heroes.index(hero)
        feet = self.ranks[hero.formation].cut_bottom(_FIGURE[1])[0].centred(*_FIGURE)
        return feet.moved((place - (len(self._heroes) - 1) / 2) * (_GRIP + 6), -42 + 30 * (place % 2))

    def pick_up(self, x: float, y: float) -> None:
        gripped = (
            hero for hero in self._heroes if self.place_of(hero).centred(_GRIP, _FIGURE[1]).contains(x, y)
        )
        if hero := next(gripped, None):
            self.carried_at, self.carried = self.place_of(hero), hero
            self.host.sound.play("move")

    def carry(self, x: float, y: float) -> None:
        room = self.box.inset(_FIGURE[0] / 2, _FIGURE[1] / 2)
        x, y = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
        self.carried_at = Box(x, y, 0, 0).centred(*_FIGURE)

    def put_down(self, x: float) -> None:
        hero, self.carried = self.carried, None
        if hero and (rank := self._rank_at(x)) != hero.formation:
            self._on_move(hero, rank)

    def paint(self, painter: Painter) -> None:
        tr = self.host.tr
        painter.picture(self._scenery, self.box, scale=theme.PIXEL)
        painter.fill(self.box.cut_top(_HEADING)[0], theme.faded(theme.INK, 0.8))
        painter.text(
            tr("party.foes"), self._foes.cut_top(_HEADING)[0], theme.SMALL, theme.BAD, align="centre"
        )
        for rank, place in self.ranks.items():
            painter.fill(place._replace(width=2), theme.faded(theme.TEXT, 0.35))
            painter.text(tr(f"party.rank.{rank}"), place.cut_top(_HEADING)[0], theme.BODY, align="centre")
        if self.carried:
            painter.outline(self.ranks[self._rank_at(self.carried_at.centre[0])], theme.GOLD, 3)
        for hero in sorted(self._heroes, key=lambda hero: (hero is self.carried, self.place_of(hero).y)):
            key, marking = figure_key(hero.look, hero.age), marking_of(hero)
            if marking.aura:
                painter.picture(aura(key, marking.aura), self.place_of(hero), scale=theme.PIXEL)
            painter.picture(key, self.place_of(hero), marking.tint, scale=theme.PIXEL, glow=marking.glow)

    def _rank_at(self, x: float) -> int:
        return min(RANKS, key=lambda rank: abs(self.ranks[rank].centre[0] - x))
