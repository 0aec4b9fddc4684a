"""Romaji to kana as it is typed, for systems where no input method reaches the window."""

import re
from typing import Literal

Script = Literal["latin", "hiragana", "katakana"]
NEXT_SCRIPT: dict[Script, Script] = {"latin": "hiragana", "hiragana": "katakana", "katakana": "latin"}

_VOWELS = "aiueo"
_PUNCTUATION = {
    "-": "ー",
    ",": "、",
    ".": "。",
    "[": "「",
    "]": "」",
    "!": "！",
    "?": "？",
    "/": "・",
    "~": "〜",
}
# What input methods accept and jaconv, which reads Hepburn, spells otherwise or not at all.
_SPELLINGS = {
    "si": "し", "ti": "ち", "tu": "つ", "hu": "ふ", "zi": "じ", "di": "ぢ", "du": "づ", "wo": "を",
    "wi": "うぃ", "we": "うぇ", "ye": "いぇ", "thi": "てぃ", "dhi": "でぃ",
    "she": "しぇ", "che": "ちぇ", "je": "じぇ",
    **{mark + romaji: kana for mark in "xl" for romaji, kana in
       zip(("a", "i", "u", "e", "o", "ya", "yu", "yo", "tu", "tsu"), "ぁぃぅぇぉゃゅょっっ", strict=True)},
    **{start + vowel: kana + small for start, kana in
       (("sy", "し"), ("ty", "ち"), ("cy", "ち"), ("zy", "じ"), ("jy", "じ"), ("dy", "ぢ"))
       for vowel, small in zip("auo", "ゃゅょ", strict=True)},
}  # fmt: skip


def compose(pending: str, typed: str, script: Script) -> tuple[str, str]:
    """Add one character to the letters still waiting. Returns finished text, and the letters now waiting."""
    if not (typed.isascii() and typed.isalpha()):
        ending = "" if pending == "n" and typed == "'" else _PUNCTUATION.get(typed, typed)
        return finish(pending, script) + ending, ""
    letter = typed.lower()
    if letter in _VOWELS:
        return _in_script(_syllable(pending + letter), script), ""
    if pending == "n" and letter != "y":
        return _in_script("ん", script), "" if letter == "n" else letter
    if pending == letter or pending + letter == "tc":
        return _in_script("っ", script), letter
    letters = pending + letter
    return letters[:-3], letters[-3:]


def finish(pending: str, script: Script) -> str:
    """What waiting letters become when nothing follows them."""
    return _in_script("ん", script) if pending == "n" else pending


def _syllable(letters: str) -> str:
    import jaconv

    kana = _SPELLINGS.get(letters) or jaconv.alphabet2kana(letters)
    # jaconv turns any consonant that it cannot place into a small tsu; a slip should stay visible.
    if letters not in _SPELLINGS and re.search("[a-zっん]", kana) and len(letters) > 1:
        return letters[0] + _syllable(letters[1:])
    return str(kana)


def _in_script(hiragana: str, script: Script) -> str:
    import jaconv

    return str(jaconv.hira2kata(hiragana)) if script == "katakana" else hiragana
