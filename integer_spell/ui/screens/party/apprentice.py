"""The apprentice: temperament, gift, bond, mood, and the habits that the master has encouraged."""

from collections.abc import Sequence
from typing import get_args

from integer_spell.rules.state.party import HIGHEST_FEELING, Party, Situation
from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import Bar, Box, Fill, Icon, Label, Panel, Span, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.screens.party.bond_ledger import ways_to_earn, what_it_gives
from integer_spell.ui.shared.bond import BondMeter, gift_icon
from integer_spell.ui.shared.portraits import portrait_of

_SITUATIONS: tuple[Situation, ...] = get_args(Situation)
_HABITS_SHOWN = 3
_SUBHEADING = theme.Style(20, serif=True)


class ApprenticeTab(PartyTab):
    def build_panel(self, panel: Panel) -> None:
        tr, party = self.screen.tr, self.screen.run.party
        if (hero := party.apprentice) is None:
            panel.add(
                Label(
                    panel.inner.inset(120, 40),
                    tr("party.candidates_wait" if party.candidates else "party.alone"),
                    colour=theme.MUTED,
                    align="centre",
                )
            )
            return
        head, rest = panel.inner.cut_top(136, gap=8)
        self._add_head(panel, head, party, hero)
        ledger, rest = rest.cut_top(228, gap=4)
        earning, giving = ledger.columns(2, gap=20)
        tuning = self.screen.game.tuning
        note, earning = earning.cut_bottom(20)
        self._add_list(panel, earning, "earn", list(ways_to_earn(tr, tuning)))
        if tuning.proposal_bond:
            panel.add(Label(note, tr("bond.earn.note"), theme.Style(14), theme.MUTED))
        giving, mood = giving.cut_top(130, gap=12)
        self._add_list(panel, giving, "gives", list(what_it_gives(tr, self.screen.game)))
        self._add_mood(panel, mood, party)
        self._add_habits(panel, rest, party)

    def _add_head(self, panel: Panel, box: Box, party: Party, hero: Hero) -> None:
        tr = self.screen.tr
        face, rest = box.cut_left(box.height, gap=16)
        panel.add(Panel(face, frame="well")).add(Icon(face, portrait_of(party, hero)))
        line, rest = rest.cut_top(40, gap=4)
        meter, name = line.cut_right(330, gap=10)
        panel.add(Label(name, hero.name, theme.Style(30, serif=True), theme.GOLD))
        panel.add(BondMeter(meter.inset(0, 4))).show(party)
        nature = f"party.temperament.{hero.temperament}"
        traits = [("icon/think", tr(f"{nature}.name"), tr(f"{nature}.about"))]
        if gift := self.screen.content.gifts.get(hero.gift):
            traits.append((gift_icon(gift), tr.name(gift), tr.description(gift)))
        for (icon, title, about), row in zip(traits, rest.rows(2, gap=2), strict=False):
            panel.add(Label(row, [Span(f"{title}  ", theme.SKY), about], theme.Style(17), icon=icon))

    def _add_list(self, panel: Panel, box: Box, topic: str, entries: Sequence[tuple[str, str]]) -> None:
        title, rest = box.cut_top(30)
        panel.add(Label(title, self.screen.tr(f"bond.{topic}.title"), _SUBHEADING, theme.GOLD))
        rows = rest._replace(height=min(rest.height, 25 * len(entries))).rows(max(1, len(entries)))
        for (text, worth), row in zip(entries, rows, strict=False):
            number, words = row.cut_right(40 if topic == "earn" else 80, gap=4)
            panel.add(Label(words, text, theme.SMALL))
            panel.add(Label(number, worth, theme.SMALL, theme.PINK, align="right"))

    def _add_mood(self, panel: Panel, box: Box, party: Party) -> None:
        tr = self.screen.tr
        line, note = box.cut_top(32, gap=4)
        icon, gauge = line.cut_left(32, gap=4)
        label = tr("party.mood", mood=tr(f"party.moods.{party.mood_name}"))
        panel.add(Icon(icon, "icon/mood"))
        panel.add(Bar(gauge, party.mood, HIGHEST_FEELING, theme.BROWN, label=label))
        panel.add(Label(note, tr("party.mood_about"), theme.Style(15), theme.MUTED, valign="top"))

    def _add_habits(self, panel: Panel, box: Box, party: Party) -> None:
        tr, strongest = self.screen.tr, self.screen.content.tuning.strongest_habit
        line, rest = box.cut_top(30, gap=2)
        title, note = line.cut_left(130)
        panel.add(Label(title, tr("party.habits"), _SUBHEADING, theme.GOLD))
        panel.add(Label(note, tr("party.habits_about"), theme.SMALL, theme.MUTED, align="right"))
        for situation, row in zip(_SITUATIONS, rest.rows(len(_SITUATIONS), gap=2), strict=True):
            panel.add(Fill(row, theme.faded(theme.INK, 0.5)))
            caption, room = row.inset(10, 0).cut_left(230, gap=8)
            panel.add(Label(caption, tr(f"party.situation.{situation}"), theme.SMALL))
            habits = sorted(party.habits.get(situation, {}).items(), key=lambda habit: -habit[1])
            if not habits:
                panel.add(Label(room, tr("party.no_habit"), theme.SMALL, theme.DISABLED))
            for (tactic, count), place in zip(habits, room.columns(_HABITS_SHOWN, gap=8), strict=False):
                name = tr(f"party.tactic.{tactic}")
                tip = tr("party.habit_tip", tactic=name, count=count)
                panel.add(
                    Bar(
                        place.inset(0, 2),
                        count,
                        strongest,
                        theme.BLUE,
                        label=name,
                        numbers=False,
                        tooltip=tip,
                    )
                )
