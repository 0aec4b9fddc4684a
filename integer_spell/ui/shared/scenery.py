"""The backdrop of a screen that opens over a run."""

from integer_spell.ui.base.pictures import scenery_key
from integer_spell.ui.kit import Backdrop


def scenery_of(place: str, brightness: float) -> Backdrop:
    return Backdrop(scenery_key(place), brightness)
