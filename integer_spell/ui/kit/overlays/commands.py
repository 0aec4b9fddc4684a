"""Every action of a screen as a list, for those with no gamepad button or no room in the key bar."""

from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.overlays.dialogs import Pick
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.key_bar import chips_of
from integer_spell.ui.kit.widgets.menu import Row


class CommandMenu(Pick):
    def __init__(self, beneath: Screen) -> None:
        super().__init__(beneath.tr("action.commands"), _rows_for(beneath), beneath.act)

    def on_action(self, action: InputAction) -> bool:
        return action == "commands"  # Or its key would open a second menu over this one.


def _rows_for(screen: Screen) -> list[Row]:
    chips = chips_of(screen.host, screen.hints, screen.focused)
    rows = [Row(chip.text, chip.action, detail=chip.key) for chip in chips]
    if any(widget.tips() for widget in screen.root.walk()) and all(row.value != "inspect" for row in rows):
        rows.append(Row(screen.tr("action.inspect"), "inspect"))
    if all(row.value != "help" for row in rows):
        rows.append(Row(screen.tr("action.help"), "help"))
    return rows
