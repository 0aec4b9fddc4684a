"""Romaji to kana as it is typed, for systems where no input method reaches the window."""

import re
from string import ascii_lowercase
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
_AS_TYPED = {mark: typed for typed, mark in _PUNCTUATION.items()}
_IN_A_NUMBER = re.compile("ー$|(?<=[0-9])[。、・]$")
_AFTER_KANA = re.compile("[ぁ-ー]$")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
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


def compose(text: str, typed: str, script: Script) -> str:
    """What has been typed so far, after one more character. Capitals and numbers stay as they are."""
    if not (typed.isascii() and typed.islower()):
        return _punctuated(text, typed, script)
    letters = waiting(text)
    done = text.removesuffix(letters)
    if typed in _VOWELS:
        return done + in_script(_syllable(letters + typed), script)
    if letters == "n" and typed != "y":
        return done + in_script("ん", script) + typed.strip("n")
    if letters == typed or letters + typed == "tc":
        return done + in_script("っ", script) + typed
    return text + typed


def waiting(text: str) -> str:
    """The small letters at its end, which await their vowel."""
    return text[-3:][len(text[-3:].rstrip(ascii_lowercase)) :]


def finish(text: str, script: Script) -> str:
    """What has been typed, when no more letters follow."""
    return text[:-1] + in_script("ん", script) if text.endswith("n") else text


def in_script(hiragana: str, script: Script) -> str:
    return hiragana.translate(_KATAKANA) if script == "katakana" else hiragana


def _punctuated(text: str, typed: str, script: Script) -> str:
    if typed.isdigit():  # Only now is it plain that the mark before it belongs to a number.
        text = _IN_A_NUMBER.sub(lambda mark: _AS_TYPED[mark[0]], text)
    finished = finish(text, script)
    if typed == "'" and finished != text:
        return finished
    if typed == "-" and not _AFTER_KANA.search(finished):
        return finished + typed
    return finished + _PUNCTUATION.get(typed, typed)


def _syllable(letters: str) -> str:
    import jaconv

    kana = _SPELLINGS.get(letters) or jaconv.alphabet2kana(letters)
    # jaconv turns any consonant that it cannot place into a small tsu; a slip should stay visible.
    if letters not in _SPELLINGS and re.search("[a-zっん]", kana) and len(letters) > 1:
        return letters[0] + _syllable(letters[1:])
    return str(kana)
