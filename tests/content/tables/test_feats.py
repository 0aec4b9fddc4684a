"""The shipped feats, and what is asked of a designer's."""

import pytest

from integer_spell.content.library import load_content, load_library
from integer_spell.rules.tables.theorems import PLACELESS
from tests.support.sheets import first_rows, write_override

HEADER = ["id", "measure", "of", "goal", "school", "theorems", "name_en"]


def test_the_shipped_feats_open_four_schools_and_a_third_of_every_family_or_so():
    content = load_content()
    feats, (_, *others) = content.feats.values(), content.schools
    assert len(feats) >= 32
    assert all(feat.name_ja and feat.description_en and feat.description_ja for feat in feats)
    assert sorted(feat.school for feat in feats if feat.school) == sorted(others)
    locked = [name for feat in feats for name in feat.theorems]
    offered = [row for row in content.theorems.values() if row.weight and row.family not in PLACELESS]
    assert len(set(locked)) == len(locked) == round(len(offered) / 3)
    assert not {school.theorem for school in content.schools.values()} & set(locked)
    for family in {row.family for row in offered}:
        shut = [row.id in locked for row in offered if row.family == family]
        assert 0 < sum(shut) <= len(shut) / 2, family


@pytest.mark.parametrize(
    ("cells", "column", "cause"),
    [
        ("conters,,1,,", "measure", "counters"),
        ("counters,tower,1,,", "of", "can be narrowed"),
        ("depth,towr,1,,", "of", "did you mean 'tower'"),
        ("bosses,ink_slime,1,,", "of", "monsters has no 'ink_slime' for bosses"),
        ("depth,,0,,", "goal", "1"),
        ("depth,,1,digits,", "school", "first school"),
        ("depth,,1,prime,", "school", "did you mean 'primes'"),
        ("depth,,1,,last_word", "theorems", "cannot be locked"),
        ("depth,,1,,legacy", "theorems", "theorem that is offered"),
    ],
)
def test_a_faulty_feat_is_refused_at_its_cell(tmp_path, cells, column, cause):
    write_override(tmp_path, "feats", [HEADER, ["mine", *cells.split(","), "Mine"]])
    library = load_library(tmp_path)
    (problem,) = library.problems
    assert (problem.row, problem.column, "mine" in library.content.feats) == (2, column, False)
    assert cause in problem.cause


def test_the_feat_of_a_dungeon_that_the_player_has_removed_goes_with_it(tmp_path):
    write_override(tmp_path, "dungeons", [row for row in first_rows("dungeons") if row[0] != "labyrinth"])
    library = load_library(tmp_path)
    assert library.problems == ()
    assert load_content().feats.keys() - library.content.feats.keys() == {"uncharted"}
