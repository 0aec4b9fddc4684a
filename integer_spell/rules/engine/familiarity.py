"""A band learns each integer that hits it, so that one good integer does not win a whole fight."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.units import Unit


def is_familiar(context: Context, integer: int | None) -> bool:
    battle = context.run.battle
    return battle is not None and integer is not None and abs(integer) in battle.familiar


def band_learns(context: Context) -> bool:
    """A boss's game has its own way of asking for other integers, and the lesson has enough to teach."""
    battle = context.run.battle
    has_boss = battle is not None and any(monster.boss for monster in battle.monsters)
    return context.tuning.familiar_factor != 1 and not has_boss and context.run.depth != LESSON_DEPTH


def make_familiar(context: Context, integer: int, target: Unit) -> None:
    """Once the spell and all its echoes have landed."""
    if target.side == "monsters" and band_learns(context) and not is_familiar(context, integer):
        context.battle.familiar += (abs(integer),)
