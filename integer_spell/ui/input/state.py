"""What lasts from one input event to the next, across screens: the device in use, and the keys held."""

from collections.abc import Callable

from integer_spell.ui.input.actions import Device, InputAction


class InputState:
    def __init__(self) -> None:
        self.device: Device = "keyboard"  # The last one used, whose keys the key bar shows.
        self.repeating = False  # True while the action being handled comes from a held key.
        # A key that was an action also arrives as text, perhaps in the field that it has just opened.
        self.ignore_text = False
        self._held: dict[tuple[Device, str], InputAction] = {}
        self._until_repeat = 0.0

    def hold(self, device: Device, name: str, action: InputAction, delay: float) -> None:
        """Start repeating the action after `delay` seconds, until that key or button is let go."""
        self._held[device, name] = action
        self._until_repeat = delay

    def let_go(self, device: Device, name: str) -> None:
        self._held.pop((device, name), None)

    def stop_repeating(self) -> None:
        """Ignore whatever is held until it is pressed again."""
        self._held.clear()

    def repeat(self, seconds: float, interval: float, act: Callable[[InputAction], object]) -> None:
        """Let time pass, and call `act` with the action last held if it is due again."""
        if not self._held:
            return
        self._until_repeat -= seconds
        if self._until_repeat <= 0:
            self._until_repeat = max(0.0, self._until_repeat + interval)
            self.repeating = True
            try:
                act(next(reversed(self._held.values())))
            finally:
                self.repeating = False
