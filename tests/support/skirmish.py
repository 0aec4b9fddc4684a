"""Scenarios in which spells are chanted, and monsters announce their moves and make them."""

from fractions import Fraction as F
from functools import cache

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.battle.threats import threat_of
from integer_spell.rules.engine.bestiary import note_elements, note_nature
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.commands import Cast, UseItem
from integer_spell.rules.state.units import Intent
from integer_spell.rules.tables.powers import COUNTERING, UNTIMED
from integer_spell.rules.tables.rows import MonsterRow, MoveRow
from integer_spell.rules.vocabulary import ELEMENTS
from tests.support.arena import Arena
from tests.support.phases import start_battle
from tests.support.powers import power_row
from tests.support.scenario_tables import content

TUNING = {
    "focus": F(1, 5), "phase_mp": F(1, 4), "fled_foes_recover": True, "statuses_enter_battle": False,
    "judgement": "forecast", "theorem_digits": 19, "studied_share": F(0),
}  # fmt: skip
# Of each of the pair.
FOCUS, HALF_FOCUS = 40, 20


@cache
def _powers():
    first = content().powers
    guarded = {
        name: replace(first[name], bars=("asleep", "stunned", "countered"))
        for name in ("asleep", "stunned", "sleepless", "steady")
    }
    added = (
        replace(guarded["stunned"], id="countered", given_by=COUNTERING),
        power_row("enraged", "empower", "buff", 2, amount=F(3, 2)),
        power_row("exposed", "shield", "debuff", 2, amount=F(3, 2)),
    )
    return first | guarded | {row.id: row for row in added}


def move(kind="blow", **columns):
    return {"kind": kind, **columns}


def nature(mechanic, condition="", kind="nature", **columns):
    wanted = parse_requirement(condition) if condition else ()
    return power_row(mechanic, mechanic, kind, UNTIMED, condition=wanted, **columns)


def foe(*moves, nature=None, **columns):
    """With 100 HP, a strength of 10 and a will that no spell overcomes. With no moves, its blows do 10."""
    return moves or (move(),), nature, columns


def tables_with(*foes):
    """The foes are `foe0`, `foe1` and so on, and their moves `foe0_0`, `foe0_1` and so on."""
    monsters, moves, powers = dict(content().monsters), {}, dict(_powers())
    plain = {"hp": 100, "mp": 200, "ability": 10, "strength": 10, "will": 10_000, "weight": 0}
    for number, (its_moves, its_nature, columns) in enumerate(foes):
        tag = f"foe{number}"
        cells = plain | {"behaviour": "moves", "movement": "still"} | columns
        monsters[tag] = MonsterRow(id=tag, name_en=tag, nature=its_nature.id if its_nature else "", **cells)
        powers |= {its_nature.id: its_nature} if its_nature else {}
        for at, each in enumerate(its_moves):
            moves[f"{tag}_{at}"] = MoveRow(id=f"{tag}_{at}", name_en="move", monster=tag, **each)
    tuning = replace(content().tuning, **TUNING)
    return replace(content(), monsters=monsters, moves=moves, powers=powers, tuning=tuning)


class Skirmish(Arena):
    """The pair against one band. The master acts first, then the apprentice, then each foe in order."""

    def __init__(self, *foes, depth=1, begin=True, tables=None, **options):
        foes = foes or (foe(),)
        super().__init__(tables=tables or tables_with(*foes), **options)
        self.run.depth = depth
        self._band = [self.add(f"foe{at}", (6 + at, 5), band=99) for at in range(len(foes))]
        self.start = self.begin() if begin else []

    def begin(self):
        self.game.events = []
        start_battle(self.game, self.floor.monsters[0], "party")
        return self.game.events

    # Looked up each time, since a rewind replaces the units.
    master = property(lambda self: self.party.master)
    apprentice = property(lambda self: self.party.apprentice)
    foes = property(lambda self: self.run.battle.monsters if self.run.battle else self._band)
    foe = property(lambda self: self.foes[0])

    def spell(self, integer, strength=HALF_FOCUS, at=None):
        return Cast(strength, (at or self.foe).id, entry=str(integer))

    def cast(self, *arguments, **options):
        """By whichever of the pair has the turn."""
        return self.send(self.spell(*arguments, **options))

    def idle(self):
        return self.send(UseItem("pebble", self.game.actor.id))

    def next_round(self):
        """Idle until one of the pair must choose in a later round, and give the events on the way."""
        events, number = [], self.run.battle.round
        while self.run.battle and self.run.battle.round == number:
            events += self.idle()
        return events

    def intend(self, integer, size=10, by=None, at=None):
        (by or self.foe).intent = Intent("spell", "", (at or self.master).id, size, integer)

    def threat(self, monster=None):
        return threat_of(Preview(self.game, by_parity=True), monster or self.foe)

    def study(self, *integers):
        """The pair know those integers, and every foe's resistances and nature."""
        self.learn(*integers)
        for monster in self.foes:
            note_elements(self.run, monster.tag, ELEMENTS)
            note_nature(self.run, monster.tag, self.game.row(monster).nature)
        return self
