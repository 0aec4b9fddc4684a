"""Breaks English and Japanese into lines, and fits them to a box."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import inf
from sys import maxsize
from typing import NamedTuple

from integer_spell.ui.base.text.fonts import Font, font
from integer_spell.ui.base.theme import SMALLEST_TEXT

ELLIPSIS = "…"
_JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_NEVER_FIRST = set(
    "、。，．・：；？！ー〜…）」』】〉》ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ々,.:;?!)%％× \u3000"
)
_NEVER_LAST = set("（「『【〈《(−-+")
_STRANDED = 4  # Characters.
_MOST_EVENED = 6  # Lines.
# How much a short line matters if it ends in one of these.
_PAUSES = {"。": 0.1, "！": 0.1, "？": 0.1, "\u3000": 0.1, "、": 0.4}
_TERM = re.compile("「[^「」]{1,8}」|[\u4e00-\u9fff]{2,6}")


class WrappedLine(NamedTuple):
    start: int  # Its place in the whole text.
    text: str


class Fitted(NamedTuple):
    size: int
    lines: tuple[WrappedLine, ...]
    cut: bool


def wrap(text: str, face: Font, width: float, *, by_phrase: bool = True) -> list[WrappedLine]:
    """Lines keep their trailing spaces, so every character but a newline is on exactly one."""
    lines = []
    offset = 0
    for paragraph in text.split("\n"):
        for start, end in _wrap_paragraph(paragraph, face.size, face.serif, width, by_phrase):
            lines.append(WrappedLine(offset + start, paragraph[start:end]))
        offset += len(paragraph) + 1
    return lines


def line_count(text: str, face: Font, width: float, most: int = maxsize) -> int:
    return min(most, len(wrap(text, face, width)))


@lru_cache(maxsize=1024)
def fit(text: str, size: int, serif: bool, width: float, height: float) -> Fitted:
    """Shrink until the text fits; at the smallest size, end it with an ellipsis."""
    while True:
        face = font(size, serif)
        lines = wrap(text, face, width)
        room = int((height - size) // face.line_height) + 1
        if len(lines) <= room:
            return Fitted(size, tuple(lines), cut=False)
        if size <= SMALLEST_TEXT:
            break
        size = max(SMALLEST_TEXT, size - (1 if size <= 16 else 2 if size <= 32 else 6))
    *kept, last = lines[: max(1, room)]
    if len(lines) == 1:
        return Fitted(size, (last,), cut=False)
    rest = text[last.start :].partition("\n")[0]
    count = face.index_at(rest, width)
    while count and face.width(rest[:count] + ELLIPSIS) > width:
        count -= 1
    return Fitted(size, (*kept, WrappedLine(last.start, rest[:count] + ELLIPSIS)), cut=True)


@lru_cache(maxsize=512)
def _wrap_paragraph(
    text: str, size: int, serif: bool, width: float, by_phrase: bool
) -> tuple[tuple[int, int], ...]:
    face = font(size, serif)
    if face.width(text) <= width:
        return ((0, len(text)),)
    phrase_ends = _phrase_ends(text) if by_phrase and _JAPANESE.search(text) else frozenset()
    spans = list(_spans(text, face, width, phrase_ends))
    if phrase_ends and len(spans) <= _MOST_EVENED:
        ends = {end for _, end in spans} | {i for i in phrase_ends if i < len(text) and _may_break(text, i)}
        return tuple(pairwise(_evenest(text, face, width, sorted(ends), len(spans))))
    return tuple(spans)


def _evenest(text: str, face: Font, width: float, ends: list[int], lines: int) -> tuple[int, ...]:
    """Japanese phrases are long, so filling each line in turn leaves a ragged edge."""
    across = [0, *accumulate(face[character] for character in text)]

    def ugliness(start: int, end: int) -> float:
        spare = width - across[start + len(text[start:end].rstrip(" "))] + across[start]
        if spare < 0 and end - start > 1:
            return inf
        if end == len(text):
            return spare**2 * (end - start <= _STRANDED)
        return spare**2 * _PAUSES.get(text[end - 1], 1)

    # By where the last line so far ends.
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}
    for _ in range(lines):
        best = {
            end: min(
                (cost + ugliness(at, end), (*breaks, end)) for at, (cost, breaks) in best.items() if at < end
            )
            for end in ends
            if end > min(best)
        }
    return best[len(text)][1]


def _spans(text: str, face: Font, width: float, phrase_ends: frozenset[int]) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(text):
        end, used = start + 1, face[text[start]]
        while end < len(text) and (text[end] == " " or used + face[text[end]] <= width):
            used += face[text[end]]
            end += 1
        if end < len(text):
            allowed = [index for index in range(end, start, -1) if _may_break(text, index)]
            natural = (i for i in allowed if not phrase_ends or i in phrase_ends or text[i - 1] == " ")
            end = next(natural, allowed[0] if allowed else end)
        yield start, end
        start = end


def _may_break(text: str, index: int) -> bool:
    before, after = text[index - 1], text[index]
    if before == " ":
        return after != " "
    if after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    return bool(_JAPANESE.match(before) or _JAPANESE.match(after))


@lru_cache(maxsize=256)
def _phrase_ends(text: str) -> frozenset[int]:
    """A short quotation, which names something on screen, or a short run of kanji is never split."""
    inside = {index for term in _TERM.finditer(text) for index in range(term.start() + 1, term.end())}
    after_marks = {mark.end() for mark in re.finditer("[・：]", text)}
    return (frozenset(accumulate(map(len, _phrase_splitter()(text)))) | after_marks) - inside


@cache
def _phrase_splitter() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse
