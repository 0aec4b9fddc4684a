"""The pair's portraits and gauges, and what is in the pantry."""

from integer_spell.rules.state.party import Party
from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import Bar, Box, Icon, Label, Painter, Panel, Widget, theme
from integer_spell.ui.shared.portraits import portrait_of

_ITEM_WIDTH = 68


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
    """Lines up against the right of its box."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.counts: list[tuple[str, int]] = []

    def paint(self, painter: Painter) -> None:
        shown = self.counts[: int(self.box.width - 16) // _ITEM_WIDTH]
        if not shown:
            return
        box = self.box.cut_right(_ITEM_WIDTH * len(shown) + 16)[0]
        painter.frame(box, "plain")
        for (ingredient, count), place in zip(shown, box.inset(8, 4).columns(len(shown)), strict=True):
            icon, number = place.cut_left(32, gap=2)
            painter.picture(f"ingredient/{ingredient}", icon)
            painter.text(f"×{count}", number, theme.SMALL)
