"""However Tiled saved the floor, the game finds the same cells and objects, and draws the same picture."""

import json

import numpy as np
import pytest
from PIL import Image

from tests.support.floors import cases, run_floor, unpack

BROKEN = [name for name, files in cases().items() if b"error_names" in files["expected.json"]]
SOUND = [name for name in cases() if name not in BROKEN]


@pytest.mark.parametrize("case", SOUND)
def test_cells_objects_and_picture(case, tmp_path, capsys, ui):
    path, expected = unpack(case, tmp_path)
    status = run_floor("check", "--json", path)
    answer = json.loads(capsys.readouterr().out)
    assert status == 0, answer["problems"]
    assert answer["tiletypes"] == expected["tiletypes"]
    assert answer["objects"] == expected["objects"]

    assert run_floor("render", "--show-tiletypes", path, tmp_path / "ours.png") == 0
    ours = Image.open(tmp_path / "ours.png")
    truth = Image.open(tmp_path / "truth.png").convert("RGBA").crop((0, 0, *ours.size))
    truth = Image.alpha_composite(Image.new("RGBA", ours.size, "black"), truth).convert("RGB")
    assert ours.size == ((1024, 1024) if "32px" in case else (512, 512))
    assert np.abs(np.asarray(ours, np.int16) - np.asarray(truth)).max() <= 3


@pytest.mark.parametrize("case", BROKEN)
def test_a_missing_file_is_named(case, tmp_path, capsys):
    path, expected = unpack(case, tmp_path)
    assert run_floor("check", path) == 1
    assert expected["error_names"] in capsys.readouterr().out
    assert run_floor("render", path, tmp_path / "ours.png") == 1
    assert expected["error_names"] in capsys.readouterr().err
