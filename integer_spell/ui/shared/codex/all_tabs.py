"""The codex's three tabs, which the spellbook has too."""

from integer_spell.ui.shared.codex.bestiary import BestiaryTab
from integer_spell.ui.shared.codex.chains import ChainsTab
from integer_spell.ui.shared.codex.effects import EffectsTab
from integer_spell.ui.shared.codex.volumes import CodexVolumes
from integer_spell.ui.shared.tabbed_screen import Tab, TabbedScreen


def codex_tabs(screen: TabbedScreen) -> dict[str, Tab]:
    volumes = CodexVolumes(screen.session)
    return {
        "codex": EffectsTab(screen, volumes),
        "chains": ChainsTab(screen, volumes),
        "bestiary": BestiaryTab(screen, None),
    }
