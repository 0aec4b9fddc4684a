"""What a widget may ask of the window that it is in."""

from typing import Protocol

from integer_spell.content.locale import Translator
from integer_spell.storage.session import Session
from integer_spell.storage.settings import Settings
from integer_spell.ui.base import theme
from integer_spell.ui.base.routes import Route
from integer_spell.ui.base.text.kanji import Converter
from integer_spell.ui.base.text.romaji import Script
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.input.bindings import Bindings
from integer_spell.ui.input.state import InputState
from integer_spell.ui.sound.player import SoundPlayer


class CanvasEffects(Protocol):
    def fade_in(self) -> None: ...

    def flash(self, colour: theme.Colour = ..., strength: float = ..., seconds: float = ...) -> None: ...

    def shake(self, pixels: float = ...) -> None: ...


class WidgetHost(Protocol):
    session: Session
    settings: Settings
    bindings: Bindings
    input: InputState
    sound: SoundPlayer
    tr: Translator
    text_scale: float
    script: Script | None  # The player's choice, kept from field to field as an input method keeps its mode.
    converter: Converter | None  # None without the `kanji` extra.
    clipboard: str

    @property
    def effects(self) -> CanvasEffects: ...

    @property
    def animation_speed(self) -> float: ...

    @property
    def has_focus(self) -> bool:
        """False while the player is in another program."""

    def act(self, action: InputAction) -> None:
        """Have the top screen do an action, as if its key had been pressed."""

    def refuse(self, reason: str) -> None:
        """Have the top screen tell the player why not."""

    def go(self, route: Route) -> None:
        """Show the screen for a route."""
