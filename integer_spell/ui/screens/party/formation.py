"""The formation: which rank each of the pair takes when a battle starts."""

from functools import partial

import arcade

from integer_spell.rules.engine.ranks import RANKS
from integer_spell.rules.state.commands import SetFormation
from integer_spell.rules.vocabulary import Role
from integer_spell.ui.base.pictures import texture_of
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Choice, Fill, Icon, Label, Panel, picture, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.shared.portraits import figure_key, portrait_of

_FLOOR_OF_BACKDROP = 132  # The last row of art shown: enough floor to stand on, and some wall.
_FIGURE = 96, 120


def _stage(region: str, width: int, height: int) -> arcade.Texture:
    """The right-hand part of a region's backdrop, where the pair stand."""
    image = picture(f"backdrop/{region}").image
    part = image.crop((image.width - width, _FLOOR_OF_BACKDROP - height, image.width, _FLOOR_OF_BACKDROP))
    return texture_of(part, f"formation/{region}/{width}/{height}")


class FormationTab(PartyTab):
    def build_panel(self, panel: Panel) -> None:
        screen, tr = self.screen, self.screen.tr
        stage, rest = panel.inner.cut_top(270, gap=14)
        size = int(stage.width) // theme.PIXEL, int(stage.height) // theme.PIXEL
        panel.add(Icon(stage, _stage(screen.game.region.id, *size), scale=theme.PIXEL))
        foes, *self._ranks = stage.columns(len(RANKS) + 1)
        panel.add(Fill(stage.cut_top(36)[0], theme.faded(theme.INK, 0.8)))
        panel.add(Label(foes.cut_top(36)[0], tr("party.foes"), colour=theme.BAD, align="centre"))
        for rank, place in zip(RANKS, self._ranks, strict=True):
            panel.add(Fill(place._replace(width=2), theme.faded(theme.TEXT, 0.35)))
            panel.add(Label(place.cut_top(36)[0], tr(f"party.rank.{rank}"), align="centre"))
        heroes, names = screen.run.party.heroes, {rank: tr(f"party.rank.{rank}") for rank in RANKS}
        self._figures = [
            panel.add(Icon(stage, figure_key(hero.look, hero.age), scale=theme.PIXEL)) for hero in heroes
        ]
        dials, rest = rest.cut_top(104, gap=12)
        for hero, row in zip(heroes, dials.inset(110, 0).rows(2, gap=8), strict=False):
            dial, name = row.cut_right(280, gap=12)
            panel.add(Label(name.inset(0, 4), hero.name, theme.HEADING, theme.GOLD))
            panel.add(Choice(dial, names, hero.formation, partial(self._move, hero.role)))
        line, rest = rest.cut_top(50, gap=6)
        self._warning = panel.add(Label(line, colour=theme.AMBER))
        panel.add(Label(rest, tr("party.formation_about"), theme.Style(18), theme.MUTED, valign="top"))

    def refresh(self) -> None:
        super().refresh()
        party = self.screen.run.party
        for place, (hero, figure) in enumerate(zip(party.heroes, self._figures, strict=True)):
            feet = self._ranks[hero.formation - 1].cut_bottom(_FIGURE[1])[0].centred(*_FIGURE)
            figure.box = feet.moved(66 * place - 33, 36 * place - 48)
        apprentice = party.apprentice
        self._warning.visible = apprentice is not None and party.master.formation > apprentice.formation
        self._warning.icon = portrait_of(party, apprentice, "sulking") if apprentice else None
        self._warning.text = self.screen.tr("party.hiding", name=apprentice.name) if apprentice else ""

    def hints(self) -> list[Hint]:
        return [("left", self.screen.tr("party.forward")), ("right", self.screen.tr("party.backward"))]

    def _move(self, role: Role, rank: int) -> None:
        if self.send(SetFormation(role, rank)) is None:
            self.screen.rebuild()
