"""Finds the widget that an arrow key should move the focus to."""

from collections.abc import Iterable

from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget

_SIDEWAYS_PENALTY = 4


def nearest(origin: Box, direction: tuple[int, int], candidates: Iterable[Widget]) -> Widget | None:
    """The closest candidate that lies wholly in that direction, favouring those in line."""
    best, best_cost = None, float("inf")
    for widget in candidates:
        box = widget.box
        gaps = {
            (1, 0): box.x - origin.right, (-1, 0): origin.x - box.right,
            (0, 1): box.y - origin.bottom, (0, -1): origin.y - box.bottom,
        }  # fmt: skip
        dx, dy = direction
        aside = max(0, gaps[dy, dx], gaps[-dy, -dx])
        off_centre = abs(box.centre[abs(dx)] - origin.centre[abs(dx)])
        cost = gaps[direction] + _SIDEWAYS_PENALTY * aside + off_centre / 100
        if gaps[direction] >= -1 and cost < best_cost:
            best, best_cost = widget, cost
    return best
