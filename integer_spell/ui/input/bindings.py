"""The default bindings with the player's changes laid over them."""

from functools import cache
from itertools import product

from integer_spell.storage.settings import Settings
from integer_spell.ui.input import names
from integer_spell.ui.input.actions import DEFAULTS, DIRECTIONS, Device, InputAction, InputContext

MOST_KEYS = 2
_MOVEMENT_KEYS = ("W", "A", "S", "D")
# Without these the player could not get back to the settings to mend the bindings.
_ESSENTIAL: frozenset[InputAction] = frozenset([*DIRECTIONS, "confirm", "back", "commands"])


class BindingConflictError(ValueError):
    def __init__(self, taken_by: InputAction, context: InputContext) -> None:
        super().__init__(f"already used for {taken_by} in the {context} view")
        self.taken_by = taken_by
        self.context = context


class Bindings:
    """Reads and writes the `keys` and `buttons` of the settings that it is given."""

    def __init__(self, settings: Settings, movement_keys: str = "wasd") -> None:
        self._moved = _moved_keys(movement_keys)
        self._changes: dict[Device, dict[str, list[str]]] = {
            "keyboard": settings.keys,
            "gamepad": settings.buttons,
        }
        # A file edited by hand may hold anything. Unusable changes give way to the defaults.
        self.rejected = [device for device in self._changes if not self._is_sound(device)]
        for device in self.rejected:
            self._changes[device].clear()

    def bound(self, device: Device, action: InputAction) -> tuple[str, ...]:
        changes = self._changes[device]
        if action in changes:
            return tuple(changes[action])
        # A default gives way to the player's own use of its key, which may be older than the default.
        rivals = (other for other in changes if _share_a_screen(action, other))
        taken = {name for other in rivals for name in changes[other]}
        keys = (self._moved.get(name, name) for name in DEFAULTS[action].keys)
        default = keys if device == "keyboard" else DEFAULTS[action].buttons
        return tuple(name for name in default if name not in taken)

    def displaced(self) -> list[InputAction]:
        """The actions that are left with no key, since the player uses their default for another."""
        changed = self._changes["keyboard"]
        return [
            a for a in DEFAULTS if a not in changed and DEFAULTS[a].keys and not self.bound("keyboard", a)
        ]

    def labels(self, device: Device, action: InputAction) -> list[str]:
        return [names.label(device, name) for name in self.bound(device, action)]

    def label(self, device: Device, action: InputAction) -> str:
        """That of its first key. Empty if it has none."""
        return next(iter(self.labels(device, action)), "")

    def action_for(self, device: Device, context: InputContext, name: str) -> InputAction | None:
        return next((action for action in actions_in(context) if name in self.bound(device, action)), None)

    def rebind(self, device: Device, action: InputAction, name: str) -> None:
        """Make `name` the action's first key. Its former first key stays as the second."""
        self._check(device, action, name)
        kept = [other for other in self.bound(device, action) if other != name]
        self._changes[device][action] = [name, *kept][:MOST_KEYS]

    def unbind(self, device: Device, action: InputAction) -> bool:
        """Free the action's last key for another use. An essential action keeps one."""
        bound = self.bound(device, action)
        if len(bound) <= (action in _ESSENTIAL):
            return False
        self._changes[device][action] = list(bound[:-1])
        return True

    def reset(self) -> None:
        for changes in self._changes.values():
            changes.clear()

    def _check(self, device: Device, action: InputAction, name: str) -> None:
        for context in DEFAULTS[action].contexts:
            for other in actions_in(context):
                if other != action and name in self.bound(device, other):
                    raise BindingConflictError(other, context)

    def _is_sound(self, device: Device) -> bool:
        uses: set[tuple[InputContext, str]] = set()
        for action, default in DEFAULTS.items():
            bound = self.bound(device, action)
            own = set(product(default.contexts, bound))
            if not (action in _ESSENTIAL) <= len(bound) <= MOST_KEYS or own & uses:
                return False
            if not all(names.is_known(device, name) for name in bound):
                return False
            uses |= own
        return True


@cache
def actions_in(context: InputContext) -> tuple[InputAction, ...]:
    return tuple(action for action, default in DEFAULTS.items() if context in default.contexts)


def _moved_keys(movement_keys: str) -> dict[str, str]:
    """WASD goes by its place, as ZQSD on AZERTY. What it displaces takes the keys that it frees."""
    placed = list(dict.fromkeys(filter(None, (names.key_name(ord(each)) for each in movement_keys))))
    if len(placed) != len(_MOVEMENT_KEYS):
        return {}
    displaced = [name for name in placed if name not in _MOVEMENT_KEYS]
    freed = [name for name in _MOVEMENT_KEYS if name not in placed]
    return dict(zip([*_MOVEMENT_KEYS, *displaced], [*placed, *freed], strict=True))


@cache
def _share_a_screen(action: InputAction, other: str) -> bool:
    return any(other in actions_in(context) for context in DEFAULTS[action].contexts)
