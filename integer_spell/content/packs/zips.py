"""A pack as one file. One that comes in is trusted in nothing."""

import io
import math
import stat
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from integer_spell.content.decoding import is_litter
from integer_spell.content.packs.listing import (
    LARGEST_ZIP,
    MEGABYTE,
    MOST_FILES,
    NO_LINKS,
    PackError,
    check_files,
    refusal,
)
from integer_spell.content.packs.manifest import MANIFEST
from integer_spell.content.tables.problems import quoted

_ENTRY_MARK = b"PK\x01\x02"
# Folders have entries too, and macOS adds a twin for each file.
_MOST_ENTRIES = 5 * MOST_FILES
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


def zipped(files: Mapping[PurePosixPath, bytes]) -> bytes:
    """The same files give the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in files.items():
            entry = ZipInfo(str(path))
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()


def unzip(path: Path, folder: Path) -> None:
    """Writes nothing until every name and size has passed. Raises PackError and OSError."""
    if path.stat().st_size > LARGEST_ZIP:
        raise refusal(path, f"it is over the limit of {LARGEST_ZIP // MEGABYTE} MB")
    data = path.read_bytes()
    # Merely listing half a million entries would take seconds.
    if data.count(_ENTRY_MARK) > _MOST_ENTRIES:
        raise refusal(path, f"it is over the limit of {MOST_FILES:,} files")
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = _from_the_manifest_down(path, _files_in(path, archive))
            check_files(path, ((name, entry.file_size) for name, entry in entries))
            for name, entry in entries:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(entry) as file:
                    (folder / name).write_bytes(file.read(entry.file_size))
    except PackError:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, FileExistsError) as error:
        raise refusal(path, "this is no zip file, or is damaged, or only part of one") from error


def _files_in(path: Path, archive: ZipFile) -> list[tuple[PurePosixPath, ZipInfo]]:
    files = []
    for entry, spelt in zip(archive.infolist(), _names_in(archive), strict=True):
        name = PurePosixPath(spelt := spelt.replace("\\", "/"))
        if name.is_absolute() or ".." in name.parts or spelt[1:2] == ":":
            raise refusal(path, f"the path {quoted(spelt)} leaves the pack")
        if spelt.endswith("/") or is_litter(name):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise refusal(path / name, NO_LINKS)
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refusal(path / name, "it has a password or an unusual compression; zip it the plain way")
        files.append((name, entry))
    return files


def _names_in(archive: ZipFile) -> list[str]:
    """The file managers of Windows and macOS write names in their own encoding, and do not say which."""
    from charset_normalizer import from_bytes  # It takes megabytes, and only a zip needs it.

    unmarked = [entry for entry in archive.infolist() if not entry.flag_bits & _NAMED_IN_UTF8]
    raw = b"\n".join(entry.orig_filename.encode("cp437") for entry in unmarked)
    reading = from_bytes(raw, cp_isolation=["utf_8", "cp932"], threshold=math.inf).best()
    names = dict(zip(unmarked, str(reading).split("\n"), strict=True)) if raw and reading else {}
    return [names.get(entry, entry.filename) for entry in archive.infolist()]


def _from_the_manifest_down(
    path: Path, files: list[tuple[PurePosixPath, ZipInfo]]
) -> list[tuple[PurePosixPath, ZipInfo]]:
    """People zip the folder as often as what is in it. What lies beside the folder comes along."""
    homes = [name.parent for name, _ in files if name.name == MANIFEST]
    if len(homes) > 1:
        raise refusal(path, f"it holds {len(homes)} packs; unzip it, and install each folder")
    if not homes:
        inner = next((name for name, _ in files if name.suffix.lower() == ".zip"), None)
        advice = f"; unzip it, and try the {quoted(inner.name)} inside" if inner else ""
        raise refusal(path, f"this is no pack, since it has no {MANIFEST}{advice}")
    home = homes[0]
    return [(name.relative_to(home) if name.is_relative_to(home) else name, entry) for name, entry in files]
