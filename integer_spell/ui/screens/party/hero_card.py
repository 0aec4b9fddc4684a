"""A hero's card in the party screen: portrait, level, gauges, statuses and resistances."""

from integer_spell.rules.engine.heroes import experience_needed
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.engine.sizing import resistance
from integer_spell.rules.game import Game
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.kit import Bar, Box, Icon, Label, Panel, Span, Widget, theme
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.resistances import Resistances


class PartyHeroCard(Panel):
    def __init__(self, box: Box, game: Game, hero: Hero) -> None:
        super().__init__(box)
        self._game, self.hero = game, hero
        tr = self.host.tr
        head, rest = self.inner.cut_top(104, gap=6)
        face, head = head.cut_left(104, gap=12)
        self._face = self.add(Panel(face, frame="well")).add(Icon(face, scale=3))
        name, head = head.cut_top(34, gap=2)
        self.add(Label(name, hero.name, theme.HEADING, theme.GOLD))
        line, head = head.cut_top(28, gap=4)
        self._standing = self.add(Label(line, style=theme.SMALL, colour=theme.MUTED))
        self._statuses = self.add(Widget(head))
        bars, rest = rest.cut_top(72, gap=4)
        hp, mp, experience = bars.rows(3, gap=3)
        self._hp = self.add(Bar(hp, colour=theme.HP, label=tr("party.stat.max_hp")))
        self._mp = self.add(Bar(mp, colour=theme.MP, label=tr("party.stat.max_mp")))
        self._experience = self.add(Bar(experience, colour=theme.BRASS, label=tr("party.next_level")))
        line, rest = rest.cut_top(28, gap=2)
        self._ability = self.add(
            Label(line, style=theme.SMALL, icon="icon/ability", tooltip=tr("party.ability_tip"))
        )
        self._resistances = self.add(Resistances(rest, {}))

    def refresh(self) -> None:
        tr, game, hero = self.host.tr, self._game, self.hero
        self._face.picture = portrait_of(game.run.party, hero)
        self._standing.text = tr(
            "party.standing", role=tr(f"party.{hero.role}"), level=hero.level,
            rank=tr(f"party.rank.{hero.formation}"),
        )  # fmt: skip
        self._hp.set(hero.hp, hero.max_hp)
        self._mp.set(hero.mp, hero.max_mp)
        self._experience.set(hero.experience, experience_needed(game, hero))
        self._ability.text = [
            Span(f"{tr('party.stat.ability')} ", theme.MUTED), f"{ability_of(game, hero)}     ",
            Span(f"{tr('party.stat.reach')} ", theme.MUTED), str(hero.reach),
        ]  # fmt: skip
        self._resistances.values = {element: resistance(game, hero, element) for element in ELEMENTS}
        self._statuses.clear()
        for (row, _), place in zip(
            statuses_of(game.content, hero), self._statuses.box.columns(9), strict=False
        ):
            about = tr("cast.effect_tip", effect=tr.name(row), about=tr.description(row))
            self._statuses.add(Icon(place, row.picture, tooltip=about))
