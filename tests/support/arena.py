"""Scenarios for the rules: tables of their own, an empty room, and dice that do as they are told.

No value here follows assets/tables/, so tuning the game never changes a scenario's numbers.
"""

from contextlib import suppress
from fractions import Fraction
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.battle import flow
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.heroes import hold_inscriptions
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast, Struggle, UseItem
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Setup
from tests.support.phases import start_battle
from tests.support.powers import give, set_ward
from tests.support.scenario_tables import content, room

LIKELY, UNLIKELY, HALF = Fraction(22, 100), Fraction(11, 100), Fraction(1, 2)


class LoadedDice(Dice):
    """Rolls come from `rolls`, and then are 0. A chance succeeds only if certain or among `lucky`."""

    rolls: list[int] = []  # noqa: RUF012
    lucky: list[Fraction] = []  # noqa: RUF012
    asked: list[Fraction] = []  # noqa: RUF012

    def roll(self, highest):
        value = self.rolls.pop(0) if self.rolls else 0
        assert value <= highest
        return value

    def chance(self, probability):
        self.asked.append(probability)
        return probability >= 1 or probability in self.lucky


class _MonsterWaits(Exception):
    pass


def _wait_for_the_test(game, monster):
    raise _MonsterWaits


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def hp_changes(events, cause=None):
    return [event.change for event in of(HpChanged, events) if cause in (None, event.cause)]


class Arena:
    """A run in an empty room, the master at (5, 5). Each of the pair has 100 HP and 200 MP."""

    def __init__(
        self, plan=None, *, records=None, seed=1, dungeon="tower", lesson=False, powers=(), tables=None,
        **tuning,
    ):  # fmt: skip
        tables = tables or content()
        tables = replace(tables, tuning=replace(tables.tuning, **tuning))
        tables = replace(tables, powers=tables.powers | {row.id: row for row in powers})
        plans = plan if isinstance(plan, list) else [plan or room()]
        self.records = {} if records is None else records
        world = World(tables, lambda: plans, lambda *place: self.records.get(place))
        self.game, self.opening = start_game(world, Setup(seed=seed, dungeon=dungeon, lesson=lesson))
        self.run, self.party = self.game.run, self.game.run.party
        self.dice = self.game.dice = LoadedDice(0)
        self.send = self.game.send

    @property
    def floor(self):
        return self.run.floor

    def refusal(self, command):
        with pytest.raises(Refused) as caught:
            self.send(command)
        return caught.value.reason

    def add(self, tag="dummy", cell=(6, 5), ward="", **fields):
        monster = add_monster(self.game, self.game.content.monsters[tag], cell, 1)
        set_ward(monster, parse_requirement(ward) if ward else ())
        for name, value in fields.items():
            setattr(monster, name, value)
        return monster

    def learn(self, *integers):
        for integer in integers:
            discover(self.game, integer)

    def roll_fairly(self):
        self.dice = self.game.dice = self.run.dice


class Duel(Arena):
    """Two against two, with the test giving every unit its orders, monsters too.

    `side` has `a` and `ally`, and the other side has `b` and `b_ally`. They act in that order.
    """

    def __init__(self, side="party", foe="dummy", ward="", **options):
        super().__init__(**options)
        monsters = [self.add(foe, ward=ward), self.add(cell=(7, 5))]
        units = [*self.party.heroes, *monsters] if side == "party" else [*monsters, *self.party.heroes]
        for unit, ability in zip(units, (20, 15, 10, 5), strict=True):
            unit.ability = ability
        self._ids = [unit.id for unit in units]
        self.send = lambda command: self._until_an_order(self.game.send, command)
        self._until_an_order(start_battle, self.game, monsters[0], side)

    # Looked up each time, since a rewind replaces the units.
    a, ally, b, b_ally = (property(lambda self, at=at: self.game.unit(self._ids[at])) for at in range(4))

    def _until_an_order(self, function, *arguments):
        with patch.object(flow, "choose_action", _wait_for_the_test), suppress(_MonsterWaits):
            function(*arguments)
        return self.game.events

    def idle(self):
        """Whoever has the turn spends it on nothing."""
        return self.send(UseItem("pebble", self.game.actor.id))

    def until(self, unit):
        """Idle until the unit can act, and give the events on the way."""
        events = []
        while self.game.actor.id != unit.id:
            events += self.idle()
        return events

    def until_round(self, number):
        events = []
        while self.run.battle.round < number:
            events += self.idle()
        return events

    def act(self, unit, action, rolls=(), lucky=()):
        self.until(unit)
        self.dice.rolls, self.dice.lucky, self.dice.asked = list(rolls), list(lucky), []
        events = self.send(action)
        self.dice.lucky = []
        return events

    def cast(self, integer, strength, by=None, at=None, **dice):
        return self.act(by or self.a, Cast(strength, (at or self.b).id, entry=str(integer)), **dice)

    def struggle(self, own, other, by=None, at=None, **dice):
        return self.act(by or self.a, Struggle((at or self.b).id), rolls=(own, other), **dice)

    give = staticmethod(give)

    def wear(self, hero, **gear):
        hero.gear |= gear
        hold_inscriptions(self.game.content, hero)

    def resist(self, unit, kind):
        """Take on the resistances of a kind of monster, which a hero gets from a robe of that name."""
        if unit.side == "party":
            unit.gear["body"] = kind
        else:
            unit.tag = kind
