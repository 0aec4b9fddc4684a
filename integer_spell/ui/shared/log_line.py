"""A line of a battle's log, as the battle and game over show it."""

from collections.abc import Sequence
from typing import NamedTuple

from integer_spell.ui.kit import Span, theme


class LogLine(NamedTuple):
    text: str
    colour: theme.Colour = theme.TEXT
    # The arithmetic behind a number, or what a name means.
    working: str = ""
    # Kept for the history alone, since the screen already shows it. Of a note: left out where room is short.
    minor: bool = False
    # What stands for a long working on screen. The history has it whole.
    brief: str = ""


def spans_of(lines: Sequence[LogLine]) -> list[Span]:
    spans = []
    for place, line in enumerate(lines):
        spans.append(Span("\n" * bool(place) + line.text, line.colour))
        if line.working:
            spans.append(Span(f"  {line.working}", theme.MUTED))
    return spans
