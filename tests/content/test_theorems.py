"""The shipped theorems, and what `tables check` says of a player's own."""

from collections import Counter

import pytest

from integer_spell.cli.main import main
from integer_spell.content.library import load_content, load_library
from integer_spell.rules.state.plan import Lectern
from tests.art.test_figures import COMMITTED, read_sheet
from tests.support.floors import checked, messages, thing, write_map
from tests.support.sheets import first_rows, write_override

CONTENT = load_content()
OFFERED = [row for row in CONTENT.theorems.values() if row.weight and row.family != "armament"]
SOUND = {
    "id": "mine",
    "name_en": "Mine",
    "family": "digits",
    "when": "prime",
    "reward": "times",
    "amount": "2",
}


def test_sixty_are_offered_in_six_families_and_eight_are_rare():
    families = Counter(row.family for row in OFFERED)
    assert len(OFFERED) >= 60 and len(families) == 6 and families["rare"] >= 8


def test_none_only_changes_anothers_number():
    def rule(row):
        return (
            row.when,
            row.divisor,
            row.effect,
            row.reward,
            row.gives,
            bool(row.hp_price),
            bool(row.mp_price),
        )

    assert [each for each, count in Counter(map(rule, OFFERED)).items() if count > 1] == []


def test_each_has_its_own_icon_and_a_name_in_both_languages():
    icons = read_sheet(COMMITTED, "theorems")
    assert [row.id for row in OFFERED if row.icon or f"theorem/{row.id}" not in icons] == []
    for column in ("name_en", "name_ja"):
        assert len({getattr(row, column) for row in CONTENT.theorems.values()} - {""}) == len(
            CONTENT.theorems
        )


def test_twelve_armaments_that_can_be_found_bear_one_and_none_is_left_unborne():
    borne = {row.theorem for row in CONTENT.armaments.values() if row.theorem and row.weight}
    assert len(borne) >= 12
    assert borne == {row.id for row in CONTENT.theorems.values() if row.family == "armament"}


def write_theorem(folder, **cells):
    row = SOUND | cells
    write_override(folder, "theorems", [list(row), list(row.values())])


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        ({"when": "prim"}, "column when: there is no condition 'prim'; did you mean 'prime'?"),
        ({"reward": "time"}, "column reward: there is no reward 'time'"),
        ({"amount": ""}, "column amount: the reward times needs"),
        ({"reward": "grow"}, "column amount2: the reward grow needs"),
        ({"reward": "per_digit"}, "column rolls: the reward per_digit needs"),
        ({"when": "digit_sum"}, "column rolls: 'digit_sum' takes 1 number(s), not 0"),
        ({"when": "multiple_of", "rolls": "3 0"}, "column rolls: 'multiple_of' needs a number from 1"),
        ({"when": "remainder", "rolls": "9", "divisor": "7"}, "column rolls: no integer from 2"),
        ({"when": "crowded"}, "column rolls: this needs the number"),
        ({"when": "has_effect", "effect": "hot"}, "column effect: effects has no element or trait"),
        ({"reward": "add", "gives": "rewind"}, "column gives: the reward add cannot give"),
        ({"reward": "afflict", "gives": "ward"}, "column gives: the reward afflict cannot give"),
        ({"when": "guard"}, "column reward: a guard can have only"),
        ({"when": "inscription", "reward": "echo"}, "column reward: an inscription can have only"),
        ({"when": "counter", "reward": "focus"}, "column when: focus is shown as the integer is typed"),
        ({"when": "has_effect", "effect": "heat", "reward": "focus"}, "column when: focus is shown"),
        ({"reward": "refund", "amount": "1"}, "column amount: a refund of a spell's whole strength"),
        ({"family": "armament", "reward": "places"}, "column reward: the reward places is for a theorem"),
        ({"icon": "nothing"}, "column icon: theorems has no theorem with its own icon"),
    ],
)
def test_a_faulty_row_is_named(tmp_path, capsys, cells, named):
    write_theorem(tmp_path, **cells)
    assert main(["tables", "check", "--save-dir", str(tmp_path)]) == 1
    assert named in capsys.readouterr().out


def test_their_rows_join_the_shipped_ones_and_a_weight_of_0_switches_one_off(tmp_path):
    write_theorem(tmp_path, id=OFFERED[0].id, weight="0")
    theorems = load_content(tmp_path).theorems
    assert (theorems.keys(), theorems[OFFERED[0].id].weight) == (CONTENT.theorems.keys(), 0)


def test_first_edition_armaments_keep_their_theorems_and_can_be_removed(tmp_path):
    gone, kept, *_ = (row.id for row in CONTENT.armaments.values() if row.theorem)
    write_override(tmp_path, "armaments", [row for row in first_rows("armaments") if row[0] != gone])
    library = load_library(tmp_path)
    assert (library.problems, gone in library.content.armaments) == ((), False)
    assert library.content.armaments[kept] == CONTENT.armaments[kept]


def test_a_lectern_is_read_from_tiled(tmp_path):
    objects = [thing("lectern", 1, 0), thing("lectern", 2, 0, id=2, rare=True)]
    floor = checked(write_map(tmp_path / "floor.tmj", objects=objects))
    assert messages(floor, "warning") == []
    assert floor.plan.things == (Lectern(cell=(1, 0)), Lectern(cell=(2, 0), rare=True))
