import json
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from assets.art import pixels
from assets.art.palette import PALETTE
from assets.art.sheets import monsters
from assets.art.sheets.monsters.symbols import read_symbol

BOSSES = [
    "archivist",
    "horologist",
    "prime_seraph",
    "nautilus",
    "vampire_count",
    "doubling_drake",
    "diagonal",
]
ROSTER = [
    *("ink_slime", "bookworm", "candle_imp", "paper_crane", "vellum_stag", "straw_dummy"),
    *("cog_beetle", "tin_sentry", "cuckoo", "spring_viper", "brass_boar"),
    *("star_moth", "frost_lens", "comet_hound", "moon_siren", "aurora_hare"),
    *("drain_rat", "bubble_toad", "leech_bride", "rust_crab", "mire_duck"),
    *("bone_clerk", "grave_lantern", "mirror_wraith", "fang_bat", "tomb_pheasant"),
    *("ember_newt", "slag_golem", "bellows_goblin", "bit_wisp", "ash_bear"),
    *("bookend", "paste_sprite", "oilcan_tinker", "pendulum_ogre", "orrery_tortoise", "meteor_ram"),
    *("lily_nurse", "sluice_troll", "coffin_bearer", "gravedigger", "anvil_knight", "spark_wasp"),
    *("hilbert_porter", "asymptote", "cantor_dust", "zeno_arrow", "epsilon", "harmonic_peacock"),
    *("wicker_knight", "clasped_primer"),
    *BOSSES,
]
DIRECTIONS = ("up", "down", "left", "right")


def read_sheet(folder):
    with Image.open(folder / "monsters.png") as image:
        sheet = np.asarray(image.convert("RGBA"))
    boxes = json.loads((folder / "monsters.json").read_text(encoding="utf-8"))
    return {key: sheet[y : y + height, x : x + width] for key, (x, y, width, height) in boxes.items()}


@pytest.fixture(scope="module")
def sheet():
    return read_sheet(pixels.IMAGES)


def silhouette(picture):
    return picture[..., 3] > 0


def pixels_changed(one, other):
    return (one != other).any(axis=2).sum()


def test_the_sheet_holds_every_picture_of_the_roster_at_its_size(sheet):
    expected = {}
    for monster in ROSTER:
        for frame in (0, 1):
            expected[f"battle/{monster}/{frame}"] = (80, 80) if monster in BOSSES else (48, 48)
            expected |= {f"map/{monster}/{direction}/{frame}": (16, 16) for direction in DIRECTIONS}
    assert {key: picture.shape[:2] for key, picture in sheet.items()} == expected


def test_only_palette_colours_are_used(sheet):
    used = {tuple(colour) for picture in sheet.values() for colour in picture.reshape(-1, 4).tolist()}
    assert used <= set(PALETTE.values())


def test_no_two_monsters_share_a_silhouette(sheet):
    for group in (BOSSES, [monster for monster in ROSTER if monster not in BOSSES]):
        for pair in combinations(group, 2):
            one, other = (silhouette(sheet[f"battle/{monster}/0"]) for monster in pair)
            assert (one & other).sum() / (one | other).sum() < 0.8, pair
    assert len({silhouette(sheet[f"map/{monster}/right/0"]).tobytes() for monster in ROSTER}) == len(ROSTER)


def test_battle_pictures_fill_their_frames_and_keep_their_outline_inside(sheet):
    for key, picture in sheet.items():
        if key.startswith("battle/"):
            assert silhouette(picture).mean() > 1 / 3, key
            border = np.vstack([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
            assert set(map(tuple, border.tolist())) <= {PALETTE["."], PALETTE["0"]}, key


def test_every_second_frame_moves(sheet):
    for key in sheet:
        if key.endswith("/0"):
            assert (silhouette(sheet[key]) != silhouette(sheet[key[:-1] + "1"])).any(), key


def test_the_four_facings_differ(sheet):
    for monster in ROSTER:
        for pair in combinations(DIRECTIONS, 2):
            one, other = (sheet[f"map/{monster}/{direction}/0"] for direction in pair)
            assert pixels_changed(one, other) >= 24, (monster, pair)


def test_a_ragged_grid_is_refused_with_its_place():
    with pytest.raises(ValueError, match="newt, row 2"):
        list(read_symbol("newt walk\n....... ....... ..............\n...... ....... .............."))


def test_the_committed_sheet_is_what_the_source_builds(sheet, tmp_path, monkeypatch):
    monkeypatch.setattr(pixels, "IMAGES", tmp_path)
    monsters.build()
    built = read_sheet(tmp_path)
    assert list(built) == list(sheet)
    assert [key for key in sheet if pixels_changed(built[key], sheet[key])] == []
