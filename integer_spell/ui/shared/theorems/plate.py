"""One theorem as a large card: its icon, name, family and whole rule."""

from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.content.wording import theorem_name
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.shared.theorems.words import boost_notes, spelt_out, theorem_icon

_NAME, _RULE, _SMALL = theme.Style(27, serif=True), theme.Style(22), theme.Style(16)
# The seal's side, the footnote's height and the rule's lines. Larger text takes its room from the seal.
_USUAL, _ENLARGED = (108, 78, 4), (72, 92, 5)


class Footnote(NamedTuple):
    text: str
    icon: str = ""
    colour: theme.Colour = theme.TEXT


class PlateFace(NamedTuple):
    icon: str
    name: str
    family: str
    rule: str
    is_rare: bool
    footnote: Footnote
    # What has made it larger: a picture and a word or two for each.
    marks: tuple[tuple[str, str], ...] = ()


def plate_face(tr: Translator, context: Context, theorem: Theorem, footnote: Footnote) -> PlateFace:
    row, notes = context.content.theorems[theorem.id], boost_notes(tr, context, theorem)
    family = "legacy" if theorem.author else row.family
    return PlateFace(
        theorem_icon(context.content, row), theorem_name(tr, context.content, theorem),
        tr(f"lectern.family.{family}"), spelt_out(tr, context, theorem), family in ("rare", "legacy"),
        footnote, tuple(notes.items()),
    )  # fmt: skip


class Plate(Widget):
    """An ordinary theorem is on parchment, and a rare one or a legacy in gold on the night sky."""

    def __init__(self, box: Box, face: PlateFace | None = None) -> None:
        super().__init__(box)
        self.face = face

    def paint(self, painter: Painter) -> None:
        self.paint_at(painter, self.box)

    def paint_at(self, painter: Painter, box: Box) -> None:
        if (face := self.face) is None:
            return
        heading, quiet, body = (
            (theme.GOLD, theme.PINK, theme.TEXT) if face.is_rare else (theme.WINE, theme.BROWN, theme.SEPIA)
        )
        painter.frame(box, "panel" if face.is_rare else "parchment")
        side, foot_height, lines = _ENLARGED if self.host.settings.larger_text else _USUAL
        seal, room = box.inset(22, 20).cut_top(side, gap=6)
        if face.is_rare:
            painter.outline(box.inset(11), theme.AMBER, 1)
            _paint_rays(painter, seal)
        seal = seal.centred(side, side)
        painter.frame(seal, "well")
        painter.outline(seal, theme.GOLD if face.is_rare else theme.BRASS, 3)
        painter.picture(face.icon, seal.inset(4))
        for place, (key, note) in enumerate(face.marks):
            mark = Box(seal.right - 18, seal.bottom - 36 - min(46, side / 2 + 4) * place, 32, 32)
            words = Box(mark.right + 2, mark.y - 6, box.right - mark.right - 18, 44)
            if face.is_rare:
                painter.fill(words, theme.INK)  # Over the rays.
            painter.picture(key, mark)
            painter.text(note, words.inset(3, 0), _SMALL, heading)
        name, room = room.cut_top(40)
        painter.text(face.name, name, _NAME, heading, align="centre")
        family, room = room.cut_top(24, gap=6)
        painter.text(face.family, family, _SMALL, quiet, align="centre")
        reach, middle = painter.font(_SMALL).width(face.family) / 2 + 12, family.centre
        for start in (family.x + 16, middle[0] + reach):
            rule = Box(start, middle[1], family.width / 2 - 16 - reach, 2)
            painter.fill(rule, theme.AMBER if face.is_rare else theme.TAN)
        foot, room = room.cut_bottom(foot_height, gap=6)
        room = room.inset(4, 0)
        condition, gap, reward = face.rule.rpartition("\n")
        rule_text = [Span(condition + gap, body), Span(reward, heading if gap else body)]
        painter.text(rule_text, room, _rule_style(painter, face.rule, room.width, lines), align="centre")
        painter.frame(foot, "well")
        foot = foot.inset(10, 8)
        if face.footnote.icon:
            mark, foot = foot.cut_left(32, gap=8)
            painter.picture(face.footnote.icon, mark)
        painter.text(face.footnote.text, foot, _SMALL, face.footnote.colour)


def _rule_style(painter: Painter, rule: str, width: float, lines: int) -> theme.Style:
    """The largest in which it keeps to its lines."""
    styles = [theme.Style(size) for size in range(_RULE.size, theme.SMALLEST_TEXT - 1, -1)]
    return next((each for each in styles if line_count(rule, painter.font(each), width) <= lines), styles[-1])


def _paint_rays(painter: Painter, box: Box) -> None:
    x, y = box.centre
    for side in (-1, 1):
        for slope, length in ((-0.36, 112), (-0.18, 132), (0, 150), (0.18, 132), (0.36, 112)):
            start, end = ((x + side * far, y + slope * far) for far in (68, length))
            painter.line(start, end, theme.AMBER if slope else theme.GOLD)
