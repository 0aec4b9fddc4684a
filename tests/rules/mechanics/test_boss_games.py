"""What every boss's game shares, and then each one's own rule."""

from fractions import Fraction as F
from itertools import pairwise

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.rules.battle.forecast import enough_strength, forecast, spoils_chant
from integer_spell.rules.engine.natures import favoured_integers, game_of, verdict_on
from integer_spell.rules.mechanics.diagonal import Listing
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.state.commands import Struggle
from integer_spell.rules.state.events.battle import GameSolved, PhaseBegan, TurnLost
from integer_spell.rules.state.events.magic import SpellCast
from tests.support.arena import hp_changes, of
from tests.support.skirmish import HALF_FOCUS, Skirmish, foe, nature
from tests.support.theorems import Study, idler, theorem

# What a game shows, and an even integer that solves it.
SOLVED = {
    "archive": ((1, 3), 44),
    "clock": ((2, 6), 28),
    "halos": ((7, 11), 154),
    "shell": ((15, 29), 44),
    "reflection": ((), 242),
    "heads": ((12,), 44),
    "diagonal": (Listing().numbers, 46),
}
GAMES = [name for name, mechanic in MECHANICS.items() if mechanic.kind == "game"]


def boss(name, *numbers, **options):
    gives = "stunned" if name == "heads" else ""
    row = nature(name, kind="game", amount=F(1, 2), amount2=F(2), share=F(1, 2), gives=gives)
    fight = Skirmish(foe(nature=row, kind="boss", hp=900, phases=3), **options)
    if numbers:
        show(fight, *numbers)
    return fight


def show(fight, *numbers):
    fight.foe.hold(replace(game_of(fight.game, fight.foe).held, rolled=(1, *numbers)))


def shown(fight):
    active = game_of(fight.game, fight.foe)
    return active.mechanic.numbers(active)


def dealt(fight, integer, strength=HALF_FOCUS):
    before = fight.foe.hp
    fight.cast(integer, strength)
    return before - fight.foe.hp


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("name", GAMES)
def test_a_solution_damages_whatever_its_parity_and_is_forecast(name, sign):
    numbers, solution = SOLVED[name]
    fight = boss(name, *numbers).study(sign * solution)
    told = forecast(fight.game, fight.master, fight.spell(sign * solution), fight.foe)
    events = fight.cast(sign * solution)
    assert of(GameSolved, events) == [GameSolved(fight.foe.id, sign * solution)]
    assert (hp_changes(events), told.change.change, told.doubt) == ([-40], -40, None)


@pytest.mark.parametrize("name", GAMES)
def test_below_half_focus_a_spell_does_not_play(name):
    numbers, solution = SOLVED[name]
    fight = boss(name, *numbers)
    fight.foe.hp = 800
    assert (dealt(fight, solution, HALF_FOCUS - 1), fight.master.hp) == (-19, 100)
    # The Diagonal alone takes note of it.
    assert (shown(fight) == numbers) == (name != "diagonal")


@pytest.mark.parametrize("name", GAMES)
def test_no_integer_solves_a_boss_twice_even_as_its_negative_or_in_a_later_phase(name):
    numbers, solution = SOLVED[name]
    fight = boss(name, *numbers)
    fight.foe.hp = 601
    assert of(PhaseBegan, fight.cast(solution))
    for again in (solution, -solution):
        show(fight, *numbers)
        assert not of(GameSolved, fight.cast(again))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_can_always_be_solved_and_a_rewind_deals_it_alike(name):
    fight, seen = boss(name, seed=3), []
    for _ in range(2):
        seen.append([])
        for _ in range(4):
            fight.master.hp = 100
            seen[-1].append(shown(fight))
            assert of(GameSolved, fight.cast(favoured_integers(fight.game, fight.foe)[0]))
            fight.next_round()
        fight.cast(6, 1, at=fight.game.actor)
        fight.master.mp = 200
    assert seen[0] == seen[1]


@pytest.mark.parametrize("integer", [0, LOWEST, HIGHEST, 10**18 + 99])
@pytest.mark.parametrize("name", GAMES)
def test_any_integer_can_be_played(name, integer):
    fight = boss(name)
    for _ in range(3):
        fight.cast(integer)
        assert all(LOWEST <= n <= HIGHEST for n in favoured_integers(fight.game, fight.foe))


@pytest.mark.parametrize("name", ["clock", "shell", "reflection", "heads"])
def test_a_solved_boss_lies_open_until_its_turn_is_over(name):
    numbers, solution = SOLVED[name]
    fight = boss(name, *numbers)
    assert [dealt(fight, 9, 10), dealt(fight, 9, 10)] == [5, 5]
    assert [dealt(fight, solution), dealt(fight, 9, 10), dealt(fight, 9, 10)] == [40, 10, 5]


def test_enough_strength_for_an_even_solution_is_not_what_would_heal_the_boss():
    fight = boss("shell", 15, 29).study(44)
    fight.foe.hp = 890
    assert enough_strength(fight.game, fight.master, fight.spell(44), fight.foe) == 145


def test_a_quick_spell_can_spoil_the_partners_chant():
    fight = boss("shell", 15, 29)
    fight.cast(44, 50)

    def spoiled(strength):
        return spoils_chant(fight.game, fight.apprentice, fight.spell(9, strength), fight.foe)

    assert [spoiled(strength) for strength in (19, 20, 40, 41)] == [None, fight.master, fight.master, None]
    assert not of(GameSolved, fight.cast(9, 20))


def test_the_archivist_files_last_digits_and_keeps_three():
    fight = boss("archive", 1)
    assert [(dealt(fight, n), shown(fight)) for n in (35, 519, 77, 25, 33)] == [
        (40, (1, 5)), (10, (1, 5, 9)), (40, (5, 9, 7)), (10, (9, 7, 5)), (40, (7, 5, 3)),
    ]  # fmt: skip


def test_the_horologists_hand_moves_by_the_remainder_and_strikes_past_twelve():
    fight = boss("clock", 2, 6)
    played = [(hp_changes(fight.cast(n), "clock"), shown(fight)) for n in (15, 24, 33)]
    assert played == [([], (5, 6)), ([], (5, 6)), ([-5], (2, 6))]
    fight.cast(28)
    assert shown(fight)[0] == 6 != shown(fight)[1]


def test_the_horologist_never_sets_the_same_step_twice_running():
    fight, steps = boss("clock", 2, 6), []
    for turn in range(1, 25):
        hand, mark = shown(fight)
        steps.append((mark - hand) % 12)
        for unit in (fight.foe, *fight.party.pair):
            unit.hp, unit.mp = unit.max_hp, unit.max_mp
        fight.cast(12 * turn + steps[-1])
    assert all(one != other for one, other in pairwise(steps))


def test_each_of_the_seraphs_halos_is_a_shield_and_a_blow():
    fight = boss("halos", 3, 5, 7)
    assert (fight.threat().harm, dealt(fight, 121, 40), shown(fight)) == (30, 5, (3, 5, 7))
    events = fight.cast(15)
    assert (hp_changes(events, "spell"), hp_changes(events, "struggle")) == ([-10], [-10])
    assert len(shown(fight)) == 2 and set(shown(fight)) & {3, 5, 7} == {7}


def test_the_nautilus_shows_the_last_two_integers():
    fight = boss("shell", 15, 29)
    assert [(dealt(fight, n), shown(fight)) for n in (-9, 38)] == [(10, (29, 9)), (40, (9, 38))]


@pytest.mark.parametrize(("integer", "back"), [(15, 51), (-120, -21), (33, 33), (121, None)])
def test_the_count_casts_back_all_but_a_long_palindrome(integer, back):
    fight = boss("reflection")
    casts = [(e.caster, e.target, e.integer, e.strength) for e in of(SpellCast, fight.cast(integer))[1:]]
    assert casts == ([(fight.foe.id, fight.master.id, back, 10)] if back else [])
    assert fight.master.hp == (90 if back else 100)


def test_the_drakes_heads_are_bits_and_each_bites():
    fight = boss("heads", 0b10110)
    assert fight.threat().harm == 30
    fight.cast(0b10110)
    assert shown(fight) == (0b10110,)
    assert (hp_changes(fight.cast(0b100111), "struggle"), shown(fight)) == ([-20], (0b10001,))
    assert verdict_on(fight.game, fight.foe, 0b110001) == "good"
    fight.cast(0b110001)
    assert shown(fight) == (0,)
    assert of(TurnLost, fight.send(Struggle(fight.foe.id))) and shown(fight) != (0,)


def test_the_archivist_cuts_the_echo_of_a_wrong_answer_but_not_of_a_right_one():
    game = nature("archive", kind="game", amount=F(1, 2), amount2=F(2))
    fight = Study(theorem(reward="echo", amount=F(1, 2)), foes=[idler(nature=game, kind="boss")])
    show(fight, 1, 3)
    assert [hp_changes(fight.cast(49)) for _ in range(2)] == [[-40, -10], [-10, -5]]
