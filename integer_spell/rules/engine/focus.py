"""Focus: how strong a spell can be and still land at once."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import hundredths_of
from integer_spell.rules.engine.monsters import grown
from integer_spell.rules.formula import divide_half_up, round_half_up
from integer_spell.rules.state.units import Hero, Monster, Unit


def strength_of(context: Context, monster: Monster) -> int:
    return grown(context.tuning, context.row(monster).strength, monster.level)


def focus_of(context: Context, unit: Unit) -> int:
    if isinstance(unit, Monster):
        return strength_of(context, unit)
    assert isinstance(unit, Hero)
    share, hundredths = (
        context.tuning.focus,
        hundredths_of(context.content, unit, context.run.party.meal, "focus"),
    )
    # In integers, since it is asked for very often.
    return max(1, divide_half_up(unit.max_mp * share.numerator * hundredths, share.denominator * 100))


def half_focus(context: Context, unit: Unit) -> int:
    """The least strength that counters, or plays a boss's game."""
    return (focus_of(context, unit) + 1) // 2


def breath_of(context: Context, unit: Unit) -> int:
    """The MP that guarding would bring. Without it, a pair who ran dry could neither fight on nor flee."""
    enough = round_half_up(focus_of(context, unit) * context.tuning.guard_mp)
    return max(0, enough - unit.mp) if unit.side == "party" else 0


def is_chant(context: Context, caster: Unit, strength: int) -> bool:
    """Outside battle nothing waits, and neither does a monster that announces nothing."""
    if context.run.battle is None or (isinstance(caster, Monster) and caster.intent is None):
        return False
    return strength > focus_of(context, caster)
