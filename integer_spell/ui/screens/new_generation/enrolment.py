"""The half of the form where a school and a step of rigour are chosen."""

from collections.abc import Callable

from integer_spell.storage.session import Session
from integer_spell.ui.kit import Box, InputAction, Label, Panel, Widget, theme
from integer_spell.ui.screens.new_generation.school_sheet import SchoolSheet
from integer_spell.ui.screens.new_generation.strips import Card, RigourStrip, SchoolStrip
from integer_spell.ui.shared.schools.hardships import Hardships
from integer_spell.ui.shared.schools.words import founder_portrait, rigour_icon, school_emblem

_HARDSHIP_HEIGHT = 35
# Of the rigour's panel, with no hardship in it.
_LEAST_HEIGHT = 116
_TURNS: dict[InputAction, int] = {"previous_tab": -1, "next_tab": 1}


class Enrolment(Widget):
    """It starts at the player's last choices, and keeps theirs when it is laid out anew."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._profile, self._feats, self._content = session.profile, session.feats, session.in_force.content
        self._schools = list(self._content.schools)
        last = self._profile.school
        is_open = last in self._schools and not self._feats.feat_for(last)
        self.school = last if is_open else next(iter(self._schools), "")
        self.rigour = max(0, min(self._profile.rigour, self._feats.highest_rigour()))
        # The school of the day, while that run is the one chosen.
        self._fixed: str | None = None
        # A first generation with nothing to choose is spared the terms, which the game has yet to explain.
        choices = sum(not self._feats.feat_for(each) for each in self._schools) + self._feats.highest_rigour()
        self.visible = bool(self._schools) and (choices > 1 or self._profile.generation > 0)

    def lay_out(self, box: Box, on_submit: Callable[[], object]) -> Widget:
        self.clear()
        cards, rest = box.cut_top(158, gap=6)
        sheet, rigour = rest.cut_top(236, gap=6)
        self.schools = self.add(SchoolStrip(cards, self._choose_school, on_submit))
        self._sheet = self.add(SchoolSheet(self.add(Panel(sheet)).inner, self._content))
        self._rigour_panel = self.add(Panel(rigour))
        head, room = self._rigour_panel.inner.cut_top(46, gap=2)
        caption, steps = head.cut_left(150, gap=6)
        self._caption = self.add(Label(caption, "", theme.HEADING, theme.GOLD))
        self.steps = self.add(RigourStrip(steps, self._choose_rigour, on_submit))
        note, room = room.cut_top(30, gap=2)
        self._note = self.add(Label(note, "", theme.SMALL))
        self._hardships = self.add(
            Hardships(room, self._content, columns=2, row_height=_HARDSHIP_HEIGHT, named=False)
        )
        return self

    def fix(self, school: str | None) -> None:
        """Show that school and no rigour, whatever is locked. None gives the choice back."""
        self._fixed = school
        if self.visible:
            self._show_school()
            self._show_rigour()

    def why_closed(self) -> str:
        """Empty if the pair may set out as chosen."""
        return self._school_lock() or self._rigour_lock()

    def on_shortcut(self, action: InputAction) -> bool:
        if action in _TURNS:
            self.schools.step(_TURNS[action])
        return action in _TURNS

    def _choose_school(self, index: int) -> None:
        if self._may_choose():
            self.school = self._schools[index]
            self._show_school()

    def _choose_rigour(self, rigour: int) -> None:
        if self._may_choose():
            self.rigour = rigour
            self._show_rigour()

    def _may_choose(self) -> bool:
        if self._fixed is not None:
            self.host.refuse(self.host.tr("newgame.daily_fixed"))
        return self._fixed is None

    def _school_lock(self) -> str:
        tr, feat = self.host.tr, None if self._fixed else self._feats.feat_for(self.school)
        return tr("school.locked", feat=tr.name(feat), how=tr.description(feat)) if feat else ""

    def _rigour_lock(self) -> str:
        if self._fixed or self.rigour <= self._feats.highest_rigour():
            return ""
        return self.host.tr("refusal.rigour_locked", rigour=self.rigour, below=self.rigour - 1)

    def _show_school(self) -> None:
        tr, shown = self.host.tr, self._fixed or self.school
        won = {win.school for win in self._profile.wins}
        self.schools.cards = [
            Card(
                tr.name(row), founder_portrait(row), school_emblem(row), won=row.id in won,
                locked=row.id != self._fixed if self._fixed else bool(self._feats.feat_for(row.id)),
            )
            for row in self._content.schools.values()
        ]  # fmt: skip
        self.schools.index, self._sheet.school = self._schools.index(shown), self._content.schools[shown]
        self._sheet.note = tr("newgame.daily_school") if self._fixed else self._school_lock()

    def _show_rigour(self) -> None:
        tr, rows = self.host.tr, list(self._content.rigours.values())
        shown, highest = (0, 0) if self._fixed else (self.rigour, self._feats.highest_rigour())
        self.steps.cards = [
            Card(str(step), rigour_icon(step) if step else "", locked=step > highest)
            for step in range(len(rows) + 1)
        ]
        self.steps.index, self._caption.text = shown, tr("rigour.step", step=shown)
        adds = tr("rigour.adds", name=tr.name(rows[shown - 1])) if shown else tr("rigour.none")
        lock = self._rigour_lock()
        self._note.text, self._note.colour = (lock, theme.AMBER) if lock else (adds, theme.PARCHMENT)
        self._hardships.show(shown)
        lines = min(self._hardships.row_count, self._hardships.page)
        panel = self._rigour_panel
        panel.box = panel.box._replace(height=_LEAST_HEIGHT + lines * _HARDSHIP_HEIGHT)
