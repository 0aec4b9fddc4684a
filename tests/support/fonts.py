"""Which characters the shipped fonts can draw."""

from functools import cache

import pylopdf_fonts_jp
from fontTools.ttLib import TTFont


@cache
def _characters(serif):
    path = pylopdf_fonts_jp.serif_path() if serif else pylopdf_fonts_jp.sans_path()
    with TTFont(path, lazy=True) as font:
        # Naming the glyphs would mean parsing every outline, which takes seconds.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return frozenset(map(chr, font.getBestCmap()))


def missing_glyphs(text, serif=False):
    return sorted(set(text) - _characters(serif) - set("\n\r\t"))
