"""The floors that a dungeon draws from: those shipped, and the player's own."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from integer_spell.content.digests import digest_of
from integer_spell.content.editions import CURRENT, FIRST, Edition
from integer_spell.content.tiled.files import Files, stamp_of
from integer_spell.content.tiled.floor import MAP_SUFFIXES, FloorFile, read_floor
from integer_spell.content.tiled.kept_art import art_of
from integer_spell.content.tiled.problems import Problem
from integer_spell.rules.state.plan import FloorPlan

if TYPE_CHECKING:
    from integer_spell.content.tiled.known_ids import KnownIds
    from integer_spell.rules.tables.content import Content

# Keeps a player's floor apart from a shipped one of the same name.
OWN_PREFIX = "own:"
_SHIPPED_FOLDERS = ("floors", "tilesets", "templates")


def maps_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in MAP_SUFFIXES and not path.name.startswith(".")]


def shipped_maps(edition: Edition = CURRENT) -> list[Path]:
    return maps_in(edition.floors)


class FloorPool:
    """Reads nothing until it is asked. The player's floors are checked against `content`."""

    def __init__(
        self, user_floors: Path | None = None, content: "Content | None" = None, edition: Edition = CURRENT
    ) -> None:
        self._edition = edition
        self._user_floors = user_floors
        self._content = content
        self._files: dict[Path, FloorFile] = {}
        # The art of every floor that has been read, and the files that it lists, by digest.
        self.art: dict[str, bytes] = {}

    def plans(self) -> tuple[FloorPlan, ...]:
        return self._loaded[0]

    def read_ahead(self) -> Iterator[Path]:
        """Read one file at each step, so that `plans` will not have to."""
        for floor_id, path in self._paths():
            self._summary(floor_id, path)
            yield path

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The errors of the floors that were skipped."""
        return self._loaded[1]

    def plan_called(self, floor_id: str) -> FloorPlan | None:
        """Reads only that floor."""
        floors = (self._summary(name, path) for name, path in self._paths() if name == floor_id)
        return next((floor.plan for floor in floors if floor.plan and floor.plan.art), None)

    def fingerprint(self) -> str:
        """Changes when a file in the folders of the floors does. Far quicker than reading them."""
        folders = [*(self._edition.floors.with_name(name) for name in _SHIPPED_FOLDERS), self._user_floors]
        paths = sorted(path for folder in folders if folder for path in folder.rglob("*"))
        return digest_of(repr([(path.name, stamp_of(path)) for path in paths]).encode())

    def _paths(self) -> list[tuple[str, Path]]:
        own = maps_in(self._user_floors) if self._user_floors else []
        return [(path.stem, path) for path in shipped_maps(self._edition)] + [
            (_own_id(path), path) for path in own
        ]

    @cached_property
    def _loaded(self) -> tuple[tuple[FloorPlan, ...], tuple[Problem, ...]]:
        plans: dict[str, FloorPlan] = {}
        problems: list[Problem] = []
        for floor_id, path in self._paths():
            floor = self._summary(floor_id, path)
            if floor_id in plans:
                floor.report.error("another floor in this folder has the same name before its ending")
            if floor.plan and floor.report.ok:
                plans[floor_id] = floor.plan
            problems += [problem for problem in floor.report.problems if problem.severity == "error"]
        return tuple(plans.values()), tuple(problems)

    def _summary(self, floor_id: str, path: Path) -> FloorFile:
        """The plan and the report. The layers are too large to keep for every floor."""
        if path not in self._files:
            floor = self._read(floor_id, path)
            if floor.plan and floor.report.ok:
                digest, contents = art_of(floor)
                self.art |= contents
                floor.plan = replace(floor.plan, art=digest)
            self._files[path] = FloorFile(floor.report, plan=floor.plan)
        return self._files[path]

    def _read(self, floor_id: str, path: Path) -> FloorFile:
        files = Files(class_defaults=self._edition is not FIRST)
        # The design of the shipped floors is checked before they ship, not at every start.
        if not floor_id.startswith(OWN_PREFIX):
            return read_floor(path, files=files)
        from integer_spell.content.tiled.check import check_floor

        return check_floor(path, self._known_ids, floor_id, files)

    @cached_property
    def _known_ids(self) -> "KnownIds":
        from integer_spell.content.library import load_content
        from integer_spell.content.tiled.known_ids import known_ids

        save_folder = self._user_floors.parent if self._user_floors else None
        return known_ids(self._content or load_content(save_folder), save_folder)


def _own_id(path: Path) -> str:
    # A file name need not be valid Unicode, and an id has to be saved.
    return OWN_PREFIX + path.stem.encode(errors="replace").decode()
