"""Drafting from a fixed list, as one does who has found a build and wants it in every run."""

from collections.abc import Sequence

from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Command, PassOffer, Redraw, TakeTheorem
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.offers import must_give_up, redraw_cost

# Each from the least wanted. A number is the roll that it must have.
FOR_ONE = [
    "induction",
    "weak_link",
    "below_zero",
    "chain_rule",
    "occam",
    "last_word1",
    "collatz",
    "sunzi1",
    "euler",
    "debt",
    "pigeonhole",
    "absolute_zero",
    "noether",
    "gauss",
    "perfect_square",
    "rabbits",
]
FOR_ANY = [
    "collatz",
    "below_zero",
    "zeno",
    "counterexample",
    "weak_link",
    "last_word9",
    "occam",
    "empty_place",
    "benford9",
    "ouroboros",
    "pigeonhole",
    "doublet",
    "archimedes",
    "euler",
    "calendar",
    "domino",
    "noether",
    "tally",
    "terra_incognita",
]
FOR_DIVISOR = [
    "calendar",
    "all_different",
    "weak_link",
    "archimedes",
    "terra_incognita",
    "lower_bound",
    "counterexample",
    "collatz",
    "congruence",
    "below_zero",
    "axiom",
    "zeno",
    "euler",
    "occam",
    "debt",
    "pigeonhole",
    "exact_measure",
]
FOR_SEVENTEEN = [
    "binary_mirror",
    "zeckendorf",
    "collatz",
    "pigeonhole",
    "odd_company",
    "euclid",
    "noether",
    "twin_primes",
    "occam",
    "weak_link",
    "induction",
    "fourier",
    "absolute_zero",
    "fixed_point",
    "chain_rule",
]


def rank_in(wanted: Sequence[str], theorem: Theorem) -> int:
    names = (theorem.id, f"{theorem.id}{theorem.number}")
    return next((at for at, name in enumerate(wanted, 1) if name in names), 0)


def draft_from(wanted: Sequence[str], game: Game, offer: Offer, most_redraws: int = 2) -> Command:
    party, best = game.run.party, max(offer.theorems, key=lambda each: rank_in(wanted, each))
    worst = min(party.theorems, key=lambda each: rank_in(wanted, each)) if must_give_up(game, best) else None
    if rank_in(wanted, best) > (rank_in(wanted, worst) if worst else 0):
        return TakeTheorem(best.id, worst.id if worst else "")
    return Redraw() if may_redraw(game, offer, most_redraws) else PassOffer()


def may_redraw(game: Game, offer: Offer, most_redraws: int = 2) -> bool:
    is_affordable = game.run.party.ink >= redraw_cost(game, offer)
    return offer.redraws < most_redraws and is_affordable and not offer.won_back_from
