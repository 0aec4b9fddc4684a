from assets.art.palette import PALETTE
from integer_spell.ui.base import theme


def test_the_theme_keeps_to_the_palette():
    colours = {value for name, value in vars(theme).items() if type(value) is tuple and name != "UNTINTED"}
    assert len(colours) > 20 and colours <= set(PALETTE.values())
