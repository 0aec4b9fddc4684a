"""The two shipped typefaces: how wide text is, and what each glyph looks like."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import ceil
from string import ascii_lowercase, ascii_uppercase, digits

import pylopdf_fonts_jp
from PIL import Image, ImageFont

from integer_spell.ui.base.text.marks import is_mark

# As a share of the font size. The faces are made for Japanese, and their own space is narrow for English.
_WORD_SPACE = 0.27
_EM = 1000  # The size at which both faces were designed.
_KANA = tuple("".join(map(chr, range(ord(first), ord(last) + 1))) for first, last in ("ぁん", "ァン"))
_ALPHABET_OF = {
    character: alphabet
    for alphabet in (digits, ascii_lowercase, ascii_uppercase, *_KANA)
    for character in alphabet
}
# By size, serif and alphabet: whether all of it has been rasterised.
_alphabets_begun: dict[tuple[int, bool, str], bool] = {}


# An open face holds over a megabyte, and is needed only for a character that is new at its size.
@lru_cache(maxsize=2)
def _face(size: int, serif: bool) -> ImageFont.FreeTypeFont:
    path = pylopdf_fonts_jp.serif_path() if serif else pylopdf_fonts_jp.sans_path()
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def close_faces() -> None:
    """For the end of a frame. The next new character seldom has the size of the last."""
    _face.cache_clear()


@cache
def _designed_advances(serif: bool) -> dict[str, float]:
    """ASCII is measured at once, or each new letter would open the face again."""
    return {character: _face(_EM, serif).getlength(character) for character in map(chr, range(32, 127))}


def _advance(character: str, size: int, serif: bool) -> int:
    """Rounded as FreeType does, to a 64th and then to a pixel. Fitting text then opens no face for a size."""
    if "ぁ" <= character <= "ゖ" or "ァ" <= character <= "ー" or "一" <= character <= "\u9fff":
        return size  # Kana and kanji are square.
    designed = _designed_advances(serif)
    if character not in designed:
        designed[character] = _face(_EM, serif).getlength(character)
    sixty_fourths = int(designed[character] * size * 64 / _EM + 0.5)
    return (sixty_fourths + 32) // 64


class Font(dict[str, float]):
    """One typeface at one size in canvas pixels. Maps a character to its advance."""

    def __init__(self, size: int, serif: bool) -> None:
        super().__init__()
        self.size = size
        self.serif = serif
        self.line_height = round(size * 1.4)
        self[" "] = ceil(size * _WORD_SPACE)

    def __missing__(self, character: str) -> float:
        takes_no_room = character == "\n" or is_mark(character)
        advance = 0 if takes_no_room else _advance(character, self.size, self.serif)
        self[character] = advance
        return advance

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))

    def index_at(self, text: str, x: float) -> int:
        """The gap between characters that is nearest to x."""
        for index, character in enumerate(text):
            if x < self[character] / 2:
                return index
            x -= self[character]
        return len(text)


@cache
def font(size: int, serif: bool = False) -> Font:
    return Font(size, serif)


def glyph(character: str, size: int, serif: bool, stroke: int) -> tuple[Image.Image, int, int]:
    """A white glyph at a size in screen pixels, and its corner's offset from the pen on the baseline."""
    coverage, shape, left, top = _rasterised(character, size, serif, stroke)
    # Headings use too few kana to be worth the room.
    if not stroke and (alphabet := _ALPHABET_OF.get(character)) and not (serif and alphabet in _KANA):
        _alphabets_begun.setdefault((size, serif, alphabet), False)
    image = Image.new("RGBA", shape, "white")
    image.putalpha(Image.frombytes("L", shape, coverage))
    return image, left, top


def finish_alphabets() -> Iterator[None]:
    """Rasterise the other digits, letters and kana of each size in use, so that no frame has to."""
    for key in sorted(key for key, is_done in _alphabets_begun.items() if not is_done):
        size, serif, alphabet = key
        for character in alphabet:
            _rasterised(character, size, serif, 0)
            yield
        _alphabets_begun[key] = True


# The atlas forgets every glyph whenever backdrops have filled it, and the next frame wants most of them back.
@lru_cache(maxsize=2048)
def _rasterised(
    character: str, size: int, serif: bool, stroke: int
) -> tuple[bytes, tuple[int, int], int, int]:
    coverage, (left, top) = _face(size, serif).getmask2(
        character, "L", anchor="ls", stroke_width=stroke, stroke_filled=True
    )
    return (bytes(coverage), coverage.size, left, top) if all(coverage.size) else (b"\0", (1, 1), left, top)
