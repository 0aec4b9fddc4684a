"""The backdrop of a screen that opens over a run."""

from integer_spell.ui.kit import Backdrop, has_picture


def scenery_of(place: str, brightness: float) -> Backdrop:
    """The library stands in for a place that has no picture."""
    key = f"backdrop/{place}"
    return Backdrop(key if has_picture(key) else "backdrop/library", brightness)
