"""The bursts, rising numbers and sigils that the animations of events are made of."""

from collections.abc import Iterator

from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.units import APPRENTICE, FIRST_MONSTER
from integer_spell.rules.vocabulary import Element
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.layer import Point
from integer_spell.ui.effects.recipes import Recipe
from integer_spell.ui.effects.symbols import Flare, RisingNumber, RisingWord
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.scene import BattleScene

# An event's animation is a generator. It yields the seconds to wait before it goes on.
Pauses = Iterator[float]
_LONG_INTEGER = 8


class StageEffects:
    def __init__(self, scene: BattleScene) -> None:
        self.scene = scene

    def sigil_point(self, unit: int) -> Point:
        """Where a unit's sigil opens: just in front of it."""
        body = self.scene.stage.figures[unit].body
        return body.x - 72 if unit <= APPRENTICE else body.right + 60, body.centre[1] - 12

    def burst(self, unit: int, recipe: Recipe, sound: str = "") -> None:
        self.scene.effects.show(*recipes.at(self.scene.stage.centre(unit), recipe))
        if sound:
            self.scene.play(sound)

    def word(self, unit: int, text: str, colour: theme.Colour) -> None:
        x, y = self.scene.stage.centre(unit)
        self.scene.effects.show(RisingWord(text, colour, (x, y + 48)))

    def flare(self, unit: int, integer: int, elements: tuple[Element, ...]) -> None:
        (x, y), colour, digits = self.sigil_point(unit), theme.ELEMENT_COLOURS[elements[0]], str(integer)
        number = RisingNumber(
            digits, theme.UNTINTED, (x, y - 54), scale=2 if len(digits) > _LONG_INTEGER else 3
        )
        self.scene.effects.show(Flare(integer, colour, (x, y)), number)
        self.scene.chord(integer)

    def number(self, event: m.HpChanged, backwards: bool = False) -> None:
        hurt = theme.AMBER if event.unit <= APPRENTICE else theme.UNTINTED
        digits, colour = (f"+{event.change}", theme.GOOD) if event.healing else (str(-event.change), hurt)
        x, y = self.scene.stage.centre(event.unit)
        seconds = 0.4 if backwards else 0.9
        # One hero stands close behind another, and would seem to have taken a number that rose higher.
        start = x, y + 24 if event.unit < FIRST_MONSTER else y - 36
        self.scene.effects.show(RisingNumber(digits, colour, start, backwards=backwards, seconds=seconds))
