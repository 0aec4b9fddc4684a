"""The ids from the tables and the story that a floor may name."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from integer_spell.content.library import load_content
from integer_spell.content.story import load_story
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import DungeonRow


@dataclass(frozen=True)
class KnownIds:
    # By the name of the property that holds such an id.
    ids: Mapping[str, Collection[str]]
    # Where a floor can come up, and whether spells can be aimed at it there.
    dungeons: tuple[DungeonRow, ...]
    floor_magic: bool

    def __getitem__(self, name: str) -> Collection[str]:
        return self.ids[name]


def known_ids(content: Content, user_folder: Path | None = None) -> KnownIds:
    ids = {
        "id": list(content.monsters),
        "encounter": list(content.encounters),
        "item": ["key", "page", *content.items, *content.armaments],
        "region": list(content.regions),
        "wards": list(content.wards),
        "scene": sorted({file.name for file in load_story(user_folder, content).files}),
    }
    return KnownIds(ids, tuple(content.dungeons.values()), content.tuning.floor_magic)


@lru_cache(maxsize=4)
def known_ids_in(user_folder: Path | None) -> KnownIds:
    """The shipped ids, with those of the save folder's own tables and story if one is given."""
    return known_ids(load_content(user_folder), user_folder)
