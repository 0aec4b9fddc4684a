"""A map that was made on another system finds its files, or names the one that nearly matches."""

import unicodedata

import pytest
from PIL import Image

from tests.support.floors import checked, messages, write_map


def errors_with(tmp_path, reference, file):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (4, 4)).save(tmp_path / file, "PNG")
    layer = {"type": "imagelayer", "image": reference}
    return messages(checked(write_map(tmp_path / "floors/floor.tmj", extra_layers=[layer])), "error")


@pytest.mark.parametrize(
    ("reference", "file"),
    [
        ("..\\art\\cave.png", "art/cave.png"),
        ("../Art/CAVE.png", "art/cave.PNG"),
        (unicodedata.normalize("NFD", "ダンジョン/café.png"), "floors/ダンジョン/café.png"),
        ("ダンジョン.png", unicodedata.normalize("NFD", "floors/ダンジョン.png")),
    ],
)
def test_another_spelling_of_a_path_is_found(tmp_path, reference, file):
    assert errors_with(tmp_path, reference, file) == []


@pytest.mark.parametrize(
    ("reference", "file"),
    [
        ("Q:/Users/mio/game/art/cave.png", "art/cave.png"),
        ("Q:\\Art\\cave.png", "floors/cave.png"),
        ("/Users/mio/Desktop/cave.png", "floors/cave.png"),
        ("cave.png", "floors/caves.png"),
    ],
)
def test_a_file_that_nearly_matches_is_named(tmp_path, reference, file):
    (error,) = errors_with(tmp_path, reference, file)
    assert error.endswith(f"{str(tmp_path / file)!r} nearly matches")
