"""Every action of a screen as a list, for those with no gamepad button or no room in the key bar."""

from integer_spell.ui.kit.overlays.dialogs import Pick
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.key_bar import chips_of
from integer_spell.ui.kit.widgets.menu import Row


class CommandMenu(Pick):
    pass


def command_menu(screen: Screen) -> CommandMenu | None:
    if isinstance(screen, CommandMenu):
        return None
    rows = [Row(chip.text, chip.action, detail=chip.key) for chip in chips_of(screen)]
    if any(widget.tips() for widget in screen.root.walk()) and all(row.value != "inspect" for row in rows):
        rows.append(Row(screen.tr("action.inspect"), "inspect"))
    if all(row.value != "help" for row in rows):
        rows.append(Row(screen.tr("action.help"), "help"))
    return CommandMenu(screen.tr("action.commands"), rows, screen.window.act)
