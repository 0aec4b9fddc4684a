"""The sets of tables and floors that come with the game."""

from pathlib import Path
from typing import NamedTuple

from integer_spell.content.assets import asset_path, tiled_path


class Edition(NamedTuple):
    tables: Path
    floors: Path
    # Tables that came after it, and are empty in it.
    lacks: tuple[str, ...] = ()


CURRENT = Edition(asset_path("tables"), tiled_path("floors"))
# The first release's content, frozen. Its runs and replays carry no content of their own, and play by this.
FIRST = Edition(
    asset_path("first_edition/tables"),
    asset_path("first_edition/floors"),
    ("moves", "encounters", "theorems", "schools", "rigours", "gifts", "feats"),
)
