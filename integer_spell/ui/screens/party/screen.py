"""The party screen."""

from integer_spell.ui.base import routes
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit import InputAction
from integer_spell.ui.screens.party.apprentice import ApprenticeTab
from integer_spell.ui.screens.party.formation import FormationTab
from integer_spell.ui.screens.party.pack import PackTab
from integer_spell.ui.shared.tabbed_screen import TabbedScreen


class PartyScreen(TabbedScreen):
    input_context = "party"
    titles = "party.tab"
    # Over the foot of the pack, which is the last part to fill.
    toast_room = Box(440, 540, 366, 130)

    def __init__(self, tab: routes.PartyTabName = "pack", thing: str = "") -> None:
        super().__init__({}, tab)
        self.tabs = {
            "pack": PackTab(self, thing),
            "formation": FormationTab(self),
            "apprentice": ApprenticeTab(self),
        }

    def on_action(self, action: InputAction) -> bool:
        if action == "party":
            self.on_back()
        return action == "party" or super().on_action(action)

    def on_click(self, x: float, y: float) -> None:
        if isinstance(self.tab, FormationTab):
            self.tab.field.pick_up(x, y)

    def on_drag(self, x: float, y: float) -> None:
        if isinstance(self.tab, FormationTab):
            self.tab.field.carry(x, y)

    def on_drop(self, x: float, y: float) -> None:
        if isinstance(self.tab, FormationTab):
            self.tab.field.put_down(x)
