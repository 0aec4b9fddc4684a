"""The codex on its own, as the title screen opens it. It needs no run."""

from integer_spell.ui.shared.codex.all_tabs import codex_tabs
from integer_spell.ui.shared.tabbed_screen import TabbedScreen


class CodexScreen(TabbedScreen):
    input_context = "spellbook"
    titles = "book.tab"

    def __init__(self, tab: str = "codex") -> None:
        super().__init__({}, tab)
        self.tabs = codex_tabs(self)
