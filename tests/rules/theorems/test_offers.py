"""Lecterns, their offers, places and ink."""

from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.refit import fit_to_tables, lost_under
from integer_spell.rules.state.commands import Melt, Move, MoveOn, PassOffer, Redraw, TakeTheorem
from integer_spell.rules.state.events.theorems import OfferMade
from integer_spell.rules.state.plan import SIZE, Chest, Lectern
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.offers import lectern_here, must_give_up
from integer_spell.rules.theorems.proving import places_for
from integer_spell.rules.theorems.search import fit_of
from tests.support.arena import Arena, of
from tests.support.graves import corpse, record_of
from tests.support.scenario_tables import room
from tests.support.theorems import Study, held, idler, tables_of, theorem

PLAIN = [theorem("odd", id=f"plain{n}") for n in range(9)]
RARE = [theorem("always", id=f"rare{n}", family="rare") for n in range(3)]
HOTEL = theorem("never", "places", 2, id="hotel", family="rare")


def at_lectern(rows=PLAIN, holding=(), rare=False, **options):
    arena = Arena(room(Lectern(cell=(6, 5), rare=rare)), tables=tables_of([*rows, *holding]), **options)
    arena.party.theorems = held(*holding)
    arena.offers = of(OfferMade, arena.send(Move("right")))
    return arena


def offered(arena):
    return [each.id for each in lectern_here(arena.game).offer.theorems]


def lecterns(arena):
    return [fixture.thing.cell for fixture in arena.floor.fixtures if isinstance(fixture.thing, Lectern)]


def test_three_are_offered_until_one_is_taken():
    arena = at_lectern()
    first = offered(arena)
    arena.send(Move("left"))
    assert arena.refusal(TakeTheorem(first[0])) == "no_lectern"
    assert of(OfferMade, arena.send(Move("right"))) == arena.offers
    assert (len(set(first)), arena.refusal(TakeTheorem("nothing"))) == (3, "no_such_theorem")
    arena.send(TakeTheorem(first[1]))
    assert (arena.party.theorems, arena.refusal(PassOffer())) == ((Theorem(first[1]),), "no_lectern")


def test_what_is_held_too_deep_weightless_borne_or_rare_is_not_offered():
    barred = [
        theorem(id="deep", min_depth=2),
        theorem(id="off", weight=0),
        theorem(id="hat", family="armament"),
    ]
    assert offered(at_lectern([PLAIN[0], *barred, *RARE], holding=PLAIN[1:3])) == ["plain0"]
    assert sorted(offered(at_lectern([*PLAIN, *RARE], rare=True))) == [row.id for row in RARE]


def test_with_nothing_to_offer_a_lectern_is_spent():
    arena = at_lectern([], holding=PLAIN[:1])
    assert (arena.offers, lectern_here(arena.game)) == ([], None)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("only", "wanted"),
    [
        (theorem("ends_with", rolls=(1, 3, 7, 9)), Theorem("ends_with", 7)),
        (theorem("larger"), Theorem("larger")),
    ],
)
def test_one_fits_those_held_if_any_roll_of_any_row_can(seed, only, wanted):
    clashing = [theorem("ends_with 3", id=f"clash{n}") for n in range(7)]
    arena = at_lectern([*clashing, only], holding=[theorem("remainder 7 10")], seed=seed)
    assert wanted in arena.offers[0].offer.theorems and len(set(offered(arena))) == 3


def test_an_offer_says_how_it_fits():
    prime, square, ends, moment = rows = [*map(theorem, ("prime", "square", "ends_with 9", "larger"))]
    game = at_lectern(rows).game
    assert fit_of(game, *held(square), held(ends, moment)) == (held(ends), (), 9)
    assert fit_of(game, *held(square), held(ends, prime)) == (held(ends, prime), held(prime), None)


def test_with_no_place_free_one_must_be_given_up():
    arena = at_lectern(PLAIN[3:], holding=PLAIN[:3])
    new = offered(arena)[0]
    assert must_give_up(arena.game, Theorem(new))
    assert [arena.refusal(TakeTheorem(new, old)) for old in ("", new)] == ["no_place_free", "no_such_theorem"]
    arena.send(TakeTheorem(new, "plain1"))
    assert [each.id for each in arena.party.theorems] == ["plain0", "plain2", new]


def test_a_theorem_of_places_makes_its_own_room_and_cannot_be_given_up_while_that_is_used():
    arena = at_lectern([HOTEL], holding=PLAIN[:3])
    arena.send(TakeTheorem("hotel"))
    assert places_for(arena.game, arena.party.theorems) == 5
    arena = at_lectern(PLAIN[4:], holding=[HOTEL, *PLAIN[:4]])
    assert arena.refusal(TakeTheorem(offered(arena)[0], "hotel")) == "no_place_free"


def test_with_more_theorems_than_places_the_pair_can_still_swap():
    arena = at_lectern(PLAIN[3:], holding=PLAIN[:3], theorem_places=1)
    assert arena.refusal(TakeTheorem(offered(arena)[0])) == "no_place_free"
    arena.send(TakeTheorem(offered(arena)[0], "plain0"))


def test_each_redraw_costs_more_and_shows_others_and_passing_pays_once():
    arena = at_lectern()
    arena.party.ink = 7
    for left in (5, 1):
        before = offered(arena)
        arena.send(Redraw())
        assert (arena.party.ink, set(before) & set(offered(arena))) == (left, set())
    before = offered(arena)
    assert (arena.refusal(Redraw()), offered(arena)) == ("not_enough_ink", before)
    arena.send(PassOffer())
    assert (arena.party.ink, arena.refusal(PassOffer())) == (4, "no_lectern")


def test_a_redraw_with_nothing_else_to_show_is_refused():
    assert at_lectern(PLAIN[:3]).refusal(Redraw()) == "nothing_to_draw"


def beat_boss(beaten=0, down=False):
    fight = Study(others=[*PLAIN, *RARE], foes=[idler(hp=5, kind="boss")])
    fight.party.bosses_beaten, fight.apprentice.hp = beaten, 0 if down else 100
    return fight, fight.cast(9)


@pytest.mark.parametrize(("beaten", "places"), [(0, 4), (1, 5), (2, 5)])
def test_a_boss_gives_ink_a_rare_offer_and_at_first_a_place(beaten, places):
    fight, events = beat_boss(beaten)
    assert (len(of(OfferMade, events)), sorted(offered(fight))) == (1, [row.id for row in RARE])
    assert (fight.party.ink, places_for(fight.game, ())) == (7, places)


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_bosss_offer_can_be_taken_in_the_aftermath_or_after_it(moves_on):
    fight, _ = beat_boss(down=True)
    assert fight.run.phase == "aftermath"
    if moves_on:
        fight.send(MoveOn())
    fight.send(TakeTheorem("rare0"))
    assert fight.party.theorems == (Theorem("rare0"),)


def test_the_first_floor_always_gets_a_lectern_and_the_others_by_chance():
    arena, counts = Arena(tables=tables_of(PLAIN), lectern_share=F(1, 1000)), []
    for depth in (1, 2, 3):
        enter_depth(arena.game, depth)
        counts.append(len(lecterns(arena)))
    assert counts == [1, 0, 0]


def test_a_designers_lectern_is_the_only_one_and_needs_theorems():
    plan = room(Lectern(cell=(9, 9)))
    assert lecterns(Arena(plan, tables=tables_of(PLAIN), lectern_share=F(1))) == [(9, 9)]
    assert lecterns(Arena(plan, lectern_share=F(1))) == []


@pytest.mark.parametrize("seed", range(4))
def test_it_is_placed_on_this_side_of_a_lock_however_little_room_there_is(seed):
    tiles = {(x, y): "#" for x in range(SIZE) for y in range(SIZE) if x < 8 and y != 5}
    plan = room(tiles=tiles | {(4, 5): "#", (5, 4): ">", (7, 5): "="})
    assert lecterns(Arena(plan, tables=tables_of(PLAIN), lectern_share=F(1), seed=seed)) == [(6, 5)]


def test_an_inherited_floor_has_one_too():
    records = {("tower", 1): record_of(room(name="old"), corpse("a", (9, 9), "standard"))}
    arena = Arena(records=records, tables=tables_of(PLAIN), lectern_share=F(1))
    assert (arena.floor.inherited, len(lecterns(arena))) == (True, 1)


def test_ink_comes_from_chests_and_from_melting_what_is_carried():
    arena = Arena(room(Chest(cell=(6, 5), item="spear")), tables=tables_of(PLAIN))
    arena.party.items, inks = {"potion": 1}, []
    for command in (Move("right"), Melt("spear"), Melt("potion")):
        arena.send(command)
        inks.append(arena.party.ink)
    arena.party.master.gear["right_hand"] = "blade"
    assert inks == [2, 4, 5]
    assert {arena.refusal(Melt(thing)) for thing in ("spear", "potion", "blade")} == {"not_carried"}


def test_nothing_melts_in_battle_or_where_ink_has_no_use(arena):
    assert (arena.refusal(Melt("pebble")), Study(theorem()).refusal(Melt("pebble"))) == (
        "not_now",
        "in_battle",
    )


def test_other_tables_drop_what_they_lack_and_spend_lecterns_that_have_nothing():
    arena = at_lectern(holding=[theorem()])
    bare = replace(arena.game.content, theorems={})
    arena.party.legacy = Theorem("legacy", 63)
    assert lost_under(arena.run, bare) == ["always", "legacy"]
    fit_to_tables(arena.run, bare)
    assert (arena.party.theorems, lectern_here(arena.game)) == ((), None)


def test_a_theorem_whose_row_has_changed_takes_a_number_that_the_row_rolls():
    fight = Study(theorem("odd", id="edited"))
    fight.cast(21, 50)
    edited = tables_of([theorem("multiple_of 7", id="edited")], idler())
    fit_to_tables(fight.run, edited)
    assert fight.party.theorems == fight.master.chant.proofs == (Theorem("edited", 7),)


def test_a_lectern_offers_its_own_theorem_whatever_its_weight_unless_it_is_held():
    own = theorem("odd", id="own", weight=0)

    def at_its_lectern(rows, holding=()):
        arena = Arena(room(Lectern(cell=(6, 5), theorem="own")), tables=tables_of([*rows, own]))
        arena.party.theorems = held(*holding)
        arena.send(Move("right"))
        return offered(arena)

    assert at_its_lectern(PLAIN)[0] == "own" and len(at_its_lectern(PLAIN)) == 3
    assert at_its_lectern([]) == ["own"]
    assert "own" not in at_its_lectern(PLAIN, holding=[own])


@pytest.mark.parametrize("seed", range(8))
def test_a_lectern_can_be_given_its_whole_offer(seed):
    own = [theorem("odd", id=name, weight=weight) for name, weight in (("a", 0), ("b", 10), ("c", 10))]
    lectern = Lectern(cell=(6, 5), theorem="a", theorem2="b", theorem3="c")
    arena = Arena(room(lectern), tables=tables_of([*PLAIN, *own]), seed=seed)
    arena.send(Move("right"))
    assert sorted(offered(arena)) == ["a", "b", "c"]


@pytest.mark.parametrize(("bosses", "when", "boost"), [(0, "odd", 0), (1, "odd", 40), (1, "guard", 0)])
def test_past_the_first_boss_an_offer_may_have_been_studied_twice(bosses, when, boost):
    rows = tables_of([theorem(when, "refund", F(1, 2))])
    arena = Arena(room(Lectern(cell=(6, 5))), tables=rows, studied_share=F(1), study_boost=20)
    arena.party.bosses_beaten = bosses
    arena.send(Move("right"))
    arena.send(TakeTheorem(when))
    assert [each.boost for each in arena.party.theorems] == [boost]
