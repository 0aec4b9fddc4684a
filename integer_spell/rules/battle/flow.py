"""Runs a battle from one choice of the player's to the next."""

from msgspec.structs import replace

from integer_spell.rules.battle.actions import perform
from integer_spell.rules.battle.behaviours import choose_action
from integer_spell.rules.battle.chants import finish_chant, settle_chants
from integer_spell.rules.battle.ending import end_if_decided, flee
from integer_spell.rules.battle.ideas import judgement_of
from integer_spell.rules.battle.intents import settle_intents
from integer_spell.rules.battle.last_theorem import check_last_theorem, spend_life
from integer_spell.rules.battle.moves import make_move
from integer_spell.rules.battle.orders import Order, check_action
from integer_spell.rules.battle.phases import advance_phases
from integer_spell.rules.battle.proposals import propose
from integer_spell.rules.battle.rescue import rescue_action
from integer_spell.rules.battle.rounds import begin_turn, next_round
from integer_spell.rules.engine.casting import casting_of, field_caster
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import acts_alone, adopt, decline
from integer_spell.rules.engine.holding import count_down
from integer_spell.rules.engine.questions import react, stopping_turn
from integer_spell.rules.engine.ranks import close_ranks
from integer_spell.rules.state.commands import Action, Adopt, Cast, Flee, LastTheorem
from integer_spell.rules.state.events.battle import RoundStarted, TurnKept
from integer_spell.rules.state.events.party import ActedAlone, Proposed
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import APPRENTICE, Monster, Unit


def give_order(context: Context, command: Action | Adopt) -> None:
    proposal = context.battle.proposal
    if isinstance(command, Adopt):
        if proposal is None:
            raise Refused("no_proposal")
        command = proposal.action
    order = check_action(context, context.actor, command)
    if proposal is not None:
        context.battle.proposal = None
        # Ordering the very thing that was proposed is no slight.
        if command == proposal.action:
            adopt(context, proposal)
            order = replace(order, adopted=True)
        elif not judgement_of(context).refines(context, order.actor, command, proposal.action):
            decline(context)
    play_on(context, kept=_take_turn(context, order.actor, order))


def open_with(context: Context, spell: Cast) -> None:
    """Before the first round."""
    caster = field_caster(context, spell)
    target = context.unit(spell.target if isinstance(spell.target, int) else None) or caster
    # It was affordable on the floor, and no nature can now put it out of reach.
    casting = casting_of(context, caster, spell)
    perform(
        context, Order(spell, caster, target, [target], replace(casting, cost=min(casting.cost, caster.mp)))
    )
    _settle(context, caster)


def give_life(context: Context, command: LastTheorem) -> None:
    spend_life(context, check_last_theorem(context, command))
    _take_turn(context, context.run.party.master, None)
    play_on(context)


def play_on(context: Context, kept: bool = False) -> None:
    """Play turns until the player must choose or the battle is over. A turn that is `kept` has begun."""
    while (battle := context.run.battle) is not None:
        if battle.turn >= len(battle.order):
            next_round(context)
        unit = context.actor
        can_act = not unit.down and (not stopping_turn(context, unit) if kept else begin_turn(context, unit))
        kept = False
        if _settle(context):
            return
        if not can_act:
            _end_turn(context, unit)
        elif unit.chant:
            kept = _take_turn(context, unit, finish_chant(context, unit, unit.chant))
        elif isinstance(unit, Monster) and unit.intent:
            _take_turn(context, unit, make_move(context, unit, unit.intent))
        elif isinstance(unit, Monster):
            _take_turn(context, unit, check_action(context, unit, choose_action(context, unit)))
        elif unit.id != APPRENTICE or context.run.party.master.down:
            return
        else:
            proposal = propose(context, unit)
            if not acts_alone(context):
                battle.proposal = proposal
                context.emit(Proposed(proposal))
                return
            context.emit(ActedAlone(proposal))
            kept = _take_turn(context, unit, check_action(context, unit, proposal.action))


def _take_turn(context: Context, actor: Unit, order: Order | None) -> bool:
    """True if the actor has kept it, and so acts again."""
    if order and isinstance(order.action, Flee):
        flee(context, actor)
        return False
    first_event = len(context.events)
    if order:
        perform(context, order)
    if _settle(context, actor):
        return False
    if any(isinstance(event, TurnKept) for event in context.events[first_event:]):
        return True
    if context.battle.turn < 0:
        context.battle.turn = 0
        context.emit(RoundStarted(context.battle.round, context.battle.order))
        return False
    if actor.side == "monsters" and (helper := context.run.party.apprentice):
        if help_given := rescue_action(context, helper):
            perform(context, check_action(context, helper, help_given))
        if _settle(context, actor):
            return False
    _end_turn(context, actor)
    return False


def _settle(context: Context, acted: Unit | None = None) -> bool:
    """What follows at once from any change of HP. True if it ended the battle."""
    if end_if_decided(context):
        return True
    advance_phases(context)
    close_ranks(context)
    settle_chants(context)
    settle_intents(context, acted)
    return False


def _end_turn(context: Context, unit: Unit) -> None:
    count_down(context, unit)
    if isinstance(unit, Monster) and not unit.down:
        react(context, unit, "on_turn_end")
        # Its move is spent, whether it was made or lost. The next is shown at once.
        unit.intent = None
        settle_intents(context)
    context.battle.turn += 1
