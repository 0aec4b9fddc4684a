"""The apprentice's mood, bond and habits."""

from fractions import Fraction
from typing import Literal

from integer_spell.rules.context import Context
from integer_spell.rules.events.party import BondChanged, MoodChanged, ProposalAdopted, ProposalDeclined
from integer_spell.rules.party.state import HIGHEST_FEELING, Proposal


def _within_scale(value: int) -> int:
    return max(0, min(HIGHEST_FEELING, value))


def change_mood(
    game: Context, change: int, why: Literal["adopted", "declined", "hiding", "burial", "meal"]
) -> None:
    party = game.run.party
    change = _within_scale(party.mood + change) - party.mood
    if party.apprentice and change:
        party.mood += change
        game.emit(MoodChanged(change, party.mood, why))


def change_bond(game: Context, change: int) -> None:
    party = game.run.party
    change = _within_scale(party.bond + change) - party.bond
    if party.apprentice and change:
        party.bond += change
        game.emit(BondChanged(change, party.bond))


def adopt(game: Context, proposal: Proposal) -> None:
    game.emit(ProposalAdopted(proposal))
    change_mood(game, game.tuning.adopt_mood, "adopted")
    habits = game.run.party.habits.setdefault(proposal.situation, {})
    habits[proposal.tactic] = min(habits.get(proposal.tactic, 0) + 1, game.tuning.strongest_habit)


def decline(game: Context) -> None:
    taken_badly = game.dice.chance(game.tuning.decline_chance)
    game.emit(ProposalDeclined(taken_badly))
    if taken_badly:
        change_mood(game, -game.tuning.decline_mood, "declined")


def acts_alone(game: Context) -> bool:
    gloom = Fraction(HIGHEST_FEELING - game.run.party.mood, HIGHEST_FEELING)
    return game.dice.chance(game.tuning.alone_chance * gloom * gloom)
