"""What monsters announce, and that they then do it."""

from fractions import Fraction as F
from itertools import count, islice

import pytest

from integer_spell.arithmetic.conditions import meets
from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.battle.intended_integers import intended_integer
from integer_spell.rules.engine.counters import announced_integer
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Flee, Guard
from integer_spell.rules.state.events.battle import (
    Guarded,
    Intended,
    MoveMade,
    Rewound,
    TurnLost,
    TurnStarted,
    UnitJoined,
)
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.run import Setup
from integer_spell.rules.tables.rows import MoveRow
from tests.support.arena import hp_changes, of
from tests.support.powers import give
from tests.support.skirmish import Skirmish, foe, move

TAP = move(size=F(1, 10))
# So much likelier that it is drawn whenever it may be.
SURE = 10**9
MANY = [move(size=F(n, 10)) for n in range(1, 9)]


def drawn(fight, rounds):
    """The place in the foe's list of each move that it intends."""
    moves = [fight.foe.intent.move]
    for _ in range(rounds - 1):
        fight.next_round()
        moves.append(fight.foe.intent.move)
    return [int(name[-1]) for name in moves]


def test_each_is_shown_before_anyone_acts():
    fight = Skirmish(foe(move(size=F(5, 2))), foe(move("spell", effect="stun")))
    shown = of(Intended, fight.start[: fight.start.index(TurnStarted(fight.master.id))])
    assert [(event.unit, event.intent) for event in shown] == [(each.id, each.intent) for each in fight.foes]
    assert [(event.intent.kind, event.intent.size) for event in shown] == [("blow", 25), ("spell", 10)]
    assert not fight.run.book.known(shown[1].intent.integer)


def test_the_next_is_shown_as_soon_as_it_has_acted_and_is_what_it_then_does():
    fight = Skirmish(foe(*MANY, ability=99), foe(TAP))
    for _ in range(5):
        intent, events = fight.foe.intent, fight.next_round()
        at = events.index(MoveMade(fight.foe.id, intent))
        assert hp_changes(events[at:])[0] == -intent.size
        assert of((Intended, TurnStarted), events[at:])[0].unit == fight.foe.id


@pytest.mark.parametrize("size", [1, 2], ids=["quick", "chanted"])
def test_only_one_is_shown_after_a_move_even_if_that_felled_its_target(size):
    fight = Skirmish(foe(move("spell", effect="damage", size=F(size), when="opening", weight=SURE), *MANY))
    fight.game.unit(fight.foe.intent.target).hp = 1
    events = [event for _ in range(size) for event in fight.next_round()]
    assert of(Intended, events) == [Intended(fight.foe.id, fight.foe.intent)]
    assert fight.foe.intents_drawn == 2


def test_neither_looking_nor_the_dice_nor_a_rewind_draws_again():
    def told(seed, meddle):
        fight = Skirmish(foe(*MANY, move("spell", effect="damage")), seed=seed)
        if meddle:
            fight.roll_fairly()
            fight.party.mood = 100
            drawn(fight, 3)
            assert of(Rewound, fight.cast(6, 1, at=fight.game.actor))
            fight.threat()
        return [(fight.foe.intent, fight.next_round())[0] for _ in range(4)]

    assert told(1, meddle=True) == told(1, meddle=False) != told(2, meddle=False)


def test_nor_does_a_rewind_for_one_that_is_called_again():
    fight = Skirmish(foe(move("call", calls="foe1", when="opening", weight=SURE), TAP), foe(*MANY))
    seen = []
    for _ in range(2):
        seen.append([(fight.next_round(), fight.foes[2].intent)[1] for _ in range(4)])
        fight.cast(6, 1, at=fight.game.actor)
    assert seen[0] == seen[1]


def test_weights_decide_how_often():
    moves = foe(move(weight=30), move(weight=10), move(weight=0))
    first = [drawn(Skirmish(moves, seed=seed), 1)[0] for seed in range(80)]
    assert 50 <= first.count(0) <= 70 and 2 not in first


@pytest.mark.parametrize(
    ("columns", "order"),
    [
        ({"cooldown": 2}, [1, 0, 0, 1, 0, 0]),
        ({"when": "opening"}, [1, 0, 0]),
        ({"when": "later"}, [0, 1, 1]),
        ({"from_phase": 2}, [0, 0]),
    ],
)
def test_cooldowns_and_moments(columns, order):
    assert drawn(Skirmish(foe(TAP, TAP | {"weight": SURE} | columns)), len(order)) == order


@pytest.mark.parametrize(
    ("when", "hps", "allowed"),
    [
        ("hurt", (66, 100), True), ("hurt", (67, 1), False),
        ("ally_hurt", (100, 66), True), ("ally_hurt", (100, 67), False), ("ally_hurt", (100, 0), False),
        ("alone", (100, 0), True), ("alone", (100, 1), False),
        ("company", (100, 1), True), ("company", (100, 0), False),
    ],
)  # fmt: skip
def test_conditions(when, hps, allowed):
    fight = Skirmish(foe(TAP, move(when=when, weight=SURE)), foe())
    fight.foes[0].hp, fight.foes[1].hp = hps
    assert drawn(fight, 2)[1] == allowed


def test_it_intends_no_spell_that_it_cannot_pay_for():
    assert drawn(Skirmish(foe(TAP, move("spell", effect="damage", weight=SURE), mp=25)), 4) == [1, 1, 0, 0]


def test_only_one_of_a_band_has_a_spell_at_a_time():
    caster = foe(TAP, move("spell", effect="damage", weight=30), move("spell", effect="dark", size=F(3, 2)))
    fight, casters = Skirmish(caster, caster, caster), set()
    for _ in range(12):
        fight.master.hp = fight.apprentice.hp = 100
        announcing = [each.id for each in fight.foes if announced_integer(each) is not None]
        assert len(announcing) <= 1
        casters |= set(announcing)
        fight.next_round()
    assert len(casters) > 1


def test_aims():
    healer = foe(move("spell", effect="heal", aim="ally"))
    fight = Skirmish(foe(TAP | {"aim": "weakest"}), foe(TAP | {"aim": "chanter"}), healer)
    fight.apprentice.hp, fight.foe.hp = 50, 20
    fight.cast(9, 41, at=fight.foes[2])
    fight.idle()
    assert [each.intent.target for each in fight.foes] == [fight.apprentice.id, fight.master.id, fight.foe.id]


def test_a_move_whose_target_has_fallen_is_aimed_anew_and_is_otherwise_the_same():
    fight = Skirmish(foe(move(aim="weakest")))
    before = fight.foe.intent
    fight.master.hp = 1
    (aimed, *_) = of(Intended, fight.cast(9, 5, at=fight.master))
    assert (before.target, aimed.intent.target, aimed.intent.size) == (0, 1, before.size)


def test_a_call_a_bolster_and_a_guard():
    bolster = foe(move("bolster", gives="enraged", aim="ally"))
    fight = Skirmish(foe(move("call", calls="foe1")), bolster, foe(move("guard"), rank=2))
    events = fight.next_round()
    assert [event.unit.tag for event in of(UnitJoined, events)] == ["foe1"]
    assert fight.foes[3].intent.kind == "bolster"
    assert [bool(each.held("enraged")) for each in fight.foes[:3]] == [True, False, False]
    assert [event.unit for event in of(Guarded, events)] == [fight.foes[2].id]


def test_a_terrified_monster_loses_its_move_and_gains_no_guard():
    fight = Skirmish()
    give(fight.foe, "terrified")
    assert (fight.threat().hindrance, fight.threat().harm) == ("terrified", 0)
    events = fight.next_round()
    assert (hp_changes(events), of(Guarded, events)) == ([], [])
    assert of(TurnLost, events) == [TurnLost(fight.foe.id, "terrified")]


def test_a_heavy_blow_is_marked_and_a_guard_lessens_it_as_told():
    fight = Skirmish(foe(move(size=F(2), aim="weakest")), foe(move(size=F(19, 10))))
    assert [fight.threat(each).is_heavy for each in fight.foes] == [True, False]
    fight.send(Guard())
    assert fight.threat().harm == 16 == -hp_changes(fight.idle())[0]


@pytest.mark.parametrize("columns", [{"behaviour": "caster"}, {}])
def test_a_monster_with_spells_of_its_own_shows_nothing_and_never_chants(columns):
    fight = Skirmish(foe(spells=(9,), **columns))
    fight.dice.lucky = [F(1, 2)]
    assert (fight.foe.intent, fight.threat()) == (None, None)
    assert [event.integer for event in of(SpellCast, fight.next_round())] == [9]


def test_an_integer_is_drawn_for_each_fight():
    fight, integers = Skirmish(foe(move("spell", effect="damage", size=F(1, 10))), depth=12), set()
    for _ in range(6):
        integer = fight.foe.intent.integer
        fight.next_round()
        assert fight.foe.intent.integer == integer
        integers.add(integer)
        fight.send(Flee())
        fight.begin()
    assert len(integers) > 2


@pytest.mark.parametrize("dungeon", ["tower", "underground", "labyrinth"])
@pytest.mark.parametrize("effect", ["damage", "dark", "heal", "heat", "stun", "drowsiness"])
def test_it_is_one_of_the_smallest_dozen_and_at_first_of_the_smallest_three(dungeon, effect):
    game, _ = start_game(shipped_world(), Setup(seed=4, dungeon=dungeon))
    heals = effect == "heal"
    row = MoveRow(
        id="m", name_en="m", monster="m", kind="spell", effect=effect, aim="ally" if heals else "any"
    )
    candidates = islice(count(2 if heals else 3, 2), 5000)
    sizes = (n for n in candidates if n != 6 and meets(game.law.conditions.get(effect, ()), n))
    dozen = [-n if effect == "dark" else n for n in islice(sizes, 12)]

    def integers_at(depth):
        game.run.depth = depth
        return {intended_integer(game, row, game.dice) for _ in range(150)}

    deep = integers_at(30)
    assert all(effect in game.law.magic(n).effects for n in deep)
    if heals:
        # Those that would afflict the patient are left out.
        assert deep <= set(dozen) and not any("stun" in game.law.magic(n).traits for n in deep)
    elif dozen:
        assert (deep, integers_at(1)) == (set(dozen), set(dozen[:3]))


def test_a_fast_monster_never_moves_twice_before_the_pair_can_answer():
    fight = Skirmish(foe(ability=900), foe(ability=800))
    events = [*fight.start, *fight.next_round(), *fight.next_round(), *fight.next_round()]
    turns = [event.unit for event in events if isinstance(event, TurnStarted)]
    assert turns[:12] == [0, 1, 2, 3, 0, 2, 3, 1, 2, 3, 0, 1]
