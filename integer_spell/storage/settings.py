"""The player's preferences, as they are kept in the save folder."""

from typing import Annotated, Literal

import msgspec

from integer_spell.rules.vocabulary import Language
from integer_spell.storage.envelope import Format, later_saved
from integer_spell.storage.migrations import settings_with_serve

Volume = Annotated[int, msgspec.Meta(ge=0, le=10)]
AnimationSpeed = Literal["slow", "normal", "fast", "instant"]


class Settings(msgspec.Struct, kw_only=True):
    language: Language | None = None  # None follows the system.
    music_volume: Volume = 6
    effects_volume: Volume = 8
    chord_volume: Volume = 8
    full_screen: bool = False
    larger_text: bool = False
    animation_speed: AnimationSpeed = "normal"
    shake: bool = True
    flashes: bool = True
    # Only what the player changed: an action's name to the names of its keys, and of its gamepad buttons.
    keys: dict[str, list[str]] = {}
    buttons: dict[str, list[str]] = {}
    # Counts the saves, so that of two copies the newer can be told.
    saves: int = 0


SETTINGS_NAME = "settings.json"
SETTINGS = Format("settings", Settings, 2, {1: settings_with_serve}, merge=later_saved, editable=True)
