"""The list of past generations, beside the page of the one that is chosen."""

from functools import cache

from integer_spell.rules.engine.context import Context
from integer_spell.rules.tables.content import Content
from integer_spell.storage.chronicle import Generation
from integer_spell.ui.kit import PAGE, Backdrop, InputAction, Label, Menu, Panel, Row, Screen, Widget, theme
from integer_spell.ui.kit.widgets.menu import RowsOnDemand
from integer_spell.ui.shared.generation.page import LEAF, MARGIN, GenerationPage
from integer_spell.ui.shared.generation.picture import save_picture
from integer_spell.ui.shared.generation.words import founder_of
from integer_spell.ui.shared.record_words import depth_text
from integer_spell.ui.shared.schools.specimen import Specimen

_ICONS = {"fell": "icon/skull", "abandoned": "icon/flee"}


class ChronicleScreen(Screen):
    """An entry is read only when its row comes into sight."""

    help_page = "chronicle"

    def __init__(self) -> None:
        super().__init__()
        self._numbers = self.session.chronicle.numbers()
        self._entry = cache(self.session.chronicle.entry)
        self._chosen = max(self._numbers, default=0)
        self._last_specimen: tuple[Content, Context] | None = None

    def _specimen(self, entry: Generation) -> Context:
        tables = self.session.tables_for(entry)
        if self._last_specimen is None or self._last_specimen[0] is not tables:
            self._last_specimen = tables, Specimen(tables).game
        return self._last_specimen[1]

    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop("backdrop/grave", brightness=0.6))
        if not self._numbers:
            panel = self.add(Panel(PAGE.centred(680, 220), tr("chronicle.title")))
            panel.add(Label(panel.inner, tr("chronicle.empty"), colour=theme.PARCHMENT, align="centre"))
            self.show_keys("back")
            return
        panel = self.add(Panel(MARGIN, tr("chronicle.title")))
        rows = RowsOnDemand(self._numbers, self._row)
        self.menu = panel.add(
            Menu(panel.inner.inset(-8, 0), rows, on_select=self._show, row_height=54, style=theme.Style(18))
        )
        self.menu.select(self._chosen)
        self._leaf = self.add(Widget(LEAF))
        self._show(self._chosen)
        self.show_keys(
            ("up", tr("chronicle.later")), ("down", tr("chronicle.earlier")), "picture", "inspect", "back"
        )

    def on_action(self, action: InputAction) -> bool:
        if action == "picture" and self._numbers and (entry := self._entry(self._chosen)):
            save_picture(self, self._specimen(entry), entry)
            return True
        return False

    def _row(self, number: int) -> Row:
        tr, entry = self.tr, self._entry(number)
        if entry is None:
            return Row(tr("chronicle.generation", number=number), number, icon="icon/unknown", enabled=False)
        floor = depth_text(tr, self.session.content, entry.dungeon, entry.depth)
        return Row(
            tr("chronicle.row", number=number, name=founder_of(entry)),
            number,
            icon="mark/crown" if entry.won else _ICONS.get(entry.outcome),
            note=tr("chronicle.note", floor=floor, score=f"{entry.score:,}"),
            colour=theme.GOLD if entry.won else theme.TEXT,
        )

    def _show(self, number: int) -> None:
        self._chosen = number
        self._leaf.clear()
        if entry := self._entry(number):
            self._leaf.add(GenerationPage(self._specimen(entry), entry))
        else:
            blank = self._leaf.add(Panel(LEAF, frame="parchment"))
            blank.add(Label(blank.inner, self.tr("chronicle.unreadable"), colour=theme.SEPIA, align="centre"))
