"""The heroes' cards: face, name, HP and MP, and the apprentice's mood."""

from collections.abc import Callable

from integer_spell.content.locale import Translator
from integer_spell.rules.state.units import APPRENTICE, GUEST, MASTER, Hero
from integer_spell.ui.kit import Bar, Box, Hotspot, Icon, Label, Panel, Span, theme
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.shared.candle import Candle, floors_ahead
from integer_spell.ui.shared.ideas import has_met

_MOOD_COLOURS = {"joyful": theme.LIME, "content": theme.MUTED, "uneasy": theme.AMBER, "sulking": theme.ORANGE}
_LOW_HP = 0.3
# A card that is lower than this, as each of three is, has its gauges side by side.
_ROOMY = 90


class BattleHeroCard(Panel):
    def __init__(self, box: Box, hero: Hero, tr: Translator, pick: Callable[[], object]) -> None:
        super().__init__(box, frame="plain")
        self._id, self._tr = hero.id, tr
        is_low, game = box.height < _ROOMY, self.host.session.game
        room = box.inset(8, 7) if is_low else self.inner
        self._candle: Candle | None = None
        if hero.id == MASTER and floors_ahead(game) and has_met(self.host.session, "candle"):
            wick, room = room.cut_right(20 if is_low else 28, gap=2)
            self._candle = self.add(Candle(wick))
            self._candle.show(game)
        if is_low:
            face, rest = room.cut_left(32, gap=2)
            heading, bars = rest.cut_top(26)
            hp, mp = bars.cut_top(22)[0].columns(2, gap=2)
        else:
            face, rest = room.cut_left(64, gap=8)
            heading, bars = rest.cut_top(26, gap=2)
            hp, mp = bars.rows(2, gap=2)
        note, name = heading.cut_right(88, gap=4)
        self._face = self.add(Icon(face))
        self._name = self.add(Label(name, hero.name, theme.Style(18)))
        self._note = self.add(Label(note, "", theme.Style(15), theme.MUTED, align="right"))
        self._hp = self.add(Bar(hp, hero.hp, hero.max_hp, theme.HP, label="HP"))
        self._mp = self.add(Bar(mp, hero.mp, hero.max_mp, theme.MP, label=tr("ui.mp")))
        self.add(Hotspot(box, pick))

    def show(self, roster: Roster) -> None:
        hero, tr = next(hero for hero in roster.heroes if hero.id == self._id), self._tr
        self._face.picture = roster.face(hero)
        self._face.tint = theme.DISABLED if hero.down else theme.UNTINTED
        self._name.colour = theme.GOLD if roster.actor == hero.id else theme.TEXT
        if self._candle:
            self._candle.visible = not hero.spent
        self._hp.set(hero.hp, hero.max_hp)
        self._hp.colour = theme.RED if hero.hp <= hero.max_hp * _LOW_HP else theme.HP
        self._mp.set(hero.mp, hero.max_mp)
        if hero.down:
            self._note.text = [Span(tr("battle.spent" if hero.spent else "battle.down"), theme.BAD)]
        elif hero.id == GUEST:
            self._note.text = [Span(tr("party.guest"), theme.ICE)]
        elif hero.id == APPRENTICE and roster.mourning:
            self._note.text = [Span(tr("battle.mood.grieving"), theme.SKY)]
        elif hero.id == APPRENTICE:
            self._note.text = [Span(tr(f"battle.mood.{roster.mood_name}"), _MOOD_COLOURS[roster.mood_name])]
        else:
            self._note.text = tr("battle.level", level=hero.level)
        if hero.id == APPRENTICE:
            self.tooltip = tr("battle.feelings", level=hero.level, mood=roster.mood, bond=roster.bond)
        elif hero.id == GUEST:
            self.tooltip = tr("guest.about")
        elif hero.spent:
            self.tooltip = tr("battle.spent_about", name=hero.name)
