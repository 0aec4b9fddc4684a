"""The notebook: a page for every integer that the pair have cast, made or heard of."""

from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Box, InputAction, Panel
from integer_spell.ui.screens.spellbook.index import Bookmark, PageIndex
from integer_spell.ui.screens.spellbook.sheet import PageSheet
from integer_spell.ui.screens.spellbook.slotting import put_in_slot
from integer_spell.ui.shared.tabbed_screen import Tab, TabbedScreen


class NotebookTab(Tab):
    def __init__(self, screen: TabbedScreen, integer: int | None = None) -> None:
        super().__init__(screen)
        self.bookmark = Bookmark(integer)

    def build(self, box: Box) -> None:
        screen = self.screen
        left, right = box.cut_left(480, gap=12)
        panel = screen.add(Panel(left))
        self.index = panel.add(PageIndex(panel.inner, screen, self.bookmark, on_select=self._show))
        self.sheet = screen.add(
            PageSheet(right, screen, on_done=self._to_list, blank=screen.tr("book.notebook_help"))
        )
        self._to_list()

    def refresh(self) -> None:
        self.sheet.memo.save()
        self.index.refresh()

    def hints(self) -> list[Hint]:
        tr = self.screen.tr
        if self.screen.typing:
            return [("confirm", tr("book.to_list" if self.index.search.focused else "book.done"))]
        return [("confirm", tr("book.put_in_slot")), "memo", "search", "synthesise"]

    def on_action(self, action: InputAction) -> bool:
        screen, integer = self.screen, self.sheet.integer
        if action == "back" and screen.typing:
            self._to_list()
        elif action == "search":
            screen.focus(self.index.search)
            self.index.search.select_all()
        elif action == "memo" and integer is not None:
            screen.focus(self.sheet.memo)
        elif action == "confirm" and integer is not None:
            put_in_slot(screen, integer)
        else:
            return False
        return True

    def _show(self, integer: int | None) -> None:
        self.sheet.show(integer)

    def _to_list(self) -> None:
        self.screen.focus(self.index.menu)
