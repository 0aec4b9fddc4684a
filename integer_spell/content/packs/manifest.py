"""A pack's folder, and what its pack.toml says of it."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from integer_spell.content.assets import examples_path
from integer_spell.content.decoding import TextFileError, is_litter, read_text
from integer_spell.content.floor_files import OWN, floors_in
from integer_spell.content.packs.listing import MOST_FLOORS, UNPORTABLE, files_of, refusal
from integer_spell.content.tables.problems import Problem, quoted, suggestion
from integer_spell.rules.vocabulary import Language

MANIFEST = "pack.toml"
FORMAT = 1
_MOST_BYTES = 20_000
_Line = Annotated[str, Meta(max_length=80)]
_Paragraph = Annotated[str, Meta(max_length=600)]


class Manifest(Struct, frozen=True, kw_only=True):
    id: str
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    version: _Line | int | float
    name_ja: _Line = ""
    author: _Line = ""
    description: _Paragraph = ""
    description_ja: _Paragraph = ""
    needs: Annotated[tuple[str, ...], Meta(max_length=32)] = ()
    format: int = FORMAT

    def name_in(self, language: Language) -> str:
        return (language == "ja" and self.name_ja) or self.name

    def description_in(self, language: Language) -> str:
        return (language == "ja" and self.description_ja) or self.description


class Pack(NamedTuple):
    folder: Path
    manifest: Manifest
    files: list[PurePosixPath]
    warnings: list[Problem]

    @property
    def id(self) -> str:
        return self.manifest.id

    def part(self, name: str) -> Path:
        """One of its folders, such as "tables", in whatever letter case its maker's system let pass."""
        return self.folder / next(
            (path.parts[0] for path in self.files if path.parts[0].lower() == name), name
        )

    def holds(self, path: Path | str) -> bool:
        return Path(path).is_relative_to(self.folder)

    def floors(self) -> list[tuple[str, Path]]:
        """Litter is left out, as it is when the pack is built or installed."""
        found = floors_in(self.part("floors"), self.id)
        return [(floor_id, path) for floor_id, path in found if not is_litter(path.relative_to(self.folder))]


def is_pack_id(text: str) -> bool:
    """It also names the pack's folder once it is installed."""
    return (
        bool(re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", text)) and text != OWN and not UNPORTABLE.fullmatch(text)
    )


def example_pack() -> Path:
    return next(examples_path().glob(f"*/{MANIFEST}")).parent


def pack_around(path: Path) -> Path | None:
    """The folder of the pack that a file is in."""
    return next((folder for folder in path.absolute().parents if (folder / MANIFEST).is_file()), None)


def read_pack(folder: Path) -> Pack:
    """Raises PackError."""
    if not (folder / MANIFEST).is_file():
        near = next(folder.glob("[Pp][Aa][Cc][Kk].[Tt]*"), None)
        advice = f"; rename {near.name!r} to that" if near else ""
        if inner := next(folder.glob(f"*/{MANIFEST}"), None):
            advice = f"; the pack is the folder {inner.parent.name!r} inside it"
        raise refusal(folder, f"this is no pack, since it has no {MANIFEST}{advice}")
    files = files_of(folder)
    manifest, warnings = _read_manifest(folder / MANIFEST)
    pack = Pack(folder, manifest, files, warnings)
    if len(pack.floors()) > MOST_FLOORS:
        raise refusal(folder, f"it is over the limit of {MOST_FLOORS} floors")
    return pack


def _read_manifest(path: Path) -> tuple[Manifest, list[Problem]]:
    try:
        given = tomllib.loads(read_text(path, _MOST_BYTES))
        if isinstance(version := given.get("format"), int) and version > FORMAT:
            raise TextFileError(f"its format is {version}, so it needs a newer version of the game")
        needs = given.get("needs", ())
        manifest = msgspec.convert(given | {"needs": [needs] if isinstance(needs, str) else needs}, Manifest)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise refusal(
            path, f'{error}; each line reads as in name = "My pack", with straight quotes'
        ) from error
    except ValueError as error:
        raise refusal(
            path, str(error).replace("`$.", "`").replace("Object missing", "it lacks the")
        ) from error
    for name in (manifest.id, *manifest.needs):
        if not is_pack_id(name):
            rule = "a letter, then up to 39 of a-z, 0-9, _ and -, and no word such as own or con"
            raise refusal(path, f"{quoted(name)} cannot be a pack's id, which is {rule}")
    if manifest.id in manifest.needs:
        raise refusal(path, "a pack cannot need itself; take its own id out of needs")
    keys = Manifest.__struct_fields__
    return manifest, [
        Problem(str(path), f"unknown key {quoted(key)}, ignored{suggestion(key, keys)}", severity="warning")
        for key in given
        if key not in keys
    ]


def with_needs(pack: Pack, others: Sequence[Pack]) -> list[Pack]:
    """The pack, and those of the others that it needs, however indirectly."""
    packs, left = [pack], {other.id: other for other in others if other.id != pack.id}
    for each in packs:
        packs += [left.pop(name) for name in each.manifest.needs if name in left]
    return packs
