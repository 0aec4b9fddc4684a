"""A page of the notebook laid over any screen, for jotting something down at once."""

from integer_spell.ui.kit import PAGE, InputAction, Label, Panel, theme
from integer_spell.ui.screens.spellbook.index import PagePicker
from integer_spell.ui.screens.spellbook.sheet import PageSheet
from integer_spell.ui.shared.play_screen import PlayScreen


class MemoScreen(PlayScreen):
    """With no integer, it opens the newest page."""

    input_context = "spellbook"
    overlay = True

    def __init__(self, integer: int | None = None) -> None:
        super().__init__()
        pages = self.run.book.pages
        self.integer = integer if integer in pages else next(reversed(pages), None)

    def build(self) -> None:
        tr = self.tr
        if self.integer is None:
            panel = self.add(Panel(PAGE.centred(620, 170), tr("action.memo")))
            panel.add(Label(panel.inner, tr("book.no_pages"), colour=theme.MUTED))
            self.show_keys("back")
            return
        self.sheet = self.add(PageSheet(PAGE.centred(860, 620), self, on_done=self.close))
        self.show_keys(("back", tr("book.done")), ("next_focus", tr("book.other_page")))

    def refresh(self) -> None:
        if self.integer is not None:
            self.sheet.show(self.integer)

    def on_action(self, action: InputAction) -> bool:
        if action == "next_focus" and self.integer is not None:
            self.sheet.memo.save()
            self.open(PagePicker(self.tr("book.other_page"), self._turn_to, self.integer))
        return action == "next_focus"

    def _turn_to(self, integer: int) -> None:
        self.integer = integer
        self.refresh()
        self.sheet.memo.show_caret()
