from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.render.letterbox import Letterbox


def test_a_dense_screen_gets_all_its_pixels():
    letterbox = Letterbox.within(1440, 900, density=2)
    assert letterbox[:4] == (0, 90, 2880, 1620)
    assert letterbox.to_canvas(720, 450) == (640, 360)
    assert letterbox.viewport(CANVAS) == (0, 90, 2880, 1620)
