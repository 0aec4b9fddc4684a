"""A theorem may raise focus so far that a spell at focus would waste most of the caster's MP."""

from integer_spell.rules.battle.forecast import enough_strength, forecast
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.units import Unit
from integer_spell.rules.theorems.proving import focus_for
from integer_spell.ui.shared.words import integer_of_cast


def is_at_raised_focus(context: Context, caster: Unit, cast: Cast) -> bool:
    """Or as near to it as the caster can pay for."""
    raised = focus_for(context, caster, integer_of_cast(context.run, cast))
    most = strongest_affordable(context, caster, ad_lib=cast.slot is None)
    return context.run.battle is not None and focus_of(context, caster) < cast.strength == min(raised, most)


def thrifty_strength(context: Context, caster: Unit, cast: Cast, target: Unit) -> int:
    """No more than is enough. Where the forecast is in doubt, no less than plain focus either."""
    enough = (
        None if target.down and target.side == "monsters" else enough_strength(context, caster, cast, target)
    )
    if enough is None:
        return cast.strength
    least = focus_of(context, caster) if forecast(context, caster, cast, target).doubt else 1
    return min(cast.strength, max(least, enough))
