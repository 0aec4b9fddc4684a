"""The camp's widgets: the pair's gauges, the pantry, and a card for each way to spend the evening."""

from collections.abc import Callable
from math import ceil

from integer_spell.rules.state.party import Party
from integer_spell.rules.state.run import Pastime
from integer_spell.rules.state.units import Hero
from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.kit import Bar, Box, Button, Icon, Label, Painter, Panel, Widget, theme
from integer_spell.ui.screens.camp.prospects import Prospect
from integer_spell.ui.shared.portraits import portrait_of

_ITEM_WIDTH, _ITEM_HEIGHT = 74, 36
_TITLE, _STATE = theme.Style(24, serif=True), theme.Style(15)


class CampHeroCard(Panel):
    def __init__(self, box: Box) -> None:
        super().__init__(box, frame="plain")
        face, rest = self.inner.cut_left(64, gap=10)
        name, hp, mp = rest.rows(3, gap=2)
        self.face = self.add(Icon(face, scale=2))
        self.name = self.add(Label(name, style=theme.SMALL))
        self.hp = self.add(Bar(hp, label=self.host.tr("ui.hp")))
        self.mp = self.add(Bar(mp, colour=theme.MP, label=self.host.tr("camp.mp")))

    def show(self, party: Party, hero: Hero | None) -> None:
        self.visible = hero is not None
        if hero:
            self.face.picture = portrait_of(party, hero)
            self.name.text = self.host.tr("camp.hero", name=hero.name, level=hero.level)
            self.hp.set(hero.hp, hero.max_hp)
            self.mp.set(hero.mp, hero.max_mp)


class Pantry(Widget):
    """Lines up against the right of its box, and grows downwards when a row is full."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.counts: list[tuple[str, int]] = []

    def paint(self, painter: Painter) -> None:
        if not self.counts:
            return
        down = ceil(len(self.counts) / ((self.box.width - 16) // _ITEM_WIDTH))
        across = ceil(len(self.counts) / down)
        box = self.box.cut_right(_ITEM_WIDTH * across + 16)[0]._replace(height=_ITEM_HEIGHT * down + 8)
        painter.frame(box, "plain")
        places = (place for row in box.inset(8, 4).rows(down) for place in row.columns(across))
        for (ingredient, count), place in zip(self.counts, places, strict=False):
            icon, number = place.cut_left(32, gap=2)
            painter.picture(f"ingredient/{ingredient}", icon)
            painter.text(f"×{count}", number, theme.SMALL)


class PastimeCard(Button):
    """Its picture stands over its top edge, which leaves the whole width for what it gives."""

    def __init__(self, box: Box, pastime: Pastime, on_press: Callable[[], object]) -> None:
        super().__init__(box, "", on_press)
        self.pastime, self.prospect = pastime, Prospect("")

    def show(self, prospect: Prospect) -> None:
        self.prospect, self.enabled, self.tooltip = prospect, not prospect.why_not, prospect.why_not

    def paint(self, painter: Painter) -> None:
        tr, is_done = self.host.tr, self.prospect.is_done
        is_dim = not self.enabled and not is_done
        painter.frame(self.box, "plain")
        if self.focused:
            painter.outline(self.box, theme.GOLD, 3)
        head, body = self.box.inset(12, 8).cut_top(34, gap=2)
        picture, head = head.cut_left(64, gap=10)
        tint = theme.DISABLED if is_dim else theme.UNTINTED
        painter.picture(f"camp/{self.pastime}", picture.moved(0, -17), tint, scale=2)
        if is_done:
            state, head = head.cut_right(84)
            mark, state = state.cut_left(20, gap=2)
            painter.picture("icon/check", mark, scale=1)
            painter.text(tr("camp.done"), state, _STATE, theme.GOOD)
        colour = theme.DISABLED if is_dim else theme.GOLD if self.focused or self.hovered else theme.TEXT
        painter.text(tr(f"camp.pastime.{self.pastime}"), head, _TITLE, colour)
        text = plain(self.prospect.text) if is_dim else self.prospect.text
        painter.text(text, body, theme.SMALL, theme.MUTED if is_dim else theme.PARCHMENT, valign="top")
