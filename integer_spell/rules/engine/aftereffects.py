"""The powers that elements, traits and wounds leave behind, and the will that resists them."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.holding import give_power
from integer_spell.rules.engine.powers import Power
from integer_spell.rules.engine.questions import is_shielded
from integer_spell.rules.formula import Formula, divide_half_up, round_half_up
from integer_spell.rules.state.events.magic import StatusResisted
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.tables.powers import WOUND
from integer_spell.rules.vocabulary import Effect, Trait

_CERTAIN = Fraction(1)


def will_of(context: Context, unit: Unit) -> Fraction:
    """Why a weak spell seldom afflicts a strong opponent."""
    if isinstance(unit, Monster) and (will := context.row(unit).will):
        # In a line, as the pair's focus grows, or afflictions would stop landing in the depths.
        growth, per = context.tuning.growth.as_integer_ratio()
        return Fraction(divide_half_up(will * (per + max(0, unit.level - 1) * growth), per))
    return unit.max_hp * (context.tuning.boss_will if unit.boss else context.tuning.will)


def overcoming(strength: int, will: Fraction) -> Fraction:
    return _CERTAIN if strength >= will else strength / will


def afflictions_among(context: Context, effects: Sequence[Effect]) -> list[Power]:
    return [power for power in context.powers.afflictions if power.row.given_by in effects]


def is_harmful(context: Context, effects: Sequence[Effect]) -> bool:
    return "damage" in effects or bool(afflictions_among(context, effects))


def affliction_chances(
    context: Context, caster: Unit, target: Unit, effects: Sequence[Effect], strength: int
) -> list[tuple[Power, Fraction]]:
    """The chance that each affliction among the effects overcomes the target's will."""
    afflictions = afflictions_among(context, effects)
    if not afflictions or caster.side == target.side:
        return [(power, _CERTAIN) for power in afflictions]
    will = will_of(context, target) * len(afflictions)
    return [(power, overcoming(strength, will * power.will)) for power in afflictions]


def afflict(
    context: Context, actor: Unit, target: Unit, traits: Sequence[Trait], strength: int
) -> list[Trait]:
    """The traits whose afflictions took hold."""
    if target.down:
        return []
    landed = []
    for power, chance in affliction_chances(context, actor, target, traits, strength):
        # A ward has its say before will does.
        if not is_shielded(context, target, actor) and not context.dice.chance(chance):
            context.emit(StatusResisted(target.id, power.id, "will"))
        elif give_power(context, actor, target, power):
            landed.append(power.row.given_by)
    return landed


def bless(context: Context, actor: Unit, target: Unit, traits: Sequence[Trait]) -> list[Trait]:
    """The traits whose buffs took hold."""
    blessings = [power for power in context.powers.blessings if power.row.given_by in traits]
    return [power.row.given_by for power in blessings if give_power(context, actor, target, power)]


def roll_element_statuses(context: Context, actor: Unit, target: Unit, force: Force, attack: Formula) -> None:
    if target.down:
        return
    for element in force.elements:
        for power in context.powers.given_by(element):
            odds = (
                power.odds * overcoming(force.strength, will_of(context, target))
                if target.boss
                else power.odds
            )
            if context.dice.chance(odds):
                amount = round_half_up(attack.exact * power.share) if power.share else 0
                give_power(context, actor, target, power, amount)


def leave_wound(context: Context, actor: Unit, target: Unit, damage: int) -> None:
    for power in context.powers.given_by(WOUND) if damage else ():
        give_power(context, actor, target, power, damage)
