"""One who asks to be the apprentice: their face, words, temperament, gift and stats."""

from collections.abc import Callable

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import Box, Button, Painter, Span, Widget, theme
from integer_spell.ui.shared.bond import gift_icon
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.words import has_chants

_NAME, _TEXT = theme.Style(28, serif=True), theme.Style(17)
_FACE = 136


class CandidateCard(Button):
    """The one with the focus brightens."""

    def __init__(
        self, box: Box, context: Context, hero: Hero, on_press: Callable[[], object],
        on_point: Callable[[Widget], object],
    ) -> None:  # fmt: skip
        super().__init__(box, hero.name, on_press)
        self._context, self._hero, self._on_point = context, hero, on_point

    def on_hover(self, x: float, y: float) -> None:
        self._on_point(self)

    def paint(self, painter: Painter) -> None:
        tr, hero = self.host.tr, self._hero
        if self.focused:
            painter.outline(self.box.inset(-5), theme.GOLD, 3)
        painter.frame(self.box, "panel")
        name, room = self.box.inset(22, 18).cut_top(40, gap=6)
        painter.text(hero.name, name, _NAME, theme.GOLD if self.focused else theme.TEXT, align="centre")
        head, room = room.cut_top(_FACE, gap=12)
        face, stats = head.cut_left(_FACE, gap=14)
        painter.frame(face, "well")
        painter.picture(portrait_key(hero.look, hero.age, "joyful" if self.focused else "content"), face)
        self._paint_stats(painter, stats)
        speech, room = room.cut_top(104, gap=10)
        painter.frame(speech, "parchment")
        painter.text(tr(f"candidates.plea.{hero.temperament}"), speech.inset(18, 12), _TEXT, theme.SEPIA)
        temperament, gifted = room.rows(2, gap=6)
        nature = f"party.temperament.{hero.temperament}"
        title = tr("candidates.temperament", name=tr(f"{nature}.name"))
        _paint_trait(painter, temperament, "icon/think", title, tr(f"{nature}.about"))
        if gift := self._context.content.gifts.get(hero.gift):
            title = tr("candidates.gift", name=tr.name(gift))
            _paint_trait(painter, gifted, gift_icon(gift), title, tr.description(gift))

    def _paint_stats(self, painter: Painter, box: Box) -> None:
        hero = self._hero
        stats = {"level": hero.level, "hp": hero.max_hp, "mp": hero.max_mp, "ability": hero.ability}
        if has_chants(self._context.tuning):
            stats["focus"] = focus_of(self._context, hero)
        for (stat, value), row in zip(stats.items(), box.rows(len(stats)), strict=True):
            number, label = row.cut_right(60)
            painter.text(self.host.tr(f"candidates.stat.{stat}"), label, theme.SMALL, theme.MUTED)
            painter.text(str(value), number, theme.Style(18), align="right")


def _paint_trait(painter: Painter, box: Box, icon: str, title: str, about: str) -> None:
    mark, room = box.cut_left(32, gap=10)
    painter.picture(icon, mark.cut_top(32)[0])
    painter.text([Span(title, theme.SKY), "\n", about], room, _TEXT, valign="top")
