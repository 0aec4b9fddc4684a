"""A replay's frames are written as changes, so every change must lead back to the data that it came from."""

import json
from itertools import product

import pytest

from integer_spell.storage.replays.changes import change_between, changed

VALUES = [
    None, 0, 7, "", "ice", [], [1, 2], [1, 2, 3], ["a"], ["a", None], ["b", "a", "c"],
    [[1], [2]], [[1], [3], []],
    [{"hp": 1}, {"hp": 2}], [{"hp": 1}], {}, {"a": None}, {"a": 1}, {"a": 1, "b": None}, {"b": 2, "a": 3},
    {"a": {"b": [1]}}, {"a": {"b": {}}}, {"0": "a"},
]  # fmt: skip


def test_any_data_can_be_changed_into_any_other():
    for old, new in product(VALUES, repeat=2):
        change = json.loads(json.dumps(change_between(old, new)))
        assert json.dumps(changed(old, change)) == json.dumps(new)


def test_what_stays_the_same_is_left_out():
    old = {"depth": 3, "monsters": [{"id": 1, "hp": 9}, {"id": 2, "hp": 9}]}
    new = {"depth": 3, "monsters": [{"id": 1, "hp": 9}, {"id": 2, "hp": 4}]}
    assert change_between(old, new) == {"monsters": {1: {"hp": 4}}}


@pytest.mark.parametrize("change", [[], [1, 2], {"a": {"b": 1}}, {"c": {}}])
def test_a_change_that_does_not_fit_is_refused(change):
    with pytest.raises(ValueError, match=r"values|not there"):
        changed({"a": 1}, change)
