"""The party's faces, HP, MP and statuses, the candle, the bond, and what one of them is saying."""

from integer_spell.rules.engine.age import floors_left
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import experience_needed
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import Bar, Box, Hotspot, Icon, Label, Painter, Panel, Tip, Widget, theme
from integer_spell.ui.screens.explore.layout import GAP, LEFT
from integer_spell.ui.shared.bond import BondMeter
from integer_spell.ui.shared.candle import Candle
from integer_spell.ui.shared.floor.chatter import Remark, is_grieving
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.portraits import Expression, portrait_of

_HEIGHT = 98
_FIRST = LEFT._replace(height=_HEIGHT)
_CANDLE_WIDTH, _BOND_HEIGHT = 34, 24
_STATUS_SIDE, _MOST_STATUSES_WIDE = 24, 72
_MOST_SPOKEN_LINES = 4
_NAME = theme.Style(17)
_TAG = theme.Style(14)
_SPEECH = theme.SMALL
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
            painter.picture(status.picture, box)

    def tips(self) -> list[Tip]:
        tr = self.host.tr
        return [Tip(f"{tr.name(row)}\n{tr.description(row)}", box) for row, box in self._places()]

    def _places(self) -> list[tuple[PowerRow, Box]]:
        boxes = self.box.columns(max(1, len(self.statuses)))
        return list(zip(self.statuses, boxes, strict=False))


class HudHeroCard(Panel):
    """`side` pixels are left free at the right of the gauges, as `self.side`."""

    def __init__(self, box: Box, side: int = 0) -> None:
        super().__init__(box, frame="plain")
        self._progress = 0, 0
        self.side, rest = box._replace(height=_HEIGHT).inset(10, 9).cut_right(side)
        face, rest = rest.cut_left(64, gap=8)
        heading, bars = rest.cut_top(26, gap=2)
        tag, self._name_room = heading.cut_right(54 if side else 68, gap=4)
        hp, mp = bars.rows(2, gap=2)
        experience, face = face.cut_bottom(8, gap=4)
        self.add(Hotspot(box, lambda: self.host.act("party")))
        self.face = self.add(Icon(face, scale=2))
        self.name = self.add(Label(self._name_room, "", _NAME))
        self.tag = self.add(Label(tag, "", _TAG, theme.MUTED, align="right"))
        self.hp = self.add(Bar(hp, colour=theme.HP, label="HP"))
        self.mp = self.add(Bar(mp, colour=theme.MP, label=self.host.tr("ui.mp")))
        self.experience = self.add(Bar(experience, colour=theme.AMBER))
        self.statuses = self.add(Statuses(self._name_room))

    def show(self, context: Context, hero: Hero, portrait: str) -> None:
        self.face.picture = portrait
        self.name.text = hero.name
        self.hp.set(hero.hp, hero.max_hp)
        self.hp.colour = theme.RED if hero.hp * 4 <= hero.max_hp else theme.HP
        self.mp.set(hero.mp, hero.max_mp)
        if (hero.experience, needed := experience_needed(context, hero)) != self._progress:
            self._progress = hero.experience, needed
            self.experience.set(*self._progress)
            self.experience.tooltip = self.host.tr("outlook.next_level", amount=needed - hero.experience)
        self.statuses.statuses = statuses = tuple(row for row, _ in statuses_of(context.content, hero))
        width = min(_MOST_STATUSES_WIDE, _STATUS_SIDE * len(statuses))
        self.statuses.box, self.name.box = self._name_room.cut_right(width)


class PartyCards(Widget):
    """The apprentice comes last, so that their words hang from their own card."""

    def __init__(self) -> None:
        super().__init__(_FIRST)
        self.remark: Remark | None = None
        self._seconds_left = 0.0
        self._lay_out(ages=False, has_guest=False, has_bond=True)

    def _lay_out(self, ages: bool, has_guest: bool, has_bond: bool) -> None:
        self.clear()
        self._laid_out_for, step = (ages, has_guest, has_bond), _HEIGHT + GAP
        self.master = self.add(HudHeroCard(_FIRST, _CANDLE_WIDTH * ages))
        self.candle = self.master.add(Candle(self.master.side.moved(4, 0)))
        self.guest = self.add(HudHeroCard(_FIRST.moved(0, step)))
        last = _FIRST.moved(0, step * (1 + has_guest))._replace(
            height=_HEIGHT + (_BOND_HEIGHT + 2) * has_bond
        )
        self.apprentice = self.add(HudHeroCard(last))
        self.bond = self.apprentice.add(BondMeter(last.inset(10, 9).cut_bottom(_BOND_HEIGHT)[0]))
        self.bond.visible = self.apprentice.tag.visible = has_bond
        self.repaint()

    def show(self, context: Context, fair_level: int) -> None:
        tr, run, party = self.host.tr, context.run, context.run.party
        ages = floors_left(context) is not None and has_met(self.host.session, "candle")
        has_bond = has_met(self.host.session, "bond")
        if (layout := (ages, party.guest is not None, has_bond)) != self._laid_out_for:
            self._lay_out(*layout)
        if ages:
            self.candle.show(context)
        self.candle.visible = ages
        self.guest.visible = party.guest is not None
        if party.guest:
            self.guest.show(context, party.guest, portrait_of(party, party.guest))
            self.guest.tag.text, self.guest.tag.colour = tr("explore.guest"), theme.ICE
            self.guest.tooltip = tr("explore.guest_tip", level=party.guest.level)
        sorrowful = is_grieving(run) or bool(run.floor.corpses_in_touch())
        self.master.show(
            context, party.master, portrait_of(party, party.master, "grieving" if sorrowful else None)
        )
        level, tag = party.master.level, self.master.tag
        is_behind = level < fair_level
        tag.text = "▼" * is_behind + tr("explore.level", level=level)
        tag.colour = theme.AMBER if is_behind else theme.MUTED
        tag.tooltip = tr("outlook.behind.why", level=level, fair=fair_level) if is_behind else ""
        self.apprentice.visible = party.apprentice is not None
        if party.apprentice:
            card, mood = self.apprentice, party.mood_name
            shaken = self.remark is not None and self.remark.sorrowful
            shown: Expression = "grieving" if sorrowful else "uneasy" if shaken else mood
            card.show(context, party.apprentice, portrait_of(party, party.apprentice, shown))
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

    @property
    def bottom(self) -> float:
        """Of the last card, or of the words that hang from it."""
        return (self._speech()[1] if self.remark else self._last_card).bottom

    @property
    def _last_card(self) -> Box:
        return next(card for card in (self.apprentice, self.guest, self.master) if card.visible).box

    def _speech(self) -> tuple[str, Box]:
        assert self.remark
        text, face = self.host.tr(self.remark.key, fallen=self.remark.fallen), self.font(_SPEECH)
        above = self._last_card
        lines = line_count(text, face, above.width - 32, _MOST_SPOKEN_LINES)
        return text, Box(above.x, above.bottom + 10, above.width, lines * face.line_height + 20)

    def paint(self, painter: Painter) -> None:
        if self.remark is None:
            return
        text, bubble = self._speech()
        painter.frame(bubble, "parchment")
        for step in range(5):
            painter.fill(
                Box(bubble.x + 42 - 3 * step, bubble.y - 9 + 3 * step, 3 + 6 * step, 3), theme.PARCHMENT
            )
        painter.text(text, bubble.inset(16, 10), _SPEECH, theme.SEPIA)
