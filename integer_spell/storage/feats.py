"""The feats that a profile has earned, and the schools, theorems and rigour that are open to it."""

from collections.abc import Iterable

from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.feats import FeatRow, mark_name
from integer_spell.rules.tables.line import Retuning
from integer_spell.storage.measures import (
    Marks,
    marks_of_bestiary,
    marks_of_codex,
    marks_of_run,
    marks_of_wins,
)
from integer_spell.storage.profile import Profile, Win, highest

# A feat that has been earned, or a step of rigour that a win has opened.
Tidings = FeatRow | Retuning


class Feats:
    """Unless it is `earning`, as for bots, replays and trials, everything is open and nothing is earned."""

    def __init__(self, profile: Profile, content: Content, *, earning: bool) -> None:
        self._profile, self._content, self._earning = profile, content, earning

    @property
    def tidings(self) -> list[Tidings]:
        """What the player has yet to be told, in order, of what the tables still have."""
        if not (self._earning and self._profile.untold):
            return []
        content, untold = self._content, self._profile.untold
        rows = (
            content.feats.get(name) if kind == "feat" else content.rigours.get(name) for kind, name in untold
        )
        return [row for row in rows if row]

    def note_told(self, news: Tidings) -> None:
        told = "feat" if isinstance(news, FeatRow) else "rigour", news.id
        self._profile.untold = [each for each in self._profile.untold if each != told]

    def is_earned(self, feat: FeatRow) -> bool:
        return feat.id in self._profile.feats

    def progress(self, feat: FeatRow) -> int:
        """The best so far, up to its goal."""
        return min(feat.goal, self._profile.marks.get(mark_name(feat.measure, feat.of), 0))

    def feat_for(self, school: str) -> FeatRow | None:
        """The one that would open it. None if it is open."""
        opening = [feat for feat in self._content.feats.values() if school and feat.school == school]
        return opening[0] if self._earning and opening and not any(map(self.is_earned, opening)) else None

    def locked_theorems(self) -> tuple[str, ...]:
        feats = self._content.feats.values() if self._earning else ()
        opened = {theorem for feat in feats if self.is_earned(feat) for theorem in feat.theorems}
        return tuple(sorted({theorem for feat in feats for theorem in feat.theorems} - opened))

    def highest_rigour(self) -> int:
        """The last step that is open."""
        steps = len(self._content.rigours)
        earned = max((win.rigour + 1 for win in self._profile.wins), default=0)
        return min(steps, earned) if self._earning else steps

    def check_open(self, school: str, rigour: int) -> None:
        """Raises Refused. What the tables lack altogether is left for the rules to refuse."""
        if self.feat_for(school):
            raise Refused("school_locked")
        if self.highest_rigour() < rigour <= len(self._content.rigours):
            raise Refused("rigour_locked", rigour=rigour, below=rigour - 1)

    def raise_marks(self, marks: Iterable[Marks]) -> None:
        self._profile.marks = highest(self._profile.marks, *marks)

    def measure(self, run: Run, codex: Codex) -> bool:
        """Raise the marks to where the run stands. True if it is a win of a new kind."""
        if not self._earning:
            return False
        wins, win = self._profile.wins, Win(run.dungeon, run.school, run.rigour)
        if is_new := run.won and win not in wins:
            before = self.highest_rigour()
            wins.append(win)
            opened = list(self._content.rigours)[before : self.highest_rigour()]
            self._profile.untold += [("rigour", name) for name in opened]
        self.raise_marks(
            (marks_of_run(run), marks_of_bestiary(run.bestiary), marks_of_codex(codex), marks_of_wins(wins))
        )
        return is_new

    def award(self, generation: int) -> list[FeatRow]:
        """Earn those whose goals the marks have reached."""
        feats = self._content.feats.values() if self._earning else ()
        earned = [feat for feat in feats if not self.is_earned(feat) and self.progress(feat) == feat.goal]
        self._profile.feats |= {feat.id: generation for feat in earned}
        return earned
