"""A band learns each integer that hits it, so that one good integer does not win a whole fight."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import Unit


def is_familiar(context: Context, integer: int | None) -> bool:
    battle = context.run.battle
    return battle is not None and integer is not None and abs(integer) in battle.familiar


def band_learns(context: Context) -> bool:
    """A boss's game has its own way of asking for other integers, and a newcomer meets this with a band."""
    monsters = context.run.battle.monsters if context.run.battle else []
    is_spared = any(monster.boss for monster in monsters) or (context.is_teaching and len(monsters) < 2)
    return context.tuning.familiar_factor != 1 and not is_spared


def make_familiar(context: Context, integer: int, target: Unit) -> None:
    """Once the spell and all its echoes have landed."""
    if target.side == "monsters" and band_learns(context) and not is_familiar(context, integer):
        context.battle.familiar += (abs(integer),)
