"""Lecterns and their offers: drawing three theorems, and taking one, passing or redrawing."""

from collections.abc import Iterator, Sequence
from itertools import islice

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ink import change_ink
from integer_spell.rules.state.commands import PassOffer, Redraw, TakeTheorem
from integer_spell.rules.state.events.theorems import OfferMade, TheoremTaken
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.proving import places_for
from integer_spell.rules.theorems.search import fit_of, is_lasting, least_meeting

_OFFERED = 3


def lectern_here(context: Context) -> Fixture | None:
    """The unused one that the pair stand at."""
    floor = context.run.floor
    return next(
        (f for f in floor.fixtures_at(floor.cell) if isinstance(f.thing, Lectern) and not f.used), None
    )


def read_lectern(context: Context, lectern: Fixture) -> None:
    """Its offer is drawn the first time, so that it can suit what is held by then."""
    lectern.offer = lectern.offer or _draw(context, lectern, 0, ())
    if lectern.offer.theorems:
        context.emit(OfferMade(lectern.offer))
    else:
        lectern.used = True


def reward_boss(context: Context) -> None:
    """Ink, perhaps a place, and a rare offer on a lectern where the pair stand."""
    if context.content.theorems:
        context.run.party.bosses_beaten += 1
        change_ink(context, context.tuning.boss_ink, "boss")
        lectern = Fixture(Lectern(cell=context.run.floor.cell, rare=True))
        context.run.floor.fixtures.insert(0, lectern)
        read_lectern(context, lectern)


def _draw(context: Context, lectern: Fixture, redraws: int, shunned: Sequence[Theorem]) -> Offer:
    run, held = context.run, context.run.party.theorems
    is_rare = isinstance(lectern.thing, Lectern) and lectern.thing.rare
    dice = Dice.seeded(run.seed, "offer", run.depth, *lectern.thing.cell, int(is_rare), redraws)
    taken = {each.id for each in (*held, *shunned)}
    pool = [
        row
        for row in context.content.theorems.values()
        if row.weight and row.family != "armament" and row.id not in taken
    ]
    pool = [row for row in pool if row.min_depth <= max(1, run.depth)]
    pool = [row for row in pool if (row.family == "rare") == is_rare] or pool

    def drawn() -> Iterator[Theorem]:
        while pool:
            row = pool.pop(dice.weighted(range(len(pool)), [row.weight for row in pool]))
            yield Theorem(row.id, dice.pick(row.rolls) if row.rolls else 0)

    def fits(theorem: Theorem) -> bool:
        # An ordinary offer must have an integer to find. A rare one need only be possible.
        return fit_of(context, theorem, held).least is not None or (
            is_rare and not is_lasting(context, theorem)
        )

    draws = drawn()
    offered = list(islice(draws, _OFFERED))
    can_fit = is_rare or least_meeting(context, held) is not None
    wanting = can_fit and not any(map(fits, offered))
    if wanting and (fitting := next(filter(fits, draws), None)):
        offered[dice.roll(len(offered) - 1)] = fitting
    return Offer(tuple(offered), redraws)


def _open_offer(context: Context) -> tuple[Fixture, Offer]:
    if (lectern := lectern_here(context)) is None:
        raise Refused("no_lectern")
    return lectern, offer_of(context, lectern)


def offer_of(context: Context, lectern: Fixture) -> Offer:
    return lectern.offer or _draw(context, lectern, 0, ())


def must_give_up(context: Context, theorem: Theorem) -> bool:
    held = (*context.run.party.theorems, theorem)
    return len(held) > places_for(context, held)


def take_theorem(context: Context, command: TakeTheorem) -> None:
    (lectern, offer), party = _open_offer(context), context.run.party
    theorem = next((each for each in offer.theorems if each.id == command.theorem), None)
    given_up = next((each for each in party.theorems if each.id == command.give_up), None)
    if theorem is None or (command.give_up and given_up is None):
        raise Refused("no_such_theorem")
    held = (*(each for each in party.theorems if each is not given_up and each.id != theorem.id), theorem)
    if len(held) > places_for(context, held):
        raise Refused("no_place_free")
    party.theorems, lectern.used, lectern.offer = held, True, None
    context.emit(TheoremTaken(theorem, given_up))


def pass_offer(context: Context, command: PassOffer) -> None:
    lectern, _ = _open_offer(context)
    lectern.used, lectern.offer = True, None
    change_ink(context, context.tuning.pass_ink, "pass")


def redraw_cost(context: Context, offer: Offer) -> int:
    """Each further one at the same lectern costs that much more."""
    return context.tuning.redraw_ink * (1 + offer.redraws)


def redraw(context: Context, command: Redraw) -> None:
    lectern, offer = _open_offer(context)
    fresh = _draw(context, lectern, offer.redraws + 1, offer.theorems)
    if not fresh.theorems:
        raise Refused("nothing_to_draw")
    change_ink(context, -redraw_cost(context, offer), "redraw")
    lectern.offer = fresh
    context.emit(OfferMade(fresh))
