"""The banner with the designer's keys and the problems in the floor's latest save."""

from collections.abc import Sequence
from pathlib import Path

from integer_spell.content.locale import Translator
from integer_spell.content.tiled.problems import Problem
from integer_spell.storage.trial import Trial
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_TOP = Box(340, 8, 600, 0)
_LINE = 26
_MOST_SHOWN = 3
_ROW = 68


class TrialBanner(Widget):
    def __init__(self, file: Path) -> None:
        super().__init__(_TOP._replace(height=_LINE))
        self._folder, self._name = str(file.absolute().parent), file.name
        self.lines: list[str] = []
        self.heading = ""
        self.problems: Sequence[Problem] = ()

    def follow(self, tr: Translator, trial: Trial) -> None:
        problems = self.problems = trial.watcher.problems
        self.lines = list(filter(None, (_keys(tr, trial), _form(tr, trial), _spells(tr, trial))))
        if problems and problems[0].severity == "error":
            self.heading = tr("trial.broken", count=len(problems))
        elif trial.behind:
            self.heading = tr("trial.waiting")
        else:
            self.heading = tr("trial.warnings", count=len(problems)) if problems else ""

    def paint(self, painter: Painter) -> None:
        shown = self.problems[:_MOST_SHOWN]
        top, below = _TOP._replace(height=12 + _LINE * len(self.lines)), 48 + _ROW * len(shown)
        painter.frame(top, "tip")
        for line, row in zip(self.lines, top.inset(12, 6).rows(len(self.lines)), strict=False):
            painter.text(line, row, theme.SMALL, align="centre")
        if not self.heading:
            return
        panel = top._replace(y=top.bottom + 6, height=below)
        painter.frame(panel, "tip")
        row, rest = panel.inset(14, 10).cut_top(28)
        painter.text(self.heading, row, theme.SMALL, theme.GOLD)
        for problem in shown:
            row, rest = rest.cut_top(_ROW)
            colour = theme.BAD if problem.severity == "error" else theme.TEXT
            name = Path(problem.file).name
            text = problem.located() if name == self._name else f"{name}: {problem.located()}"
            painter.text(text.replace(self._folder, "."), row, theme.SMALL, colour, valign="top")


def _keys(tr: Translator, trial: Trial) -> str:
    offered = {"design": True, "restart": True, "variant": trial.plan.variants, "mirror": trial.plan.mirror}
    return tr("trial.gap").join(tr(f"trial.key.{name}") for name, is_offered in offered.items() if is_offered)


def _form(tr: Translator, trial: Trial) -> str:
    form, (place, count) = trial.form, trial.place_among_forms()
    names = [f"{each.name} = {name}" for each, name in zip(trial.plan.variants, form.chosen, strict=True)]
    names += [tr("trial.mirrored")] * form.mirrored
    return tr("trial.form", place=place, count=count, names=tr.listed(names)) if names else ""


def _spells(tr: Translator, trial: Trial) -> str:
    effects = trial.session.content.effects
    named = (f"{tr.name(effects[element])} {integer}" for element, integer in trial.spells.items())
    return tr("trial.gap").join(named).replace("-", "−")
