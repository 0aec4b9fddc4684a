"""Where screens send their sounds."""

from integer_spell.storage.settings import Settings


class SoundPlayer:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def play(self, name: str) -> None:
        """Play an effect once."""

    def chord(self, integer: int) -> None:
        """Play an integer's own chord."""

    def music(self, theme: str | None) -> None:
        """Loop a theme, or fall silent. Asking for the current theme changes nothing."""

    def apply_settings(self) -> None:
        """Take up changed volumes."""

    def close(self) -> None:
        """Stop everything."""
