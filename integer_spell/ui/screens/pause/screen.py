"""The menu that opens over a run."""

from collections.abc import Callable

from integer_spell.rules.state.commands import MoveOn
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.ui.base import routes
from integer_spell.ui.kit import PAGE, Confirm, Label, Menu, Panel, Row, theme
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.record_words import place_text

_ROW_HEIGHT = 42
_SUMMARY_HEIGHT = 84


class PauseScreen(PlayScreen):
    overlay = True

    def __init__(self) -> None:
        super().__init__()
        self.input_context = self.host.top.input_context  # So that the key that opened it also closes it.

    def build(self) -> None:
        tr, run, rows = self.tr, self.run, self._rows()
        box = PAGE.centred(500, len(rows) * _ROW_HEIGHT + _SUMMARY_HEIGHT + 92)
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

    def _rows(self) -> list[Row]:
        entries: dict[str, Callable[[], None]] = {"pause.resume": self.close}
        if self.run.depth == LESSON_DEPTH and self.run.phase == "explore":
            entries["pause.skip_lesson"] = self._skip_lesson
        entries |= {
            "action.help": lambda: self.go(routes.Help()),
            "settings.title": lambda: self.go(routes.Settings()),
            "chronicle.title": lambda: self.go(routes.Chronicle()),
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
