"""Reads the files that a person saved, within a limit on their size."""

import math
import re
from contextlib import suppress
from pathlib import Path, PurePath

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932", "cp1252"]
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# What editors and file managers leave behind.
_LITTER = re.compile(r"[.~].*|__macosx|thumbs\.db|desktop\.ini|.*\.tiled-session", re.IGNORECASE | re.DOTALL)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class TextFileError(ValueError):
    """A file that cannot be read. The message gives the cause, but not the file's name."""


def cause_of(error: Exception) -> str:
    """An OSError's is given without its number and its file."""
    return getattr(error, "strerror", None) or str(error)


def is_litter(path: PurePath) -> bool:
    return any(_LITTER.fullmatch(part) for part in path.parts)


def files_in(folder: Path) -> list[Path]:
    """Without litter. A folder that cannot be read has none."""
    try:
        return sorted(path for path in folder.iterdir() if not is_litter(PurePath(path.name)))
    except OSError:
        return []


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        if path.is_dir():
            raise TextFileError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise TextFileError(f"cannot be read: {error.strerror}") from error
    if len(data) > most_bytes:
        raise TextFileError(f"the file is larger than the limit of {most_bytes:,} bytes")
    return data


def read_text(path: Path, most_bytes: int) -> str:
    """The file's text, with every line ending turned into "\\n"."""
    data = read_bytes(path, most_bytes)
    if data.startswith(_WORKBOOK_MARKS):
        raise TextFileError("this is a workbook or an archive, not text; save it as CSV or plain text")
    # Some DOS-era tools still end a file with Ctrl+Z.
    text = _decoded(data).lstrip("\ufeff").rstrip("\x1a")
    text = re.sub(r"\r\r?\n?", "\n", text)
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        # These are what some bytes of UTF-8 become when they are shown as Western text.
        advice = (
            "it was opened in another encoding and saved garbled"
            if control[0] > "\x7f"
            else "save it as UTF-8"
        )
        raise TextFileError(f"line {line} holds the control character {control[0]!r}; {advice}")
    return text


def _decoded(data: bytes) -> str:
    if 0 not in data:  # Bytes are not UTF-8 text by chance, however odd the text.
        with suppress(UnicodeDecodeError):
            return data.decode()
    from charset_normalizer import from_bytes  # It takes megabytes, and no shipped file needs it.

    # No language is looked for, since a sheet's English would outvote its few Japanese names.
    readings = from_bytes(
        data, steps=1, chunk_size=len(data), threshold=math.inf, cp_isolation=_ENCODINGS, language_threshold=2
    )
    if not readings:
        raise TextFileError("this is not UTF-8, UTF-16, Shift_JIS or Western text; save it as UTF-8")
    return str(min(readings, key=lambda reading: reading.chaos))
