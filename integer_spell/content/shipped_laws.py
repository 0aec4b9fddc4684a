"""The laws of the shipped tables, for callers who have no run."""

from functools import lru_cache

from integer_spell.content.library import load_content
from integer_spell.rules.engine.law import Law, law_of
from integer_spell.rules.tables.content import Content


def check_dungeon(content: Content, dungeon: str) -> None:
    if dungeon not in content.dungeons:
        raise ValueError(f"unknown dungeon {dungeon[:40]!r}; choose from {', '.join(content.dungeons)}")


@lru_cache(maxsize=16)
def shipped_law(dungeon: str, seed: int) -> Law:
    content = load_content()
    check_dungeon(content, dungeon)
    return law_of(content, dungeon, seed)
