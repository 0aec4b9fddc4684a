"""Maps of patterned tiles, on which any shift or blur shows, against tmxrasterizer 1.8.2's pictures."""

import base64
import tarfile

import numpy as np
import pytest
from PIL import Image

from integer_spell.content.tiled.floor import read_floor
from integer_spell.ui.map.floor_picture import floor_picture
from tests.support.floors import ARCHIVE

pytestmark = pytest.mark.usefixtures("ui")

with tarfile.open(ARCHIVE.with_name("pictures.tar.xz")) as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive}
MAPS = [name for name in FILES if name.endswith(".tmx")]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    return folder


def drawn(path):
    return np.asarray(floor_picture(read_floor(path).artwork(tiletypes=True, things=True)), np.int16)


def edited(path, old, new):
    assert old in path.read_text()
    copy = path.with_name("edited.tmx")
    copy.write_text(path.read_text().replace(old, new))
    return copy


@pytest.mark.parametrize("name", MAPS)
def test_the_picture_is_tileds(folder, name):
    truth = Image.open((folder / name).with_suffix(".truth.png"))
    assert np.abs(drawn(folder / name) - np.asarray(truth)).max() <= 3


def test_from_tiled_1_12_a_tints_alpha_fades_opaque_tiles_too(folder):
    path = edited(folder / "tint_alpha_opaque.tmx", "<map ", '<map tiledversion="1.12.0" ')
    tinted = drawn(path)
    faded = drawn(edited(path, 'tintcolor="#80ff8040"', 'tintcolor="#ff8040" opacity="0.502"'))
    assert np.abs(tinted - faded).max() <= 3


def test_an_image_may_be_embedded_in_the_map(folder):
    path, data = folder / "margin_and_spacing.tmx", base64.b64encode(FILES["m.png"]).decode()
    embedded = f'<image format="png"><data encoding="base64">{data}</data></image>'
    assert (drawn(edited(path, '<image source="m.png" />', embedded)) == drawn(path)).all()
