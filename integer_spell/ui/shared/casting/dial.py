"""The dial that sets a spell's strength while it is aimed, in battle or on a floor."""

from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import DIRECTIONS, InputAction, Stepper
from integer_spell.ui.shared.words import change_text


class StrengthDial(Stepper):
    # Whichever pair of keys the screen can spare for steps of one.
    ones: tuple[InputAction, InputAction] = ("left", "right")

    @property
    def steps(self) -> dict[InputAction, int]:
        return {"previous_tab": -10, "next_tab": 10, self.ones[0]: -1, self.ones[1]: 1}

    @property
    def hints(self) -> list[Hint]:
        """For all its keys but the arrows, which it shows itself."""
        return [(key, change_text(step)) for key, step in self.steps.items() if key not in DIRECTIONS]

    def on_action(self, action: InputAction) -> bool:
        if step := self.steps.get(action):
            self.step(step)
        return bool(step)
