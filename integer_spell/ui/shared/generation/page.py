"""The page itself: how its parts are laid out, with its heading, last words and colophon."""

from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.storage.chronicle import Generation
from integer_spell.ui.kit import PAGE, Box, Icon, Label, Painter, Span, Widget, theme
from integer_spell.ui.shared.generation.columns import GreatestCast, Reckoning, SpellsCarried, TheoremsHeld
from integer_spell.ui.shared.generation.deeds import Deeds, deeds_of
from integer_spell.ui.shared.generation.miniature import Miniature
from integer_spell.ui.shared.generation.vellum import SCALE, vellum
from integer_spell.ui.shared.generation.words import ending_text, founder_of
from integer_spell.ui.shared.schools.words import rigour_icon, school_emblem

# Where the page lies on each screen that shows one, and the room that is left beside it.
LEAF, MARGIN = PAGE.inset(6, 4).cut_left(980, gap=6)
_INITIAL, _SCORE_WIDTH, _GUTTER = 64, 210, 18
_LEAST_FOR_SPELLS = 78
_SMALL = theme.Style(14)


class GenerationPage(Widget):
    """`specimen` is a game that never set out, by whose tables the entry is put into words."""

    opaque = True

    def __init__(self, specimen: Context, entry: Generation) -> None:
        super().__init__(LEAF)
        self.entry, self._specimen, self._content = entry, specimen, specimen.content
        self._ground = theme.WINE if entry.won else theme.NAVY if entry.outcome == "fell" else theme.UMBER
        head, rest = LEAF.inset(34, 31).cut_top(_INITIAL, gap=6)
        miniature, rest = rest.cut_top(192, gap=5)
        colophon, rest = rest.cut_bottom(18)
        words, rest = rest.cut_bottom(60, gap=2)
        self._initial, head = head.cut_left(_INITIAL, gap=12)
        self._add_heading(head)
        self.add(Miniature(miniature, self._content, entry))
        if deeds := deeds_of(self.host.tr, self._content, entry):
            medals, rest = rest.cut_bottom(32, gap=2)
            self.add(Deeds(medals, deeds))
        self._add_columns(rest)
        self.last_words = self._add_last_words(words)
        self.add(Label(colophon, self._colophon(), _SMALL, theme.BROWN, align="centre"))

    def paint(self, painter: Painter) -> None:
        painter.picture(vellum(int(LEAF.width), int(LEAF.height), self._ground), LEAF, scale=SCALE)
        initial = self._initial
        for inset, colour in ((0, theme.UMBER), (2, theme.GOLD), (4, theme.AMBER), (6, self._ground)):
            painter.fill(initial.inset(inset), colour)
        for x in (initial.x + 8, initial.right - 12):
            for y in (initial.y + 8, initial.bottom - 12):
                painter.fill(Box(x, y, 4, 4), theme.AMBER)
        number = str(self.entry.number)
        painter.text(
            number,
            initial.inset(7),
            theme.Style(40 - 5 * min(5, len(number) - 1), True),
            theme.GOLD,
            align="centre",
        )

    def _add_heading(self, box: Box) -> None:
        tr, entry, content = self.host.tr, self.entry, self._content
        seals = []
        if school := content.schools.get(entry.school):
            seals.append((school_emblem(school), f"{tr.name(school)}\n{tr.description(school)}", 64))
        if entry.rigour:
            seals.append((rigour_icon(entry.rigour), tr("page.rigour", rigour=entry.rigour), 32))
        if entry.won:
            seals.append(("mark/crown", tr("page.won"), 48))
        for seal, meaning, size in seals:
            place, box = box.cut_right(size, gap=6)
            self.add(Icon(place, seal, tooltip=meaning))
        title, ending = box.cut_top(34)
        text = tr("page.title", name=founder_of(entry))
        self.add(Label(title, text, theme.Style(30, serif=True), theme.WINE))
        text = ending_text(tr, content, entry)
        self.add(Label(ending._replace(height=35), text, theme.Style(17), theme.SEPIA))

    def _add_columns(self, box: Box) -> None:
        """The spells take whatever room the theorems and the greatest cast leave."""
        entry = self.entry
        score, spare = box.cut_right(_SCORE_WIDTH, gap=_GUTTER)
        left, right = spare.columns(2, gap=_GUTTER)
        if entry.theorems:
            beneath = self.add(TheoremsHeld(left, self._specimen, entry.theorems)).spare
            spare = beneath if entry.greatest else right
        elif entry.greatest:
            spare = left
        if entry.greatest:
            self.add(GreatestCast(right, self._content, entry.dungeon, entry.greatest))
        if entry.spells and spare.height >= _LEAST_FOR_SPELLS:
            self.add(SpellsCarried(spare, entry.spells))
        self.add(Reckoning(score, entry))

    def _add_last_words(self, box: Box) -> Label:
        tr, entry = self.host.tr, self.entry
        if not entry.last_words:
            text, style = tr(f"page.silence.{entry.outcome}"), theme.Style(18, serif=True)
            return self.add(Label(box, text, style, theme.BROWN, align="centre"))
        speaker = tr("page.speaker", name=entry.speaker or "".join(entry.names[:1]))
        quote = [Span(tr("chronicle.quote", words=entry.last_words), theme.WINE), Span(speaker, theme.BROWN)]
        return self.add(Label(box, quote, theme.Style(22, serif=True), align="centre"))

    def _colophon(self) -> str:
        tr, entry = self.host.tr, self.entry
        school = self._content.schools.get(entry.school)
        parts = (
            tr("title.name"),
            tr("chronicle.generation", number=entry.number),
            tr.name(school) if school else "",
            tr("page.rigour", rigour=entry.rigour) if entry.rigour else "",
            tr("pause.seed", seed=signed(entry.seed)),
            entry.ended.isoformat(),
        )
        return tr("page.between").join(filter(None, parts))
