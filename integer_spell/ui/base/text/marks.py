"""Accents and other marks that are stored apart from their letter, as macOS stores file names."""

import unicodedata

_UNDRAWN = " "


def is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def drawn(text: str) -> str:
    """What to draw in each character's place: a letter takes in its marks, where Unicode lets it."""
    if text.isascii() or not any(map(is_mark, text)):
        return text
    shapes, letter = list(text), 0
    for place, character in enumerate(text):
        if not is_mark(character):
            letter = place
        elif len(joined := unicodedata.normalize("NFC", shapes[letter] + character)) == 1:
            shapes[letter], shapes[place] = joined, _UNDRAWN
        elif "VARIATION SELECTOR" in unicodedata.name(character, ""):
            shapes[place] = _UNDRAWN
    return "".join(shapes)


def edge(text: str, place: int, step: int) -> int:
    """The next place in a direction that does not part a letter from its marks."""
    place += step
    while 0 < place < len(text) and is_mark(text[place]):
        place += step
    return place
