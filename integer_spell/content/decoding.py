"""Reads a text file that a person saved: UTF-8, UTF-16 or Shift_JIS, and never a wrong guess."""

import codecs
import re
from pathlib import Path

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_KANA = re.compile(r"[ぁ-ヺ]")
_PRIVATE = re.compile(r"[\ue000-\uf8ff]")
# What Western and other Asian code pages turn into when read as Shift_JIS: "café au" gives a lone
# kanji inside a Latin word, and EUC gives half-width katakana.
_FOREIGN = re.compile(r"[A-Za-z][一-鿿]{1,2}(?![^\x00-\x7f])|(?<![^\x00-\x7f])[一-鿿][A-Za-z]|[｡-ﾟ]")
_SAVE_AS = "save it as UTF-8"


class TextFileError(ValueError):
    """A file that cannot be read as text. The message gives the cause, but not the file's name."""


def files_in(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    """A folder's files with those endings, without the hidden and lock files that editors leave."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in endings and not path.name.startswith((".", "~"))]


def read_text(path: Path, most_bytes: int) -> str:
    """The file's text, with every line ending turned into "\\n"."""
    try:
        if path.is_dir():
            raise TextFileError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise TextFileError(f"cannot be read: {error.strerror}") from error
    if len(data) > most_bytes:
        raise TextFileError(f"the file is larger than the limit of {most_bytes:,} bytes")
    if data.startswith(_WORKBOOK_MARKS):
        raise TextFileError("this is a workbook or an archive, not text; save it as CSV or plain text")
    # Some DOS-era tools still end a file with Ctrl+Z.
    text = re.sub(r"\r\r?\n?", "\n", _decode(data)).lstrip("\ufeff").rstrip("\x1a")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise TextFileError(f"line {line} holds the control character {control[0]!r}; {_SAVE_AS} text")
    return text


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 20:
        # UTF-16 with no mark: the zero bytes are the high halves of ASCII characters.
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None and (text := _as_shift_jis(data)) is not None:
            return text
        line = data.count(b"\n", 0, error.start) + 1
        raise TextFileError(f"line {line} is not UTF-8, UTF-16 or Shift_JIS text; {_SAVE_AS}") from None


def _as_shift_jis(data: bytes) -> str | None:
    """Almost any bytes decode as Shift_JIS, so the result must also look like Japanese."""
    try:
        text = data.decode("cp932")
    except UnicodeDecodeError:
        return None
    as_utf8 = data.decode("utf-8", "replace")
    is_damaged_utf8 = len(_KANA.findall(as_utf8)) > as_utf8.count("\ufffd")
    if is_damaged_utf8 or _PRIVATE.search(text):
        return None
    return text if _KANA.search(text) or not _FOREIGN.search(text) else None
