"""The formation: which rank each hero takes when a battle starts."""

from functools import partial

from integer_spell.rules.engine.ranks import RANKS
from integer_spell.rules.state.commands import SetFormation
from integer_spell.rules.state.units import Hero
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Choice, Label, Panel, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.screens.party.rank_field import RankField
from integer_spell.ui.shared.portraits import Expression, portrait_of

_DIAL_HEIGHT = 44


class FormationTab(PartyTab):
    def build_panel(self, panel: Panel) -> None:
        screen, tr, party = self.screen, self.screen.tr, self.screen.run.party
        stage, rest = panel.inner.cut_top(228, gap=4)
        self.field = panel.add(RankField(stage, screen.game.region.scenery, party.heroes, self._drop))
        notes, rest = rest.cut_top(92, gap=4)
        for rank, place in self.field.ranks.items():
            room = notes._replace(x=place.x, width=place.width).inset(5, 0)
            panel.add(Label(room, tr(f"party.rank_about.{rank}"), theme.SMALL, theme.PARCHMENT, valign="top"))
        names, self._dials = {rank: tr(f"party.rank.{rank}") for rank in RANKS}, {}
        for hero in party.heroes:
            row, rest = rest.cut_top(_DIAL_HEIGHT, gap=4)
            dial, name = row.inset(90, 0).cut_right(280, gap=12)
            panel.add(Label(name, hero.name, theme.HEADING, theme.GOLD, icon=portrait_of(party, hero)))
            self._dials[hero.id] = panel.add(Choice(dial, names, hero.formation, partial(self._move, hero)))
        about, line = rest.cut_bottom(44, gap=2)
        self._feeling = panel.add(Label(line, style=theme.Style(18)))
        panel.add(Label(about, tr("party.formation_about"), theme.SMALL, theme.MUTED))

    def refresh(self) -> None:
        super().refresh()
        self.field.repaint()
        party, line = self.screen.run.party, self._feeling
        if (apprentice := party.apprentice) is None:
            return
        lead = apprentice.formation - party.master.formation
        face: Expression
        if lead < 0:
            key, colour, face = "hiding", theme.AMBER, "sulking"
        elif lead > 0:
            key, colour, face = "shielding", theme.GOOD, "joyful"
        else:
            key, colour, face = "abreast", theme.TEXT, "content"
        line.visible = lead < 0 or bool(self.screen.game.tuning.shielding_bond)
        line.icon = portrait_of(party, apprentice, face)
        line.text, line.colour = self.screen.tr(f"party.{key}", name=apprentice.name), colour

    def hints(self) -> list[Hint]:
        return [("left", self.screen.tr("party.forward")), ("right", self.screen.tr("party.backward"))]

    def _drop(self, hero: Hero, rank: int) -> None:
        dial = self._dials[hero.id]
        self.screen.focus(dial)
        dial.step(rank - dial.value)

    def _move(self, hero: Hero, rank: int) -> None:
        if self.send(SetFormation(hero.role, rank)) is None:
            self.screen.rebuild()
