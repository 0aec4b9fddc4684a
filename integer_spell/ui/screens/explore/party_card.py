"""The party's faces, HP, MP and statuses, the candle, the bond, and what one of them is saying."""

from integer_spell.rules.engine.age import floors_left
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import Bar, Box, Hotspot, Icon, Label, Painter, Panel, Tip, Widget, theme
from integer_spell.ui.shared.bond import BondMeter
from integer_spell.ui.shared.candle import Candle
from integer_spell.ui.shared.floor.chatter import Remark, is_grieving
from integer_spell.ui.shared.portraits import Expression, portrait_of

_WIDTH, _HEIGHT, _GAP = 296, 92, 4
_FIRST = Box(10, 10, _WIDTH, _HEIGHT)
_CANDLE_WIDTH, _BOND_HEIGHT = 34, 22
_STATUS_SIDE = 28
_STATUS_ROWS = 3
_NAME = theme.Style(17)
_TAG = theme.Style(14)
_SPEECH = theme.Style(17)
_MOOD_COLOURS = {
    "joyful": theme.GOLD,
    "content": theme.LIME,
    "uneasy": theme.AMBER,
    "sulking": theme.BAD,
    "grieving": theme.SKY,
}


class Statuses(Widget):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.statuses: tuple[PowerRow, ...] = ()

    def paint(self, painter: Painter) -> None:
        for status, box in self._places():
            painter.frame(box, "well")
            painter.picture(status.picture, box)

    def tips(self) -> list[Tip]:
        tr = self.host.tr
        return [Tip(f"{tr.name(row)}\n{tr.description(row)}", box) for row, box in self._places()]

    def _places(self) -> list[tuple[PowerRow, Box]]:
        first, step = Box(self.box.x, self.box.y, _STATUS_SIDE, _STATUS_SIDE), _STATUS_SIDE + 2
        return [
            (status, first.moved(n // _STATUS_ROWS * step, n % _STATUS_ROWS * step))
            for n, status in enumerate(self.statuses)
        ]


class HudHeroCard(Panel):
    """`side` pixels are left free at the right of the gauges, as `self.side`."""

    def __init__(self, box: Box, side: int = 0) -> None:
        super().__init__(box, frame="plain")
        self.side, rest = box._replace(height=_HEIGHT).inset(10, 9).cut_right(side)
        face, rest = rest.cut_left(68, gap=8)
        heading, bars = rest.cut_top(26, gap=2)
        tag, name = heading.cut_right(46 if side else 62, gap=4)
        hp, mp = bars.rows(2, gap=2)
        self.face = self.add(Icon(face, scale=2))
        self.name = self.add(Label(name, "", _NAME))
        self.tag = self.add(Label(tag, "", _TAG, theme.MUTED, align="right"))
        self.hp = self.add(Bar(hp, colour=theme.HP, label="HP"))
        self.mp = self.add(Bar(mp, colour=theme.MP, label=self.host.tr("ui.mp")))
        self.statuses = self.add(Statuses(Box(box.right + 4, box.y + 2, 6 * _STATUS_SIDE, box.height)))
        self.add(Hotspot(box, lambda: self.host.act("party")))

    def show(self, hero: Hero, portrait: str) -> None:
        self.face.picture = portrait
        self.name.text = hero.name
        self.hp.set(hero.hp, hero.max_hp)
        self.hp.colour = theme.RED if hero.hp * 4 <= hero.max_hp else theme.HP
        self.mp.set(hero.mp, hero.max_mp)
        self.statuses.statuses = tuple(row for row, _ in statuses_of(self.host.session.content, hero))


class PartyCards(Widget):
    """The apprentice comes last, so that their words hang from their own card."""

    def __init__(self) -> None:
        super().__init__(_FIRST)
        self.remark: Remark | None = None
        self._seconds_left = 0.0
        self._lay_out(ages=False, has_guest=False)

    def _lay_out(self, ages: bool, has_guest: bool) -> None:
        self.clear()
        self._laid_out_for, step = (ages, has_guest), _HEIGHT + _GAP
        self.master = self.add(HudHeroCard(_FIRST, _CANDLE_WIDTH * ages))
        self.candle = self.master.add(Candle(self.master.side.moved(4, 0)))
        self.guest = self.add(HudHeroCard(_FIRST.moved(0, step)))
        last = _FIRST.moved(0, step * (1 + has_guest))._replace(height=_HEIGHT + _BOND_HEIGHT + 2)
        self.apprentice = self.add(HudHeroCard(last))
        self.bond = self.apprentice.add(BondMeter(last.inset(10, 9).cut_bottom(_BOND_HEIGHT)[0]))
        self.repaint()

    def show(self, context: Context) -> None:
        tr, run, party = self.host.tr, context.run, context.run.party
        if (layout := (floors_left(context) is not None, party.guest is not None)) != self._laid_out_for:
            self._lay_out(*layout)
        self.candle.show(context)
        self.guest.visible = party.guest is not None
        if party.guest:
            self.guest.show(party.guest, portrait_of(party, party.guest))
            self.guest.tag.text, self.guest.tag.colour = tr("explore.guest"), theme.ICE
            self.guest.tooltip = tr("explore.guest_tip", level=party.guest.level)
        sorrowful = is_grieving(run) or bool(run.floor.corpses_in_touch())
        self.master.show(party.master, portrait_of(party, party.master, "grieving" if sorrowful else None))
        self.master.tag.text = tr("explore.level", level=party.master.level)
        self.apprentice.visible = party.apprentice is not None
        if party.apprentice:
            card, mood = self.apprentice, party.mood_name
            shaken = self.remark is not None and self.remark.sorrowful
            shown: Expression = "grieving" if sorrowful else "uneasy" if shaken else mood
            card.show(party.apprentice, portrait_of(party, party.apprentice, shown))
            card.tag.text, card.tag.colour = tr(f"explore.mood.{shown}"), _MOOD_COLOURS[shown]
            card.tooltip = tr("explore.feelings", level=party.apprentice.level, mood=party.mood)
            self.bond.show(party)

    def speak(self, remark: Remark) -> None:
        self.remark, self._seconds_left = remark, 7.0

    def wear_off(self, seconds: float) -> bool:
        """Count down the remark's time on screen. True on the call that removes it."""
        self._seconds_left -= seconds
        if ending := self.remark is not None and self._seconds_left <= 0:
            self.remark = None
        return ending

    def paint(self, painter: Painter) -> None:
        if self.remark is None:
            return
        text, face = self.host.tr(self.remark.key, fallen=self.remark.fallen), painter.font(_SPEECH)
        above = next(card for card in (self.apprentice, self.guest, self.master) if card.visible).box
        height = len(wrap(text, face, above.width - 36)) * face.line_height + 28
        bubble = Box(above.x, above.bottom + 12, above.width, height)
        painter.frame(bubble, "parchment")
        for step in range(5):
            painter.fill(
                Box(above.x + 42 - 3 * step, bubble.y - 9 + 3 * step, 3 + 6 * step, 3), theme.PARCHMENT
            )
        painter.text(text, bubble.inset(18, 12), _SPEECH, theme.SEPIA)
