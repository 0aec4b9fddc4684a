"""Picking up, aiming and putting down, alike for mouse, keyboard and gamepad."""

from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.ui.kit import DIRECTIONS, Backdrop, Box, Icon, InputAction, sigil, theme
from integer_spell.ui.screens.kitchen import hand
from integer_spell.ui.screens.kitchen.food import FoodView
from integer_spell.ui.screens.kitchen.hand import DropTarget, Food, FromBoard, HeldSpell, InHand
from integer_spell.ui.screens.kitchen.table import KitchenTable
from integer_spell.ui.shared.play_screen import PlayScreen

# A press that moves less than this is a click, and leaves the thing in hand until the next click.
_DRAG_DISTANCE = 12


class Worktop(PlayScreen):
    """A subclass implements `put_down`."""

    input_context = "kitchen"

    def __init__(self) -> None:
        super().__init__()
        self.tables = self.content.kitchen
        self.held: InHand | None = None
        self.aim: DropTarget | None = None
        self.hinted: tuple[Food, DropTarget] | None = None
        self._pressed_at: tuple[float, float] | None = None

    @property
    def puzzle(self) -> Puzzle:
        assert self.run.camp and self.run.camp.puzzle, "the kitchen opens only at a camp with a puzzle"
        return self.run.camp.puzzle

    def put_down(self, held: InHand, target: DropTarget) -> None:
        raise NotImplementedError

    def build(self) -> None:
        self.add(Backdrop("backdrop/kitchen"))
        self.table = self.add(KitchenTable(self.tr, self.tables, self.puzzle))
        self.in_hand = Icon(Box(0, 0, 96, 96))

    def refresh(self) -> None:
        hinted, hinted_target = self.hinted or (None, None)
        self.table.show(self.puzzle, self.held, self.aim if self.held else hinted_target, hinted)
        self.add(self.in_hand).visible = self.held is not None

    def pick_up(self, held: InHand) -> None:
        if isinstance(held, FromBoard) and not self.puzzle.stock[held.ingredient]:
            self.refuse(self.tr("refusal.kitchen_none_left"))
            return
        self.sound.play("kitchen_pick")
        self.held = held
        if isinstance(held, HeldSpell):
            self.in_hand.picture, self.in_hand.scale = sigil(held.integer, 96), 1
        else:
            self.in_hand.picture, self.in_hand.scale = (
                hand.picture_of(self.tables, self.puzzle, held),
                theme.PIXEL,
            )
        self._aim_by_keys(self._first_aim(held))

    def let_go(self) -> None:
        self.held = self.aim = self._pressed_at = None
        self.refresh()

    def on_action(self, action: InputAction) -> bool:
        if self.held is None:
            if action != "confirm" or not isinstance(self.focused, FoodView):
                return False
            self.pick_up(self.focused.food)
            return True
        if action in DIRECTIONS or action == "next_focus":
            self.sound.play("move")
            self._aim_by_keys(self._next_aim(action))
        elif action == "confirm" and self.aim is not None:
            self.put_down(self.held, self.aim)
        elif action == "back":
            self.sound.play("back")
            self.let_go()
        else:
            return action == "confirm"
        return True

    def on_hover(self, x: float, y: float) -> None:
        if self.held:
            self._point(x, y)
        elif food := self.table.food_at(x, y):
            self.focus(food)

    def on_click(self, x: float, y: float) -> None:
        if self.held and self.table.target_at(x, y) is not None:
            self._release(x, y)
        elif food := self.table.food_at(x, y):
            self.focus(food)
            self.pick_up(food.food)
            self._pressed_at = x, y
            self._point(x, y)
        else:
            self.let_go()

    def on_drag(self, x: float, y: float) -> None:
        if self.held:
            self._point(x, y)

    def on_drop(self, x: float, y: float) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start and abs(x - start[0]) + abs(y - start[1]) >= _DRAG_DISTANCE:
            self._release(x, y)

    def _release(self, x: float, y: float) -> None:
        held, target = self.held, self.table.target_at(x, y)
        if held and target is not None:
            self.put_down(held, target)
        self.let_go()

    def _point(self, x: float, y: float) -> None:
        self.in_hand.box = Box(x, y, 0, 0).centred(96, 96)
        if (target := self.table.target_at(x, y)) != self.aim:
            self.aim = target
            self.refresh()

    def _aim_by_keys(self, target: DropTarget) -> None:
        self.aim = target
        self.in_hand.box = Box(*self.table.above(target), 0, 0).centred(96, 96)
        self.refresh()

    def _first_aim(self, held: InHand) -> DropTarget:
        if isinstance(held, HeldSpell):
            return 0
        if self.hinted and self.hinted[0] == held:
            return self.hinted[1]
        targets: list[DropTarget] = ["plate", *self.table.spots]
        for target in targets:
            if (move := hand.move_for(held, target)) and not objection(self.tables, self.puzzle, move):
                return target
        return 0

    def _next_aim(self, action: InputAction) -> DropTarget:
        if action == "up":
            return "plate"
        if self.aim is None or self.aim == "plate":
            return 0
        spots, step = self.table.spots, {"left": -1, "down": 0}.get(action, 1)
        return spots[(spots.index(self.aim) + step) % len(spots)]
