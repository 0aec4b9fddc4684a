"""The strip at the foot of the canvas that names the top screen's keys. Each can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import KEY_BAR, Box
from integer_spell.ui.input import names
from integer_spell.ui.input.actions import WHILE_TYPING, Hint, InputAction
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.host import WidgetHost
from integer_spell.ui.render.painter import Painter

_STYLE = theme.Style(15)
_GAP = 16
_TYPING_KEYS = {action: names.label("keyboard", name) for name, action in WHILE_TYPING.items()}


class KeyChip(NamedTuple):
    action: InputAction | None  # None for a key that a text field reads for itself.
    key: str
    text: str


def chips_of(host: WidgetHost, hints: Sequence[Hint], focused: Widget | None) -> list[KeyChip]:
    """A screen's hints, each with its key on the device in use, or "" if it has none."""
    device = host.input.device
    if focused and focused.own_keys and device == "keyboard":
        return [KeyChip(*each) for each in focused.own_keys]
    chips = []
    for hint in hints:
        action, text = (hint, host.tr(f"action.{hint}")) if isinstance(hint, str) else hint
        key = host.bindings.label(device, action)
        if focused and focused.takes_text and device == "keyboard":
            key = _TYPING_KEYS.get(action, "")
            if action == "confirm" and getattr(focused, "multiline", False):
                key = "Ctrl+Enter"
        chips.append(KeyChip(action, key, text))
    return chips


def key_width(widget: Widget, key: str) -> float:
    return max(26, widget.font(_STYLE).width(key) + 14)


def paint_key(painter: Painter, key: str, cap: Box) -> None:
    painter.frame(cap, "key")
    painter.text(key, cap.inset(2).moved(0, -1), _STYLE, theme.GOLD, align="centre")


class KeyBar(Widget):
    clickable = True
    opaque = True

    def __init__(self) -> None:
        super().__init__(KEY_BAR)
        self.placed: list[tuple[KeyChip, Box]] = []
        self.pointed: InputAction | None = None
        self.alarm = ""  # Stays at the head of the bar, whatever the screen, for as long as it is set.
        self._source: object = None

    def follow(
        self, hints: Sequence[Hint], focused: Widget | None, only: frozenset[InputAction] | None
    ) -> None:
        """Lay the bar out again if the top screen's hints, the device or the bindings have changed."""
        host = self.host
        changes = host.settings.keys, host.settings.buttons
        source = (
            hints,
            only,
            focused is not None and focused.takes_text and (focused, focused.own_keys),
            host.input.device,
            host.tr,
            repr(changes),
            self.alarm,
        )
        if source != self._source:
            self._source = source
            chips = chips_of(host, hints, focused)
            if focused and focused.takes_words and not focused.own_keys and host.input.device == "keyboard":
                chips.insert(1, KeyChip(None, "F2", host.tr("ui.field.kana")))
            self.placed = self._lay_out(chips, only)

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box, theme.INK)
        painter.fill(self.box.cut_top(2)[0], theme.SLATE)
        if self.alarm:
            banner = self.box.cut_top(2)[1].cut_left(self._alarm_width)[0]
            painter.fill(banner, theme.AMBER)
            painter.text(self.alarm, banner, _STYLE, theme.INK, align="centre")
        for chip, box in self.placed:
            room = box.cut_top(6)[1].cut_bottom(4)[1]
            if chip.key:
                cap, room = room.cut_left(key_width(self, chip.key), gap=6)
                paint_key(painter, chip.key, cap)
            lit = self.hovered and chip.action is not None and chip.action == self.pointed
            painter.text(chip.text, room, _STYLE, theme.GOLD if lit else theme.TEXT)

    def on_hover(self, x: float, y: float) -> None:
        self.pointed = next((chip.action for chip, box in self.placed if box.contains(x, y)), None)

    def on_click(self, x: float, y: float) -> None:
        self.on_hover(x, y)
        if self.pointed:
            self.host.act(self.pointed)

    def _lay_out(
        self, chips: list[KeyChip], only: frozenset[InputAction] | None
    ) -> list[tuple[KeyChip, Box]]:
        device = self.host.input.device
        room = self.box.cut_left(self._alarm_width)[1].inset(14, 0)
        shown = [chip for chip in chips if chip.key or device == "keyboard"]
        shown = [chip for chip in shown if only is None or chip.action in (None, *only)]
        placed = []
        if shown != chips or sum(self._width(chip) + _GAP for chip in shown) - _GAP > room.width:
            more = KeyChip(
                "commands", self.host.bindings.labels(device, "commands")[0], self.host.tr("ui.more")
            )
            box, room = room.cut_right(self._width(more), gap=_GAP)
            placed.append((more, box))
        for chip in shown:
            if self._width(chip) > room.width:
                break
            box, room = room.cut_left(self._width(chip), gap=_GAP)
            placed.append((chip, box))
        return placed

    @property
    def _alarm_width(self) -> float:
        return self.font(_STYLE).width(self.alarm) + 2 * _GAP if self.alarm else 0

    def _width(self, chip: KeyChip) -> float:
        return (key_width(self, chip.key) + 6 if chip.key else 0) + self.font(_STYLE).width(chip.text)
