"""What the tools know while a floor is being made: the content of the pack or save folder around it."""

from functools import cached_property
from pathlib import Path
from typing import Self

from integer_spell.content.floor_files import OWN, floor_id_of
from integer_spell.content.library import load_library
from integer_spell.content.packs.added_files import by_digest
from integer_spell.content.packs.installed import installed_in, packs_on
from integer_spell.content.packs.listing import PackError
from integer_spell.content.packs.manifest import MANIFEST, Pack, pack_around, read_pack, with_needs
from integer_spell.content.story import load_story
from integer_spell.content.tables.problems import Problem, errors_in
from integer_spell.content.tiled.check import check_floor
from integer_spell.content.tiled.files import Files, are_unchanged, stamp_of
from integer_spell.content.tiled.floor import FloorFile
from integer_spell.content.tiled.known_ids import KnownIds, known_ids
from integer_spell.content.tiled.project import PROJECT_FILE, refresh_project
from integer_spell.storage.folder_store import default_folder

_WATCHED = ("tables", "story", "images")


class Workbench:
    """Unlike the game, it keeps a pack whose floors or scenes have faults, since those are being mended.

    A pack is loaded with only those that it needs, and without the save folder's own tables.
    """

    def __init__(self, pack_folder: Path | None = None, save_folder: Path | None = None) -> None:
        self._pack_folder, self._save_folder = pack_folder, save_folder
        self.is_for_pack = pack_folder is not None
        self.problems: list[Problem] = []
        own = None if pack_folder else save_folder
        # Taken first, so that a save still under way shows as one more change.
        self._stamps = {path: stamp_of(path) for path in _watched_in(pack_folder or save_folder)}
        self.pack = self._read_pack()
        if self.pack:
            packs = with_needs(self.pack, packs_on(installed_in(save_folder or default_folder())))
        else:
            packs = packs_on(installed_in(own))
        library = load_library(own, packs=packs, is_draft=True)
        self.content, self.files = library.content, by_digest(library.stack.files)
        self.story = load_story(own, self.content, self.files)
        regions = library.stack.added_by(self.pack.id, "regions") if self.pack else []
        self.first_region = next(iter(regions), "library")
        self.problems += [*library.stack.all_problems(), *library.problems, *library.picture_problems]
        # Whether every table that the designer wrote is in `content`.
        self.is_whole = not errors_in(self.problems)
        self.table_problems, self.tables = list(self.problems), library.stack.tables
        self.problems += self.story.problems

    def _read_pack(self) -> Pack | None:
        try:
            return read_pack(self._pack_folder) if self._pack_folder else None
        except PackError as error:
            self.problems += error.problems
            return None

    @cached_property
    def known(self) -> KnownIds:
        return known_ids(self.content, self.story)

    def check(self, path: Path) -> FloorFile:
        return check_floor(path, self.known, self._id_in_play(path), Files(within=self._pack_folder))

    def _id_in_play(self, path: Path) -> str | None:
        """That by which a dungeon lists it, and it finds its pack's scenes. None for a map elsewhere."""
        if self.pack:
            folder, home = self.pack.part("floors"), self.pack.id
        elif self._save_folder:
            folder, home = self._save_folder / "floors", OWN
        else:
            return None
        path, folder = path.absolute(), folder.absolute()
        return floor_id_of(path, folder, home) if path.is_relative_to(folder) else None

    def afresh(self) -> Self | None:
        """None unless a table, scene or picture has been saved since this one was made."""
        return None if are_unchanged(self._stamps) else type(self)(self._pack_folder, self._save_folder)

    def refresh_projects(self) -> None:
        """A pack's Tiled projects offer its ids."""
        if not (self.pack and self.is_whole):
            return
        for name in self.pack.files:
            if name.name == PROJECT_FILE:
                refresh_project(self.pack.folder / name.parent, self.known)


def homes_of(map_file: Path, save_folder: Path | None) -> tuple[Path | None, Path | None]:
    """Its pack and its save folder, whose tables and story a floor in its floors/ may use."""
    pack = pack_around(map_file)
    beside = (folder.parent for folder in map_file.absolute().parents if folder.name == "floors" and not pack)
    return pack, save_folder or next(beside, None)


def _watched_in(home: Path | None) -> list[Path]:
    """A folder's own stamp shows a file coming or going."""
    if home is None:
        return []
    parts = {home / name for name in _WATCHED} | {
        path for path in home.glob("*") if path.name.lower() in _WATCHED
    }
    return [home / MANIFEST, *parts, *(path for part in parts for path in part.rglob("*"))]
