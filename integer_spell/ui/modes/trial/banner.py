"""The banner with the designer's keys and the problems in the floor's latest save."""

from collections.abc import Sequence
from pathlib import Path

from integer_spell.content.locale import Translator
from integer_spell.content.tiled.problems import Problem
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_KEYS = Box(440, 8, 400, 36)
_PROBLEMS = Box(340, 50, 600, 0)
_MOST_SHOWN = 3
_ROW = 48


class TrialBanner(Widget):
    def __init__(self, file: Path) -> None:
        super().__init__(_KEYS)
        self._folder = str(file.absolute().parent)
        self.keys = self.heading = ""
        self.problems: Sequence[Problem] = ()

    def follow(self, tr: Translator, problems: Sequence[Problem], waiting: bool) -> None:
        self.keys, self.problems = tr("trial.keys"), problems
        if problems and problems[0].severity == "error":
            self.heading = tr("trial.broken", count=len(problems))
        elif waiting:
            self.heading = tr("trial.waiting")
        else:
            self.heading = tr("trial.warnings", count=len(problems)) if problems else ""

    def paint(self, painter: Painter) -> None:
        painter.frame(_KEYS, "tip")
        painter.text(self.keys, _KEYS.inset(12, 4), theme.SMALL, align="centre")
        if not self.heading:
            return
        shown = self.problems[:_MOST_SHOWN]
        panel = _PROBLEMS._replace(height=48 + _ROW * len(shown))
        painter.frame(panel, "tip")
        row, rest = panel.inset(14, 10).cut_top(28)
        painter.text(self.heading, row, theme.SMALL, theme.GOLD)
        for problem in shown:
            row, rest = rest.cut_top(_ROW)
            colour = theme.BAD if problem.severity == "error" else theme.TEXT
            painter.text(problem.located().replace(self._folder, "."), row, theme.SMALL, colour, valign="top")
