"""The settings' list of bindings, and the dialog that waits for a new key or button."""

from collections.abc import Callable
from functools import partial

from integer_spell.ui.input.actions import DEFAULTS, Device
from integer_spell.ui.input.bindings import BindingConflictError
from integer_spell.ui.input.names import is_known, label
from integer_spell.ui.kit import PAGE, Box, Confirm, InputAction, Label, Menu, Panel, Row, Screen, theme

# Held with another key, these never arrive as actions.
_MODIFIERS = (
    "LCTRL",
    "RCTRL",
    "LALT",
    "RALT",
    "LCOMMAND",
    "RCOMMAND",
    "LOPTION",
    "ROPTION",
    "LWINDOWS",
    "RWINDOWS",
)


class BindingList(Menu):
    def __init__(self, box: Box, device: Device, screen: Screen) -> None:
        super().__init__(box, on_choose=self._chosen)
        self._screen = screen
        self.device = device
        self._list()

    def on_action(self, action: InputAction) -> bool:
        if action != "remove" or self.value is None:
            return super().on_action(action)
        if self.host.bindings.unbind(self.device, self.value):
            self._keep()
        elif self.host.bindings.bound(self.device, self.value):
            self.host.refuse(self.host.tr("settings.essential"))
        return True

    def _list(self) -> None:
        tr, labels = self.host.tr, self.host.bindings.labels
        rows = [
            Row(
                tr(f"action.{action}"),
                action,
                detail="　".join(labels(self.device, action)) or "—",
                detail_colour=theme.GOLD,
            )
            for action in DEFAULTS
        ]
        self.rows = [*rows, Row(tr("settings.reset"), None, colour=theme.AMBER)]

    def _keep(self) -> None:
        self._screen.host.apply_settings()
        self._list()

    def _chosen(self, action: InputAction | None) -> None:
        if action is None:
            self._screen.open(Confirm(self.host.tr("settings.reset_question"), self._reset, risky=True))
        else:
            self._screen.open(CaptureScreen(self.device, action, partial(self._rebind, action)))

    def _reset(self) -> None:
        self.host.bindings.reset()
        self._keep()

    def _rebind(self, action: InputAction, name: str) -> None:
        tr = self.host.tr
        try:
            self.host.bindings.rebind(self.device, action, name)
        except BindingConflictError as conflict:
            taken_by, view = tr(f"action.{conflict.taken_by}"), tr(f"help.page.{conflict.context}")
            self.host.refuse(
                tr("settings.conflict", key=label(self.device, name), action=taken_by, view=view)
            )
        else:
            self._keep()


class CaptureScreen(Screen):
    overlay = True

    def __init__(self, device: Device, action: InputAction, on_capture: Callable[[str], None]) -> None:
        super().__init__()
        self.device = device
        self.action = action
        self.on_capture = on_capture

    def build(self) -> None:
        panel = self.add(Panel(PAGE.centred(560, 170), self.tr(f"action.{self.action}")))
        panel.add(Label(panel.inner, self.tr(f"settings.press_{self.device}"), align="centre"))
        self.show_keys(("back", self.tr("ui.cancel")))

    def capture(self, device: Device, name: str) -> bool:
        going_back = self.action != "back" and name in self.host.bindings.bound(device, "back")[:1]
        if device != self.device or going_back:
            return False
        if is_known(device, name) and name not in _MODIFIERS:
            self.close()
            self.on_capture(name)
        return True
