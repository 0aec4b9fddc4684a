"""What spells and devices look like on a floor, where everything is smaller than in battle."""

from integer_spell.rules.state.events.floor_magic import GroundChange
from integer_spell.rules.vocabulary import Element
from integer_spell.ui.effects import motions as move
from integer_spell.ui.effects.recipes import RAMPS, Recipe
from integer_spell.ui.effects.shapes import Particles, Ramp, Rays, Ring
from integer_spell.ui.kit import theme as t

_SMOKE: Ramp = (t.MUTED, t.DISABLED, t.STEEL)
_STEAM: Ramp = (t.TEXT, t.ICE, t.MUTED)
_RUBBLE: Ramp = (t.PARCHMENT, t.MUTED, t.BRASS, t.STEEL)

BURSTS: dict[Element, Recipe] = {
    "heat": (
        Ring(t.AMBER, (10, 70), squash=0.6, seconds=0.35),
        Particles(move.rise, RAMPS["heat"], 24, 15, 54),
        Particles(move.fountain, RAMPS["heat"], 12, 9, 54),
        Particles(move.rise, "effect/heat", 3, 36, 48),
    ),
    "cold": (
        Ring(t.ICE, (10, 78), corners=6),
        Particles(move.fall, RAMPS["cold"], 16, 9, 54),
        Particles(move.burst, "effect/cold", 6, 24, 60),
    ),
    # Its ring goes as far as it shows secrets.
    "light": (
        Rays(t.GOLD, 12, 130),
        Ring(t.TEXT, (10, 124), 24, seconds=0.7),
        Ring(t.GOLD, (0, 106), 24, seconds=0.8),
        Particles(move.burst, RAMPS["light"], 20, 9, 100, 0.8),
    ),
    "dark": (Ring(t.VIOLET, (100, 10)), Particles(move.gather, RAMPS["dark"], 20, 15, 70)),
    "void": (
        Ring(t.INK, (10, 60), 4),
        Ring(t.TEXT, (76, 0), 4),
        Particles(move.gather, RAMPS["void"], 10, 9, 54),
    ),
}

# For each cell that changes.
GROUND: dict[GroundChange, Recipe] = {
    "caught_fire": (
        Particles(move.fountain, RAMPS["heat"], 7, 9, 36),
        Particles(move.rise, RAMPS["heat"], 5, 9, 42, 0.9),
    ),
    "burnt_out": (Particles(move.rise, _SMOKE, 6, 12, 36, 1.1),),
    "put_out": (Particles(move.rise, _STEAM, 9, 15, 42, 0.9),),
    "froze": (Ring(t.TEXT, (6, 36), 6, seconds=0.35), Particles(move.fountain, RAMPS["cold"], 9, 9, 33)),
    "melted": (Ring(t.SKY, (6, 42), squash=0.5, seconds=0.6), Particles(move.rise, _STEAM, 12, 15, 45, 0.9)),
    "spikes_stopped": (Rays(t.ICE, 6, 42), Particles(move.fall, RAMPS["cold"], 8, 9, 30)),
}

SECRETS: dict[str, Recipe] = {
    "way": (Rays(t.TEXT, 8, 66), Particles(move.fountain, _RUBBLE, 26, 15, 54, 0.9)),
    "cache": (Rays(t.TEXT, 8, 66), Particles(move.spiral, RAMPS["light"], 16, 9, 42, 0.9)),
}
HIDES: Recipe = (
    Ring(t.INK, (170, 24), seconds=0.9),
    Particles(move.gather, (t.VIOLET, t.SLATE, t.INK), 32, 21, 150, 0.9),
)
UNHIDES: Recipe = (Particles(move.burst, RAMPS["dark"], 14, 9, 60),)
RIPPLE: Recipe = (Ring(t.faded(t.PARCHMENT, 0.8), (12, 170), 28, seconds=0.8),)
SWITCHES_ON: Recipe = (Ring(t.GOLD, (12, 42), seconds=0.3),)
SWITCHES_OFF: Recipe = (Ring(t.MUTED, (42, 12), seconds=0.3),)
STONE_HOLDS: Recipe = (Ring(t.ICE, (70, 14), 6), Particles(move.gather, RAMPS["cold"], 14, 9, 54))
HOLDS_OUT: Recipe = (Ring(t.MUTED, (30, 48), 6), Particles(move.fountain, RAMPS["void"], 10, 9, 42))
GATE_RISES: Recipe = (
    Particles(move.fall, _RUBBLE, 12, 6, 27, 0.8),
    Particles(move.shield, _RUBBLE, 10, 6, 48, 0.8),
)
WARNING: Recipe = (Ring(t.RED, (90, 30), 3), Ring(t.GOLD, (110, 42), 3))
