"""What a school starts with, and its rule."""

from integer_spell.content.wording import signed
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.line import SchoolRow
from integer_spell.ui.kit import Box, Painter, Picture, Span, Text, Widget, sigil, theme
from integer_spell.ui.shared.schools.specimen import Specimen
from integer_spell.ui.shared.schools.words import school_emblem
from integer_spell.ui.shared.theorems.words import theorem_icon

_TEXT = theme.Style(17)


class SchoolSheet(Widget):
    def __init__(self, box: Box, content: Content) -> None:
        super().__init__(box)
        self._content, self._specimen = content, Specimen(content)
        self.school: SchoolRow | None = None
        # Why it cannot be chosen, or cannot be changed.
        self.note = ""

    def paint(self, painter: Painter) -> None:
        if (school := self.school) is None:
            return
        tr, content = self.host.tr, self._content
        head, room = self.box.cut_top(52, gap=2)
        name, note = head.cut_left(290 if self.note else head.width, gap=8)
        painter.text(tr.name(school), name, theme.HEADING, theme.GOLD)
        if self.note:
            painter.text(self.note, note, theme.Style(15), theme.AMBER, align="right")
        kit, room = room.cut_bottom(36)
        rule, theorem = room.rows(2)
        self._paint_fact(painter, rule, "rule", school_emblem(school), [tr.description(school)])
        if row := content.theorems.get(school.theorem):
            words: Text = [Span(tr.name(row) + "  ", theme.GOLD), self._specimen.rule_of(tr, row)]
            self._paint_fact(painter, theorem, "theorem", theorem_icon(content, row), words)
        spells, armaments = kit.cut_left(260, gap=8)
        integers = tr.listed([signed(integer) for integer in school.spells]) or tr("school.no_spells")
        first = sigil(school.spells[0], 32) if school.spells else "icon/spell"
        self._paint_fact(painter, spells, "spells", first, [integers])
        rows = [content.armaments[each] for each in school.armaments]
        names = tr.listed([tr.name(row) for row in rows]) or tr("school.usual_armaments")
        icon = f"armament/{rows[0].id}" if rows else "icon/struggle"
        self._paint_fact(painter, armaments, "armaments", icon, [names])

    def _paint_fact(self, painter: Painter, box: Box, caption: str, icon: Picture, words: Text) -> None:
        label, room = box.cut_left(96, gap=4)
        painter.text(self.host.tr(f"school.{caption}"), label, theme.Style(15), theme.MUTED)
        place, room = room.cut_left(32, gap=8)
        painter.picture(icon, place)
        painter.text(words, room, _TEXT)
