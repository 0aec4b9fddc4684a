"""The floors that a dungeon draws from: those shipped, those of packs, and the player's own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from integer_spell.content.digests import digest_of
from integer_spell.content.editions import CURRENT, FIRST, Edition
from integer_spell.content.floor_cache import FloorCache, Summary
from integer_spell.content.floor_files import OWN, floors_in, home_of, shipped_maps
from integer_spell.content.library import load_content
from integer_spell.content.packs.manifest import Pack
from integer_spell.content.story import Story, load_story
from integer_spell.content.tiled.files import Files, Stamp, are_unchanged, stamp_of
from integer_spell.content.tiled.floor import FloorFile, read_floor
from integer_spell.content.tiled.kept_art import art_of
from integer_spell.content.tiled.known_ids import KnownIds, known_ids
from integer_spell.content.tiled.problems import Problem
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.content import Content

CACHE_FILE = "floors.cache"
_SHIPPED_FOLDERS = ("floors", "tilesets", "templates")


class _Art(Mapping[str, bytes]):
    """Files by digest. Those of a cached floor are read only when one is asked for."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.readers: dict[str, Callable[[], dict[str, bytes]]] = {}

    def __getitem__(self, digest: str) -> bytes:
        if digest not in self.contents:
            self.contents |= self.readers[digest]()
        return self.contents[digest]

    def __iter__(self) -> Iterator[str]:
        return iter(list(self.readers))

    def __len__(self) -> int:
        return len(self.readers)

    def __contains__(self, digest: object) -> bool:
        return digest in self.readers


class _Reading(NamedTuple):
    summary: Summary
    stamps: dict[Path, Stamp]
    contents: dict[str, bytes]


# Every pool of a process has the same shipped floors, so each is read once while its files stay as they are.
_SHIPPED_READINGS: dict[tuple[Edition, Path], _Reading] = {}


class FloorPool:
    """Reads nothing until it is asked. Added floors are checked against `content` and `story`."""

    def __init__(
        self,
        user_floors: Path | None = None,
        content: Content | None = None,
        edition: Edition = CURRENT,
        packs: Sequence[Pack] = (),
        story: Callable[[], Story] | None = None,
    ) -> None:
        self._packs, self._story = {pack.id: pack for pack in packs}, story
        self._edition = edition
        self._user_floors = user_floors
        self._content = content
        self._summaries: dict[Path, Summary] = {}
        # The art of every floor that has been read, and the files that it lists, by digest.
        self.art = _Art()

    def plans(self) -> tuple[FloorPlan, ...]:
        return self._loaded[0]

    def read_ahead(self) -> Iterator[Path]:
        """Read one file at each step, so that `plans` will not have to."""
        for floor_id, path in self._paths():
            self._summary(floor_id, path)
            yield path
        self.write_cache()

    def write_cache(self) -> None:
        """For when every floor has been asked for."""
        if self._cache:
            self._cache.write()

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The errors of the floors that were skipped."""
        return self._loaded[1]

    def problems_of(self, pack: Pack) -> tuple[Problem, ...]:
        """Reads only that pack's floors."""
        return self._read_all(pack.floors())[1]

    def plan_called(self, floor_id: str) -> FloorPlan | None:
        """Reads only that floor."""
        floors = (self._summary(name, path) for name, path in self._paths() if name == floor_id)
        return next((floor.plan for floor in floors if floor.plan), None)

    def fingerprint(self) -> str:
        """Changes when a file in the folders of the floors does. Far quicker than reading them."""
        folders = [*(self._edition.floors.with_name(name) for name in _SHIPPED_FOLDERS), self._user_floors]
        folders += [pack.folder for pack in self._packs.values()]
        paths = sorted(path for folder in folders if folder for path in folder.rglob("*"))
        return digest_of(repr([(path.name, stamp_of(path)) for path in paths]).encode())

    def _paths(self) -> list[tuple[str, Path]]:
        shipped = [(path.stem, path) for path in shipped_maps(self._edition)]
        packed = [floor for pack in self._packs.values() for floor in pack.floors()]
        own = floors_in(self._user_floors, OWN, deep=self._edition is not FIRST) if self._user_floors else []
        return shipped + packed + own

    @cached_property
    def _loaded(self) -> tuple[tuple[FloorPlan, ...], tuple[Problem, ...]]:
        return self._read_all(self._paths())

    def _read_all(self, paths: list[tuple[str, Path]]) -> tuple[tuple[FloorPlan, ...], tuple[Problem, ...]]:
        plans: dict[str, FloorPlan] = {}
        problems: list[Problem] = []
        for floor_id, path in paths:
            floor = self._summary(floor_id, path)
            problems += floor.errors
            if floor_id in plans:
                message = "another floor in this folder has the same name before its ending"
                problems.append(Problem("error", message, str(path)))
            elif floor.plan:
                plans[floor_id] = floor.plan
        return tuple(plans.values()), tuple(problems)

    def _summary(self, floor_id: str, path: Path) -> Summary:
        """The layers are too large to keep for every floor."""
        if path not in self._summaries:
            if not (summary := self._cache.get(path) if self._cache else None):
                summary, stamps, contents = self._reading(floor_id, path)
                self.art.contents |= contents
                if self._cache:
                    self._cache.put(path, summary, stamps)
            self._summaries[path] = summary
            self.art.readers |= dict.fromkeys(
                summary.art, lambda: self._summed_up(self._read(floor_id, path)).contents
            )
        return self._summaries[path]

    def _reading(self, floor_id: str, path: Path) -> _Reading:
        earlier = _SHIPPED_READINGS.get((self._edition, path))
        if earlier and are_unchanged(earlier.stamps):
            return earlier
        reading = self._summed_up(self._read(floor_id, path))
        if not home_of(floor_id):
            _SHIPPED_READINGS[self._edition, path] = reading
        return reading

    def _summed_up(self, floor: FloorFile) -> _Reading:
        if not floor.plan or not floor.report.ok:
            errors = tuple(each for each in floor.report.problems if each.severity == "error")
            return _Reading(Summary(None, errors), floor.files.stamps, {})
        digest, contents = art_of(floor)
        # Floors share their tilesets, and one copy of each is enough.
        contents = {name: self.art.contents.get(name, content) for name, content in contents.items()}
        plan = replace(floor.plan, art=digest)
        if self._edition is not FIRST:
            # As the cache will give it: that spells out no defaults, and a floor set is known by its bytes.
            plan = msgspec.json.decode(msgspec.json.encode(plan), type=FloorPlan)
        return _Reading(Summary(plan, art=tuple(contents)), floor.files.stamps, contents)

    def _read(self, floor_id: str, path: Path) -> FloorFile:
        # The first edition knew nothing of class defaults, nor of folders of floors.
        pack = self._packs.get(home_of(floor_id))
        files = Files(class_defaults=self._edition is not FIRST, within=pack.folder if pack else None)
        # The design of the shipped floors is checked before they ship, not at every start.
        if not home_of(floor_id):
            return read_floor(path, files=files)
        from integer_spell.content.tiled.check import check_floor

        return check_floor(path, self._known_ids, floor_id, files)

    @cached_property
    def _cache(self) -> FloorCache | None:
        """Only for a player with packs, or floors of their own."""
        if not self._user_floors or self._edition is FIRST or not (self._packs or self._user_floors.is_dir()):
            return None
        return FloorCache(self._user_floors.with_name(CACHE_FILE), self._known_ids)

    @cached_property
    def _known_ids(self) -> KnownIds:
        save_folder = self._user_floors.parent if self._user_floors else None
        content = self._content or load_content(save_folder)
        return known_ids(content, self._story() if self._story else load_story(save_folder, content))
