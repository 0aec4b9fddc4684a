"""A monster does what it intended."""

from integer_spell.rules.battle.orders import Order, check_action, objection
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.holding import give_power
from integer_spell.rules.engine.joining import join_battle
from integer_spell.rules.engine.questions import forbidding, react
from integer_spell.rules.state.commands import Action, Cast, Guard, Struggle
from integer_spell.rules.state.events.battle import MoveMade, TurnLost
from integer_spell.rules.state.units import Intent, Monster


def make_move(context: Context, monster: Monster, intent: Intent) -> Order | None:
    """Gives the order that is still to be performed, if the move is one that a hero could make too."""
    if intent.cancelled_by:
        context.emit(TurnLost(monster.id, intent.cancelled_by))
        return None
    target = context.unit(intent.target) or monster
    action: Action = Guard()
    if intent.kind == "blow":
        action = Struggle(target.id)
    elif intent.kind == "spell":
        action = Cast(intent.size, target.id, entry=str(intent.integer))
    # It cowers. If it guarded, terror would do it a favour.
    if target is not monster and (terror := forbidding(context, monster, "aim_at_others")):
        context.emit(TurnLost(monster.id, terror.power.id))
        return None
    # A tax may have made its spell too dear.
    if objection(context, monster, action):
        return check_action(context, monster, Guard())
    context.emit(MoveMade(monster.id, intent))
    if intent.kind not in ("call", "bolster"):
        return check_action(context, monster, action)
    move = context.content.moves[intent.move]
    react(context, monster, "on_act")
    if intent.kind == "call":
        join_battle(context, context.content.monsters[move.calls])
    else:
        give_power(context, monster, target, context.powers[move.gives])
    return None
