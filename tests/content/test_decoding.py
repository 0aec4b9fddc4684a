import pytest

from integer_spell.content.assets import asset_path
from integer_spell.content.decoding import TextFileError, read_text
from integer_spell.content.editions import FIRST

JAPANESE = "id,name\r\nimp,ろうそくの小鬼、HP５\r\n"
ENCODINGS = ["utf-8", "utf-8-sig", "cp932", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SHEET = "id,hp,name_en,description_en\nimp,3,{},It bites whoever comes near it when the nights are cold.\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "file").write_bytes(content)
        return read_text(tmp_path / "file", 1_000_000)

    return read


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_gives_the_same_text(read, encoding):
    assert read(JAPANESE.encode(encoding)) == JAPANESE.replace("\r", "")


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
def test_the_first_releases_tables_and_every_scene_are_read_in_each_encoding(read, encoding):
    for path in [*FIRST.tables.iterdir(), *asset_path("story").glob("*.txt")]:
        data = path.read_text(encoding="utf-8-sig").encode(encoding, "replace")
        assert read(data) == data.decode(encoding), path.name


@pytest.mark.parametrize("name", ["小鬼", "塔", "HP回復薬", "地下", "夜のマント"])
def test_one_name_in_shift_jis_is_not_outvoted_by_the_english_around_it(read, name):
    assert read(SHEET.format(name).encode("cp932")) == SHEET.format(name)


@pytest.mark.parametrize(
    "name", ["the imp’s hat", "Gelée d’encre", "Bücherwurm", "Käfer", "Araña", "Café Imp"]
)
def test_western_text_is_read(read, name):
    assert read(SHEET.format(name).encode("cp1252")) == SHEET.format(name)


@pytest.mark.parametrize("text", ["", "the second −1.", "a,→★×☆", "a,#_$_%,3\n", "þéÿZþþ"])
def test_utf_8_is_read_however_odd(read, text):
    assert read(text.encode()) == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a\nろうそく".encode("iso-2022-jp"), r"line 2 .*UTF-8"),
        (b"a\n\x00" + b"b" * 98, r"line 2 .*UTF-8"),
        ("id,name\nimp,ろうそくの小鬼".encode().decode("latin-1").encode("utf-8-sig"), r"line 2 .*garbled"),
        (b"\x81 \xff", "save it as UTF-8"),
    ],
)
def test_what_is_in_no_known_encoding_is_refused(read, content, cause):
    with pytest.raises(TextFileError, match=cause):
        read(content)


def test_what_is_not_a_text_file_is_named(read, tmp_path):
    with pytest.raises(TextFileError, match="workbook"):
        read(b"PK\x03\x04")
    with pytest.raises(TextFileError, match="folder"):
        read_text(tmp_path, 1000)
    with pytest.raises(TextFileError, match="cannot be read"):
        read_text(tmp_path / "absent", 1000)
