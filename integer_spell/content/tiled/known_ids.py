"""The ids from the tables and the story that a floor may name."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from integer_spell.content.story import Story, load_story
from integer_spell.rules.state.plan import THEOREM_PROPERTIES
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.rules.tables.theorems import PLACELESS


@dataclass(frozen=True)
class KnownIds:
    # By the name of the property that holds such an id.
    ids: Mapping[str, Collection[str]]
    # Where a floor can come up, and whether spells can be aimed at it there.
    dungeons: tuple[DungeonRow, ...]
    floor_magic: bool

    def __getitem__(self, name: str) -> Collection[str]:
        return self.ids[name]


def known_ids(content: Content, story: Story | None = None) -> KnownIds:
    theorems = [row.id for row in content.theorems.values() if row.family not in PLACELESS]
    ids = {
        "id": list(content.monsters),
        "encounter": list(content.encounters),
        "item": ["key", "page", *content.items, *content.armaments],
        **dict.fromkeys(THEOREM_PROPERTIES, theorems),
        "region": list(content.regions),
        "wards": list(content.wards),
        "scene": sorted({file.short_name for file in (story or load_story(None, content)).files}),
    }
    return KnownIds(ids, tuple(content.dungeons.values()), content.tuning.floor_magic)
