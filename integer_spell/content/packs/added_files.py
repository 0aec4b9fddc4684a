"""The pictures and scenes that packs add. They go by name and digest, so that a run can keep them."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from integer_spell.content.decoding import TextFileError, cause_of, is_litter, read_text
from integer_spell.content.digests import digest_of
from integer_spell.content.image_files import DAMAGE, TooLargeError, in_rgba, open_image
from integer_spell.content.packs.listing import MEGABYTE
from integer_spell.content.tables.cells import as_word
from integer_spell.content.tables.problems import Problem

PICTURE_FOLDERS = ("monsters", "symbols", "backdrops", "icons")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
LONGEST_SIDE = 2048
LARGEST_PICTURE = 8 * MEGABYTE
LARGEST_SCENE = 200_000


class AddedFile(NamedTuple):
    path: Path
    content: bytes


class AddedFiles(NamedTuple):
    # By names such as "monsters/ghost" and "story/PACK:intro.ja".
    digests: Mapping[str, str]
    fetch: Callable[[str], bytes | None]
    # Where each was read from, if it is in force.
    paths: Mapping[str, Path]

    def read(self, name: str) -> bytes | None:
        return self.fetch(self.digests[name]) if name in self.digests else None


NO_FILES = AddedFiles({}, lambda _: None, {})


def by_digest(files: Mapping[str, AddedFile]) -> AddedFiles:
    digests = {name: digest_of(file.content) for name, file in files.items()}
    contents = {digests[name]: file.content for name, file in files.items()}
    return AddedFiles(digests, contents.get, {name: file.path for name, file in files.items()})


def _open_picture(content: bytes) -> Image.Image:
    """Reads only its header. Raises ValueError."""
    try:
        return open_image(content, LONGEST_SIDE)
    except TooLargeError as error:
        raise ValueError(f"it is over the limit of {LONGEST_SIDE:,} pixels a side") from error
    except DAMAGE as error:
        raise ValueError("this is no picture, or is half written; export it as PNG") from error


def decoded_picture(content: bytes) -> Image.Image:
    """Raises ValueError."""
    image = _open_picture(content)
    try:
        return in_rgba(image)
    except DAMAGE as error:
        raise ValueError("this picture is damaged or half written; export it again") from error


def pictures_in(folder: Path, problems: list[Problem]) -> dict[str, AddedFile]:
    """Those of an `images` folder. Whatever else is in it joins `problems`."""
    pictures: dict[str, AddedFile] = {}
    # What was exported wins over what it was exported from.
    for path in sorted(_files_under(folder), key=lambda path: path.suffix.lower() != ".png"):
        kind = path.relative_to(folder).parts[0].lower()
        name = f"{kind}/{as_word(path.stem)}"
        try:
            if kind not in PICTURE_FOLDERS:
                _warn(
                    problems,
                    path,
                    f"pictures go in {', '.join(f'images/{each}/' for each in PICTURE_FOLDERS)}",
                )
            elif path.suffix.lower() not in PICTURE_ENDINGS:
                if not path.with_suffix(".png").exists():
                    _warn(problems, path, "export it as PNG")
            elif name in pictures:
                _warn(problems, path, f"{pictures[name].path.name} has the same name; keep one of them")
            elif path.stat().st_size > LARGEST_PICTURE:
                raise ValueError(f"it is over the limit of {LARGEST_PICTURE // MEGABYTE} MB")
            else:
                _open_picture(content := path.read_bytes())
                pictures[name] = AddedFile(path, content)
        except (ValueError, OSError) as error:
            problems.append(Problem(str(path), cause_of(error)))
    return pictures


def scenes_in(folder: Path, problems: list[Problem]) -> Iterator[AddedFile]:
    """Those of a `story` folder, in UTF-8. Whatever else is in it joins `problems`."""
    for path in _files_under(folder):
        try:
            if path.parent != folder:
                _warn(problems, path, f"a scene lies in {folder.name}/ itself, not in a folder under it")
            elif path.suffix.lower() == ".txt":
                yield AddedFile(path, read_text(path, LARGEST_SCENE).encode())
            elif path.suffix.lower() not in (".toml", ".bak"):
                _warn(problems, path, "a scene is plain text; save it with the ending .txt")
        except TextFileError as error:
            problems.append(Problem(str(path), str(error)))


def _files_under(folder: Path) -> list[Path]:
    paths = (path for path in sorted(folder.rglob("*")) if not is_litter(path.relative_to(folder)))
    return [path for path in paths if not path.is_dir() or path.suffix.lower() == ".txt"]


def _warn(problems: list[Problem], path: Path, advice: str) -> None:
    problems.append(Problem(str(path), f"this file is not used: {advice}", severity="warning"))
