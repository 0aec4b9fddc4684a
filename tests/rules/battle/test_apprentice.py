"""Proposals, mood, bond and help in a pinch. Rates are counted over seeded trials."""

from fractions import Fraction

import pytest

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.battle.proposals import propose
from integer_spell.rules.dice import Dice
from integer_spell.rules.state.commands import Adopt, Cast, Flee, Guard, Move, UseItem, Wait
from integer_spell.rules.state.events.magic import Raised
from integer_spell.rules.state.events.party import ActedAlone, ProposalDeclined, Proposed, Rescued
from tests.support.arena import HALF, Arena, Duel, of


def proposals(duel, count=400):
    return [propose(duel.game, duel.party.apprentice) for _ in range(count)]


def test_adopting_acts_on_the_proposal_and_raises_mood():
    duel = Duel()
    assert duel.refusal(Adopt()) == "no_proposal"
    (proposed,) = of(Proposed, duel.idle())
    assert (proposed.proposal.tactic, proposed.proposal.reason) == ("struggle", "save_mp")
    duel.send(Adopt())
    assert (duel.b.hp, duel.party.mood, duel.party.habits) == (99, 63, {"crowd": {"struggle": 1}})


@pytest.mark.parametrize(("lucky", "mood"), [([], 60), ([HALF], 56)])
def test_declining_lowers_mood_half_the_time(lucky, mood):
    duel = Duel()
    assert ProposalDeclined(bool(lucky)) in duel.act(duel.ally, Guard(), lucky=lucky)
    assert (duel.party.mood, duel.party.habits) == (mood, {})


def test_ordering_what_was_proposed_is_adopting_it():
    duel = Duel()
    duel.idle()
    duel.send(duel.run.battle.proposal.action)
    assert duel.party.mood == 63


def test_adopting_makes_an_action_likelier_in_that_situation_alone():
    duel = Duel()
    duel.learn(9)

    def struggles(situation):
        duel.b_ally.hp, duel.game.dice = (100 if situation == "crowd" else 0), Dice(7)
        made = proposals(duel)
        assert {proposal.situation for proposal in made} == {situation}
        duel.b_ally.hp, duel.game.dice = 100, duel.dice
        return [proposal for proposal in made if proposal.tactic == "struggle"]

    in_a_crowd, in_a_duel = struggles("crowd"), struggles("duel")
    for _ in range(8):
        duel.until(duel.a)
        duel.idle()
        duel.run.battle.proposal = in_a_crowd[0]
        duel.send(Adopt())
    duel.b.hp = 100
    assert len(struggles("crowd")) > 1.3 * len(in_a_crowd)
    assert struggles("duel") == in_a_duel


def test_declining_leads_to_more_acting_alone():
    def times_alone(answer):
        arena = Arena()
        arena.roll_fairly()
        arena.add("sentry", hp=10**6, max_hp=10**6, ability=1)
        events = arena.send(Move("right"))
        while arena.run.battle.round < 150:
            for hero in arena.party.heroes:
                hero.hp, hero.powers = 100, ()
            events += arena.send(answer if arena.run.battle.proposal else UseItem("pebble", 0))
            arena.party.items["pebble"] = 99
        return len(of(ActedAlone, events))

    assert times_alone(Adopt()) < 5
    assert times_alone(UseItem("pebble", 1)) > 50


def test_proposals_use_only_what_is_known_but_for_a_weak_experiment():
    duel = Duel()
    duel.learn(9)
    duel.roll_fairly()
    casts = [proposal for proposal in proposals(duel) if isinstance(proposal.action, Cast)]
    tried = [proposal.action for proposal in casts if proposal.reason == "curious"]
    assert {proposal.action.entry for proposal in casts if proposal.reason != "curious"} == {"9"}
    assert len({cast.entry for cast in tried}) > 5
    assert all(cast.entry != "9" and cast.strength <= 11 for cast in tried)


@pytest.mark.parametrize(("bond", "answers"), [(29, False), (30, True)])
def test_at_high_bond_they_work_out_a_wards_answer(bond, answers):
    duel = Duel(ward="remainder 3 7 and between 40 60")
    duel.learn(9)
    duel.roll_fairly()
    duel.party.bond = bond
    worked = [int(made.action.entry) for made in proposals(duel, 50) if made.reason == "worked_answer"]
    assert bool(worked) == answers
    assert all(n % 2 and meets(duel.b.ward, n) for n in worked)


def test_bond_from_steps_is_capped_on_each_floor(arena):
    bonds = []
    for _ in range(50):
        arena.send(Wait())
        bonds.append(arena.party.bond)
    assert bonds[8::10] == [0, 1, 2, 2, 2]


def in_a_pinch():
    duel = Duel()
    duel.party.bond, duel.a.hp = 50, 30
    return duel, {"by": duel.b, "at": duel.a, "lucky": [Fraction(3, 10)]}


def test_they_may_take_a_blow_meant_for_the_master():
    duel, blow = in_a_pinch()
    assert Rescued("cover") in duel.cast(9, 40, **blow)
    assert (duel.a.hp, duel.ally.hp) == (30, 60)


def test_they_may_raise_the_master_out_of_turn():
    duel, blow = in_a_pinch()
    duel.learn(4)
    duel.a.hp = 31
    events = duel.cast(9, 40, **blow)
    assert (Rescued("heal") in events, Raised(0) in events) == (True, True)
    assert (duel.a.hp, duel.ally.mp, duel.game.actor) == (50, 200 - 65, duel.b_ally)


def test_bond_brings_more_rescues():
    def rescues(bond):
        arena = Arena(alone_chance=0)
        arena.roll_fairly()
        arena.add("wolf", ability=1)
        events = arena.send(Move("right"))
        while arena.run.battle.round <= 200:
            arena.party.master.hp, arena.party.apprentice.hp, arena.party.bond = 20, 100, bond
            events += arena.send(Guard())
        return len(of(Rescued, events))

    assert rescues(0) == 0
    assert rescues(25) == pytest.approx(0.15 * 200, abs=15)
    assert rescues(100) == pytest.approx(0.6 * 200, abs=22)


def test_while_the_master_is_down_the_player_commands_the_apprentice():
    duel = Duel()
    duel.party.mood = 0
    duel.cast(9, 100, at=duel.a, lucky=[Fraction(3, 5)])
    assert (duel.game.actor, duel.run.battle.proposal) == (duel.ally, None)
    assert not of(ProposalDeclined, duel.send(Flee()))


@pytest.mark.parametrize(
    ("status", "helps"),
    [
        (None, True),
        ("blind", True),
        *((name, False) for name in ("tempted", "confused", "terrified", "asleep", "stunned")),
    ],
)
def test_an_apprentice_who_is_not_in_their_right_mind_neither_covers_nor_heals(status, helps):
    duel = Duel(rescue_chance=1)
    duel.until(duel.b)
    duel.party.items["potion"], duel.party.bond, duel.a.hp = 1, 100, 20
    if status:
        duel.give(duel.ally, status, source=duel.b.id)
    assert [event.how for event in of(Rescued, duel.struggle(0, 0, by=duel.b, at=duel.a))] == [
        "cover"
    ] * helps
    duel.run.battle.helped_this_round = False
    events = duel.act(duel.b_ally, UseItem("pebble", duel.b_ally.id))
    assert [event.how for event in of(Rescued, events)] == ["heal"] * helps
