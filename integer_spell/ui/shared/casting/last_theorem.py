"""The switch in the spell dialog that makes the next choice the last theorem."""

from collections.abc import Callable

from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import Box, Button, Label, Panel, Widget, theme

# Above the party. Beside the switch it would hide the monsters' statuses.
_NOTICE = Box(844, 126, 428, 70)


class LastTheoremSwitch(Widget):
    def __init__(self, box: Box, master: Hero, on_press: Callable[[], object]) -> None:
        super().__init__(box)
        tr = self.host.tr
        about = tr("last_theorem.about", strength=master.max_mp)
        self.button = self.add(Button(box, "", on_press, icon="mark/last_theorem", tooltip=about))
        self._notice = self.add(Panel(_NOTICE, frame="plain"))
        words = tr("last_theorem.choose", strength=master.max_mp)
        self._notice.add(Label(_NOTICE.inset(12, 5), words, theme.Style(18), theme.GOLD))

    def show(self, is_on: bool) -> None:
        self.button.text = self.host.tr("last_theorem.switch_off" if is_on else "last_theorem.switch_on")
        self._notice.visible = is_on
