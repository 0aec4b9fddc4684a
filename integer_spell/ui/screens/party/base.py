"""Every tab of the party screen has the heroes down its left side."""

from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.ui.kit import Box, Label, Panel, theme
from integer_spell.ui.screens.party.hero_card import PartyHeroCard
from integer_spell.ui.shared.tabbed_screen import Tab

_MEAL_STATS = {"hp": "max_hp", "mp": "max_mp", "ability": "ability"}


class PartyTab(Tab):
    def build_panel(self, panel: Panel) -> None:
        raise NotImplementedError

    def build(self, box: Box) -> None:
        screen, tr, party = self.screen, self.screen.tr, self.screen.run.party
        left, right = box.cut_left(410, gap=12)
        foot, left = left.cut_bottom(44, gap=6)
        places = left.rows(max(2, len(party.heroes)), gap=6)
        self._cards = [
            screen.add(PartyHeroCard(place, screen.game, hero))
            for hero, place in zip(party.heroes, places, strict=False)
        ]
        if len(party.heroes) == 1:
            empty = screen.add(Panel(places[1]))
            empty.add(Label(empty.inner, tr("party.no_apprentice"), colour=theme.MUTED, align="centre"))
        gains = [
            f"{tr(f'party.stat.{stat}')} +{gain}%"
            for field, stat in _MEAL_STATS.items()
            if (gain := getattr(party.meal, field))
        ]
        meal = screen.add(Panel(foot, frame="plain", tooltip=tr("party.meal_tip")))
        text, colour = ("  ".join(gains), theme.GOOD) if gains else (tr("party.no_meal"), theme.MUTED)
        meal.add(Label(meal.inner, text, theme.SMALL, colour, icon="icon/meal"))
        self.build_panel(screen.add(Panel(right)))

    def refresh(self) -> None:
        for card in self._cards:
            card.refresh()

    def send(self, command: Command) -> list[Event] | None:
        """Send a command, except in battle, where it would take a turn that the battle screen misses."""
        if self.screen.run.phase == "battle":
            self.screen.refuse(self.screen.tr("refusal.in_battle"))
            return None
        events = self.screen.send(command)
        self.screen.refresh()
        return events
