"""Scenarios in which masters age, heirs inherit, camp is a choice and the dead have a nemesis."""

from fractions import Fraction as F

from msgspec.structs import replace

from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.commands import MoveOn
from integer_spell.rules.tables.line import GiftRow
from integer_spell.rules.tables.theorems import TheoremRow
from tests.support.phases import pitch_camp
from tests.support.skirmish import Skirmish, foe, tables_with

TUNING = {
    "master_regions": 2, "age_hp": 10, "age_focus": 25, "heirs_inherit": True, "least_legacy": 20,
    "greatest_legacy": 120, "last_theorem_legacy": F(1, 2), "faces": 8, "candidates": 3,
    "candidates_on_floors": True, "pastimes": 2, "sleep_hp": 20, "study_boost": 50, "teaching_bond": 15,
    "corpse_takes": 3, "corpses_keep_packs": True, "guests": True, "nemesis_hp": F(2), "nemesis_depths": 2,
    "inherited_floors_change": True, "battle_bond": 0, "proposal_bond": 2, "shielding_bond": 1,
    "healing_bond": 3, "alone_chance": F(0), "nemesis_score": 150, "summit_score": 1000, "pass_ink": 4,
}  # fmt: skip


def _theorem(name, when, rolls=(), family="digits", amount=F(2), reward="times"):
    return TheoremRow(
        id=name, name_en=name, family=family, when=when, rolls=rolls, reward=reward, amount=amount
    )


THEOREMS = (
    _theorem("legacy", "ends_with", (63,), "bestowed", F(1)),
    _theorem("knack", "negative", family="bestowed", amount=F(3)),
    _theorem("nines", "multiple_of", (9,), "divisors"),
    _theorem("sum", "digit_sum", (11, 12)),
    _theorem("breath", "guard", family="commands", amount=F(1), reward="refund"),
)
GIFTS = tuple(GiftRow(id=f"gift{at}", name_en="gift") for at in range(4))


def line_tables(*foes, **changes):
    """The Tower's last depth is 20, and its summit the attic."""
    tables = tables_with(*(foes or (foe(),)))
    tower = replace(tables.dungeons["tower"], regions=("hall", "cellar"), last_depth=20, summit="attic")
    tables = replace(
        tables,
        theorems={row.id: row for row in THEOREMS},
        gifts={row.id: row for row in GIFTS},
        regions=tables.regions | {"cellar": replace(tables.regions["hall"], id="cellar")},
        dungeons={"tower": tower},
        tuning=replace(tables.tuning, **TUNING),
    )
    return replace(tables, **changes)


class Lineage(Skirmish):
    """Having walked down to `depth`. With foes, they stand beside the pair until `begin`."""

    def __init__(self, *foes, depth=1, tables=None, **options):
        super().__init__(begin=False, tables=tables or line_tables(*foes), **options)
        self.go_to(depth)
        self.floor.monsters = (
            [] if foes else [each for each in self.floor.monsters if each.tag != "foe0" or each.nemesis]
        )
        self._band = [self.add(f"foe{at}", (6 + at, 5), band=99) for at in range(len(foes))]

    def go_to(self, depth):
        self.game.events = []
        for each in range(self.run.depth + 1, depth + 1):
            enter_depth(self.game, each)
        return self.game.events

    def camp(self):
        self.game.events = []
        pitch_camp(self.game)
        return self.game.events

    def pass_the_last_night(self):
        self.go_to(self.party.candle_ends)
        self.camp()
        return self.send(MoveOn())
