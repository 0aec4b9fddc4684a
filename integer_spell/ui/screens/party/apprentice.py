"""The apprentice: temperament, mood, bond, and the habits that the master has encouraged."""

from typing import get_args

from integer_spell.rules.state.party import HIGHEST_FEELING, Party, Situation
from integer_spell.ui.kit import Bar, Box, Fill, Icon, Label, Panel, Span, Text, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.shared.portraits import portrait_of

_SITUATIONS: tuple[Situation, ...] = get_args(Situation)
_HABITS_SHOWN = 3


class ApprenticeTab(PartyTab):
    def build_panel(self, panel: Panel) -> None:
        tr, party = self.screen.tr, self.screen.run.party
        if (hero := party.apprentice) is None:
            panel.add(
                Label(panel.inner.inset(120, 40), tr("party.alone"), colour=theme.MUTED, align="centre")
            )
            return
        head, rest = panel.inner.cut_top(240, gap=12)
        face, head = head.cut_left(240, gap=20)
        panel.add(Panel(face, frame="well")).add(Icon(face.inset(6), portrait_of(party, hero)))
        line, head = head.cut_top(42)
        panel.add(Label(line, hero.name, theme.Style(34, serif=True), theme.GOLD))
        line, head = head.cut_top(56, gap=4)
        nature = f"party.temperament.{hero.temperament}"
        text: Text = [Span(f"{tr(f'{nature}.name')}  ", theme.SKY), tr(f"{nature}.about")]
        panel.add(Label(line, text, theme.Style(18), valign="top"))
        mood, bond = head.rows(2, gap=6)
        label = tr("party.mood", mood=tr(f"party.moods.{party.mood_name}"))
        self._add_feeling(panel, mood, "mood", label, party.mood, theme.BROWN)
        self._add_feeling(panel, bond, "bond", tr("party.bond"), party.bond, theme.RED)
        self._add_habits(panel, rest, party)

    def _add_feeling(
        self, panel: Panel, box: Box, name: str, label: str, value: int, colour: theme.Colour
    ) -> None:
        line, note = box.cut_top(28, gap=2)
        icon, gauge = line.cut_left(28, gap=6)
        panel.add(Icon(icon, f"icon/{name}"))
        panel.add(Bar(gauge, value, HIGHEST_FEELING, colour, label=label))
        panel.add(
            Label(
                note.cut_left(34)[1],
                self.screen.tr(f"party.{name}_about"),
                theme.Style(15),
                theme.MUTED,
                valign="top",
            )
        )

    def _add_habits(self, panel: Panel, box: Box, party: Party) -> None:
        tr, strongest = self.screen.tr, self.screen.content.tuning.strongest_habit
        line, rest = box.cut_top(38, gap=4)
        title, note = line.cut_left(130)
        panel.add(Label(title, tr("party.habits"), theme.HEADING, theme.GOLD))
        panel.add(Label(note, tr("party.habits_about"), theme.SMALL, theme.MUTED, align="right"))
        for situation, row in zip(_SITUATIONS, rest.rows(len(_SITUATIONS), gap=3), strict=True):
            panel.add(Fill(row, theme.faded(theme.INK, 0.5)))
            caption, room = row.inset(10, 4).cut_left(230, gap=8)
            panel.add(Label(caption, tr(f"party.situation.{situation}"), theme.Style(18)))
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
