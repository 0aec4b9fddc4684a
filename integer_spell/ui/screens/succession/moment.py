"""A screen that is only watched, and then passed with any confirmation."""

from integer_spell.ui.kit import InputAction, Screen


class MomentScreen(Screen):
    def skip_animations(self) -> bool:
        """A key that was turning a scene's pages shows how this ends, and does not pass it by."""
        was_busy = self.busy
        return super().skip_animations() or was_busy

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm":
            self.close()
        return action == "confirm"

    def on_click(self, x: float, y: float) -> None:
        self.close()
