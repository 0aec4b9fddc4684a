"""The order in which powers answer, the queue of deeds, and what must hold for every row."""

import ast
from fractions import Fraction as F
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import integer_spell
from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.bots.random_policy import RandomPolicy
from integer_spell.bots.simulator import shipped_world
from integer_spell.content.library import load_content
from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.bestiary import note_elements
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.deeds import ChangeHp
from integer_spell.rules.engine.heroes import hold_inscriptions
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import raise_ward
from integer_spell.rules.engine.mechanic import Mechanic
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.engine.questions import MOST_DEEDS
from integer_spell.rules.formula import Formula
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast, Flee
from integer_spell.rules.state.events.battle import Rewound
from integer_spell.rules.state.events.magic import HpChanged, SpellCast
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run, Setup
from integer_spell.rules.vocabulary import EFFECTS, ELEMENTS
from tests.support.arena import Duel, hp_changes, of
from tests.support.phases import start_battle
from tests.support.powers import give, power_row

encode = msgspec.json.encode
# With a row for each mechanic that no shipped row uses.
EXTRA = (
    power_row("dear", "tax", amount=F(3, 2)),
    power_row("egg", "hatch", turns=2, monster="ink_slime"),
)
ROWS = [*load_content().powers.values(), *EXTRA]


def test_the_rows_below_use_every_mechanic():
    assert {row.mechanic for row in ROWS} == set(MECHANICS)


@pytest.mark.parametrize("order", [1, -1])
def test_powers_answer_by_stage_kind_and_id_and_never_by_the_order_of_gaining(order):
    duel = Duel(ward="prime")
    for status in ("frozen", "frostbite", "burning", "poisoned", "dot")[::order]:
        duel.give(duel.b, status, amount=4)
    duel.give(duel.a, "burning")
    (hit,) = [event for event in of(HpChanged, duel.cast(57, 10)) if event.cause == "spell"]
    assert [factor.kind for factor in hit.formula.factors] == ["burning", "ward", "frozen"]
    ticks = [event.cause for event in of(HpChanged, duel.until(duel.b)) if event.unit == duel.b.id]
    assert ticks == ["dot", "poisoned", "burning", "frostbite"]


def test_a_price_is_rounded_once_and_is_what_is_checked_paid_and_offered():
    duel = Duel(powers=[power_row(name, "tax", amount=F(3, 2)) for name in ("dear", "dearer")])
    duel.give(duel.a, "dear")
    duel.give(duel.a, "dearer")
    duel.a.mp = 25
    assert strongest_affordable(duel.game, duel.a, ad_lib=True) == 10
    assert duel.refusal(Cast(11, duel.b.id, entry="9")) == "not_enough_mp"
    assert (of(SpellCast, duel.cast(9, 10))[0].cost, duel.a.mp) == (25, 0)


def test_a_discount_lets_a_spell_be_stronger_than_the_casters_mp():
    duel = Duel(powers=[power_row("cheap", "tax", amount=F(1, 4))])
    duel.give(duel.a, "cheap")
    assert strongest_affordable(duel.game, duel.a, ad_lib=False) == 800


class Thorns(Mechanic):
    def on_hit(self, active, hit):
        for unit in active.context.units:
            yield ChangeHp(Hit("dot", unit, Formula(1)))


def thorny(monkeypatch, count):
    monkeypatch.setitem(MECHANICS, "thorns", Thorns())
    rows = [power_row(f"thorns{number}", "thorns") for number in range(count)]
    duel = Duel(powers=rows)
    for unit in duel.game.units:
        unit.hp = unit.max_hp = 10**6
    return duel, [row.id for row in rows]


def test_a_power_never_reacts_to_what_it_caused(monkeypatch):
    duel, (thorns,) = thorny(monkeypatch, 1)
    duel.give(duel.b, thorns)
    assert hp_changes(duel.cast(9, 10)) == [-1, -1, -1, -1, -10]


def test_reactions_that_set_each_other_off_are_cut_short(monkeypatch):
    duel, names = thorny(monkeypatch, 3)
    for unit in duel.game.units:
        for name in names:
            duel.give(unit, name)
    assert len(hp_changes(duel.cast(9, 10), "dot")) == len(names) * MOST_DEEDS
    assert duel.game.reacting == []


def holding(rows, seed):
    """A battle on the shipped tables, in which about half of the units hold each of the rows."""
    shipped = shipped_world()
    content = replace(shipped.content, powers={row.id: row for row in ROWS})
    game, _ = start_game(
        World(content, shipped.plans), Setup(seed=seed, dungeon=("tower", "labyrinth")[seed % 2])
    )
    dice, floor = Dice.seeded(seed, "holding"), game.run.floor
    floor.monsters[1].cell = floor.monsters[0].cell[0] + 1, floor.monsters[0].cell[1]
    units = [*game.run.party.heroes, *floor.monsters[:2]]
    for unit in units:
        unit.hp = unit.max_hp = unit.mp = unit.max_mp = 300
    for row in rows:
        for unit in dice.shuffled(units)[:2]:
            if row.kind == "inscription":
                game.run.party.master.gear["head"] = "frost_circlet"
                hold_inscriptions(content, game.run.party.master)
            elif row.kind == "ward":
                raise_ward(game, floor.monsters[0], parse_requirement("prime"))
            else:
                give(unit, row.id, game.powers[row.id].turns, amount=3, source=0, rolled=(20, 30, 40, 50, 60))
    for integer in INTEGERS:
        discover(game, integer)
    for monster in floor.monsters:
        note_elements(game.run, monster.tag, ELEMENTS)
    start_battle(game, floor.monsters[0], "party")
    return game, dice


INTEGERS = (1, 2, 3, 7, 8, 9, -9, -10, 11, 17, 57, -57, 666, 999, 1001, 1155, 1395, 1998)


def play_at_random(game, dice):
    """Checks each command, and gives the number of sure forecasts among them."""
    policy, sure = RandomPolicy(dice.roll(999)), 0
    first_round = [
        unit.snapshot() for unit in (*game.battle.history[0].heroes, *game.battle.history[0].monsters)
    ]
    for _ in range(14):
        if game.run.phase != "battle" or game.battle.rewound:
            return sure
        target = dice.pick(game.units)
        spell = Cast(dice.between(1, 15), target.id, entry=str(dice.pick(INTEGERS)))
        command, before = dice.pick((spell, spell, policy.fight(game))), encode(game.run)
        if isinstance(command, Flee):
            continue
        assert msgspec.json.decode(before, type=Run) == game.run
        outlook = forecast(game, game.actor, spell, target)
        assert encode(game.run) == before, "a forecast changed the run"
        try:
            events = game.send(command)
        except Refused:
            assert encode(game.run) == before, command
            continue
        if command is spell and outlook.change and not outlook.doubt:
            assert next(event for event in of(HpChanged, events) if event.cause == "spell") == outlook.change
            sure += 1
    if game.run.phase == "battle" and not game.battle.rewound:
        game.actor.mp = 10
        (rewound, *_) = of(Rewound, game.send(Cast(1, game.actor.id, entry="6")))
        assert [(unit.id, unit.hp, unit.powers) for unit in rewound.units] == [
            (unit.id, unit.hp, unit.powers) for unit in first_round
        ]
    return sure


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.id)
def test_with_any_power_held_saves_refusals_forecasts_and_rewinds_are_true(row):
    assert sum(play_at_random(*holding([row], seed)) for seed in range(4)) >= 5


@pytest.mark.parametrize("batch", range(3))
def test_so_they_are_with_any_five(batch):
    seeds = range(100 + 20 * batch, 120 + 20 * batch)
    assert sum(play_at_random(*holding(Dice.seeded(seed).shuffled(ROWS)[:5], seed)) for seed in seeds) >= 30


def test_no_rule_outside_the_mechanics_names_a_status():
    # These are also the names of a trait, a tactic or a column.
    names = {row.id for row in ROWS if row.kind not in ("ward", "inscription")} - {*EFFECTS, "guard", "dot"}
    rules = Path(integer_spell.__file__).with_name("rules")
    found = [
        (path.name, node.value)
        for path in rules.rglob("*.py")
        if path.parent.name != "mechanics"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in names
    ]
    assert found == []
