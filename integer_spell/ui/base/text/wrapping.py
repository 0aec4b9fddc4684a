"""Breaks English and Japanese into lines, and fits them to a box."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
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
_LONE = re.compile(r"\W*(\w|[ぁ-ん]{2})?\W*")
_FIGURE = re.compile(r"[−+×]?\d[\d.]*%?\.?")
_PARTICLE = re.compile(r"(?<=[^ぁ-ん、。！？\s])[はがにのへとでも]|を|(?<=\w)[ばがとでも]、")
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
def fit(text: str, size: int, serif: bool, width: float, height: float, usual: int = maxsize) -> Fitted:
    """Shrink until the text fits; at the smallest size, end it with an ellipsis.

    Enlarged text comes down to its `usual` size a pixel at a time, so it keeps all that there is room for.
    """
    while True:
        face = font(size, serif)
        lines = wrap(text, face, width)
        room = int((height - size) // face.line_height) + 1
        if len(lines) <= room:
            return Fitted(size, tuple(lines), cut=False)
        if size <= SMALLEST_TEXT:
            break
        size = max(SMALLEST_TEXT, size - (1 if size <= 16 or size > usual else 2 if size <= 32 else 6))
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
    if not phrase_ends:
        return tuple(_without_lone_figure(text, face, width, spans) if by_phrase else spans)
    if len(spans) <= _MOST_EVENED:
        ends = {end for _, end in spans} | {i for i in phrase_ends if i < len(text) and _may_break(text, i)}
        spans = list(pairwise(_evenest(text, face, width, sorted(ends), len(spans))))
    return tuple(_without_strays(text, face, width, spans))


def _without_lone_figure(
    text: str, face: Font, width: float, spans: list[tuple[int, int]]
) -> list[tuple[int, int]]:
    """A last line that is only a number takes the word before it."""
    if len(spans) > 1 and _FIGURE.fullmatch(text, spans[-1][0]):
        start, end = spans[-2]
        word = text.rfind(" ", start, end - 1) + 1
        if word > start and face.width(text[word:]) <= width:
            return [*spans[:-2], (start, word), (word, len(text))]
    return spans


def _without_strays(
    text: str, face: Font, width: float, spans: list[tuple[int, int]]
) -> list[tuple[int, int]]:
    """Move a break that leaves a character alone or starts a line with a particle, even into a phrase."""

    def faults(start: int, at: int, end: int) -> int:
        lone = sum(bool(_LONE.fullmatch(line)) for line in (text[start:at], text[at:end]))
        return 2 * lone + bool(_PARTICLE.match(text, at))

    def ugliness(start: int, end: int, at: int) -> tuple[int, bool, bool, int]:
        is_in_a_word = _script(text[at - 1]) in (_script(text[at]), "CJK")
        return faults(start, at, end), at not in _phrase_ends(text), is_in_a_word, abs(start + end - 2 * at)

    breaks = [0, *(end for _, end in spans)]
    for place in range(len(spans) - 1, 0, -1):
        start, at, end = breaks[place - 1 : place + 2]
        if found := faults(start, at, end):
            better = (
                i
                for i in range(start + 1, end)
                if _may_break(text, i)
                and max(face.width(line.rstrip(" ")) for line in (text[start:i], text[i:end])) <= width
                and faults(start, i, end) < found
            )
            breaks[place] = min(better, key=partial(ugliness, start, end), default=at)
    return list(pairwise(breaks))


def _script(character: str) -> str:
    """Such as "CJK" or "HIRAGANA"."""
    return unicodedata.name(character, "").replace("-", " ").partition(" ")[0]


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
    after_marks = {mark.end() for mark in re.finditer("[・：\u3000]", text)}
    return (frozenset(accumulate(map(len, _phrase_splitter()(text)))) | after_marks) - inside


@cache
def _phrase_splitter() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse
