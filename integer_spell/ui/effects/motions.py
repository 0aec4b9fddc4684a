"""How particles move. Each function gives one particle's offset from the centre of its effect."""

import math
from collections.abc import Callable

from integer_spell.ui.effects.layer import Point
from integer_spell.ui.kit import ease_out

# Takes the effect's progress, the particle's index as a share of their count, and its random number.
# Each is from 0 to 1. An offset of 1 is the effect's radius.
Motion = Callable[[float, float, float], Point]


def _polar(turn: float, radius: float, squash: float = 1) -> Point:
    return radius * math.cos(turn * math.tau), radius * math.sin(turn * math.tau) * squash


def burst(progress: float, order: float, jitter: float) -> Point:
    return _polar(order, (0.45 + 0.75 * jitter) * ease_out(progress))


def gather(progress: float, order: float, jitter: float) -> Point:
    return _polar(order + progress / 4, (0.7 + 0.6 * jitter) * (1 - progress**2))


def rise(progress: float, order: float, jitter: float) -> Point:
    sway = 0.08 * math.sin(9 * progress + 20 * jitter)
    return (order - 0.5) * 1.4 * (1 - progress / 2) + sway, 0.8 - 0.9 * jitter - progress * (0.6 + jitter)


def fall(progress: float, order: float, jitter: float) -> Point:
    return (order - 0.5) * 1.6, -1.5 + 1.3 * jitter + 1.2 * progress


def fountain(progress: float, order: float, jitter: float) -> Point:
    flown = ease_out(progress)
    return (order - 0.5) * 2.8 * flown, 1.8 * progress**2 - flown * (1.9 * jitter - 0.2)


def halo(progress: float, order: float, jitter: float) -> Point:
    x, y = _polar(order + 1.2 * progress, 0.65, squash=0.3)
    return x, y - 0.75


def spiral(progress: float, order: float, jitter: float) -> Point:
    x, y = _polar(2 * order + 1.3 * progress, 0.8, squash=0.25)
    return x, y + 0.9 - 1.2 * order - 0.9 * progress


def drift(progress: float, order: float, jitter: float) -> Point:
    along = 0.5 * order + 0.6 * progress
    return 0.1 + along * 0.7 + 0.1 * math.sin(7 * along), -0.2 - along


def shield(progress: float, order: float, jitter: float) -> Point:
    return _polar(order + progress / 6, 0.85 * ease_out(min(1, 3 * progress)))


def unwind(progress: float, order: float, jitter: float) -> Point:
    return _polar(order - progress, 1.2 - progress * jitter)
