"""A hero's card in the party screen: portrait, level, gauges, statuses and resistances."""

from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.heroes import experience_needed
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.engine.sizing import resistance
from integer_spell.rules.game import Game
from integer_spell.rules.state.units import GUEST, Hero
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.base.aura import ghost_face
from integer_spell.ui.kit import Bar, Box, Icon, Label, Panel, Span, Widget, theme
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.resistances import Resistances
from integer_spell.ui.shared.words import has_chants

# A card that is lower than this, as each of three is, has a smaller face and its gauges side by side.
_ROOMY = 220


class PartyHeroCard(Panel):
    def __init__(self, box: Box, game: Game, hero: Hero) -> None:
        is_low = box.height < _ROOMY
        super().__init__(box, frame="plain" if is_low else "panel")
        self._game, self.hero = game, hero
        tr, side = self.host.tr, 70 if is_low else 104
        head, rest = self.inner.cut_top(side, gap=4 if is_low else 6)
        face, head = head.cut_left(side, gap=12)
        self.add(Panel(face, frame="well"))
        self._face = self.add(Icon(face))
        name, head = head.cut_top(34, gap=2)
        line, head = head.cut_top(28, gap=4)
        if is_low:
            head, name = name.cut_right(30 * min(4, len(statuses_of(game.content, hero))))
        self.add(Label(name, hero.name, theme.HEADING, theme.GOLD))
        self._standing = self.add(Label(line, style=theme.SMALL, colour=theme.MUTED))
        self._statuses = self.add(Widget(head))
        bars, rest = rest.cut_top(24 if is_low else 75, gap=4)
        line, rest = rest.cut_top(26, gap=2)
        if is_low:
            (hp, mp), (line, experience) = bars.columns(2, gap=4), line.inset(0, 3).columns(2, gap=4)
        else:
            hp, mp, experience = bars.rows(3, gap=3)
        self._hp = self.add(Bar(hp, colour=theme.HP, label=tr("party.stat.max_hp")))
        self._mp = self.add(Bar(mp, colour=theme.MP, label=tr("party.stat.max_mp")))
        self._experience = self.add(Bar(experience, colour=theme.BRASS, label=tr("party.next_level")))
        self._ability = self.add(
            Label(line, style=theme.SMALL, icon="icon/ability", tooltip=tr("party.ability_tip"))
        )
        self._resistances = self.add(Resistances(rest, {}))
        if hero.id == GUEST:
            worn = tr.listed(tr.name(game.content.armaments[each]) for each in hero.gear.values())
            self.tooltip = f"{tr('guest.about')}\n{tr('guest.wears', armaments=worn or tr('party.none'))}"

    def refresh(self) -> None:
        tr, game, hero = self.host.tr, self._game, self.hero
        face = portrait_of(game.run.party, hero)
        self._face.picture = ghost_face(face) if hero.id == GUEST else face
        self._standing.text = tr(
            "party.standing", role=tr(f"party.{hero.role}"), level=hero.level,
            rank=tr(f"party.rank.{hero.formation}"),
        )  # fmt: skip
        self._hp.set(hero.hp, hero.max_hp)
        self._mp.set(hero.mp, hero.max_mp)
        self._experience.set(hero.experience, experience_needed(game, hero))
        focus = [
            Span(f"   {tr('party.stat.focus')} ", theme.MUTED),
            Span(str(focus_of(game, hero)), theme.TEXT),
        ]
        self._ability.text = [
            Span(f"{tr('party.stat.ability')} ", theme.MUTED), f"{ability_of(game, hero)}   ",
            Span(f"{tr('party.stat.reach')} ", theme.MUTED), str(hero.reach),
            *focus * (has_chants(game.tuning) and self.box.height >= _ROOMY),
        ]  # fmt: skip
        self._resistances.values = {element: resistance(game, hero, element) for element in ELEMENTS}
        self._statuses.clear()
        places = self._statuses.box.columns(max(1, int(self._statuses.box.width // 27)))
        for (row, _), place in zip(statuses_of(game.content, hero), places, strict=False):
            about = tr("cast.effect_tip", effect=tr.name(row), about=tr.description(row))
            self._statuses.add(Icon(place, row.picture, tooltip=about))
