"""What each element, trait and chain looks like where it lands."""

from msgspec.structs import replace

from integer_spell.rules.tables.rows import ChainRow
from integer_spell.rules.vocabulary import Effect, Element
from integer_spell.ui.effects import motions as move
from integer_spell.ui.effects.layer import Point, Visual
from integer_spell.ui.effects.shapes import Emblem, Particles, Ramp, Rays, Ring, Slash
from integer_spell.ui.kit import theme as t

Recipe = tuple[Particles | Ring | Rays | Slash | Emblem, ...]

RAMPS: dict[Element, Ramp] = {
    "heat": (t.GOLD, t.AMBER, t.ORANGE, t.RED),
    "cold": (t.TEXT, t.ICE, t.SKY, t.BLUE),
    "light": (t.TEXT, t.GOLD, t.GOLD, t.AMBER),
    "dark": (t.PINK, t.VIOLET, t.VIOLET, t.INK),
    "void": (t.TEXT, t.MUTED, t.DISABLED, t.INK),
}
BLOOD: Ramp = (t.PINK, t.RED, t.RED, t.WINE)
_LEAF: Ramp = (t.TEXT, t.LIME, t.LIME, t.GREEN)
_MIST: Ramp = (t.TEXT, t.PARCHMENT, t.MUTED)
_PRISM: Ramp = (t.ORANGE, t.GOLD, t.LIME, t.SKY, t.VIOLET)


def _icons(motion: move.Motion, picture: str, count: int, size: int = 24) -> Particles:
    return Particles(motion, picture, count, size, seconds=0.8)


EFFECTS: dict[Effect, Recipe] = {
    "heat": (Particles(move.rise, RAMPS["heat"], 22, 18), _icons(move.rise, "effect/heat", 4, 36)),
    "cold": (
        Ring(t.ICE, corners=6),
        Particles(move.fall, RAMPS["cold"]),
        _icons(move.burst, "effect/cold", 6),
    ),
    "light": (Rays(t.GOLD, 12, 150), Particles(move.burst, RAMPS["light"], 14)),
    "dark": (Ring(t.VIOLET, (130, 10)), Particles(move.gather, RAMPS["dark"], 24, 18)),
    "void": (Ring(t.INK, (10, 90), 4), Ring(t.TEXT, (110, 0), 4), Particles(move.gather, RAMPS["void"], 10)),
    "damage": (Particles(move.fountain, (t.TEXT, t.GOLD, t.ORANGE), 10, 9, seconds=0.45),),
    "heal": (Particles(move.spiral, _LEAF, 16, 9), _icons(move.rise, "effect/heal", 4)),
    "heat_resistance": (Ring(t.ORANGE, (100, 70), 5), _icons(move.shield, "effect/heat_resistance", 5)),
    "cold_resistance": (Ring(t.SKY, (100, 70), 5), _icons(move.shield, "effect/cold_resistance", 5)),
    "confusion": (Emblem("effect/confusion", spin=540), _icons(move.halo, "icon/unknown", 3)),
    "temptation": (Ring(t.PINK), _icons(move.rise, "effect/temptation", 7)),
    "vampire": (Emblem("effect/vampire"), Particles(move.gather, BLOOD, 20)),
    "drowsiness": (
        Particles(move.fall, (t.ICE, t.SKY), 12, 9, seconds=1),
        _icons(move.drift, "effect/drowsiness", 1),
    ),
    "sleep": (Ring(t.BLUE, (90, 50), squash=0.4), _icons(move.drift, "effect/sleep", 3, 36)),
    "random_elements": (Emblem("effect/random_elements", spin=360), Particles(move.burst, _PRISM, 20)),
    "stun": (Rays(t.GOLD, 5, 90), _icons(move.halo, "icon/star", 4)),
    "rewind": (Emblem("effect/rewind", spin=-720), Particles(move.unwind, RAMPS["cold"], 20)),
    "dispel": (Slash(t.VIOLET), Slash(t.VIOLET, lean=-1), Particles(move.fountain, RAMPS["dark"], 12)),
    "purify": (Ring(t.ICE, squash=0.35), _icons(move.fall, "effect/purify", 7)),
    "poison": (
        Particles(move.rise, (t.LIME, t.GREEN, t.VIOLET), 14, 18, seconds=0.9),
        Emblem("effect/poison"),
    ),
}

CHAINS: dict[str, Recipe] = {
    "shatter": (Rays(t.ICE, 7, 170), Particles(move.fountain, RAMPS["cold"], 28, 18, 120)),
    "scald": (Particles(move.rise, _MIST, 24, 21, 100, 0.9), Ring(t.ORANGE, squash=0.35)),
    "nightmare": (Emblem("icon/skull"), Particles(move.unwind, RAMPS["dark"], 28, 18)),
    "fester": (Particles(move.spiral, (t.LIME, t.AMBER, t.RED), 28, 18), Emblem("effect/poison")),
    "eclipse": (
        Rays(t.GOLD, 16, 180, seconds=0.7),
        Ring(t.INK, (90, 30), seconds=0.7),
        Emblem("effect/dark"),
    ),
    "dawn": (Ring(t.PINK, (20, 170), squash=0.3), Emblem("effect/light"), _icons(move.rise, "icon/mp", 5)),
    "spellblade": (Slash(t.SKY, length=120, seconds=0.45), Particles(move.burst, _PRISM, 22, radius=120)),
    "duet": (Ring(t.LIME, (120, 40)), Ring(t.GOLD), _icons(move.spiral, "icon/hp", 8)),
    "opening": (Slash(t.AMBER, lean=0, length=100), Ring(t.GOLD, corners=3), Emblem("effect/stun")),
    "pincer": (Slash(t.RED, 1, 100, 0.4), Slash(t.RED, -1, 100, 0.4)),
}
_LINK: Recipe = (_icons(move.gather, "icon/chain", 6, 36),)

BLOW: Recipe = (Slash(t.PARCHMENT),)
GUARD: Recipe = (Ring(t.SKY, (100, 66), 6), Emblem("icon/guard"))
WARD_UP: Recipe = (Ring(t.VIOLET, (170, 80), 6, seconds=0.6), _icons(move.gather, "icon/ward", 6))
WARD_HOLDS: Recipe = (Ring(t.VIOLET, (76, 96), 6), Emblem("icon/ward"))
WARD_BREAKS: Recipe = (
    Ring(t.PINK, (80, 190), 6),
    Rays(t.TEXT, 6, 170),
    Particles(move.fountain, RAMPS["dark"], 26, 18, 130),
)
FADES: Recipe = (Particles(move.rise, RAMPS["void"], 22, 15, seconds=0.8),)
RISES: Recipe = (Rays(t.GOLD, 10), Particles(move.spiral, RAMPS["light"], 20))


def at(centre: Point, recipe: Recipe) -> list[Visual]:
    return [replace(part, centre=centre) for part in recipe]


def chain_recipe(row: ChainRow) -> Recipe:
    """A chain that a designer adds is drawn from the effects that it fuses."""
    fused = [EFFECTS[tag] for tag in (*row.first, *row.second) if tag in EFFECTS]
    return _LINK + CHAINS.get(row.id, tuple(part for recipe in fused for part in recipe))


CHANT: Recipe = (Ring(t.GOLD, (150, 60), 6, seconds=0.6), _icons(move.gather, "icon/chant", 5))
COUNTER: Recipe = (Ring(t.ICE, (40, 150), 6), Emblem("icon/counter"))
AGAIN: Recipe = (
    Ring(t.LIME, (20, 150), squash=0.35),
    Rays(t.GOLD, 12, 150),
    Particles(move.spiral, _LEAF, 22, 12),
    _icons(move.halo, "icon/star", 3),
)
NATURE: Recipe = (Emblem("icon/nature"),)


PROVED: Recipe = (Ring(t.GOLD, (30, 170), 6, seconds=0.3), Rays(t.GOLD, 8))
