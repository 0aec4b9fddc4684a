"""Reads what a player types: an integer in any of its forms, or a name that stands for one."""

import re
import unicodedata
from typing import Literal, NamedTuple

LOWEST, HIGHEST = -(1 << 63), (1 << 63) - 1
LONGEST_NAME = 64
_NAME_REACH = 1999

# Only full-width forms are narrowed: NFKC would also turn the name "2²" into the integer 22.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-"), ord("ー"): ord("-")}
_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_FORMS = (
    (10, re.compile(r"([0-9]{1,3}(?:,[0-9]{3})++|[0-9]++(?:_[0-9]++)*+)")),
    (16, re.compile(r"0[xX]_?([0-9a-fA-F]++(?:_[0-9a-fA-F]++)*+)")),
    (8, re.compile(r"0[oO]_?([0-7]++(?:_[0-7]++)*+)")),
    (2, re.compile(r"0[bB]_?([01]++(?:_[01]++)*+)")),
)

EntryFault = Literal["empty", "too_long", "out_of_range", "not_text"]
_MESSAGES: dict[EntryFault, str] = {
    "empty": "the entry is empty",
    "too_long": f"a name has at most {LONGEST_NAME} characters",
    "out_of_range": f"an integer must lie between {LOWEST} and {HIGHEST}",
    "not_text": "the entry is not valid Unicode text",
}


class EntryError(ValueError):
    """An entry that stands for no integer."""

    def __init__(self, fault: EntryFault) -> None:
        super().__init__(_MESSAGES[fault])
        self.fault = fault


class Entry(NamedTuple):
    integer: int
    is_name: bool


def read_entry(text: str) -> Entry:
    """The integer that `text` stands for. Raises EntryError if there is none."""
    text = text.strip()
    if not text:
        raise EntryError("empty")
    integer = _read_integer(text.translate(_NARROW))
    if integer is not None:
        return Entry(integer, is_name=False)
    if len(text) > LONGEST_NAME:
        raise EntryError("too_long")
    from hashlib import sha256  # Not while the command line is read: play chooses how it is loaded.

    name = " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_HIRAGANA).split())
    try:
        digest = sha256(name.encode()).digest()
    except UnicodeEncodeError:
        raise EntryError("not_text") from None
    return Entry(int.from_bytes(digest[:8], "big") % (2 * _NAME_REACH + 1) - _NAME_REACH, is_name=True)


def _read_integer(text: str) -> int | None:
    body = text[1:] if text[0] in "+-" else text
    for base, form in _FORMS:
        if match := form.fullmatch(body):
            digits = match[1].replace(",", "").replace("_", "").lstrip("0") or "0"
            # Checking the length first keeps a pasted megabyte of digits from being converted.
            if len(digits) > 64:
                raise EntryError("out_of_range")
            integer = int(digits, base) * (-1 if text[0] == "-" else 1)
            if not LOWEST <= integer <= HIGHEST:
                raise EntryError("out_of_range")
            return integer
    return None
