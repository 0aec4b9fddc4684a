"""The ids from the tables and the story that a floor may name."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path

from integer_spell.content.library import load_content
from integer_spell.content.story import load_story
from integer_spell.rules.tables.content import Content

# By the name of the property that holds such an id.
KnownIds = Mapping[str, Collection[str]]


def known_ids(content: Content, user_folder: Path | None = None) -> KnownIds:
    return {
        "id": list(content.monsters),
        "encounter": list(content.encounters),
        "item": ["key", "page", *content.items, *content.armaments],
        "region": list(content.regions),
        "scene": sorted({file.name for file in load_story(user_folder, content).files}),
    }


@lru_cache(maxsize=4)
def known_ids_in(user_folder: Path | None) -> KnownIds:
    """The shipped ids, with those of the save folder's own tables and story if one is given."""
    return known_ids(load_content(user_folder), user_folder)
