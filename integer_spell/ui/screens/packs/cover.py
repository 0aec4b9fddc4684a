"""A picture for a pack, whether or not it is on: its own monsters before its own backdrop."""

from contextlib import suppress

import arcade
from PIL import Image

from integer_spell.content.digests import digest_of
from integer_spell.content.packs.added_files import pictures_in
from integer_spell.content.packs.manifest import Pack
from integer_spell.ui.base import theme
from integer_spell.ui.base.added_pictures import drawn_from
from integer_spell.ui.base.pictures import texture_of

SIZE = (328, 100)
_GROUND = 168  # The row of a backdrop that they stand on.
_MOST_MONSTERS = 6


def cover_of(pack: Pack) -> arcade.Texture | None:
    """None if it has neither."""
    files = pictures_in(pack.part("images"), [])

    def drawn(folder: str, key: str, most: int) -> list[Image.Image]:
        with suppress(ValueError):
            contents = [file.content for name, file in files.items() if name.startswith(folder)]
            return [drawn_from(content, key) for content in contents[:most]]
        return []

    backdrops, monsters = (
        drawn("backdrops/", "backdrop/it", 1),
        drawn("monsters/", "battle/it/0", _MOST_MONSTERS),
    )
    if not backdrops and not monsters:
        return None
    cover = Image.new("RGBA", SIZE, theme.NIGHT)
    for backdrop in backdrops:
        cover.paste(backdrop, ((SIZE[0] - backdrop.width) // 2, SIZE[1] - _GROUND))
    # The largest stands in the middle.
    monsters.sort(key=lambda monster: monster.width)
    row = monsters[::2] + monsters[1::2][::-1]
    width = sum(monster.width for monster in row)
    squeeze = min(1, SIZE[0] / max(1, width))
    left = (SIZE[0] - squeeze * width) / 2
    for monster in row:
        cover.alpha_composite(monster, (round(left), SIZE[1] - 4 - monster.height))
        left += monster.width * squeeze
    return texture_of(cover, f"cover/{digest_of(cover.tobytes())}")
