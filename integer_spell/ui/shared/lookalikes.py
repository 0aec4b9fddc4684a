"""Entries that look like an integer and are not one, as text pasted from a document often is."""

import unicodedata

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.ui.base.text.marks import is_mark

_OTHER_DASHES = "ｰ─━˗⁃➖"
_OTHER_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def meant_integer(name: str) -> int | None:
    """The integer that it would be with plain dashes and digits, and with nothing unseen in it."""
    try:
        entry = read_entry("".join(map(_plain, name)))
    except EntryError:
        return None
    return None if entry.is_name else entry.integer


def revealed(name: str) -> str:
    """With the code of each character that cannot be seen."""
    return "".join(f"<U+{ord(each):04X}>" if _is_unseen(each) else each for each in name)


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or is_mark(character) or character in _OTHER_BLANKS


def _plain(character: str) -> str:
    if _is_unseen(character) or character.isspace():
        return ""
    if unicodedata.category(character) == "Pd" or character in _OTHER_DASHES:
        return "-"
    return str(unicodedata.decimal(character, character))
