"""The held theorems as cards, which light when an integer meets them."""

from fractions import Fraction
from math import ceil

import arcade

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.pictures import picture
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.base.text.wrapping import fit
from integer_spell.ui.kit.widgets.base import Tip, Widget
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.shared.theorems.reading import CardFace, Reading
from integer_spell.ui.shared.theorems.words import times_text

_HEAD, _GAP, _TALLEST = 26, 2, 52
_TALLEST_ENLARGED = 68  # Three lines of the larger text.
_TEXT, _TAG = theme.Style(14), theme.Style(15)
_LEAST_FOR_TWO_LINES, _ICON_ONLY = 38, 28
_SHORT_TAG, _LONG_TAG, _WIDEST_TAG = 42, 62, 92
_LARGE_TEXT, _LARGE_TAG = theme.Style(18), theme.Style(19, serif=True)
_FLASH_SECONDS, _KICK = 0.45, 14
_MARKS = {"met": "icon/check", "unknown": "icon/unknown", "silenced": "icon/lock"}
_TEXT_COLOURS = {"unmet": theme.AMBER, "silenced": theme.PINK}


class TheoremCards(Widget):
    """Down its box in `columns`, under a line for the multiplier. With no theorems it draws nothing."""

    def __init__(self, box: Box, columns: int = 1) -> None:
        super().__init__(box)
        self.reading = Reading()
        # The card that has just fired, and how far it still stands out of line.
        self.fired, self.kick = "", 0
        self._flash = 0.0
        self._columns = columns
        self.tallest = _TALLEST  # Where cards may be taller, their text is larger too.

    def fire(self, theorem: str) -> None:
        self.fired, self.kick, self._flash = theorem, _KICK, 1.0

    def update(self, seconds: float) -> None:
        if self.kick:
            self._flash = max(0.0, self._flash - seconds * self.host.animation_speed / _FLASH_SECONDS)
            self.kick = round(_KICK * self._flash)

    def place_of(self, theorem: str) -> Box:
        return next((box for card, box in self._places() if card.theorem.id == theorem), self.box)

    def paint(self, painter: Painter) -> None:
        if not self.reading.cards:
            return
        painter.part(
            _paint_head, self.box, self.host.tr("theorem.title"), self.reading.note, self.reading.multiplier
        )
        for card, box in self._places():
            kick = self.kick * (card.theorem.id == self.fired)
            glow = kick / _KICK * self.host.settings.flashes
            is_large = min(self.tallest, box.height) > _TALLEST
            painter.part(_paint_card, card, picture(card.icon), box.moved(-kick, 0), glow, is_large)

    def tips(self) -> list[Tip]:
        return [Tip(card.tip, box) for card, box in self._places()]

    def _places(self) -> list[tuple[CardFace, Box]]:
        cards, room = self.reading.cards, self.box.cut_top(_HEAD)[1]
        icons: list[tuple[CardFace, Box]] = []
        minor = [card for card in cards if card.is_minor]
        if minor and room.height < _LEAST_FOR_TWO_LINES * ceil(len(cards) / self._columns):
            strip, room = room.cut_bottom(_ICON_ONLY, gap=_GAP)
            # Those that are met, and then those that a spell could meet, stay whole in whatever room is left.
            minor.sort(key=lambda card: (card.state != "met", not card.is_for_spells))
            whole = int(room.height + _GAP) // _LEAST_FOR_TWO_LINES * self._columns
            minor = minor[max(0, whole - len(cards) + len(minor)) :]
            cards = tuple(card for card in cards if card not in minor)
            step = min(_ICON_ONLY + _GAP, (strip.width - _ICON_ONLY) // max(1, len(minor) - 1))
            first = strip._replace(width=_ICON_ONLY)
            icons = [(card, first.moved(place * step, 0)) for place, card in enumerate(minor)]
        down = ceil(len(cards) / self._columns) or 1
        tallest = max(self.tallest, _TALLEST_ENLARGED * self.host.settings.larger_text)
        room = room._replace(height=min(room.height, down * (tallest + _GAP) - _GAP))
        boxes = [box for row in room.rows(down, gap=_GAP) for box in row.columns(self._columns, gap=_GAP)]
        return [*zip(cards, boxes, strict=False), *icons]


def size_in(painter: Painter, text: str, box: Box, style: theme.Style) -> int:
    """The size at which it would be drawn there, or 0 if it would be cut short."""
    fitted = fit(text, painter.font(style).size, style.serif, box.width, box.height, style.size)
    return 0 if fitted.cut else fitted.size


def run_on(condition: str, tag: str) -> str:
    """The mark keeps the two apart for those who cannot tell their colours."""
    return f"{condition} → {tag}" if tag else condition


def _paint_head(painter: Painter, box: Box, words: str, note: str, multiplier: Fraction | None) -> None:
    head = box.cut_top(_HEAD - _GAP)[0]
    painter.fill(head, theme.faded(theme.INK, 0.9))
    total, title = head.inset(6, 0).cut_right(84)
    painter.text(note or words, title, theme.Style(15), theme.AMBER if note else theme.MUTED)
    if multiplier is not None:
        colour = theme.GOLD if multiplier > 1 else theme.MUTED
        painter.text(times_text(multiplier), total, theme.Style(20, serif=True), colour, align="right")


def _paint_card(
    painter: Painter, card: CardFace, icon: arcade.Texture, box: Box, glow: float, is_large: bool
) -> None:
    is_met, is_dim = card.state == "met", card.state in ("unmet", "unknown", "silenced")
    painter.fill(box, theme.UMBER if is_met else theme.faded(theme.NIGHT, 0.94))
    painter.outline(box, theme.GOLD if is_met else theme.STEEL, 2 if is_met else 1)
    inside = box.inset(8, 4) if is_large else box.inset(4, 1)
    place, room = inside.cut_left(56 if is_large else min(32, inside.height, inside.width), gap=4)
    painter.picture(icon, place, theme.DISABLED if is_dim else theme.UNTINTED, glow=glow)
    if card.state == "silenced":
        painter.outline(box, theme.PINK, 2)
        painter.picture("game/seal", place)
    if card.state in _MARKS:
        corner = Box(place.x - 2, box.y + 2, 14, 14)
        painter.fill(corner, theme.INK)
        painter.picture(_MARKS[card.state], corner, scale=1)
    if card.mark:
        painter.picture(card.mark, Box(place.right - 14, box.bottom - 17, 16, 16), scale=1)
    if box.width == _ICON_ONLY:
        return
    words, whole = card.tag, room
    tag_colour = theme.GOLD if is_met else theme.MUTED if is_dim else theme.PARCHMENT
    colour = _TEXT_COLOURS.get(card.state, theme.TEXT)
    if is_large:
        tag, room = room.cut_top(24)
    else:
        width = painter.font(_TAG).width
        # No word is broken, so the longest has the room that it needs.
        widths = ((ceil(width(word)), word.isascii()) for word in card.tag.split())
        longest = max((each for each, is_english in widths if is_english or each <= _WIDEST_TAG), default=0)
        # A boost has a line to itself, above the reward and its figure.
        if len(card.parts) == 2 and width(words) > _LONG_TAG:
            boost, reward = card.parts
            words, longest = f"{boost}\n{reward}", max(longest, min(_WIDEST_TAG, ceil(width(reward))))
        tag_width = _SHORT_TAG if width(card.tag) <= _SHORT_TAG else max(_LONG_TAG, longest)
        tag, room = room.cut_right(tag_width, gap=2)
        # Where two columns would shrink the words, the tag runs on after them.
        for text in (card.source + card.text, card.text):
            apart = min(size_in(painter, text, room, _TEXT), size_in(painter, words, tag, _TAG))
            if size_in(painter, run_on(text, card.tag), whole, _TEXT) > apart:
                spans = [*_labelled(card, text != card.text, colour), Span(run_on("", card.tag), tag_colour)]
                painter.text(spans, whole, _TEXT)
                return
            if apart:
                break
    painter.text(
        words, tag, _LARGE_TAG if is_large else _TAG, tag_colour, align="left" if is_large else "right"
    )
    style = _LARGE_TEXT if is_large else _TEXT
    has_room = bool(card.source and size_in(painter, card.source + card.text, room, style))
    painter.text(_labelled(card, has_room, colour), room, style)


def _labelled(card: CardFace, has_room: bool, colour: theme.Colour) -> list[Span]:
    """Where the source would cut the condition short, it is left to the tip."""
    return [Span(card.source, theme.ICE)] * has_room + [Span(card.text, colour)]
