"""What the apprentice thinks of doing, when they judge by forecast."""

from fractions import Fraction as F

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.battle.forecast import heroes_felled
from integer_spell.rules.battle.ideas import ideas
from integer_spell.rules.battle.judgement import is_safe
from integer_spell.rules.battle.proposals import propose
from integer_spell.rules.engine.feelings import acts_alone
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.state.commands import Cast, Guard, Struggle
from integer_spell.rules.state.events.battle import Chained, Countered, GameSolved
from integer_spell.rules.state.events.party import ProposalDeclined
from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.units import APPRENTICE, MASTER, Held, Intent
from tests.support.arena import of
from tests.support.powers import set_ward
from tests.support.skirmish import FOCUS, HALF_FOCUS, Skirmish, foe, move, nature
from tests.support.theorems import Study, idler, theorem

SHELL = nature("shell", kind="game", amount=F(1, 4), amount2=F(2))


def thoughts(fight):
    """Their ideas by reason, once it is their turn."""
    if fight.game.actor is fight.master:
        fight.idle()
    found = ideas(fight.game, fight.apprentice)
    return {idea.reason: idea.action for idea in found if is_safe(fight.game, fight.apprentice, idea.action)}


@pytest.mark.parametrize(("against", "answer", "strength"), [(37, 63, FOCUS), (12, 88, HALF_FOCUS)])
def test_they_counter_and_as_weakly_as_they_may_if_that_heals(against, answer, strength):
    fight = Skirmish()
    fight.intend(against)
    counter = thoughts(fight)["counter"]
    assert (counter.entry, counter.strength) == (str(answer), strength)
    assert of(Countered, fight.send(counter))


def test_but_not_without_the_mp_for_half_focus():
    fight = Skirmish()
    fight.intend(37)
    fight.apprentice.mp = 21
    assert "counter" not in thoughts(fight)


@pytest.mark.parametrize(
    ("size", "hps", "guards"),
    [(2, (100, 99), True), (1, (100, 99), False), (1, (100, 20), True), (2, (99, 100), False)],
)
def test_they_guard_against_a_heavy_or_grave_blow_that_is_aimed_at_them(size, hps, guards):
    fight = Skirmish(foe(move(size=F(size), aim="weakest")), begin=False)
    fight.master.hp, fight.apprentice.hp = hps
    fight.begin()
    assert thoughts(fight).get("heavy_blow") == (Guard() if guards else None)


def test_they_mostly_propose_the_counter_to_a_chant():
    fight = Skirmish()
    fight.intend(37, 30)
    fight.roll_fairly()
    assert sum(propose(fight.game, fight.apprentice).tactic == "counter" for _ in range(40)) >= 28


@pytest.mark.parametrize(
    ("hp", "mp", "reason", "strength"),
    [(15, 200, "finish", 29), (40, 200, "chant", 79), (40, 80, "trusted_spell", FOCUS)],
)
def test_they_size_a_spell_to_kill_through_a_known_resistance_if_they_can_pay(hp, mp, reason, strength):
    fight = Skirmish(foe(move("guard"), hp=hp, light=F(1, 2), ability=1), begin=False).study(15)
    fight.apprentice.mp = mp
    fight.begin()
    assert thoughts(fight)[reason].strength == strength


@pytest.mark.parametrize("light", [F(0), F(1, 2)])
def test_against_an_untried_resistance_they_keep_to_their_focus(light):
    fight = Skirmish(foe(hp=15, light=light))
    fight.learn(15)
    assert thoughts(fight)["finish"].strength == FOCUS


def test_they_pick_the_spell_that_a_known_weakness_favours():
    fight = Skirmish(foe(hp=1000, dark=F(-1, 2))).study(15, -15)
    assert thoughts(fight)["weakness"].entry == "-15"


@pytest.mark.parametrize(("bond", "solves"), [(29, False), (30, True)])
def test_with_enough_bond_they_work_out_a_game(bond, solves):
    fight = Skirmish(foe(nature=SHELL, hp=900)).study(15)
    fight.party.bond = bond
    solution = thoughts(fight).get("solution")
    assert bool(solution and of(GameSolved, fight.send(solution))) == solves


def test_they_leave_the_game_as_the_masters_chant_needs_it():
    fight = Skirmish(foe(nature=SHELL, hp=900)).study(15)
    fight.party.bond = 100
    fight.intend(37)
    assert {"solution", "counter"} <= {idea.reason for idea in ideas(fight.game, fight.apprentice)}
    active = fight.game.powers.mechanic_of["shell"]
    fight.cast(sum(active.numbers(game_of(fight.game, fight.foe))), 50)
    assert not {"solution", "counter"} & set(thoughts(fight))


@pytest.mark.parametrize(
    ("row", "master_hp", "apprentice_hp"),
    [
        (nature("burst", amount=F(5)), 50, 100),
        (nature("thorns", amount=F(5)), 100, 50),
    ],
    ids=["burst", "thorns"],
)
def test_nothing_that_they_think_of_would_fell_one_of_the_pair(row, master_hp, apprentice_hp):
    fight = Skirmish(foe(nature=row, hp=1)).study(15)
    fight.party.items["bomb"] = 1
    fight.idle()
    harmful = [idea.action for idea in ideas(fight.game, fight.apprentice) if idea.reason == "finish"]
    assert set(map(type, harmful)) == {Cast, Struggle}
    assert all(is_safe(fight.game, fight.apprentice, action) for action in harmful)
    fight.master.hp, fight.apprentice.hp = master_hp, apprentice_hp
    assert not any(is_safe(fight.game, fight.apprentice, action) for action in harmful)


def test_who_an_action_would_fell_is_told_by_what_is_known():
    fight = Skirmish(foe(nature=nature("spite", "square", amount=F(1))))
    fight.master.hp = fight.apprentice.hp = 20

    def felled(*arguments, **options):
        return heroes_felled(fight.game, fight.master, fight.spell(*arguments, **options))

    assert (felled(15, at=fight.apprentice), felled(14, at=fight.apprentice)) == ([fight.apprentice], [])
    assert felled(9) == []
    fight.study()
    assert (felled(9), felled(9, 19), felled(15)) == ([fight.master], [], [])
    assert heroes_felled(fight.game, fight.master, Struggle(fight.apprentice.id)) == [fight.apprentice]


def test_an_even_solution_is_never_proposed_too_weak_to_play():
    fight = Skirmish(foe(nature=nature("shell", kind="game", amount=F(1, 4), amount2=F(2)), kind="boss"))
    fight.study(9).party.bond = 100
    fight.foe.hp, fight.foe.powers = 2, (Held("shell", rolled=(1, 10, 14)),)
    spells = [idea.action for idea in ideas(fight.game, fight.apprentice) if idea.reason == "solution"]
    assert [(cast.entry, cast.strength) for cast in spells] == [("24", HALF_FOCUS)]


def test_a_heal_is_never_proposed_as_a_chant():
    fight = Skirmish().study(4)
    fight.master.hp = 1
    heals = [idea.action for idea in ideas(fight.game, fight.apprentice) if idea.tactic == "heal"]
    assert [cast.strength for cast in heals] == [FOCUS]


def test_they_stake_no_chant_on_a_spell_that_may_miss():
    fight = Skirmish(foe(move(), hp=FOCUS + 20)).study(9)
    assert thoughts(fight)["chant"].strength > FOCUS
    fight.apprentice.hold(Held("blind", turns=3))
    assert max(each.strength for each in thoughts(fight).values() if isinstance(each, Cast)) <= FOCUS


def test_they_do_not_counter_a_foe_that_they_can_fell():
    fight = Skirmish().study(9)
    fight.intend(12)
    assert "counter" in thoughts(fight)
    fight.foe.hp = 5
    assert "counter" not in thoughts(fight)


def test_they_seldom_think_of_a_struggle_while_they_have_mp():
    fight = Skirmish().study(9)

    def weight():
        return next(idea.weight for idea in ideas(fight.game, fight.apprentice) if idea.reason == "save_mp")

    with_mp, fight.apprentice.mp = weight(), 0
    assert weight() == 16 * with_mp


@pytest.mark.parametrize(("entry", "is_slight"), [("9", False), ("21", True)])
def test_their_own_spell_at_another_strength_is_no_slight(entry, is_slight):
    fight = Skirmish().study(9)
    fight.idle()
    fight.run.battle.proposal = Proposal(Cast(5, fight.foe.id, entry="9"), "attack", "trusted_spell", "duel")
    assert bool(of(ProposalDeclined, fight.send(Cast(7, fight.foe.id, entry=entry)))) == is_slight


@pytest.mark.parametrize(("mood", "may"), [(49, True), (50, False)])
def test_a_willing_apprentice_never_acts_alone(mood, may):
    fight = Skirmish(willing_mood=50, alone_chance=F(1))
    fight.run.party.mood = mood
    fight.roll_fairly()
    assert any(acts_alone(fight.game) for _ in range(60)) == may


def test_of_two_foes_much_alike_they_attack_the_one_that_is_about_to_strike():
    fight = Skirmish(foe(move("guard"), hp=90), foe()).study(9)
    (idea,) = (each for each in ideas(fight.game, fight.apprentice) if each.tactic == "attack")
    assert idea.action.target == fight.foes[1].id


@pytest.mark.parametrize(("blow", "tactics"), [(59, {"experiment"}), (60, {"heal"}), (100, set())])
def test_before_a_blow_that_would_fell_the_master_they_heal_if_that_helps_and_try_nothing_new(blow, tactics):
    fight = Skirmish().study(9, 4)
    fight.master.hp, fight.foe.intent = 60, Intent("blow", "foe0_0", fight.master.id, blow)
    assert {each.tactic for each in ideas(fight.game, fight.apprentice)} & {"heal", "experiment"} == tactics


@pytest.mark.parametrize(("when", "strength"), [("quick", FOCUS), ("always", 50)])
def test_they_give_up_no_theorem_for_a_chant(when, strength):
    fight = Study(theorem(when), foes=[idler(hp=100)]).study(9)
    fight.idle()
    (spell,) = [idea.action for idea in ideas(fight.game, fight.apprentice) if idea.tactic == "attack"]
    assert spell.strength == strength


@pytest.mark.parametrize(("same_patient", "is_slight"), [(True, False), (False, True)])
def test_healing_their_patient_in_another_way_is_no_slight(same_patient, is_slight):
    fight = Skirmish().study(4, 14)
    fight.idle()
    fight.run.battle.proposal = Proposal(Cast(5, fight.master.id, entry="4"), "heal", "mend", "hurt")
    patient = fight.master if same_patient else fight.apprentice
    assert bool(of(ProposalDeclined, fight.cast(14, at=patient))) == is_slight


@pytest.mark.parametrize(("depth", "first"), [(LESSON_DEPTH, MASTER), (1, APPRENTICE)])
def test_a_quick_apprentice_waits_for_the_master_in_the_lesson_alone(depth, first):
    fight = Skirmish(begin=False, depth=depth, plain_lessons=True)
    fight.apprentice.ability = 2 * fight.master.ability
    fight.begin()
    assert fight.run.battle.order[0] == first


@pytest.mark.parametrize(("reward", "strength"), [("times", 9), ("spread", FOCUS)])
def test_a_spell_that_spreads_is_not_cut_down_to_what_its_target_needs(reward, strength):
    fight = Study(theorem(reward=reward, amount=1), foes=(idler(hp=9), idler())).study(9)
    assert thoughts(fight)["finish"].strength == strength


@pytest.mark.parametrize(("reward", "guards"), [("times", True), ("spread", False)])
def test_they_do_not_guard_against_one_that_their_spell_would_fell_with_another(reward, guards):
    brute = foe(move(size=F(2), aim="weakest"), hp=30)
    fight = Study(theorem(reward=reward, amount=1), foes=(idler(hp=1), brute), begin=False).study(9)
    fight.apprentice.hp -= 1
    fight.begin()
    assert ("heavy_blow" in thoughts(fight)) == guards


@pytest.mark.parametrize(("depth", "reasons"), [(LESSON_DEPTH, set()), (1, {"chant", "curious"})])
def test_they_propose_no_chant_or_experiment_in_the_lesson(depth, reasons):
    fight = Skirmish(foe(move("guard"), hp=60), depth=depth, plain_lessons=True).study(9)
    assert {"chant", "curious"} & set(thoughts(fight)) == reasons


@pytest.mark.parametrize("cracks", [True, False])
def test_whatever_the_bond_they_read_a_cracked_wards_answer(cracks):
    fight = Skirmish(wards_crack=cracks).study(9)
    set_ward(fight.foe, parse_requirement("between 40 60"))
    fight.cast(9)
    assert getattr(thoughts(fight).get("worked_answer"), "entry", None) == ("41" if cracks else None)


@pytest.mark.parametrize(("entry", "is_slight"), [("25", False), ("21", True)])
def test_a_spell_that_meets_more_theorems_than_theirs_is_no_slight(entry, is_slight):
    fight = Study(theorem("square"))
    fight.idle()
    fight.run.battle.proposal = Proposal(Cast(5, fight.foe.id, entry="15"), "attack", "trusted_spell", "duel")
    assert bool(of(ProposalDeclined, fight.send(Cast(5, fight.foe.id, entry=entry)))) == is_slight


@pytest.mark.parametrize(("hp", "experiments"), [(10, False), (1000, True)])
def test_they_try_no_new_integer_while_they_can_fell_a_foe(hp, experiments):
    assert ("curious" in thoughts(Skirmish(foe(hp=hp)).study(9))) == experiments


@pytest.mark.parametrize(("hp", "braces"), [(100, False), (30, True)])
def test_they_think_of_a_guard_against_nothing_only_when_hurt(hp, braces):
    fight = Skirmish(idler()).study(9)
    fight.apprentice.hp = hp
    assert ("brace" in thoughts(fight)) == braces


@pytest.mark.parametrize(("opener", "is_slight"), [(9, False), (None, True)])
def test_an_order_that_finishes_a_chain_is_no_slight(opener, is_slight):
    fight = Skirmish(idler(hp=500)).study(9)
    fight.cast(opener) if opener else fight.idle()
    fight.run.battle.proposal = Proposal(Cast(5, fight.foe.id, entry="9"), "attack", "trusted_spell", "duel")
    events = fight.send(Struggle(fight.foe.id))
    assert (bool(of(Chained, events)), bool(of(ProposalDeclined, events))) == (not is_slight, is_slight)
