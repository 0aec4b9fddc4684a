"""The text, caret, selection and undo history behind a text field."""

import re
import unicodedata
from collections import deque

from integer_spell.ui.base.text import romaji

UNDO_STEPS = 100
_WORD = re.compile(r"\w+|[^\w\s]+")


class Editor:
    def __init__(self, text: str, limit: int, multiline: bool) -> None:
        self.text = text
        self.limit = limit
        self.multiline = multiline
        self.caret = self.anchor = len(text)
        self.overflowed = False  # The last edit did not fit whole.
        self._script: romaji.Script = "latin"
        self._pending = ""  # Romaji just before the caret that is not yet kana.
        self._pending_start = 0
        self._undo: deque[tuple[str, int]] = deque(maxlen=UNDO_STEPS)
        self._redo: list[tuple[str, int]] = []
        self._in_word = False  # A word typed in one go is undone in one go.

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    def type(self, typed: str, script: romaji.Script = "latin") -> None:
        # Several characters at once were committed by an input method, and are final.
        if script == "latin" or len(typed) != 1:
            self.settle()
            self._replace(typed, joins=self._in_word)
        else:
            finished, pending = romaji.compose(self._pending, typed, script)
            if self._pending:
                self.anchor = self._pending_start
            self._pending_start = self.selection[0] + len(finished)
            self._replace(finished + pending, joins=self._in_word)
            # Waiting letters need not all fit, so long as there is room for a kana.
            self.overflowed = self.caret < self._pending_start + bool(pending)
            self._script, self._pending = script, "" if self.overflowed else pending
        self._in_word = not typed.isspace()

    def settle(self) -> None:
        """End a half-typed syllable."""
        pending, self._pending = self._pending, ""
        if pending:
            self.anchor = self._pending_start
            self._replace(romaji.finish(pending, self._script), joins=True)

    def paste(self, text: str) -> None:
        self.settle()
        self._replace(text)

    def erase(self, towards: int) -> None:
        """Remove the selection or, with none, the text between the caret and a place."""
        self._pending = (
            self.text[self._pending_start : towards] if self._pending and towards < self.caret else ""
        )
        if self.caret == self.anchor:
            self.anchor = min(max(towards, 0), len(self.text))
        self._replace("")

    def move(self, place: int, select: bool = False) -> None:
        self.settle()
        self._in_word = False
        self.caret = min(max(place, 0), len(self.text))
        if not select:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.move(0)
        self.move(len(self.text), select=True)

    def word_edge(self, direction: int) -> int:
        starts = [word.start() for word in _WORD.finditer(self.text)]
        if direction < 0:
            return max((start for start in starts if start < self.caret), default=0)
        return min((start for start in starts if start > self.caret), default=len(self.text))

    def undo(self) -> None:
        if self._undo:
            self._redo.append((self.text, self.caret))
            self._restore(*self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append((self.text, self.caret))
            self._restore(*self._redo.pop())

    def _restore(self, text: str, caret: int) -> None:
        self.text, self._pending, self.overflowed = text, "", False
        self.move(caret)

    def _replace(self, new: str, joins: bool = False) -> None:
        start, end = self.selection
        room = max(0, self.limit - len(self.text) + end - start)
        # Cut first, so that a huge paste is not scanned whole. A CRLF pair becomes one character.
        new = self._printable(new[: 2 * room + 2])
        self.overflowed = len(new) > room
        new = new[:room]
        text = self.text[:start] + new + self.text[end:]
        if text != self.text:
            if not joins or not self._undo:
                self._undo.append((self.text, self.caret))
            self._redo.clear()
        self.text, self._in_word = text, False
        self.caret = self.anchor = start + len(new)

    def _printable(self, text: str) -> str:
        text = re.sub("\r\n|[\r\n\u2028\u2029]", "\n" if self.multiline else " ", text).replace("\t", " ")
        return "".join(c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
