import json

import pytest

from integer_spell.content.locale import Translator
from integer_spell.storage.settings import SETTINGS, Settings
from integer_spell.ui.input.actions import CONTEXTS, DEFAULTS
from integer_spell.ui.input.bindings import BindingConflictError, Bindings, actions_in
from integer_spell.ui.input.names import is_known


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
@pytest.mark.parametrize("context", CONTEXTS)
def test_no_default_key_has_two_actions_in_one_view(device, context):
    bindings = Bindings(Settings())
    names = [name for action in actions_in(context) for name in bindings.bound(device, action)]
    assert len(names) == len(set(names))
    assert all(is_known(device, name) for name in names)


def test_every_action_has_a_name():
    assert [action for action in DEFAULTS if not Translator("en").has(f"action.{action}")] == []


def test_a_conflict_is_refused_and_changes_nothing():
    settings = Settings()
    with pytest.raises(BindingConflictError) as conflict:
        Bindings(settings).rebind("keyboard", "rest", "T")
    assert (conflict.value.taken_by, conflict.value.context) == ("travel", "explore")
    assert settings == Settings()


def test_one_key_may_serve_in_two_views():
    bindings = Bindings(Settings())
    bindings.rebind("keyboard", "rest", "J")
    assert bindings.action_for("keyboard", "explore", "J") == "rest"
    assert bindings.action_for("keyboard", "battle", "J") == "enough"


def test_a_freed_key_can_be_reused_but_confirm_keeps_one():
    bindings = Bindings(Settings())
    assert bindings.unbind("keyboard", "confirm")
    assert not bindings.unbind("keyboard", "confirm")
    bindings.rebind("keyboard", "wait", "SPACE")
    assert bindings.action_for("keyboard", "explore", "SPACE") == "wait"


@pytest.mark.parametrize(
    "keys",
    [
        {"rest": ["T"], "wait": ["T"]},
        {"rest": ["ENTER", "SPACE"]},
        {"rest": ["NO_SUCH_KEY"]},
        {"confirm": []},
    ],
)
def test_unusable_saved_bindings_give_way_to_the_defaults(keys):
    bindings = Bindings(Settings(keys=keys))
    assert bindings.rejected == ["keyboard"]
    assert (bindings.bound("keyboard", "rest"), bindings.bound("keyboard", "confirm")[0]) == (("R",), "ENTER")


def test_a_new_default_key_gives_way_to_the_players_own_use_of_it(monkeypatch):
    settings = Settings(keys={"rest": ["F7"], "wait": ["F8"]})
    monkeypatch.setitem(DEFAULTS, "travel", DEFAULTS["travel"]._replace(keys=("F7",)))
    bindings = Bindings(settings)
    assert (bindings.rejected, settings.keys) == ([], {"rest": ["F7"], "wait": ["F8"]})
    assert (bindings.action_for("keyboard", "explore", "F7"), bindings.displaced()) == ("rest", ["travel"])


def test_the_first_releases_name_for_serve_still_binds_it():
    stored = {"format": "settings", "version": 1, "data": {"keys": {"take_off": ["J"]}}}
    assert Bindings(SETTINGS.decode(json.dumps(stored).encode())).bound("keyboard", "serve") == ("J",)


def test_on_azerty_walking_keeps_its_place_and_the_other_letters_their_names():
    bindings = Bindings(Settings(), "zqsd")
    actions = ("up", "left", "down", "right", "wait", "turn", "memo")
    assert [bindings.labels("keyboard", action) for action in actions] == [
        ["↑", "Z"], ["←", "Q"], ["↓", "S"], ["→", "D"], ["W", "."], ["A"], ["M"],
    ]  # fmt: skip


@pytest.mark.parametrize("movement_keys", ["zqsd", ",aoe", "wars", "цфыв", "", "wwww"])
def test_no_keyboard_gives_two_actions_one_key(movement_keys):
    bindings = Bindings(Settings(), movement_keys)
    assert (bindings.rejected, bindings.displaced()) == ([], [])
