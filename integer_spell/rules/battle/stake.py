"""The ink at stake in an ordinary fight. HP and MP come back between fights, and spilt ink does not."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ink import change_ink
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.events.theorems import InkSpilt, InkStaked


def full_stake(context: Context, battle: Battle) -> int:
    """A boss has a reward of its own, wanderers come without end, and a split band must not pay twice."""
    foes = [monster for monster in battle.monsters if not monster.wanderer]
    is_ordinary = len(foes) > 1 and not any(monster.boss for monster in foes)
    return context.tuning.stake_ink if is_ordinary and context.run.depth >= context.tuning.stake_depth else 0


def stake_left(context: Context, battle: Battle) -> int:
    return max(0, full_stake(context, battle) - context.run.party.spilt)


def put_up_stake(context: Context) -> None:
    if full_stake(context, context.battle):
        context.emit(InkStaked(stake_left(context, context.battle)))


def spill(context: Context) -> None:
    if left := stake_left(context, context.battle):
        context.run.party.spilt += 1
        context.emit(InkSpilt(left - 1))


def win_stake(context: Context, battle: Battle) -> None:
    """Only a victory fills it again, or fleeing and coming back would."""
    if battle.rewarding:
        change_ink(context, stake_left(context, battle), "stake")
        context.run.party.spilt = 0
