import pytest

from tests.support.battles import meet, set_out


@pytest.mark.parametrize(
    ("kinds", "theme"),
    [
        (["ink_slime"], "battle"),
        (["ink_slime", "archivist"], "boss"),
        (["ink_slime", "diagonal"], "diagonal"),
    ],
)
def test_a_battle_is_fought_to_its_own_theme(ui, kinds, theme):
    set_out(ui)
    meet(ui, *kinds)
    ui.step()
    assert [name for call, name, *_ in ui.window.sound.heard if call == "music"][-1] == theme
