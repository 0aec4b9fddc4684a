"""The list of past generations: how far each went, how it ended, and its spells."""

from integer_spell.storage.chronicle import Generation
from integer_spell.ui.base.pictures import has_picture
from integer_spell.ui.kit import (
    PAGE,
    Backdrop,
    Box,
    Icon,
    Label,
    Menu,
    Panel,
    Row,
    Screen,
    ScrollText,
    Span,
    Widget,
    sigil,
    theme,
)  # fmt: skip
from integer_spell.ui.shared.record_words import culprit_text, names_text, own_hand, place_text
from integer_spell.ui.shared.words import signed

_SPELL_ROW_HEIGHT = 52
_SIGIL_SIZE = 44
_KILLER_SIZE = 172


class ChronicleScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.entries = self.session.chronicle.entries()

    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop("backdrop/grave", brightness=0.6))
        self.show_keys("back")
        if not self.entries:
            panel = self.add(Panel(PAGE.centred(680, 220), tr("chronicle.title")))
            panel.add(Label(panel.inner, tr("chronicle.empty"), colour=theme.PARCHMENT, align="centre"))
            return
        left, right = PAGE.inset(36, 22).cut_left(480, gap=14)
        panel = self.add(Panel(left, tr("chronicle.title")))
        self.menu = panel.add(
            Menu(panel.inner, list(map(self._row, self.entries)), on_select=self._show, row_height=62)
        )
        self.sheet = self.add(Panel(right, frame="parchment"))
        self.show_keys(("up", tr("chronicle.later")), ("down", tr("chronicle.earlier")), "next_focus", "back")
        self._show(self.entries[0])

    def _row(self, entry: Generation) -> Row:
        tr = self.tr
        return Row(
            tr("chronicle.row", number=entry.number, name=entry.names[0] if entry.names else ""),
            entry,
            icon="icon/skull" if entry.outcome == "fell" else "icon/flee",
            detail=tr("chronicle.points", score=f"{entry.score:,}"),
            detail_colour=theme.GOLD,
            note=place_text(tr, self.session.content, entry.dungeon, entry.depth),
        )

    def _show(self, entry: Generation) -> None:
        sheet = self.sheet
        sheet.clear()
        sheet.title = self.tr("chronicle.generation", number=entry.number)
        body = sheet.inner.inset(4, 0)
        if entry.spells:
            height = -(-len(entry.spells) // 2) * _SPELL_ROW_HEIGHT + 34
            spells, body = body.cut_bottom(height, gap=8)
            self._add_spells(sheet, spells, entry)
        if not own_hand(entry.last_blow) and has_picture(killer := f"battle/{entry.killer}/0"):
            margin, body = body.cut_right(_KILLER_SIZE, gap=12)
            portrait = sheet.add(Panel(margin.cut_top(_KILLER_SIZE)[0], frame="plain"))
            portrait.add(Icon(portrait.box, killer, flip=True))
        story = sheet.add(ScrollText(body, self._story(entry), theme.Style(19), theme.SEPIA))
        story.focusable = story.max_scroll > 0

    def _story(self, entry: Generation) -> list[str | Span]:
        tr, content = self.tr, self.session.content
        ending = tr(
            f"chronicle.{entry.outcome}", names=names_text(tr, entry.names),
            place=place_text(tr, content, entry.dungeon, entry.depth),
            killer=culprit_text(tr, content, entry.killer, entry.last_blow, entry.names),
        )  # fmt: skip
        parts: list[str | Span] = [ending, "\n"]
        if entry.last_blow and entry.last_blow.integer is not None:
            parts += [tr("chronicle.last_spell", integer=signed(entry.last_blow.integer)), "\n"]
        if entry.last_words:
            parts += [Span(tr("chronicle.quote", words=entry.last_words), theme.WINE), "\n"]
        for farewell in entry.farewells:
            key = "chronicle.raised" if farewell.risen else "chronicle.buried"
            parts += [tr(key, name=farewell.name, number=farewell.generation), "\n"]
            if farewell.last_words:
                parts += [Span(tr("chronicle.quote", words=farewell.last_words), theme.BROWN), "\n"]
        figures = tr(
            "chronicle.figures",
            score=f"{entry.score:,}",
            battles=entry.battles,
            successions=entry.successions,
        )
        origin = tr("chronicle.origin", seed=entry.seed, date=entry.ended.isoformat())
        return [*parts, Span(f"\n{figures}\n{origin}", theme.BROWN)]

    def _add_spells(self, sheet: Widget, area: Box, entry: Generation) -> None:
        heading, area = area.cut_top(30, gap=4)
        sheet.add(Label(heading, self.tr("chronicle.spells"), theme.NUMBER, theme.WINE))
        cells = [cell for row in area.rows(-(-len(entry.spells) // 2)) for cell in row.columns(2, gap=10)]
        for cell, spell in zip(cells, entry.spells, strict=False):
            picture, words = cell.inset(0, 2).cut_left(_SIGIL_SIZE, gap=8)
            name, integer = words.cut_top(26)
            sheet.add(Icon(picture, sigil(spell.integer, _SIGIL_SIZE)))
            sheet.add(Label(name, spell.name, theme.Style(18), theme.SEPIA, tooltip=spell.name))
            if spell.name != str(spell.integer):
                sheet.add(Label(integer, signed(spell.integer), theme.SMALL, theme.UMBER))
