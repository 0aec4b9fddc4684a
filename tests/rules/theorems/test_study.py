"""Study that is bought at a lectern, and what becomes of it."""

from integer_spell.rules.state.commands import Move, Study, TakeTheorem
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.offers import lectern_here
from tests.support import theorems
from tests.support.arena import Arena, hp_changes
from tests.support.scenario_tables import room
from tests.support.theorems import tables_of, theorem

ROWS = [theorem("odd", id="old"), theorem("odd", id="new"), theorem("guard", "refund", 1, id="wall")]


def at_lectern(ink, held, **tuning):
    tuning = {"study_ink": 10, "study_boost": 20, "theorem_places": 1, **tuning}
    arena = Arena(room(Lectern(cell=(6, 5))), tables=tables_of(ROWS), **tuning)
    arena.party.theorems, arena.party.ink = (held,), ink
    arena.send(Move("right"))
    lectern_here(arena.game).offer = Offer((Theorem("new", boost=20), Theorem("wall")))
    return arena


def test_each_study_costs_more_and_leaves_the_offer_open():
    arena = at_lectern(59, Theorem("old"))
    arena.send(Study("old"))
    arena.send(Study("old"))
    assert arena.refusal(Study("old")) == "not_enough_ink"
    assert (arena.party.theorems, arena.party.ink) == ((Theorem("old", boost=40),), 29)
    assert len(lectern_here(arena.game).offer.theorems) == 2


def test_it_needs_a_lectern_a_price_and_a_theorem_with_spells_to_enlarge():
    arena = at_lectern(99, Theorem("old"))
    assert arena.refusal(Study("new")) == "no_such_theorem"
    arena.send(Move("left"))
    assert arena.refusal(Study("old")) == "no_lectern"
    assert at_lectern(99, Theorem("old"), study_ink=0).refusal(Study("old")) == "not_now"
    assert at_lectern(99, Theorem("wall")).refusal(Study("wall")) == "no_such_theorem"


def test_it_passes_to_the_theorem_that_takes_the_place_if_that_can_use_it():
    for taken, boost in (("new", 60), ("wall", 0)):
        arena = at_lectern(0, Theorem("old", boost=40))
        arena.send(TakeTheorem(taken, "old"))
        assert arena.party.theorems == (Theorem(taken, boost=boost),)


def test_a_row_can_make_it_count_twice():
    fight = theorems.Study(theorem("odd", "times", 2, id="rare", study=2))
    fight.party.theorems = (Theorem("rare", boost=20),)
    assert hp_changes(fight.cast(9, 10)) == [-28]
