"""Japanese that is being typed: first a reading, and then segments that each have a choice of spellings."""

from integer_spell.ui.base.text import romaji
from integer_spell.ui.base.text.kanji import Converter, Segment

LONGEST_READING = 80  # More is accepted as it stands, since conversion slows with length.


class Composition:
    """With no converter it only turns romaji into kana, and the player never has to accept it."""

    def __init__(self, script: romaji.Script, converter: Converter | None) -> None:
        self.script = script
        self.converter = converter
        self.segments: list[Segment] = []  # Empty while it is still a reading.
        self.choices: list[int] = []
        self.current = 0
        self.browsing = False  # The player has gone on from the current segment's first spelling.
        self._before = self._after = ""  # The reading, on each side of the caret.

    @property
    def parts(self) -> list[str]:
        """The reading as one part, or else the spelling of each segment."""
        spellings = [
            each.candidates[choice] for each, choice in zip(self.segments, self.choices, strict=True)
        ]
        return spellings or [self._before + self._after]

    @property
    def text(self) -> str:
        return "".join(self.parts)

    @property
    def caret(self) -> int:
        return len(self.text if self.segments else self._before)

    @property
    def waiting(self) -> int:
        """How many letters before the caret have yet to become kana."""
        return 0 if self.segments else len(romaji.waiting(self._before))

    @property
    def candidates(self) -> list[str]:
        return self.segments[self.current].candidates

    @property
    def choice(self) -> int:
        return self.choices[self.current]

    def type(self, typed: str) -> None:
        self._before = romaji.compose(self._before, typed, self.script)

    def erase(self, step: int) -> None:
        if step < 0:
            self._before = self._before[:-1]
        else:
            self._after = self._after[1:]

    def move(self, place: int) -> None:
        reading, place = self.text, max(0, place)
        self._before, self._after = reading[:place], reading[place:]

    def clear(self) -> None:
        self._before = self._after = ""

    def keep(self, length: int) -> None:
        """Drop what a full field had no room for, from just before the caret."""
        self.revert()
        self._before = self._before[: max(0, length - len(self._after))]

    def finish(self) -> None:
        """No more letters follow."""
        self._before, self._after = romaji.finish(self._before, self.script) + self._after, ""

    def convert(self) -> None:
        self.finish()
        self._convert_from_current(self._before, 0)

    def revert(self) -> None:
        self.segments, self.choices, self.current = [], [], 0

    def choose(self, choice: int) -> None:
        self.choices[self.current] = choice % len(self.candidates)
        self.browsing = True

    def spell_in(self, script: romaji.Script) -> None:
        """Make the current segment, or the whole of a reading, plain kana."""
        if not self.segments:
            self.finish()
            self._convert_from_current(self._before, len(self._before))
        reading, candidates = self.segments[self.current]
        self.choices[self.current] = candidates.index(romaji.in_script(reading, script))

    def go_to(self, segment: int) -> None:
        self.current, self.browsing = segment % len(self.segments), False

    def resize(self, step: int) -> None:
        """Move the end of the current segment by one kana, and convert again from its start."""
        rest = "".join(segment.reading for segment in self.segments[self.current :])
        length = len(self.segments[self.current].reading) + step
        if 1 <= length <= len(rest):
            self._convert_from_current(rest, length)

    def accept(self) -> None:
        self.finish()
        for segment, choice in zip(self.segments, self.choices, strict=True):
            if choice and self.converter:
                self.converter.learn(segment.reading, segment.candidates[choice])

    def _convert_from_current(self, reading: str, first_length: int) -> None:
        assert self.converter, "only a composition with a converter is offered conversion"
        found = self.converter.convert(reading, first_length)
        self.segments[self.current :], self.choices[self.current :] = found, [0] * len(found)
        self.browsing = False
