"""What must hold of the shipped monsters, moves and encounters, however their values are tuned."""

from collections import Counter

import pytest

from integer_spell.content.library import load_content
from integer_spell.rules.battle.intents import announces
from integer_spell.rules.mechanics.table import MECHANICS

CONTENT = load_content()
MONSTERS = CONTENT.monsters.values()


def nature_of(monster):
    return CONTENT.powers[monster.nature]


def test_every_monster_announces_moves_that_are_named_in_both_languages():
    assert all(map(announces, MONSTERS))
    counts = Counter(move.monster for move in CONTENT.moves.values() if move.weight)
    assert [row.id for row in MONSTERS if counts[row.id] < (2 if row.region else 1)] == []
    assert all(move.name_en and move.name_ja for move in CONTENT.moves.values())


def test_every_monster_can_pay_for_each_of_its_spells():
    spells = [
        (move, CONTENT.monsters[move.monster]) for move in CONTENT.moves.values() if move.kind == "spell"
    ]
    assert [move.id for move, row in spells if move.size * row.strength > row.mp] == []


def test_every_monster_has_a_will_and_a_nature_of_its_own_and_every_boss_a_game():
    assert all(row.will for row in MONSTERS)
    # These two come before natures are taught.
    rows = [row for row in MONSTERS if row.id not in ("wicker_knight", "clasped_primer")]
    natures = [nature_of(row) for row in rows]
    assert [each.kind for each in natures] == ["game" if row.kind == "boss" else "nature" for row in rows]
    rules = [(each.mechanic, each.condition, each.how, each.amount, each.gives) for each in natures]
    assert len(set(rules)) == len(rules)
    assert all(each.name_ja and each.description_en and each.description_ja for each in natures)


@pytest.mark.parametrize("region", CONTENT.regions)
def test_no_mechanic_comes_twice_within_a_region(region):
    mechanics = Counter(nature_of(row).mechanic for row in MONSTERS if row.region == region)
    assert [name for name, count in mechanics.items() if count > 1] == []


def test_at_least_half_of_the_natures_concern_the_integer():
    natures = [nature_of(row) for row in MONSTERS if row.region and row.kind != "boss"]
    assert 2 * sum(MECHANICS[each.mechanic].is_puzzle for each in natures) >= len(natures)


@pytest.mark.parametrize("region", CONTENT.regions)
def test_a_region_has_eight_encounters_which_use_all_of_its_monsters_and_no_others(region):
    rows = [row for row in CONTENT.encounters.values() if row.region == region and row.weight]
    assert len(rows) >= 8
    assert {member for row in rows for member in row.members} == {
        row.id for row in MONSTERS if row.region == region and row.kind != "boss"
    }
