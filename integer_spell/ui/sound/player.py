"""Where screens send their sounds."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from integer_spell.storage.settings import Settings
from integer_spell.ui.sound.names import EFFECT_NAMES, THEME_NAMES

if TYPE_CHECKING:
    from integer_spell.ui.sound.mixer import Mixer


class SoundPlayer:
    """Every call returns at once. With no audio device, nothing is synthesised or scheduled."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def play(self, name: str) -> None:
        """Play an effect once."""
        if name not in EFFECT_NAMES:
            raise ValueError(f"there is no sound effect named {name!r}")
        if self.mixer:
            self.mixer.play(name)

    def prepare(self, name: str) -> None:
        """Have an effect made now, so that making it does not slow the frame that plays it."""
        if self.mixer:
            self.mixer.voices.prepare(name)

    def chord(self, integer: int) -> None:
        """Play an integer's own chord."""
        if self.mixer:
            self.mixer.play(integer)

    def music(self, theme: str | None) -> None:
        """Loop a theme, or fall silent. Asking for the current theme changes nothing."""
        if theme is not None and theme not in THEME_NAMES:
            raise ValueError(f"there is no theme named {theme!r}")
        if self.mixer:
            self.mixer.music(theme)

    def apply_settings(self) -> None:
        """Take up changed volumes."""
        if self.mixer:
            self.mixer.apply_settings()

    def close(self) -> None:
        """Stop everything."""
        if mixer := vars(self).pop("mixer", None):
            mixer.close()

    @cached_property
    def mixer(self) -> Mixer | None:
        from integer_spell.ui.sound import device

        if not device.is_present():
            return None
        from integer_spell.ui.sound.mixer import Mixer

        return Mixer(self.settings)
