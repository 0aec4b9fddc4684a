"""Keys and buttons by name: as settings store them, and as the player reads them."""

from arcade import key

from integer_spell.platforms.system import with_local_keys
from integer_spell.ui.input.actions import Device

_NOT_KEYS = ("MOD_", "MOTION_", "RETURN")
SYMBOLS: dict[str, int] = {
    name: symbol for name, symbol in vars(key).items() if name.isupper() and not name.startswith(_NOT_KEYS)
}
_NAMES = {symbol: name for name, symbol in reversed(SYMBOLS.items())} | {
    key.NUM_UP: "UP", key.NUM_DOWN: "DOWN", key.NUM_LEFT: "LEFT", key.NUM_RIGHT: "RIGHT",
    key.NUM_ENTER: "ENTER", key.QUESTION: "SLASH",
    }  # fmt: skip
_KEY_LABELS = {
    "UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→", "ESCAPE": "Esc", "BACKSPACE": "BS", "DELETE": "Del",
    "PAGEUP": "PgUp", "PAGEDOWN": "PgDn",
}  # fmt: skip
BUTTON_LABELS = {
    "a": "A", "b": "B", "x": "X", "y": "Y", "up": "↑", "down": "↓", "left": "←", "right": "→",
    "leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT",
    "leftstick": "L3", "rightstick": "R3", "back": "Select", "start": "Start",
    "look_up": "R↑", "look_down": "R↓", "look_left": "R←", "look_right": "R→",
}  # fmt: skip


def key_name(symbol: int) -> str | None:
    return _NAMES.get(symbol)


def is_known(device: Device, name: str) -> bool:
    return name in (SYMBOLS if device == "keyboard" else BUTTON_LABELS)


def label(device: Device, name: str) -> str:
    if device == "gamepad":
        return BUTTON_LABELS[name]
    if ord("!") <= SYMBOLS[name] <= ord("~"):
        return chr(SYMBOLS[name]).upper()
    return with_local_keys(_KEY_LABELS.get(name, name.replace("_", " ").title()))
