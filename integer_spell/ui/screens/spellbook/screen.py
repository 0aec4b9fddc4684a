"""The spellbook: its own three tabs, those of the codex, and the theorems."""

from integer_spell.ui.base import routes
from integer_spell.ui.kit import Box, InputAction
from integer_spell.ui.screens.spellbook.notebook import NotebookTab
from integer_spell.ui.screens.spellbook.slots import SlotsTab
from integer_spell.ui.screens.spellbook.synthesis import SynthesisTab
from integer_spell.ui.screens.spellbook.theorems import TheoremsTab
from integer_spell.ui.shared.codex.all_tabs import codex_tabs
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.tabbed_screen import TabbedScreen


class SpellbookScreen(TabbedScreen):
    """With an `integer`, it opens at that page of the notebook."""

    input_context = "spellbook"
    titles = "book.tab"
    toast_room = Box(238, 556, 804, 124)  # Every tab has its headings at the top.

    def __init__(self, tab: routes.SpellbookTabName = "slots", integer: int | None = None) -> None:
        super().__init__({}, tab if integer is None else "notebook")
        self.slots, self.notebook = SlotsTab(self), NotebookTab(self, integer)
        self.synthesis = SynthesisTab(self)
        own = {"slots": self.slots, "notebook": self.notebook, "synthesis": self.synthesis}
        theorems = {"theorems": TheoremsTab(self)} if self.content.theorems else {}
        self.tabs = {**own, **codex_tabs(self), **theorems}

    def tabs_on_show(self) -> list[str]:
        """The lesson keeps to two, unless another is asked for by its key."""
        first = ["slots", "notebook"]
        return first if in_lesson(self.run) and self.current in first else super().tabs_on_show()

    def on_action(self, action: InputAction) -> bool:
        if self.tab.on_action(action):
            return True
        if action == "spellbook":
            self.on_back()
        elif action == "codex":
            self.turn_to("codex")
        elif action == "search":
            self.turn_to("notebook")
            self.focus(self.notebook.index.search)
        elif action == "new_spell":
            self.turn_to("slots")
            self.slots.on_action(action)
        elif action == "synthesise":
            if isinstance(self.tab, SlotsTab | NotebookTab) and self.tab.sheet.integer is not None:
                self.synthesis.work_on(self.tab.sheet.integer)
            self.turn_to("synthesis")
        else:
            return False
        return True
