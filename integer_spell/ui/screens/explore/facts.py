"""What a card says about something on the floor."""

from typing import NamedTuple

from integer_spell.ui.base import theme
from integer_spell.ui.input.actions import InputAction


class Fact(NamedTuple):
    text: str
    colour: theme.Colour = theme.TEXT
    icon: str = ""
    # What can be done about it. The line then shows its key, and a click on it does the same.
    action: InputAction | None = None


class Description(NamedTuple):
    title: str
    picture: str
    facts: tuple[Fact, ...]
    parchment: bool = False
