"""Each theorem's icon can be told from every other, even without its colours."""

from itertools import combinations

import numpy as np
import pytest

from assets.art import pixels
from tests.art.test_figures import read_sheet

LEAST_DIFFERENT_PIXELS = 32


@pytest.fixture(scope="module")
def icons():
    return read_sheet(pixels.IMAGES, "theorems")


def shape(icon):
    """Clear, or darker or lighter than the icon's average."""
    grey, alpha = np.moveaxis(np.array(icon.convert("LA")), 2, 0)
    return np.where(alpha, 1 + (grey > grey[alpha > 0].mean()), 0)


def test_the_sheet_holds_only_theorems_and_one_for_the_unknown(icons):
    assert {key.partition("/")[0] for key in icons} == {"theorem"}
    assert "theorem/unknown" in icons


def test_every_icon_is_16_pixels_square(icons):
    assert {key: icon.size for key, icon in icons.items()} == dict.fromkeys(icons, (16, 16))


def test_no_two_icons_share_a_silhouette(icons):
    silhouettes = {key: icon.getchannel("A").tobytes() for key, icon in icons.items()}
    assert [(a, b) for a, b in combinations(icons, 2) if silhouettes[a] == silhouettes[b]] == []


def test_every_icon_differs_from_every_other_in_more_than_colour(icons):
    shapes = {key: shape(icon) for key, icon in icons.items()}
    differences = {(a, b): (shapes[a] != shapes[b]).sum() for a, b in combinations(icons, 2)}
    assert [pair for pair, count in differences.items() if count < LEAST_DIFFERENT_PIXELS] == []
