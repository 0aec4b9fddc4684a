"""Editing a memo. There is nothing to confirm or discard: what is typed is saved."""

from integer_spell.rules.state.commands import WriteMemo
from integer_spell.rules.state.spellbook import LONGEST_MEMO
from integer_spell.ui.base.text.editor import Editor
from integer_spell.ui.kit import Box, TextField
from integer_spell.ui.shared.memos import memo_lines
from integer_spell.ui.shared.play_screen import PlayScreen

# Every save is a command in the replay, so a burst of typing is saved as one.
SAVE_DELAY = 1.0


class MemoField(TextField):
    """Saves soon after each change, and at once on losing the focus, as it does when its screen closes."""

    is_prose = True

    def __init__(self, box: Box, screen: PlayScreen) -> None:
        super().__init__(
            box, limit=LONGEST_MEMO, multiline=True, placeholder=screen.tr("book.memo_placeholder"),
            on_change=self._edited,
        )  # fmt: skip
        self._screen = screen
        self._integer: int | None = None
        self._unsaved_for: float | None = None

    def turn_to(self, integer: int | None) -> None:
        self.save()
        turned, self._integer = integer != self._integer, integer
        self.visible = integer is not None
        if turned:  # Or undo could bring back the last page's words, where both memos are the same.
            self.editor = Editor("", LONGEST_MEMO, multiline=True)
            self.repaint()
        if integer is not None:
            self.text = self._ready_to_write(self._screen.run.book.pages[integer].memo)
        if turned:
            self.scroll_to(0)

    def save(self) -> None:
        if self._unsaved_for is not None and self._integer is not None:
            self._unsaved_for = None
            self._screen.send(WriteMemo(self._integer, self.text))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._unsaved_for is not None:
            self._unsaved_for += seconds
            if self._unsaved_for >= SAVE_DELAY:
                self.save()

    def on_blur(self) -> None:
        super().on_blur()
        self.save()

    def _ready_to_write(self, memo: str) -> str:
        """With a new line after a discovery, or the player's words would run on from it."""
        line, is_own = memo_lines(self._screen.content, memo)[-1]
        return f"{memo}\n" if line.strip() and not is_own and len(memo) < LONGEST_MEMO else memo

    def _edited(self, text: str) -> None:
        self._unsaved_for = self._unsaved_for or 0.0
