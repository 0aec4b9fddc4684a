import io

import pytest
from PIL import Image

from integer_spell.ui.base.added_pictures import drawn_from
from tests.support.packs import png


@pytest.mark.parametrize(
    ("size", "key", "canvas", "painted"),
    [
        ((48, 48), "battle/a/0", (48, 48), (0, 0, 48, 48)),
        ((16, 16), "battle/a/1", (48, 48), (0, 0, 48, 48)),
        ((30, 40), "battle/a/0", (48, 48), (9, 8, 39, 48)),
        ((500, 1000), "battle/a/0", (80, 80), (20, 0, 60, 80)),
        ((48, 48), "map/a/up/1", (16, 16), (0, 0, 16, 16)),
        ((64, 64), "status/a", (12, 12), (0, 0, 12, 12)),
        ((1920, 1200), "backdrop/a", (427, 240), (0, 0, 427, 240)),
    ],
)
def test_a_picture_of_any_size_stands_where_the_games_own_would(size, key, canvas, painted):
    image = drawn_from(png("red", size), key)
    assert (image.size, image.getchannel("A").getbbox()) == (canvas, painted)


def test_a_strip_gives_a_frame_for_each_pose():
    strip = Image.new("RGB", (96, 48), "red")
    strip.paste("blue", (48, 0, 96, 48))
    strip.save(file := io.BytesIO(), "BMP")
    colours = [
        drawn_from(file.getvalue(), f"battle/a/{pose}").getpixel((9, 9))[:3] for pose in ("0", "1", "hurt")
    ]
    assert colours == [(255, 0, 0), (0, 0, 255), (255, 0, 0)]
