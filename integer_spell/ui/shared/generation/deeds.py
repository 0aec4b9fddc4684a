"""A generation's feats, and the dead whom it laid to rest or raised, in a row of medals."""

from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.rules.tables.content import Content
from integer_spell.storage.chronicle import Generation
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.shared.schools.words import feat_icon

_STYLE = theme.Style(14)
_GAP, _WIDEST_NAME = 14, 260


class Deed(NamedTuple):
    icon: str
    name: str
    story: str


def deeds_of(tr: Translator, content: Content, entry: Generation) -> list[Deed]:
    feats = [content.feats[name] for name in entry.feats if name in content.feats]
    deeds = [Deed(feat_icon(feat), tr.name(feat), tr.description(feat)) for feat in feats]
    for one in entry.farewells:
        how, icon = ("raised", "mark/guest") if one.risen else ("buried", "icon/skull")
        story = tr(f"chronicle.{how}", name=one.name, number=one.generation)
        words = "\n" + tr("chronicle.quote", words=one.last_words) if one.last_words else ""
        deeds.append(Deed(icon, tr(f"page.{how}", name=one.name), story + words))
    return deeds


class Deeds(Widget):
    """As many are named as there is room for, and the rest show only their medals."""

    def __init__(self, box: Box, deeds: list[Deed]) -> None:
        super().__init__(box)
        self._side = box.height
        self._deeds = deeds[: int(box.width // self._side)]
        self._places: list[Box] = []

    def paint(self, painter: Painter) -> None:
        face, side = painter.font(_STYLE), self._side
        spare, widths = self.box.width - side * len(self._deeds), []
        for deed in self._deeds:
            wanted = min(_WIDEST_NAME, face.width(deed.name)) + 6 + _GAP
            is_named = wanted <= spare and side not in widths
            widths.append(side + wanted * is_named)
            spare -= wanted * is_named
        x, self._places = self.box.x + spare // 2, []
        for deed, width in zip(self._deeds, widths, strict=True):
            self._places.append(place := Box(x, self.box.y, width, side))
            medal, name = place.cut_left(side, gap=4)
            painter.picture(deed.icon, medal)
            if width > side:
                painter.text(deed.name, name.cut_right(_GAP)[1], _STYLE, theme.SEPIA)
            x += width

    def tips(self) -> list[Tip]:
        places = zip(self._deeds, self._places, strict=False)
        return [Tip(f"{deed.name}\n{deed.story}", place) for deed, place in places]
