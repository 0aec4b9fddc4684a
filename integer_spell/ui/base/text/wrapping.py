"""Breaks English and Japanese into lines, and fits them to a box."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from sys import maxsize
from typing import NamedTuple

from integer_spell.ui.base.text.fonts import Font, font
from integer_spell.ui.base.theme import SMALLEST_TEXT

ELLIPSIS = "…"
_JAPANESE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_NEVER_FIRST = set(
    "、。，．・：；？！ー〜…）」』】〉》ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ々,.:;?!)%％ \u3000"
)
_NEVER_LAST = set("（「『【〈《(−-+")
_STRANDED = 4  # Characters.
_QUOTED_TERM = re.compile("「[^「」]{1,8}」")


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
    if len(spans) > 1 and len(text) - spans[-1][0] <= _STRANDED:
        # A Japanese sentence's last word is not left alone: the phrase before it comes down too.
        start, end = spans[-2]
        earlier = max((i for i in phrase_ends if start < i < end and _may_break(text, i)), default=None)
        if earlier and face.width(text[earlier:]) <= width / 2:
            spans[-2:] = (start, earlier), (earlier, len(text))
    return tuple(spans)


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
    """A short quotation is the name of something on screen, and is one phrase whatever is in it."""
    inside = {index for term in _QUOTED_TERM.finditer(text) for index in range(term.start() + 1, term.end())}
    return frozenset(accumulate(map(len, _phrase_splitter()(text)))) - inside


@cache
def _phrase_splitter() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse
