import pytest

from integer_spell.ui.base import pictures
from integer_spell.ui.kit import picture


def test_an_unknown_picture_has_a_stand_in_of_its_kind(monkeypatch):
    monkeypatch.setattr(pictures, "missing", set())
    assert picture("battle/no_such_monster/0").size == picture("battle/ink_slime/0").size
    assert pictures.missing == {"battle/no_such_monster/0"}


@pytest.mark.parametrize("kind", [*pictures._STAND_IN_SIZES, "item"])
def test_every_kind_has_one_since_a_kept_table_may_name_a_picture_that_is_gone(monkeypatch, kind):
    monkeypatch.setattr(pictures, "missing", set())
    assert picture(f"{kind}/no_such_thing").image.getbbox()
