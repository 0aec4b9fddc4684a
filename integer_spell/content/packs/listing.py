"""Which files make up a pack, and the limits on them."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from integer_spell.content.decoding import is_litter
from integer_spell.content.tables.problems import Problem, ProblemsError, quoted

MEGABYTE = 1_000_000
MOST_FILES = 2000
MOST_BYTES = 100 * MEGABYTE
LARGEST_ZIP = 50 * MEGABYTE
MOST_FLOORS = 200
LONGEST_PATH = 160
NO_LINKS = "this is a link, which could lead out of the pack; put the file itself there"

# What Windows cannot make a file of.
UNPORTABLE = re.compile(r'.*[\x00-\x1f<>:"|?*\\].*|.*[ .]|(con|prn|aux|nul|com\d|lpt\d)(\..*)?', re.I | re.S)


class PackError(ProblemsError):
    """A pack that cannot be used, or a thing that cannot be done with one."""


def refusal(place: object, cause: str) -> PackError:
    return PackError(Problem(str(place), cause))


def check_files(place: Path, files: Iterable[tuple[PurePosixPath, int]]) -> list[PurePosixPath]:
    """Takes each file's path in the pack and its size. Raises PackError at the first that is too much."""
    by_spelling: dict[str, PurePosixPath] = {}
    total = 0
    for path, size in files:
        name = quoted(str(path))
        if len(str(path)) > LONGEST_PATH:
            raise refusal(place, f"the path {name} is over the limit of {LONGEST_PATH} characters")
        if any(UNPORTABLE.fullmatch(part) for part in path.parts):
            raise refusal(place, f"Windows cannot have a file called {name}; rename it")
        spelling = unicodedata.normalize("NFC", str(path)).casefold()
        if (twin := by_spelling.get(spelling)) is not None:
            raise refusal(place, f"{name} and {quoted(str(twin))} are one file on some systems; rename one")
        by_spelling[spelling] = path
        if len(by_spelling) > MOST_FILES:
            raise refusal(place, f"it is over the limit of {MOST_FILES:,} files")
        if (total := total + size) > MOST_BYTES:
            raise refusal(place, f"its files are over the limit of {MOST_BYTES // MEGABYTE} MB together")
    return sorted(by_spelling.values())


def files_of(folder: Path) -> list[PurePosixPath]:
    """Raises PackError."""
    try:
        return check_files(folder, _walk(folder))
    except OSError as error:
        raise refusal(error.filename or folder, f"cannot be read: {error.strerror}") from error


def _walk(folder: Path) -> Iterator[tuple[PurePosixPath, int]]:
    places = [PurePosixPath()]
    for place in places:
        if len(places) > MOST_FILES:
            raise refusal(folder, f"it is over the limit of {MOST_FILES:,} folders")
        with os.scandir(folder / place) as entries:
            for entry in entries:
                if is_litter(path := place / entry.name):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    places.append(path)
                elif entry.is_file(follow_symlinks=False):
                    yield path, entry.stat().st_size
                else:
                    raise refusal(entry.path, NO_LINKS)
