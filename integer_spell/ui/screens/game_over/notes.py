"""Short notes in the margin beside a page, each with its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import Box, Icon, Label, Widget, theme

_HEADING, _STYLE = theme.Style(20, serif=True), theme.Style(15)
_ICON, _MOST_LINES = 32, 4


class Note(NamedTuple):
    icon: str
    text: str


def add_notes(panel: Widget, room: Box, title: str, notes: Sequence[Note]) -> Box:
    """Gives the room that is left beneath them."""
    heading, room = room.cut_top(28, gap=4)
    panel.add(Label(heading, title, _HEADING, theme.GOLD))
    face = panel.font(_STYLE)
    for note in notes:
        lines = line_count(note.text, face, room.width - _ICON - 6, _MOST_LINES)
        row, room = room.cut_top(max(_ICON, lines * face.line_height), gap=8)
        icon, words = row.cut_left(_ICON, gap=6)
        panel.add(Icon(icon.cut_top(_ICON)[0], note.icon))
        panel.add(Label(words, note.text, _STYLE))
    return room
