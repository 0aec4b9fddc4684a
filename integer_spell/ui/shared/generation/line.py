"""The line as a row of portraits in arched niches, each as they were at the end. It lies on a picture."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.state.annals import Death
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.content import Content
from integer_spell.storage.chronicle import Member
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.shared.generation.words import fate_text, name_of_theorem
from integer_spell.ui.shared.portraits import Expression, portrait_key
from integer_spell.ui.shared.record_words import depth_text
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.shared.words import short_signed

HEIGHT = 184
# The narrowest place with room for captions, and the widest that one is given.
_ROOMY, _WIDEST = 170, 216
# With only a name beneath it, each place is this wide, in up to two rows.
_NARROW = 90
_EXPRESSIONS: dict[Death | None, Expression] = {
    None: "joyful", "battle": "uneasy", "age": "asleep", "last_theorem": "resolute",
}  # fmt: skip
_MARKS: dict[Death | None, str] = {
    None: "icon/hp", "battle": "icon/skull", "age": "candle/0", "last_theorem": "mark/last_theorem",
}  # fmt: skip
_GROUNDS: dict[Death | None, theme.Colour] = {
    None: theme.BLUE, "battle": theme.SLATE, "age": theme.NAVY, "last_theorem": theme.WINE,
}  # fmt: skip
_NAME, _CAPTION = theme.Style(19, serif=True, outlined=True), theme.Style(14, outlined=True)
# How far each course of an arch is set in, from the top.
_ARCH = (24, 16, 10, 6, 4, 2)


class LineOfMasters(Widget):
    """A line too long for two rows keeps its first and its last, and counts those between."""

    def __init__(self, box: Box, content: Content, dungeon: str, line: Sequence[Member]) -> None:
        super().__init__(box)
        self._content, self._dungeon = content, dungeon
        most = 2 * int(box.width // _NARROW)
        self._left_out = len(line) - most + 1 if len(line) > most else 0
        self._members: list[Member | None] = (
            [line[0], None, *line[1 + self._left_out :]] if self._left_out else [*line]
        )
        self._rows = 1 + (2 * len(self._members) > most)
        self._across = max(1, -(-len(self._members) // self._rows))
        self._step = min(_WIDEST, box.width // self._across)

    def paint(self, painter: Painter) -> None:
        for member, place in self._places():
            if member is None:
                text = self.host.tr("page.left_out", count=self._left_out)
                painter.text(text, place.inset(4), _CAPTION, theme.PARCHMENT, align="centre")
            elif self._step >= _ROOMY and self._rows == 1:
                self._paint_large(painter, member, place)
            else:
                self._paint_small(painter, member, place)

    def captions(self) -> list[Box]:
        """Where each has words, for a picture that is too bright to read them on."""
        if self._rows == 2:
            return [self.box.inset(-4)]
        return [
            Box(place.x + 2, place.y + 104, place.width - 4, place.height - 98) for _, place in self._places()
        ]

    def tips(self) -> list[Tip]:
        return [Tip(self._story(member), place) for member, place in self._places() if member]

    def _places(self) -> list[tuple[Member | None, Box]]:
        room = self.box.centred(self._step * self._across, self.box.height)
        if self._rows == 1 and not any(member and member.legacy for member in self._members):
            room = room.cut_top(14)[1]
        places = [place for row in room.rows(self._rows) for place in row.columns(self._across)]
        return list(zip(self._members, places, strict=False))

    def _paint_large(self, painter: Painter, member: Member, place: Box) -> None:
        head, rest = place.inset(3, 0).cut_top(104)
        niche = head.centred(104, 104)
        self._paint_link(painter, member, place, niche)
        _paint_niche(painter, member, niche)
        _paint_mark(painter, member, Box(niche.right - 18, niche.bottom - 30, 30, 30))
        name, rest = rest.cut_top(24)
        painter.text(member.name, name, _NAME, theme.TEXT, align="centre")
        tr, legacy = self.host.tr, member.legacy
        how = fate_text(tr, self._content, member)
        is_run_on = legacy or painter.font(_CAPTION).width(how) > rest.width
        fate = tr("page.fate.at" if is_run_on else "page.fate.above", fate=how, floor=self._floor_of(member))
        if legacy:
            above, rest = rest.cut_top(18)
            painter.text(fate, above, _CAPTION, theme.PARCHMENT, align="centre")
            painter.text(self._legacy_text(legacy, "page.legacy"), rest, _CAPTION, theme.GOLD, align="centre")
        else:
            painter.text(fate, rest, _CAPTION, theme.PARCHMENT, align="centre", valign="top")

    def _paint_small(self, painter: Painter, member: Member, place: Box) -> None:
        """In two rows the depth and the legacy's ending are written on the niche, for want of room."""
        head, rest = place.cut_top(72 if self._rows == 2 else 104)
        niche = head.cut_bottom(72)[0].centred(72, 72)
        self._paint_link(painter, member, place, niche)
        _paint_niche(painter, member, niche)
        _paint_mark(painter, member, Box(niche.right - 12, niche.bottom - 20, 20, 20))
        name, rest = rest.inset(2, 0).cut_top(20 if self._rows == 2 else 24)
        painter.text(member.name, name, _NAME._replace(size=16), theme.TEXT, align="centre")
        if self._rows == 2:
            _paint_tag(painter, str(member.depth), niche.x - 8, niche.bottom - 18, theme.PARCHMENT)
            if member.legacy:
                _paint_tag(
                    painter, f"…{short_signed(member.legacy.number)}", niche.x - 8, niche.y, theme.GOLD
                )
            return
        depth, rest = rest.cut_top(18)
        painter.text(self._floor_of(member), depth, _CAPTION, theme.PARCHMENT, align="centre")
        if member.legacy:
            text = self._legacy_text(member.legacy, "page.short_legacy")
            painter.text(text, rest, _CAPTION, theme.GOLD, align="centre")

    def _paint_link(self, painter: Painter, member: Member, place: Box, niche: Box) -> None:
        """A gold thread to the next in the row."""
        if member is self._members[-1] or place.right + self._step > self.box.right:
            return
        thread = Box(niche.right, niche.centre[1], self._step - niche.width, 2)
        painter.fill(thread.inset(0, -2), theme.INK)
        painter.fill(thread, theme.AMBER)
        if thread.width > 40:
            for size, colour in ((14, theme.INK), (10, theme.GOLD), (4, theme.RED)):
                x, y = thread.centre
                painter.line(
                    (x - size / 5.66, y - size / 5.66), (x + size / 5.66, y + size / 5.66), colour, size
                )

    def _floor_of(self, member: Member) -> str:
        return depth_text(self.host.tr, self._content, self._dungeon, member.depth)

    def _legacy_text(self, legacy: Theorem, key: str) -> str:
        tr = self.host.tr
        return tr(
            key, name=name_of_theorem(tr, self._content, legacy),
            ending=short_signed(legacy.number), times=times_text(1 + Fraction(legacy.boost, 100)),
        )  # fmt: skip

    def _story(self, member: Member) -> str:
        tr = self.host.tr
        fate = tr("page.fate.at", fate=fate_text(tr, self._content, member), floor=self._floor_of(member))
        lines = [tr("page.member", name=member.name, role=tr(f"party.{member.role}")), fate]
        return "\n".join(
            [*lines, *([self._legacy_text(member.legacy, "page.legacy_tip")] if member.legacy else [])]
        )


def _paint_niche(painter: Painter, member: Member, box: Box) -> None:
    """A master's is framed in gold, and an apprentice's in thinner brass."""
    is_master = member.role == "master"
    layers = (
        (-2, theme.INK), (0, theme.GOLD if is_master else theme.BRASS),
        (2, theme.AMBER if is_master else theme.INK), (4, _GROUNDS[member.cause]),
    )  # fmt: skip
    for depth, colour in layers:
        rest = box.inset(depth)
        for inset in _ARCH:
            course, rest = rest.cut_top(2 if inset > 8 else 4)
            painter.fill(course.inset(inset, 0), colour)
        painter.fill(rest, colour)
    painter.picture(portrait_key(member.look, member.age, _EXPRESSIONS[member.cause]), box.inset(4))


def _paint_mark(painter: Painter, member: Member, box: Box) -> None:
    painter.frame(box, "tip")
    mark = _MARKS[member.cause]
    if member.cause == "age":
        # The snuffed candle stands at the foot of a picture twice as tall as the other marks.
        painter.picture(mark, box.moved(0, -4), scale=1)
    else:
        painter.picture(mark, box.inset(2))


def _paint_tag(painter: Painter, text: str, x: float, y: float, colour: theme.Colour) -> None:
    box = Box(x, y, min(_NARROW - 24, len(text) * 10 + 10), 18)
    painter.frame(box, "tip")
    painter.text(text, box, theme.Style(14), colour, align="centre")
