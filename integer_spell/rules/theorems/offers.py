"""Lecterns and their offers: drawing three theorems, and taking one, passing, redrawing or studying."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ink import change_ink
from integer_spell.rules.state.commands import PassOffer, Redraw, Study, TakeTheorem
from integer_spell.rules.state.events.theorems import OfferMade, TheoremTaken
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import THEOREM_PROPERTIES, Lectern
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.tables.theorems import PLACELESS
from integer_spell.rules.theorems.proving import places_for
from integer_spell.rules.theorems.rolling import rolled_theorem
from integer_spell.rules.theorems.search import is_lasting, least_meeting
from integer_spell.rules.theorems.study import as_found, chosen_for_study, study, study_cost, succeeding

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
        offer_here(context)


def offer_here(context: Context, offer: Offer | None = None) -> None:
    """On a lectern that rises where the pair stand. With no offer given, a rare one is drawn."""
    lectern = Fixture(Lectern(cell=context.run.floor.cell, rare=True), offer=offer)
    context.run.floor.fixtures.insert(0, lectern)
    read_lectern(context, lectern)


def _close_offer(context: Context, lectern: Fixture) -> None:
    """A boss that was also a nemesis has left two."""
    lectern.used, lectern.offer = True, None
    if another := lectern_here(context):
        read_lectern(context, another)


def _draw(context: Context, lectern: Fixture, redraws: int, shunned: Sequence[Theorem]) -> Offer:
    run, held = context.run, context.run.party.theorems
    is_rare = isinstance(lectern.thing, Lectern) and lectern.thing.rare
    dice = Dice.seeded(run.seed, "offer", run.depth, *lectern.thing.cell, int(is_rare), redraws)
    taken = {*run.locked, *(each.id for each in (*held, *shunned))}
    pool = [
        row
        for row in context.content.theorems.values()
        if row.weight and row.family not in PLACELESS and row.id not in taken
    ]
    pool = [row for row in pool if row.min_depth <= max(1, run.depth)]
    pool = [row for row in pool if (row.family == "rare") == is_rare] or pool

    def drawn() -> Iterator[Theorem]:
        while pool:
            row = pool.pop(dice.weighted(range(len(pool)), [row.weight for row in pool]))
            yield rolled_theorem(row, dice)

    draws = drawn()
    offered = list(islice(draws, _OFFERED))
    if fitting := _fitting(context, dice, offered, draws, is_rare):
        ids = [each.id for each in offered]
        offered[ids.index(fitting.id) if fitting.id in ids else dice.roll(len(ids) - 1)] = fitting
    if not redraws and (promised := _promised(context, lectern)):
        others = sorted(offered, key=lambda each: (each.id not in promised, each is not fitting))
        added = [each for each in promised if each not in {other.id for other in others}]
        offered = [*(rolled_theorem(context.content.theorems[each], dice) for each in added), *others]
        offered = offered[:_OFFERED]
    return Offer(tuple(as_found(context, each, dice) for each in offered), redraws)


def _promised(context: Context, lectern: Fixture) -> list[str]:
    """The theorems that the designer put on this lectern, less those that the pair have already."""
    named = dict.fromkeys(getattr(lectern.thing, name) for name in THEOREM_PROPERTIES)
    rows, held = context.content.theorems, {each.id for each in context.run.party.theorems}
    return [name for name in named if name in rows.keys() - held and rows[name].family not in PLACELESS]


def _fitting(
    context: Context, dice: Dice, offered: Sequence[Theorem], rest: Iterable[Theorem], is_rare: bool
) -> Theorem | None:
    """One to put into an offer in which none can be met together with those held."""
    held, rows = context.run.party.theorems, context.content.theorems
    can_fit = least_meeting(context, held) is not None

    def fits(theorem: Theorem) -> bool:
        # An ordinary offer should have an integer to find. A rare one need only be possible.
        if not is_lasting(context, theorem):
            return is_rare
        return can_fit and least_meeting(context, (*held, theorem)) is not None

    if any(map(fits, offered)):
        return None
    for theorem in (others := [*rest, *offered]):
        for number in (theorem.number, *dice.shuffled(rows[theorem.id].rolls)):
            if fits(rolled := Theorem(theorem.id, number)):
                return rolled
    # One of the moment goes with any integer. One that is on offer already comes first.
    return next((each for each in (*offered, *others) if not is_lasting(context, each)), None)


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
    theorem = succeeding(context, theorem, given_up)
    held = (*(each for each in party.theorems if each is not given_up and each.id != theorem.id), theorem)
    # Other tables can leave the pair with more than they have places for, and they may still swap.
    excess = max(0, len(party.theorems) - places_for(context, party.theorems))
    if len(held) > places_for(context, held) + excess:
        raise Refused("no_place_free")
    party.theorems = held
    context.emit(TheoremTaken(theorem, given_up))
    _close_offer(context, lectern)


def pass_offer(context: Context, command: PassOffer) -> None:
    lectern, _ = _open_offer(context)
    change_ink(context, context.tuning.pass_ink, "pass")
    _close_offer(context, lectern)


def redraw_cost(context: Context, offer: Offer) -> int:
    """Each further one at the same lectern costs that much more."""
    return context.tuning.redraw_ink * (1 + offer.redraws)


def redraw(context: Context, command: Redraw) -> None:
    lectern, offer = _open_offer(context)
    fresh = _draw(context, lectern, offer.redraws + 1, offer.theorems)
    if offer.won_back_from or not fresh.theorems:
        raise Refused("nothing_to_draw")
    change_ink(context, -redraw_cost(context, offer), "redraw")
    lectern.offer = fresh
    context.emit(OfferMade(fresh))


def study_for_ink(context: Context, command: Study) -> None:
    """The offer stays open."""
    if not context.tuning.study_ink:
        raise Refused("not_now")
    _open_offer(context)
    chosen = chosen_for_study(context, command)
    change_ink(context, -study_cost(context, chosen), "study")
    study(context, chosen)
