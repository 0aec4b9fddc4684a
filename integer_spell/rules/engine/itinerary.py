"""What a dungeon's row says of each depth: its boss, its region and any floor that is set for it."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache

from integer_spell.rules.tables.rows import DungeonRow

REGION_FLOORS = 5


@lru_cache(maxsize=16)
def _set_boss_depths(dungeon: DungeonRow) -> list[int]:
    """In order. Past the last of them, a boss waits at every fifth depth."""
    usual = range(REGION_FLOORS, dungeon.last_depth, REGION_FLOORS)
    return sorted({*(dungeon.boss_depths or usual), dungeon.last_depth} - {0}) or [REGION_FLOORS]


def region_place(dungeon: DungeonRow, depth: int) -> int:
    """How many bosses come before that depth. Each ends a region, and the lesson counts with the first."""
    depths = _set_boss_depths(dungeon)
    return bisect_left(depths, depth) + max(depth - 1 - depths[-1], 0) // REGION_FLOORS


def boss_depth_from(dungeon: DungeonRow, depth: int) -> int:
    """That of the boss who ends this depth's region."""
    depths, place = _set_boss_depths(dungeon), region_place(dungeon, depth)
    if place < len(depths):
        return depths[place]
    return depths[-1] + (place - len(depths) + 1) * REGION_FLOORS


def is_boss_depth(dungeon: DungeonRow, depth: int) -> bool:
    return boss_depth_from(dungeon, depth) == depth


def region_in_order(dungeon: DungeonRow, regions: Sequence[str], depth: int) -> str:
    place, summit = region_place(dungeon, depth), region_place(dungeon, dungeon.last_depth)
    if dungeon.summit and dungeon.last_depth and place >= summit:
        return dungeon.summit if place == summit else regions[(place - 1) % len(regions)]
    return regions[place % len(regions)]


def floor_word(name: str) -> str:
    """A floor's id or file name as one entry of a list in a table."""
    return re.sub(r"[\s\-,;|、]+", "_", unicodedata.normalize("NFKC", name).lower())


def floors_called(name: str, floor_ids: Iterable[str]) -> list[str]:
    """Those that an entry of a dungeon's `floors` can mean. It may leave out a floor's pack and folders."""
    word = floor_word(name)
    return [each for each in floor_ids if f"/{floor_word(each)}".endswith((f"/{word}", f":{word}"))]
