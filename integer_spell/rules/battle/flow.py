"""Runs a battle from one choice of the player's to the next."""

from integer_spell.rules.battle.actions import perform
from integer_spell.rules.battle.behaviours import choose_action
from integer_spell.rules.battle.ending import end_if_decided, flee
from integer_spell.rules.battle.orders import Order, check_action
from integer_spell.rules.battle.ranks import close_ranks
from integer_spell.rules.battle.rounds import begin_turn, next_round
from integer_spell.rules.battle.wards import advance_phases
from integer_spell.rules.commands import Action, Adopt, Flee
from integer_spell.rules.context import Context
from integer_spell.rules.events.battle import RoundStarted
from integer_spell.rules.events.party import ActedAlone, Proposed
from integer_spell.rules.magic.statuses import count_down
from integer_spell.rules.party.feelings import acts_alone, adopt, decline
from integer_spell.rules.party.proposals import propose
from integer_spell.rules.party.rescue import rescue_action
from integer_spell.rules.refusal import Refused
from integer_spell.rules.units import APPRENTICE, Monster, Unit


def give_order(game: Context, command: Action | Adopt) -> None:
    proposal = game.battle.proposal
    if isinstance(command, Adopt):
        if proposal is None:
            raise Refused("no_proposal")
        command = proposal.action
    order = check_action(game, game.actor, command)
    if proposal is not None:
        game.battle.proposal = None
        # Ordering the very thing that was proposed is no slight.
        if command == proposal.action:
            adopt(game, proposal)
        else:
            decline(game)
    _take_turn(game, order)
    play_on(game)


def play_on(game: Context) -> None:
    """Play turns until the player must choose or the battle is over."""
    while (battle := game.run.battle) is not None:
        if battle.turn >= len(battle.order):
            next_round(game)
        unit = game.actor
        can_act = not unit.down and begin_turn(game, unit)
        if _settle(game):
            return
        if not can_act:
            _end_turn(game, unit)
        elif isinstance(unit, Monster):
            _take_turn(game, check_action(game, unit, choose_action(game, unit)))
        elif unit.id != APPRENTICE or game.run.party.master.down:
            return
        else:
            proposal = propose(game, unit)
            if not acts_alone(game):
                battle.proposal = proposal
                game.emit(Proposed(proposal))
                return
            game.emit(ActedAlone(proposal))
            _take_turn(game, check_action(game, unit, proposal.action))


def _take_turn(game: Context, order: Order) -> None:
    if isinstance(order.action, Flee):
        flee(game, order.actor)
        return
    perform(game, order)
    if _settle(game):
        return
    if game.battle.turn < 0:
        game.battle.turn = 0
        game.emit(RoundStarted(game.battle.round, game.battle.order))
        return
    if order.actor.side == "monsters" and (helper := game.run.party.apprentice):
        if help_given := rescue_action(game, helper):
            perform(game, check_action(game, helper, help_given))
        if _settle(game):
            return
    _end_turn(game, order.actor)


def _settle(game: Context) -> bool:
    """What follows at once from any change of HP. True if it ended the battle."""
    if end_if_decided(game):
        return True
    advance_phases(game)
    close_ranks(game)
    return False


def _end_turn(game: Context, unit: Unit) -> None:
    count_down(game, unit)
    game.battle.turn += 1
