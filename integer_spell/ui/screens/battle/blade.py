"""The spell that a struggle carries in the School of the Sword, as a cast that can be forecast."""

from integer_spell.rules.battle.actions import blade_spell
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import Action, Cast, Struggle
from integer_spell.rules.state.units import FIRST_MONSTER, Unit


def blade_cast(context: Context, actor: Unit, action: Action | None) -> Cast | None:
    """None unless the action is a struggle that carries one."""
    if not isinstance(action, Struggle) or action.target < FIRST_MONSTER:
        return None
    casting = blade_spell(context, actor)
    return Cast(casting.strength, action.target, slot=0) if casting else None
