"""The painting at the head of a page: where the generation ended, its line, and its killer."""

from functools import lru_cache

import arcade
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageOps

from integer_spell.rules.tables.content import Content
from integer_spell.storage.chronicle import Generation, Member
from integer_spell.ui.base.pictures import texture_of
from integer_spell.ui.kit import Box, Icon, Label, Painter, Widget, has_picture, picture, theme
from integer_spell.ui.shared.generation.line import HEIGHT, LineOfMasters
from integer_spell.ui.shared.record_words import monster_name, names_text, own_hand

_KILLER_WIDTH = 190
# With more than this in the line, there is no room for the killer.
_MOST_BESIDE_KILLER = 4
# In pixels of art from the top of a backdrop, so that its horizon is in the strip.
_STRIP_STARTS = 52
_DUSK = (84, 52, 110)


class Miniature(Widget):
    def __init__(self, box: Box, content: Content, entry: Generation) -> None:
        super().__init__(box)
        places = {"won": ["summit"], "fell": [entry.region, "grave"], "abandoned": [entry.region, "camp"]}
        self._scenery = next(key for each in places[entry.outcome] if has_picture(key := f"backdrop/{each}"))
        room = box.inset(4, 0).cut_bottom(HEIGHT)[0].moved(0, -2)
        row = content.monsters.get(entry.killer)
        figures = (f"battle/{name}/0" for name in (entry.killer, row.picture if row else ""))
        figure = next(filter(has_picture, figures), "")
        if figure and not own_hand(entry.last_blow) and len(entry.line) <= _MOST_BESIDE_KILLER:
            place, room = room.cut_right(_KILLER_WIDTH)
            name, place = place.cut_bottom(24)
            self.add(Icon(place, figure, flip=True))
            text, style = monster_name(self.host.tr, content, entry.killer), theme.Style(17, True, True)
            self.add(Label(name, text, style, theme.PINK, align="centre"))
        if entry.line:
            self.add(LineOfMasters(room, content, entry.dungeon, _as_told(entry)))
        else:  # The first release kept their names, but not their faces.
            names = names_text(self.host.tr, entry.names)
            self.add(Label(room.inset(24), names, theme.TITLE, theme.PARCHMENT, align="centre"))

    def paint(self, painter: Painter) -> None:
        size = (int(self.box.width) // theme.PIXEL, int(self.box.height) // theme.PIXEL)
        painter.picture(_strip(self._scenery, size), self.box, scale=theme.PIXEL)
        painter.outline(self.box.inset(-2), theme.UMBER)
        painter.outline(self.box, theme.AMBER)


def _as_told(entry: Generation) -> list[Member]:
    """The rules blame a monster even for a pair who fell by their own hand, and the page does not."""
    first_to_fall = len(entry.line) - len(entry.names) * bool(own_hand(entry.last_blow))
    return [
        member if place < first_to_fall else replace(member, killer="")
        for place, member in enumerate(entry.line)
    ]


@lru_cache(maxsize=12)
def _strip(backdrop: str, size: tuple[int, int]) -> arcade.Texture:
    """Darker towards its foot, where the captions lie."""
    image = picture(backdrop).image
    left = (image.width - size[0]) // 2
    strip = image.crop((left, _STRIP_STARTS, left + size[0], _STRIP_STARTS + size[1]))
    ramp = Image.linear_gradient("L").resize(size).point(lambda level: min(255, max(0, 5 * level // 2 - 160)))
    shade = ImageOps.colorize(ramp, "white", _DUSK).convert("RGBA")
    return texture_of(ImageChops.multiply(strip, shade), f"{backdrop}/{size}")
