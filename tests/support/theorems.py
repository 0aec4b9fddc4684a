"""Scenarios with theorems of their own, laid over those of `skirmish.py`."""

from fractions import Fraction as F

from msgspec.structs import replace

from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.rows import ArmamentRow
from integer_spell.rules.tables.theorems import TheoremRow
from tests.support.arena import of
from tests.support.skirmish import Skirmish, foe, move, tables_with

INK = {"pass_ink": 3, "boss_ink": 7, "chest_ink": 2, "melt_ink": 1, "redraw_ink": 2, "temper_ink": 10}


def idler(**columns):
    """A foe that never hurts anyone."""
    return foe(move("bolster", gives="cold_resistance"), **{"hp": 1000, **columns})


def theorem(when="always", reward="times", amount=2, *, id=None, family="digits", **columns):
    """`when` may end in the one number that it rolls, and a divisor. The id is the condition's kind."""
    kind, *numbers = when.split()
    columns = dict(zip(("rolls", "divisor"), map(int, numbers), strict=False)) | columns
    if isinstance(columns.get("rolls"), int):
        columns["rolls"] = (columns["rolls"],)
    name = id or kind
    return TheoremRow(
        id=name, name_en=name, family=family, when=kind, reward=reward, amount=F(amount), **columns
    )


def held(*rows):
    return tuple(Theorem(row.id, next(iter(row.rolls), 0)) for row in rows)


def fired(events):
    return [event.theorem.id for event in of(TheoremFired, events)]


def tables_of(rows, *foes):
    """Each row of the family `armament` is borne by a hat with its id."""
    tables = tables_with(*foes)
    hats = {
        row.id: ArmamentRow(id=row.id, name_en=row.id, slot="head", theorem=row.id, weight=0)
        for row in rows
        if row.family == "armament"
    }
    return replace(
        tables,
        theorems={row.id: row for row in rows},
        armaments=tables.armaments | hats,
        tuning=replace(tables.tuning, **INK),
    )


class Study(Skirmish):
    """The pair hold `rows`, and the table has the `others` too."""

    def __init__(self, *rows, others=(), foes=(), begin=True, **options):
        foes = foes or (idler(),)
        super().__init__(*foes, begin=False, tables=tables_of((*rows, *others), *foes), **options)
        self.party.theorems = held(*rows)
        self.start = self.begin() if begin else []
