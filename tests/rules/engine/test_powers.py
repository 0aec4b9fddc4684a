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
from integer_spell.rules.battle.actions import perform
from integer_spell.rules.battle.forecast import enough_strength, forecast, heroes_felled
from integer_spell.rules.battle.ideas import ideas
from integer_spell.rules.battle.moves import make_move
from integer_spell.rules.battle.threats import threats
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.bestiary import note_elements, note_nature
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.deeds import ChangeHp
from integer_spell.rules.engine.focus import focus_of, is_chant
from integer_spell.rules.engine.heroes import hold_inscriptions
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import raise_ward
from integer_spell.rules.engine.mechanic import Mechanic
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.engine.natures import favoured_integers, landing_integer, receiver
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.engine.questions import MOST_DEEDS, hindering_aim
from integer_spell.rules.formula import Formula
from integer_spell.rules.game import Game
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast, Flee
from integer_spell.rules.state.events.battle import Rewound, SpellBent
from integer_spell.rules.state.events.magic import HpChanged, SpellCast
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run, Setup
from integer_spell.rules.tables.powers import INBORN_KINDS
from integer_spell.rules.vocabulary import EFFECTS, ELEMENTS
from tests.support.arena import Duel, hp_changes, of
from tests.support.phases import start_battle
from tests.support.powers import give, power_row
from tests.support.skirmish import Skirmish, foe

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
    """A battle on the shipped tables, in which about half of the units hold each of the rows.

    A nature or a game goes to the monster whose own it is, and it joins the battle.
    """
    shipped = shipped_world()
    content = replace(shipped.content, powers={row.id: row for row in ROWS})
    game, _ = start_game(
        World(content, shipped.plans), Setup(seed=seed, dungeon=("tower", "labyrinth")[seed % 2])
    )
    dice, floor = Dice.seeded(seed, "holding"), game.run.floor
    owners = [each for each in content.monsters.values() if each.nature in {row.id for row in rows}]
    others = dice.shuffled([each for each in content.monsters.values() if each.kind != "boss"])
    cells = [monster.cell for monster in floor.monsters]
    floor.monsters = []
    for at, kind in enumerate([*owners, *others][: max(2, len(owners))]):
        add_monster(game, kind, cells[at % len(cells)], 1).band = 1
    units = [*game.run.party.heroes, *floor.monsters]
    for unit in units:
        unit.hp = unit.max_hp = unit.mp = unit.max_mp = 300
    for row in rows:
        for unit in dice.shuffled(units)[:2]:
            if row.kind == "inscription":
                game.run.party.master.gear["head"] = "frost_circlet"
                hold_inscriptions(content, game.run.party.master)
            elif row.kind == "ward":
                raise_ward(game, floor.monsters[0], parse_requirement("prime"))
            elif row.kind not in INBORN_KINDS:
                give(unit, row.id, game.powers[row.id].turns, amount=3, source=0, rolled=(20, 30, 40, 50, 60))
    for monster in floor.monsters:
        note_elements(game.run, monster.tag, ELEMENTS)
    for kind in content.monsters.values():
        note_nature(game.run, kind.id, kind.nature)
    start_battle(game, floor.monsters[0], "party")
    return game, dice


INTEGERS = (1, 2, 3, 7, 8, 9, -9, -10, 11, 17, 57, -57, 666, 999, 1001, 1155, 1395, 1998)


def check_blows(game):
    """An announced blow does what it threatens, if it is made at once."""
    for threat in threats(Preview(game, by_parity=True)) if game.run.battle else ():
        if threat.intent.kind == "blow" and not threat.hindrance and not hindering_aim(game, threat.monster):
            trial = Game(game.world, msgspec.json.decode(encode(game.run), type=Run))
            # Or the apprentice might step in.
            trial.run.party.bond = 0
            monster = trial.unit(threat.monster.id)
            perform(trial, make_move(trial, monster, monster.intent))
            blow = next(event for event in of(HpChanged, trial.events) if event.cause == "struggle")
            assert (blow.unit, -blow.change) == (threat.intent.target, threat.harm)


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
        integer = dice.pick((*INTEGERS, *favoured_integers(game, target) * 3))
        discover(game, landing_integer(game, game.actor, integer, receiver(game, game.actor, target)))
        # From too weak to play a game to a chant.
        spell = Cast(dice.between(1, focus_of(game, game.actor) + 5), target.id, entry=str(integer))
        command, before = dice.pick((spell, spell, policy.fight(game))), encode(game.run)
        if isinstance(command, Flee):
            continue
        assert msgspec.json.decode(before, type=Run) == game.run
        outlook = forecast(game, game.actor, spell, target)
        lands_now = not is_chant(game, game.actor, spell.strength)
        assert encode(game.run) == before, "a forecast changed the run"
        try:
            events = game.send(command)
        except Refused:
            assert encode(game.run) == before, command
            continue
        check_blows(game)
        if command is spell and lands_now and outlook.change and not outlook.doubt:
            assert next(event for event in of(HpChanged, events) if event.cause == "spell") == outlook.change
            sure += 1
    if game.run.phase == "battle" and not game.battle.rewound:
        game.actor.mp = 10
        events = game.send(Cast(1, game.actor.id, entry="6"))
        if of(SpellBent, events):  # A tempted caster turned it on a monster whose nature made it another.
            return sure
        (rewound, *_) = of(Rewound, events)
        assert [replace(unit, mp=0) for unit in rewound.units] == [
            replace(unit, mp=0) for unit in first_round
        ]
    return sure


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.id)
def test_with_any_power_held_saves_refusals_forecasts_and_rewinds_are_true(row):
    assert sum(play_at_random(*holding([row], seed)) for seed in range(4)) >= 5


@pytest.mark.parametrize("batch", range(3))
def test_so_they_are_with_any_five(batch):
    seeds = range(100 + 20 * batch, 120 + 20 * batch)
    assert sum(play_at_random(*holding(Dice.seeded(seed).shuffled(ROWS)[:5], seed)) for seed in seeds) >= 30


def test_a_forecast_gives_away_no_unseen_nature():
    """Whichever nature a monster has, the pair are told the same until they have seen it work."""
    natures = [row for row in ROWS if row.kind == "nature"]

    def told(row):
        fight = Skirmish(foe(nature=row, hp=40), foe(rank=3), powers=load_content().powers.values())
        fight.learn(*INTEGERS)
        fight.master.hp, fight.foe.hp, fight.foes[1].hp = 5, 20, 99
        fight.intend(37, by=fight.foes[1])
        game, master = fight.game, fight.master
        spells = [fight.spell(n, 41, at) for n in (3, 9, 17, 57, 1001) for at in fight.foes]
        return (
            [
                (forecast(game, master, s, game.unit(s.target)), heroes_felled(game, master, s))
                for s in spells
            ],
            [enough_strength(game, master, spell, fight.foe) for spell in spells[:4:2]],
            [fight.threat(each)[1:] for each in fight.foes],
            list(ideas(game, fight.apprentice)),
        )

    first = told(natures[0])
    assert [row.id for row in natures if told(row) != first] == []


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
