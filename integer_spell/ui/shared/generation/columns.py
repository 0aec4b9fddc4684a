"""The three columns of a page: its theorems, its greatest cast and its score."""

import re
from typing import get_args

from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.refit import fitted_theorems
from integer_spell.rules.state.annals import GreatCast, ScoreSource
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.content import Content
from integer_spell.storage.chronicle import Generation
from integer_spell.ui.base.text.fonts import Font
from integer_spell.ui.base.text.wrapping import fit, line_count
from integer_spell.ui.kit import Box, Painter, Tip, Widget, sigil, theme
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.generation.words import name_of_theorem, working_text
from integer_spell.ui.shared.record_words import depth_text, monster_name
from integer_spell.ui.shared.theorems.words import reward_tag, theorem_icon, theorem_text, when_text

_RUBRIC, _NAME = theme.Style(18, serif=True), theme.Style(16, serif=True)
_TEXT, _SMALL = theme.Style(15), theme.Style(14)
_RUBRIC_HEIGHT = 28
_CARDS_DOWN, _TALLEST_CARD = 5, 66
_MOST_SPELLS = 8
_LARGE_SEAL, _SMALL_SEAL = 108, 80
_CLEARANCE = 12  # Between a working and the row of feats.


class Column(Widget):
    """Under a heading in red, as a scribe would have it."""

    def __init__(self, box: Box, rubric: str) -> None:
        super().__init__(box)
        self._rubric = rubric
        self.body = box.cut_top(_RUBRIC_HEIGHT)[1]

    def paint(self, painter: Painter) -> None:
        head = self.box.cut_top(_RUBRIC_HEIGHT - 2)[0]
        painter.text(self._rubric, head, _RUBRIC, theme.RED, align="centre")
        reach = painter.font(_RUBRIC).width(self._rubric) / 2 + 10
        x, y = head.centre
        for side in (-1, 1):
            painter.line((x + side * (reach + 8), y), (x + side * (head.width / 2 - 2), y), theme.BRASS, 1.5)
            painter.fill(Box(x + side * reach - 2, y - 2, 4, 4), theme.NAVY)


class TheoremsHeld(Column):
    def __init__(self, box: Box, specimen: Context, theorems: tuple[Theorem, ...]) -> None:
        super().__init__(box, self.host.tr("page.theorems"))
        self._specimen = specimen
        theorems = theorems[: 2 * _CARDS_DOWN]
        self._is_crowded = len(theorems) > _CARDS_DOWN
        across = 1 + self._is_crowded
        down = max(1, -(-len(theorems) // across))
        room = self.body.cut_top(min(self.body.height, down * _TALLEST_CARD))[0]
        places = [place for row in room.rows(down, gap=2) for place in row.columns(across, gap=2)]
        self.spare = self.body.cut_top(room.height, gap=4)[1]
        self._cards = list(zip(theorems, places, strict=False))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        for theorem, place in self._cards:
            self._paint_card(painter, theorem, place)

    def tips(self) -> list[Tip]:
        tr, specimen = self.host.tr, self._specimen
        return [
            Tip(theorem_text(tr, specimen, each), place) for each, place in self._cards if self._holds(each)
        ]

    def _holds(self, theorem: Theorem) -> bool:
        """Whether today's tables can still say what it did."""
        return fitted_theorems(self._specimen.content, (theorem,)) == (theorem,)

    def _paint_card(self, painter: Painter, theorem: Theorem, box: Box) -> None:
        tr, specimen = self.host.tr, self._specimen
        content = specimen.content
        row = content.theorems.get(theorem.id)
        painter.fill(box, theme.faded(theme.TEXT, 0.55))
        painter.outline(box, theme.BRASS, 1)
        seal, room = box.cut_left(36, gap=6)
        painter.fill(seal, theme.WINE if row and row.family == "rare" else theme.NIGHT)
        painter.picture(theorem_icon(content, row) if row else "theorem/unknown", seal.inset(2, 0))
        room, name = room.cut_right(4)[1].inset(0, 1), name_of_theorem(tr, content, theorem)
        if self._is_crowded or not self._holds(theorem):
            painter.text(name, room, _NAME, theme.WINE)
            return
        head, room = room.cut_top(max(19, room.height * 0.38))
        rule = theorem_text(tr, specimen, theorem)
        if not _fits(rule, _SMALL, room):
            rule, tag = capitalised(when_text(tr, content, theorem)), reward_tag(tr, specimen, theorem)
            place, head = head.cut_right(min(head.width / 2, painter.font(_TEXT).width(tag) + 2), gap=4)
            painter.text(tag, place, _TEXT, theme.NAVY, align="right")
        painter.text(name, head, _NAME, theme.WINE)
        painter.text(rule, room, _SMALL, theme.SEPIA)


class GreatestCast(Column):
    def __init__(self, box: Box, content: Content, dungeon: str, cast: GreatCast) -> None:
        super().__init__(box, self.host.tr("page.greatest"))
        self._content, self._dungeon, self._cast = content, dungeon, cast
        self.tooltip = working_text(self.host.tr, content, cast)

    def paint(self, painter: Painter) -> None:
        """A long working takes room from the sigil, and at last gives up the names of its factors."""
        super().paint(painter)
        tr, cast = self.host.tr, self._cast
        side, style, working = self._arrangement(painter)
        is_long = side == _SMALL_SEAL
        head, room = self.body.cut_top(side, gap=4)
        painter.text(working, room.cut_bottom(_CLEARANCE)[1], style, theme.SEPIA, align="centre")
        seal, words = head.cut_left(head.height, gap=12)
        _paint_sigil(painter, cast.integer, seal)
        integer, words = words.cut_top(24 if is_long else 42)
        painter.text(signed(cast.integer), integer, theme.Style(38, serif=True), theme.NAVY)
        damage, words = words.cut_top(20 if is_long else 26)
        painter.text(tr("page.damage", amount=f"{cast.formula.result:,}"), damage, theme.NUMBER, theme.WINE)
        target = monster_name(tr, self._content, cast.target)
        floor = depth_text(tr, self._content, self._dungeon, cast.depth)
        text = tr("page.cast_by", caster=cast.caster, target=target, floor=floor)
        painter.text(text, words, _SMALL, theme.UMBER)

    def _arrangement(self, painter: Painter) -> tuple[int, theme.Style, str]:
        """The side of the sigil, and the style and lines of the working: the first that leave it clear."""
        tr = self.host.tr
        named = self.tooltip or tr("page.plain_cast")
        bare = working_text(tr, self._content, self._cast, named=False)
        for side, style, text in (
            (_LARGE_SEAL, _NAME, named), (_SMALL_SEAL, _NAME, named), (_SMALL_SEAL, _SMALL, named),
            (_LARGE_SEAL, _NAME, bare), (_SMALL_SEAL, _NAME, bare),
        ):  # fmt: skip
            face, width = painter.font(style), self.body.width
            working = _broken_at_signs(text, face, width)
            if line_count(working, face, width) * face.line_height <= self.body.height - side - _CLEARANCE:
                break
        return side, style, working


class SpellsCarried(Column):
    """Their sigils, as large as the room that the page has to spare."""

    def __init__(self, box: Box, spells: tuple[Spell, ...]) -> None:
        super().__init__(box, self.host.tr("page.spells"))
        spells = spells[:_MOST_SPELLS]
        down = 1 + (len(spells) > _MOST_SPELLS // 2 and self.body.height > _LARGE_SEAL)
        across = -(-len(spells) // down)
        places = [place for row in self.body.rows(down) for place in row.columns(across)]
        self._spells = list(zip(spells, places, strict=False))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        for spell, place in self._spells:
            lines = [signed(spell.integer)]
            if place.width < painter.font(_SMALL).width(lines[0]):
                lines = []
            has_room_for_names = place.width > _LARGE_SEAL and place.height > _SMALL_SEAL
            captions = 40 if has_room_for_names else 20
            if has_room_for_names and spell.name != str(spell.integer):
                lines.insert(0, spell.name)
            side = min(_LARGE_SEAL, place.width - 4, place.height - 4 - captions)
            seal, words = place.centred(place.width, side + captions).cut_top(side)
            _paint_sigil(painter, spell.integer, seal.centred(side, side))
            for line in lines:
                caption, words = words.cut_top(20)
                painter.text(line, caption, _NAME, theme.SEPIA, align="centre")

    def tips(self) -> list[Tip]:
        return [Tip(f"{spell.name}\n{signed(spell.integer)}", place) for spell, place in self._spells]


class Reckoning(Column):
    """The score by source, as in a ledger, and beneath it two counts that earn none."""

    def __init__(self, box: Box, entry: Generation) -> None:
        super().__init__(box, self.host.tr("page.score"))
        self._entry = entry

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        tr, entry = self.host.tr, self._entry
        total, rest = self.body.cut_top(44, gap=2)
        painter.text(f"{entry.score:,}", total, theme.Style(36, serif=True), theme.WINE, align="centre")
        for source in filter(entry.score_by_source.get, get_args(ScoreSource)):
            place, rest = rest.cut_top(19)
            name, points = tr(f"page.source.{source}"), f"{entry.score_by_source[source]:,}"
            width = painter.font(_TEXT).width
            figure, label = place.cut_right(min(place.width / 2, width(points) + 2), gap=6)
            painter.text(name, label, _TEXT, theme.SEPIA)
            painter.text(points, figure, _TEXT, theme.SEPIA, align="right")
            for x in range(int(label.right) - 2, int(label.x + width(name)) + 4, -6):
                painter.fill(Box(x, place.bottom - 6, 2, 2), theme.BRASS)
        text = tr("page.counts", battles=entry.battles, successions=entry.successions)
        painter.text(text, rest.cut_top(24)[0], _SMALL, theme.BROWN, align="centre")


def _fits(text: str, style: theme.Style, box: Box) -> bool:
    return not fit(text, style.size, style.serif, box.width, box.height).cut


def _broken_at_signs(working: str, face: Font, width: float) -> str:
    """So that no line parts a factor from its name."""
    first, *terms = re.split(r" (?=[×=≈] )", working)
    lines = [first]
    for term in terms:
        if face.width(longer := f"{lines[-1]} {term}") <= width:
            lines[-1] = longer
        else:
            lines.append(term)
    return "\n".join(lines)


def _paint_sigil(painter: Painter, integer: int, box: Box) -> None:
    """Made for the pixels that it will cover, so that it is sharp in a saved picture too."""
    size = round(box.height * min(2.0, painter.scale))
    painter.picture(sigil(integer, size), box, scale=box.height / size)
