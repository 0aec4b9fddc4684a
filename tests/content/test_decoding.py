import pytest

from integer_spell.content.decoding import TextFileError, read_text

JAPANESE = "id,name\r\nimp,ろうそくの小鬼、HP５\r\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "file").write_bytes(content)
        return read_text(tmp_path / "file", 1000)

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_each_encoding_gives_the_same_text(read, encoding):
    assert read(JAPANESE.encode(encoding)) == JAPANESE.replace("\r", "")


@pytest.mark.parametrize("text", ["imp,小鬼", "tower,塔", "potion,HP回復薬"])
def test_shift_jis_needs_no_kana(read, text):
    assert read(text.encode("cp932")) == text


@pytest.mark.parametrize(
    "content",
    [
        "a\nthe imp’s hat".encode("cp1252"),
        "a\nélan".encode("cp1252"),
        "a\nÄpfel".encode("cp1252"),
        "a\nろうそく".encode("euc-jp"),
        "a\nろうそく".encode("iso-2022-jp"),
        "a\nろうそくの小鬼".encode()[:-1],
        b"a\n\x00" + b"b" * 99,
    ],
)
def test_another_encoding_is_refused_and_never_guessed(read, content):
    with pytest.raises(TextFileError, match=r"line 2 .*UTF-8"):
        read(content)


def test_what_is_not_a_text_file_is_named(read, tmp_path):
    with pytest.raises(TextFileError, match="workbook"):
        read(b"PK\x03\x04")
    with pytest.raises(TextFileError, match="folder"):
        read_text(tmp_path, 1000)
    with pytest.raises(TextFileError, match="cannot be read"):
        read_text(tmp_path / "absent", 1000)
