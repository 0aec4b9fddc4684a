"""The apprentice's mood, bond and habits."""

from fractions import Fraction
from typing import Literal

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.party import BondChanged, MoodChanged, ProposalAdopted, ProposalDeclined
from integer_spell.rules.state.party import HIGHEST_FEELING, BondCause, Proposal


def _within_scale(value: int) -> int:
    return max(0, min(HIGHEST_FEELING, value))


def change_mood(
    context: Context, change: int, why: Literal["adopted", "declined", "hiding", "burial", "meal"]
) -> None:
    party = context.run.party
    change = _within_scale(party.mood + change) - party.mood
    if party.apprentice and change:
        party.mood += change
        context.emit(MoodChanged(change, party.mood, why))


def change_bond(context: Context, change: int, cause: BondCause) -> None:
    party = context.run.party
    change = _within_scale(party.bond + change) - party.bond
    if party.apprentice and change:
        party.bond += change
        context.emit(BondChanged(change, party.bond, cause))


def adopt(context: Context, proposal: Proposal) -> None:
    context.emit(ProposalAdopted(proposal))
    change_mood(context, context.tuning.adopt_mood, "adopted")
    habits = context.run.party.habits.setdefault(proposal.situation, {})
    habits[proposal.tactic] = min(habits.get(proposal.tactic, 0) + 1, context.tuning.strongest_habit)


def decline(context: Context) -> None:
    taken_badly = context.dice.chance(context.tuning.decline_chance)
    context.emit(ProposalDeclined(taken_badly))
    if taken_badly:
        change_mood(context, -context.tuning.decline_mood, "declined")


def acts_alone(context: Context) -> bool:
    if context.run.party.mood >= context.tuning.willing_mood:
        return False
    gloom = Fraction(HIGHEST_FEELING - context.run.party.mood, HIGHEST_FEELING)
    return context.dice.chance(context.tuning.alone_chance * gloom * gloom)
