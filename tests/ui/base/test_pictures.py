from integer_spell.ui.base import pictures
from integer_spell.ui.kit import (
    picture,
)


def test_an_unknown_picture_has_a_stand_in_of_its_kind(monkeypatch):
    monkeypatch.setattr(pictures, "missing", set())
    assert picture("battle/no_such_monster/0").size == picture("battle/ink_slime/0").size
    assert pictures.missing == {"battle/no_such_monster/0"}
