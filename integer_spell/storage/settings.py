"""The player's preferences, as they are kept in the save folder."""

from typing import Annotated, Any, Literal

import msgspec

from integer_spell.rules.vocabulary import Language
from integer_spell.storage.envelope import Format, later_saved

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


def _with_serve(settings: dict[str, Any]) -> dict[str, Any]:
    """Version 1 called the kitchen's Serve "take_off". It is here so that reading settings loads no rules."""
    for bindings in (settings.get("keys", {}), settings.get("buttons", {})):
        if "take_off" in bindings:
            bindings["serve"] = bindings.pop("take_off")
    return settings


SETTINGS_NAME = "settings.json"
SETTINGS = Format("settings", Settings, 2, {1: _with_serve}, merge=later_saved, editable=True)
