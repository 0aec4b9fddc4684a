"""The three phases of the last boss's game. What it shares with the others is in `test_boss_games.py`."""

from fractions import Fraction as F

import pytest

from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.engine.natures import favoured_integers, game_of
from integer_spell.rules.mechanics.diagonal import OWN_ENDINGS
from integer_spell.rules.state.commands import Flee, Guard, Struggle, Wish
from integer_spell.rules.state.events.battle import Countered, PhaseBegan
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.proving import focus_for
from integer_spell.rules.theorems.wishes import wishes_open
from tests.support.arena import hp_changes, of
from tests.support.skirmish import HALF_FOCUS, foe, move, nature
from tests.support.theorems import Study, fired, theorem

SPELL, FEINT = (
    move("spell", effect="damage", weight=10**6),
    move("bolster", gives="cold_resistance", weight=1),
)
ENDS_IN_7, THREE_DIGITS = theorem("ends_with 7", amount=F(3, 2)), theorem("digit_count 3", amount=F(3, 2))


def diagonal(*theorems, phase=1, moves=(FEINT,), **options):
    game = nature("diagonal", kind="game", amount=F(1, 2), amount2=F(1), share=F(5, 2))
    fight = Study(*theorems, foes=[foe(*moves, nature=game, kind="boss", hp=9000, phases=3)], **options)
    if phase > 1:
        fight.foe.hp = 3000 * (4 - phase)
        assert of(PhaseBegan, fight.next_round())
    return fight


def listing(fight):
    game = game_of(fight.game, fight.foe)
    return game.mechanic.table(game)


def dealt(fight, integer, strength=HALF_FOCUS):
    before = fight.foe.hp
    fight.cast(integer, strength)
    return before - fight.foe.hp


def harm(fight):
    """As the intent shows it, and as it then comes."""
    shown, heroes = fight.threat().harm, fight.party.heroes
    before = sum(hero.hp for hero in heroes)
    fight.next_round()
    return shown, before - sum(hero.hp for hero in heroes)


@pytest.mark.parametrize("seed", range(4))
def test_at_first_its_spells_meet_the_theorems_and_are_multiplied_as_shown(seed):
    fight = diagonal(ENDS_IN_7, THREE_DIGITS, moves=(SPELL, FEINT), seed=seed)
    integer = fight.foe.intent.integer
    assert (integer % 10, len(str(integer)), fight.threat().multiplier) == (7, 3, F(9, 4))
    assert harm(fight) == (23, 23)


def test_the_multiplier_has_a_cap():
    fight = diagonal(theorem("prime", amount=4), theorem("digit_count 3", amount=4), moves=(SPELL, FEINT))
    assert harm(fight) == (25, 25)


def test_it_uses_a_legacy_too():
    fight = diagonal(others=[theorem("ends_with 63", amount=1)], moves=(SPELL, FEINT), begin=False)
    fight.party.legacy = Theorem("ends_with", 63, boost=80, author="Milo")
    fight.begin()
    assert (fight.foe.intent.integer % 100, harm(fight)) == (63, (18, 18))


def test_it_passes_over_theorems_that_would_heal_or_that_ask_about_the_moment():
    fight = diagonal(theorem("even"), theorem("quick"), ENDS_IN_7, moves=(SPELL, FEINT))
    assert (fight.foe.intent.integer % 10, harm(fight)) == (7, (15, 15))


@pytest.mark.parametrize(("theorems", "phase"), [((), 1), ((ENDS_IN_7,), 2), ((ENDS_IN_7,), 3)])
def test_with_no_theorems_or_in_a_later_phase_its_spell_is_plain(theorems, phase):
    fight = diagonal(*theorems, phase=phase)
    fight.intend(27)
    assert harm(fight) == (10, 10)


def test_a_borrowed_spell_can_be_countered():
    fight = diagonal(ENDS_IN_7, THREE_DIGITS, moves=(SPELL, FEINT))
    assert of(Countered, fight.cast(fight.threat().answer))


@pytest.mark.parametrize(("phase", "listed"), [(1, 10), (2, 10), (3, 0)])
def test_a_listed_ending_does_half_and_at_last_nothing(phase, listed):
    fight = diagonal(phase=phase)
    assert [dealt(fight, n) for n in (35, 135, 235, 55, 46)] == [20, listed, listed, listed, 20]


def test_the_endings_of_earlier_phases_stay_listed():
    fight = diagonal(phase=2)
    fight.foe.hp = 3001
    assert of(PhaseBegan, fight.cast(35))
    assert (listing(fight).seen, listing(fight).next_row, dealt(fight, 135)) == (OWN_ENDINGS | {35}, 3, 0)


def test_at_last_neither_a_struggle_nor_a_weak_spell_hurts():
    fight = diagonal(phase=3)
    assert dealt(fight, 35, HALF_FOCUS - 1) == 0
    assert not any(hp_changes(fight.send(Struggle(fight.foe.id))))


def test_an_echo_is_as_fresh_as_its_spell():
    fight = diagonal(theorem(reward="echo", amount=F(1, 2)), phase=3)
    assert [dealt(fight, 35), dealt(fight, 45, 10), dealt(fight, 45), dealt(fight, 145)] == [30, 0, 30, 0]


def test_at_last_it_fills_the_marked_row_after_each_turn_but_spares_a_chant():
    fight = diagonal(phase=3)
    row, before = listing(fight).next_row, fight.foe.hp
    chanted = 100 + 10 * row + (row + 1) % 10
    fight.cast(chanted, 50)
    fight.idle()
    assert listing(fight).seen >= set(range(10 * row, 10 * row + 10))
    assert listing(fight).next_row != row
    assert before - fight.foe.hp == 50


def test_it_starts_a_clean_table_before_the_endings_run_out():
    fight, left = diagonal(phase=3), []
    for _ in range(14):
        fight.master.mp = 200
        left.append(100 - len(listing(fight).seen))
        assert dealt(fight, favoured_integers(fight.game, fight.foe)[0]) == 20
        fight.next_round()
    assert min(left) >= 10 and left != sorted(left, reverse=True)


def test_then_it_silences_each_theorem_in_turn_for_a_whole_round():
    fight, rounds = diagonal(ENDS_IN_7, THREE_DIGITS, phase=2).study(117, 127, 137, 147), []
    for integers in ((117, 127), (137, 147)):
        told = forecast(fight.game, fight.master, fight.spell(integers[0]), fight.foe).amount
        first, second = (fight.cast(n) for n in integers)
        assert fired(first) == fired(second) and hp_changes(first, "spell") == [-told] == [-30]
        rounds += fired(first)
    assert sorted(rounds) == ["digit_count", "ends_with"]


@pytest.mark.parametrize("phase", [1, 3])
def test_nothing_is_silenced_in_another_phase(phase):
    assert fired(diagonal(ENDS_IN_7, THREE_DIGITS, phase=phase).cast(137)) == ["ends_with", "digit_count"]


@pytest.mark.parametrize(("phase", "is_heard"), [(1, True), (2, False)])
def test_silence_reaches_guards_focus_and_the_apprentices_sums(phase, is_heard):
    guarding = diagonal(theorem("guard", "refund", 1), phase=phase)
    assert bool(fired(guarding.send(Guard()))) == is_heard
    fight = diagonal(theorem("prime", "focus"), phase=phase)
    assert (Wish("theorem", "prime") in wishes_open(fight.game)) == is_heard
    assert focus_for(fight.game, fight.master, 37) == (80 if is_heard else 40)


def test_a_theorem_that_counts_the_others_can_be_silenced_too():
    fight = diagonal(theorem("crowded 1"), ENDS_IN_7, phase=2)
    assert fight.run.battle.round == 2 and fired(fight.cast(37)) == ["ends_with"]


def test_a_spell_too_weak_to_play_is_listed_all_the_same():
    fight = diagonal()
    assert dealt(fight, 35, 10) == 5
    assert dealt(fight, 135) == HALF_FOCUS // 2


def test_so_is_a_weak_even_spell_that_a_theorem_turns_against_it():
    fight = diagonal(theorem("even", "goldbach", F(1, 2)))
    fight.cast(58, 10)
    assert 58 in listing(fight).seen


def test_fled_from_it_starts_over():
    fight = diagonal(phase=3)
    dealt(fight, 35)
    boss = fight.foe
    fight.send(Flee())
    assert (boss.hp, boss.phase) == (boss.max_hp, 1)
    game = game_of(fight.game, boss)
    assert game.mechanic.table(game).seen == OWN_ENDINGS
