"""What the words about devices and doors have in common."""

from integer_spell.content.locale import Translator
from integer_spell.rules.state.plan import Gate, RuneDoor, Thing


def own_words(tr: Translator, english: str, japanese: str) -> str:
    """A designer may have written either language, or both."""
    return (japanese or english) if tr.language == "ja" else (english or japanese)


def has_riddle(thing: Thing) -> bool:
    return isinstance(thing, Gate | RuneDoor) and bool(thing.riddle or thing.riddle_ja)


def riddle_text(tr: Translator, lock: Gate | RuneDoor) -> str:
    return own_words(tr, lock.riddle, lock.riddle_ja)
