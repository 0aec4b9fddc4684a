"""Will: why a weak spell seldom afflicts a strong opponent."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.context import Context
from integer_spell.rules.magic.magic import AFFLICTIONS
from integer_spell.rules.magic.statuses import is_immune
from integer_spell.rules.units import Unit
from integer_spell.rules.vocabulary import Effect, Trait

_CERTAIN = Fraction(1)


def will_of(game: Context, unit: Unit) -> Fraction:
    return unit.max_hp * (game.tuning.boss_will if unit.boss else game.tuning.will)


def overcoming(strength: int, will: Fraction) -> Fraction:
    return _CERTAIN if strength >= will else strength / will


def affliction_chances(
    game: Context, caster: Unit, target: Unit, effects: Sequence[Effect], strength: int
) -> dict[Trait, Fraction]:
    """The chance of each affliction among the effects."""
    afflictions = [trait for trait in AFFLICTIONS if trait in effects]
    if not afflictions or caster.side == target.side:
        return dict.fromkeys(afflictions, _CERTAIN)
    will = will_of(game, target) * len(afflictions)
    return {
        trait: overcoming(strength, will * (game.tuning.poison_will if trait == "poison" else 1))
        for trait in afflictions
    }


def known_chances(
    game: Context, caster: Unit, target: Unit, integer: int, strength: int
) -> dict[Trait, Fraction]:
    """What the player may be shown: nothing for an undiscovered integer, and 0 for what cannot take hold."""
    effects = game.run.book.known(integer)
    chances = affliction_chances(game, caster, target, effects, strength)
    breaks = "damage" in effects and meets(target.ward, integer)
    if target.ward and not breaks:
        return dict.fromkeys(chances, Fraction(0))
    if "stun" in chances and is_immune(target, "stunned"):
        chances["stun"] = Fraction(0)
    # Dispel comes first and takes sleepless away. Nothing puts a sleeper to sleep again.
    dispelled = "dispel" in effects and "asleep" not in target.statuses
    if "sleep" in chances and is_immune(target, "asleep") and not dispelled:
        chances["sleep"] = Fraction(0)
    return chances
