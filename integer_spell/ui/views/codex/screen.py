"""The codex on its own, as the title screen opens it. It needs no run."""

from integer_spell.ui.tabbed_screen import Tab, TabbedScreen
from integer_spell.ui.views.codex.bestiary import BestiaryTab
from integer_spell.ui.views.codex.chains import ChainsTab
from integer_spell.ui.views.codex.effects import EffectsTab
from integer_spell.ui.views.codex.volumes import Shelf


def codex_tabs(screen: TabbedScreen) -> dict[str, Tab]:
    shelf = Shelf(screen.session)
    return {
        "codex": EffectsTab(screen, shelf),
        "chains": ChainsTab(screen, shelf),
        "bestiary": BestiaryTab(screen, None),
    }


class CodexScreen(TabbedScreen):
    context = "spellbook"
    titles = "book.tab"

    def __init__(self, tab: str = "codex") -> None:
        super().__init__({}, tab)
        self.tabs = codex_tabs(self)
