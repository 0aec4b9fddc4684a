"""The menu that opens over a run."""

from collections.abc import Callable
from math import ceil

from integer_spell.rules.state.commands import MoveOn
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.tables.line import SchoolRow
from integer_spell.ui.base import routes
from integer_spell.ui.kit import PAGE, Box, Confirm, Icon, Label, Menu, Panel, Row, theme
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.record_words import place_text
from integer_spell.ui.shared.schools.hardships import Hardships
from integer_spell.ui.shared.schools.words import school_emblem

_ROW_HEIGHT = 42
_SUMMARY_HEIGHT = 84
_BESIDE_WIDTH = 600
_SCHOOL_HEIGHT = 150
_HARDSHIP_HEIGHT, _MOST_LINES = 76, 4


class PauseScreen(PlayScreen):
    overlay = True

    def __init__(self) -> None:
        super().__init__()
        self.input_context = self.host.top.input_context  # So that the key that opened it also closes it.

    def build(self) -> None:
        tr, run, rows = self.tr, self.run, self._rows()
        box = PAGE.centred(500, len(rows) * _ROW_HEIGHT + _SUMMARY_HEIGHT + 92)
        if school := self.content.schools.get(run.school):
            box, beside = box.moved(-_BESIDE_WIDTH // 2, 0), box.moved(box.width + 8 - _BESIDE_WIDTH // 2, 0)
            self._add_school(beside._replace(width=_BESIDE_WIDTH), school)
        panel = self.add(Panel(box, tr("chronicle.generation", number=run.generation)))
        summary, body = panel.inner.cut_top(_SUMMARY_HEIGHT, gap=10)
        facts = (
            ("icon/stairs", place_text(tr, self.content, run.dungeon, run.depth)),
            ("icon/star", tr("gameover.score", score=f"{run.score:,}")),
            ("icon/key", tr("pause.seed", seed=run.seed)),
        )
        for place, (icon, text) in zip(summary.inset(16, 0).rows(len(facts)), facts, strict=True):
            panel.add(Label(place, text, theme.Style(17), theme.PARCHMENT, icon=icon))
        panel.add(Menu(body, rows, lambda choose: choose(), row_height=_ROW_HEIGHT))

    def pause(self) -> None:
        self.close()

    def _add_school(self, box: Box, school: SchoolRow) -> None:
        tr, rigour = self.tr, self.run.rigour
        above, below = box.cut_top(_SCHOOL_HEIGHT, gap=8)
        emblem, rule = self.add(Panel(above, tr.name(school))).inner.cut_left(64, gap=12)
        self.add(Icon(emblem, school_emblem(school)))
        self.add(Label(rule, tr.description(school), theme.Style(17), theme.PARCHMENT))
        if not rigour:
            return
        below = below._replace(height=84 + min(_MOST_LINES, ceil(rigour / 2)) * _HARDSHIP_HEIGHT)
        room = self.add(Panel(below, tr("rigour.step", step=rigour))).inner
        hardships = Hardships(room, self.content, columns=2, row_height=_HARDSHIP_HEIGHT, named=True)
        self.add(hardships).show(rigour)

    def _rows(self) -> list[Row]:
        entries: dict[str, Callable[[], None]] = {"pause.resume": self.close}
        if self.run.depth == LESSON_DEPTH and self.run.phase == "explore":
            entries["pause.skip_lesson"] = self._skip_lesson
        entries |= {
            "action.help": lambda: self.go(routes.Help()),
            "settings.title": lambda: self.go(routes.Settings()),
            "chronicle.title": lambda: self.go(routes.Chronicle()),
            "feats.title": lambda: self.go(routes.Feats()),
            "scene.list": lambda: self.go(routes.Scenes()),
            "pause.to_title": self._to_title,
            "pause.quit": self.host.quit,
            "pause.abandon": self._ask_to_abandon,
        }
        return [Row(self.tr(key), choose) for key, choose in entries.items()]

    def _skip_lesson(self) -> None:
        if (events := self.send(MoveOn())) is not None:
            flow.enter(self.host, events)

    def _to_title(self) -> None:
        self.go(routes.Title())  # First, so that the screens it closes can send their last edits.
        self.session.save()

    def _ask_to_abandon(self) -> None:
        self.open(
            Confirm(
                self.tr("pause.abandon_question"), self._abandon, yes=self.tr("pause.abandon"), risky=True
            )
        )

    def _abandon(self) -> None:
        self.host.leave_all()
        self.session.abandon()
        self.go(routes.Title())
