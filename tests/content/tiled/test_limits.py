import base64
import gzip
import json
import random
import re
import zlib

import pytest
from backports import zstd
from PIL import Image

from integer_spell.content.tiled import limits
from tests.support.floors import ART, checked, messages, run_floor, thing, tile_layer, unpack, write_map


def refusal(path):
    (error,) = messages(checked(path), "error")
    return error


def nested(depth, wrap, core):
    return wrap(nested(depth - 1, wrap, core)) if depth else core


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"padding": " " * limits.LARGEST_FILE}, "limit of 4 MB"),
        ({"extra_layers": [{"type": "group"}] * 256}, "more layers than the limit"),
        ({"layers": nested(17, lambda inner: [{"type": "group", "layers": inner}], [])}, "groups nest"),
        ({"properties": nested(40, lambda inner: {"p": inner}, 1)}, "properties nest"),
        ({"objects": [{}] * 4097}, "more objects than the limit"),
        ({"objects": [thing("key", 1, 0)] * 1025}, "1025 things"),
        ({"objects": [{"polyline": [{}] * 40_000}]}, "more properties and points"),
        ({"objects": [thing("rune_door", 1, 0, condition=f"exactly {n}") for n in range(33)]}, "conditions"),
        ({"layers": [tile_layer("tiletype", width=10**6, height=10**6)]}, "when decompressed"),
        ({"tilesets": [{"tiles": [{}] * 131072}]}, "more entries than the limit"),
        ({"tilesets": [{"firstgid": 1}] * 65}, "more tilesets than the limit of 64"),
    ],
)
def test_past_a_limit(tmp_path, changes, expected):
    assert expected in refusal(write_map(tmp_path / "floor.tmj", **changes))


@pytest.mark.parametrize("packer", [zlib, gzip, zstd])
def test_a_compression_bomb(tmp_path, packer):
    data = base64.b64encode(packer.compress(bytes(2_000_000))).decode()
    bomb = tile_layer("v", data=data, encoding="base64", compression=packer.__name__.rpartition(".")[2])
    assert "decompresses to more" in refusal(write_map(tmp_path / "floor.tmj", extra_layers=[bomb]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "XML entities"),
        ("<map>" + "<group>" * 5000 + "</group>" * 5000 + "</map>", "nests deeper"),
        ('{"layers":' + "[" * 100_000, "nests deeper"),
        ('<map width="32"', "half written"),
        ("", "is empty"),
        ("<tileset/>", "not a map"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_that_is_no_map(tmp_path, text, expected, encoding):
    (tmp_path / "floor.tmx").write_text(text, encoding=encoding)
    assert expected in refusal(tmp_path / "floor.tmx")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("visual.tsx", '<tileset source="visual.tsx"/>'),
        ("chest.tx", '<template><object template="chest.tx"/></template>'),
    ],
)
def test_a_file_that_refers_to_itself(tmp_path, name, text):
    path, _ = unpack("template.tmx", tmp_path)
    (tmp_path / name).write_text(text)
    assert f"{name}' refers to itself" in refusal(path)


def test_a_tile_that_is_shifted_in_from_afar_takes_no_room(tmp_path):
    chunk = {"x": 500_000, "y": 500_000, "width": 1, "height": 1, "data": [ART]}
    far = {"type": "tilelayer", "offsetx": -8e6, "offsety": -8e6, "chunks": [chunk]}
    floor = checked(write_map(tmp_path / "floor.tmj", extra_layers=[far], infinite=True))
    assert floor.tiled_map.layers[-1].data == [[ART]]


def test_an_image_that_is_too_large(tmp_path):
    path, _ = unpack("reference.tmx", tmp_path)
    Image.new("1", (4097, 16)).save(tmp_path / "visual.png")
    assert "4096 pixels a side" in refusal(path)


ODD_VALUES = [
    b"",
    b"-1",
    b"0",
    b"1e999",
    b"nan",
    b"4294967296",
    b"null",
    b"[]",
    b"{}",
    b"true",
    b"\\u0000",
    b".",
]
TOKEN = re.compile(rb'(?<==")[^"]*|(?<=:)\s*(?:"[^"]*"|[\w.-]+)')


def mutated(data, dice):
    tokens = list(TOKEN.finditer(data))
    if tokens and dice.random() < 0.8:
        start, end = dice.choice(tokens).span()
        odd = dice.choice(ODD_VALUES)
        return data[:start] + dice.choice([odd, odd, b'"%s"' % odd, dice.choice(tokens)[0]]) + data[end:]
    start = dice.randrange(len(data))
    return data[:start] + dice.choice([b"", dice.randbytes(2) + data[start + 2 :], data[start + 30 :]])


@pytest.mark.parametrize(
    "case",
    ["template_tile_tsj.tmx", "template_tile_in_group.tmj", "enc_zstd.tmj", "infinite.tmj",
     "animated_collection.tmx", "image_layer_repeat.tmx", "prop_list.tmx", "obj_polygon.tmx"],
)  # fmt: skip
def test_seeded_mutations_are_answered_without_a_traceback(tmp_path, capsys, case, rounds=30):
    path, _ = unpack(case, tmp_path)
    parts = sorted(checked(path).files.stamps)
    dice = random.Random(case)
    statuses = set()
    for _ in range(rounds):
        victim = dice.choice([path, dice.choice(parts)])
        sound = victim.read_bytes()
        victim.write_bytes(mutated(sound, dice))
        status = run_floor("check", "--json", path)
        assert json.loads(capsys.readouterr().out)["ok"] == (status == 0)
        statuses.add(status)
        victim.write_bytes(sound)
    assert statuses == {0, 1}
