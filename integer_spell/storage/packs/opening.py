"""Opens a pack that is given as a folder or as a zip file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from integer_spell.content.decoding import cause_of
from integer_spell.content.packs.listing import PackError, refusal
from integer_spell.content.packs.manifest import MANIFEST, Pack, read_pack
from integer_spell.content.packs.zips import unzip
from integer_spell.content.tables.problems import Problem


@contextmanager
def opened(source: Path) -> Iterator[Pack]:
    """A zip file is unpacked while the block lasts. Raises PackError, for the block's OSErrors too."""
    source = source.parent if source.name == MANIFEST and source.is_file() else source
    try:
        if source.is_dir():
            yield read_pack(source)
            return
        if not source.is_file():
            raise refusal(source, "there is no such file or folder")
        with TemporaryDirectory(prefix="integer-spell-") as scratch:
            unzip(source, folder := Path(scratch).resolve())
            try:
                yield read_pack(folder)
            except PackError as error:
                raise PackError(*placed_in(source, folder, error.problems)) from error
    except OSError as error:
        raise refusal(error.filename or source, cause_of(error)) from error


def placed_in(source: Path, folder: Path, problems: Iterable[Problem]) -> list[Problem]:
    """With their places in the zip file, in place of the folder that it was unpacked to."""
    if not source.is_file() or source.name == MANIFEST:
        return list(problems)
    return [
        replace(
            each,
            file=each.file.replace(str(folder), str(source)),
            cause=each.cause.replace(str(folder), source.name),
        )
        for each in problems
    ]
