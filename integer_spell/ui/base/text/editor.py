"""The text, caret, selection and undo history behind a text field."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, pairwise

from integer_spell.rules.engine.notebook import without_controls
from integer_spell.ui.base.text import marks
from integer_spell.ui.base.text.composition import LONGEST_READING, Composition
from integer_spell.ui.base.text.kanji import Converter
from integer_spell.ui.base.text.romaji import Script

UNDO_STEPS = 100
_WORD = re.compile(r"\w+|[^\w\s]+")


class Editor:
    def __init__(self, text: str, limit: int, multiline: bool) -> None:
        self.text = text
        self.limit = limit
        self.multiline = multiline
        self.caret = self.anchor = len(text)
        self.overflowed = False  # The last edit did not fit whole.
        # It is part of `text` all along, so whatever saves the text loses none of it.
        self.composition: Composition | None = None
        self._composed = (0, 0)
        self._undo: deque[tuple[str, int]] = deque(maxlen=UNDO_STEPS)
        self._redo: list[tuple[str, int]] = []
        self._in_word = False  # A word typed in one go is undone in one go.

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    @property
    def unaccepted(self) -> Composition | None:
        """The composition, if it is one that the player converts and accepts."""
        return self.composition if self.composition and self.composition.converter else None

    @property
    def underlined(self) -> list[tuple[int, int]]:
        """Where each of its parts starts and ends."""
        parts = self.unaccepted.parts if self.unaccepted else []
        return list(pairwise(accumulate(map(len, parts), initial=self._composed[0])))

    @property
    def attended(self) -> tuple[int, int]:
        """What must stay in view: the segment being converted, or else the caret."""
        if self.composition and self.composition.segments:
            return self.underlined[self.composition.current]
        return self.caret, self.caret

    def type(self, typed: str) -> None:
        self.settle()
        self._replace(typed, joins=self._in_word)
        self._in_word = not typed.isspace()

    def compose(self, typed: str, script: Script, converter: Converter | None = None) -> None:
        """Add a character to the reading. After a conversion, accept that and begin another."""
        if (old := self.composition) and (old.segments or len(old.text) - old.waiting >= LONGEST_READING):
            self.settle()
        if not self.composition:
            self._replace("")
            self.composition, self._composed = Composition(script, converter), self.selection
        with self.composing() as composition:
            composition.type(typed)

    @contextmanager
    def composing(self) -> Iterator[Composition]:
        """Change the composition, and the text follows."""
        composition = self.composition
        assert composition, "nothing is being composed"
        yield composition
        start, end = self.anchor, self.caret = self._composed
        room = max(0, self.limit - len(self.text) + end - start)
        # Waiting letters need not all fit, so long as there is room for a kana.
        overflowed = len(composition.text) - max(0, composition.waiting - 1) > room
        if overflowed:
            composition.keep(room)
        self._replace(composition.text, joins=end > start)
        self._composed, self.overflowed = (start, self.caret), overflowed
        self.caret = self.anchor = min(self.caret, start + composition.caret)
        if not composition.text:
            self.composition = None

    def settle(self) -> None:
        """Accept what is being composed, as it stands."""
        if self.composition:
            with self.composing() as composition:
                composition.accept()
            self.composition = None

    def paste(self, text: str) -> None:
        self.settle()
        self._replace(text)

    def erase(self, step: int) -> None:
        """Remove the selection, or the character on one side of the caret. A conversion is undone instead."""
        if self.unaccepted or (self.composition and step < 0):
            with self.composing() as composition:
                if composition.segments:
                    composition.revert()
                else:
                    composition.erase(step)
            return
        self.settle()
        if self.caret == self.anchor:
            self.anchor = self.beside_caret(step)
        self._replace("")

    def beside_caret(self, step: int) -> int:
        return min(max(marks.edge(self.text, self.caret, step), 0), len(self.text))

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
        self.settle()
        if self._undo:
            self._redo.append((self.text, self.caret))
            self._restore(*self._undo.pop())

    def redo(self) -> None:
        self.settle()
        if self._redo:
            self._undo.append((self.text, self.caret))
            self._restore(*self._redo.pop())

    def _restore(self, text: str, caret: int) -> None:
        self.text, self.overflowed = text, False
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
        text = re.sub("\r\n|[\r\n\u2028\u2029]", "\n" if self.multiline else " ", text)
        return without_controls(text)
