"""Choosing at a lectern."""

from collections.abc import Iterator, Sequence

from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Command, PassOffer, Redraw, Study, TakeTheorem
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.offers import must_give_up, redraw_cost
from integer_spell.rules.theorems.planning import worth_of
from integer_spell.rules.theorems.proving import arms_evens, places_for
from integer_spell.rules.theorems.search import is_lasting, least_meeting
from integer_spell.rules.theorems.study import studied, study_cost, succeeding, worth_studying

# How often a condition that is not about the integer alone is met, beside one that is. From bot runs with
# random theorems: less where meeting it costs the others, and more where holding it changes one's play.
_OFTEN = {
    "always": 1.0, "negative": 0.9, "larger": 0.82, "smaller": 0.45, "repeated": 0.42, "undiscovered": 0.95,
    "follows": 0.8, "round_digit": 1.0, "hp_digit": 0.3, "reversed": 0.27, "partners_negative": 0.28,
    "divides_hp": 0.3, "first_round": 0.5, "wounded": 0.15, "against_spell": 0.3, "afflicted": 0.3,
    "counter": 0.15, "chain": 0.25, "chanted": 0.6, "quick": 0.85, "adopted": 0.35, "tempered": 0.55,
    "crowded": 0.9, "ward": 0.45, "has_effect": 0.45, "guard": 0.18, "inscription": 0.02,
}  # fmt: skip
# An even integer heals, so a theorem that asks for one is seldom of use.
_EVEN_SHARE = 0.15
_PLACE_WORTH = 1.25
# Less gain than these is worth a redraw, and worth less than the ink for passing.
_POOR_GAIN, _NO_GAIN = 1.12, 1.02


def best_together(game: Game, held: Sequence[Theorem]) -> tuple[list[Theorem], int | None]:
    """The lasting theorems that one attack can meet, the best first, and the least such integer.

    The legacy counts as one of `held`.
    """
    master = game.run.party.master
    held = [*held, *filter(None, [game.run.party.legacy])]
    chosen: list[Theorem] = []
    for theorem in sorted(held, key=lambda each: -worth_of(game, master, [each], 0)):
        least = least_meeting(game, [*chosen, theorem]) if is_lasting(game, theorem) else None
        hurts = least and (least % 2 or arms_evens(game, (*chosen, theorem)))
        if hurts:
            chosen.append(theorem)
    return chosen, least_meeting(game, chosen) if chosen else None


def worth_of_holding(game: Game, held: Sequence[Theorem]) -> float:
    master, rows = game.run.party.master, game.content.theorems
    together, _ = best_together(game, held)
    worth = worth_of(game, master, together, 0) * _PLACE_WORTH ** (places_for(game, held) - len(held))
    for theorem in held:
        if theorem not in together:
            often = _OFTEN.get(rows[theorem.id].when, _EVEN_SHARE)
            worth *= 1 + often * (worth_of(game, master, [theorem], 0) - 1)
    return float(worth)


def draft_well(game: Game, offer: Offer, ink_kept: int = 0) -> Command:
    """The theorem that most improves the whole set. It redraws a poor offer with any ink above `ink_kept`."""
    held = game.run.party.theorems
    choices = []
    for theorem in offer.theorems:
        for take, after in _ways_to_take(game, theorem):
            # A free place is there to be filled.
            choices.append((worth_of_holding(game, after) * (1 if take.give_up else _PLACE_WORTH), take))
    worth, best = max(choices, key=lambda choice: choice[0], default=(0, None))
    gain = worth / worth_of_holding(game, held)
    cost = redraw_cost(game, offer)
    # A dear one does less with the ink than study would.
    is_fair = 0 < cost <= game.run.party.ink - ink_kept and not 0 < game.tuning.study_ink < 2 * cost
    if gain < _POOR_GAIN and not offer.won_back_from and is_fair:
        return Redraw()
    return best if best and gain > _NO_GAIN else PassOffer()


def gain_by_study(game: Game, chosen: Theorem) -> float:
    held = game.run.party.theorems
    after = [studied(game, each) if each is chosen else each for each in held]
    return worth_of_holding(game, after) / worth_of_holding(game, held) - 1


def buy_study(game: Game, ink_kept: int) -> Study | None:
    """The one that gives most for its ink, once the ink above `ink_kept` will pay for it."""
    choices, spare = worth_studying(game), game.run.party.ink - ink_kept
    if not (game.tuning.study_ink and any(study_cost(game, each) <= spare for each in choices)):
        return None
    best = max(choices, key=lambda each: gain_by_study(game, each) / study_cost(game, each))
    return Study(best.id) if study_cost(game, best) <= spare else None


def draft_first(game: Game, offer: Offer) -> Command:
    """In place of the one that has been held longest."""
    return next((take for take, _ in _ways_to_take(game, offer.theorems[0])), PassOffer())


def _ways_to_take(game: Game, theorem: Theorem) -> Iterator[tuple[TakeTheorem, list[Theorem]]]:
    """Each with what would then be held."""
    held = game.run.party.theorems
    for given_up in held if must_give_up(game, theorem) else (None,):
        after = [*(each for each in held if each is not given_up), succeeding(game, theorem, given_up)]
        if len(after) <= places_for(game, after):
            yield TakeTheorem(theorem.id, given_up.id if given_up else ""), after
