"""The codex's three tabs, which the spellbook has too."""

from integer_spell.ui.shared.codex.bestiary import BestiaryTab
from integer_spell.ui.shared.codex.chains import ChainsTab
from integer_spell.ui.shared.codex.effects import EffectsTab
from integer_spell.ui.shared.codex.volumes import Shelf
from integer_spell.ui.shared.tabbed_screen import Tab, TabbedScreen


def codex_tabs(screen: TabbedScreen) -> dict[str, Tab]:
    shelf = Shelf(screen.session)
    return {
        "codex": EffectsTab(screen, shelf),
        "chains": ChainsTab(screen, shelf),
        "bestiary": BestiaryTab(screen, None),
    }
