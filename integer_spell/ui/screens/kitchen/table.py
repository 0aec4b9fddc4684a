"""Lays out the puzzle's widgets, and updates them from its state and from what the player holds."""

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.rules.kitchen.forecast import flavour_of, wanted_spans
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.play import is_stray
from integer_spell.rules.state.puzzle import Puzzle, Serve
from integer_spell.rules.tables.kitchen import KitchenTables
from integer_spell.ui.kit import Box, Widget, theme
from integer_spell.ui.screens.kitchen import hand
from integer_spell.ui.screens.kitchen.food import BoardItem, FoodView
from integer_spell.ui.screens.kitchen.hand import DropTarget, Food, FromBoard, FromStation, HeldSpell, InHand
from integer_spell.ui.screens.kitchen.recipe import GoalsView, RecipeView
from integer_spell.ui.screens.kitchen.station import StationView
from integer_spell.ui.screens.kitchen.timer import Timer
from integer_spell.ui.screens.kitchen.words import KitchenWords
from integer_spell.ui.shared.words import change_text

_RECIPE = Box(10, 6, 950, 144)
_GOALS = Box(966, 6, 304, 144)
_STATIONS = Box(10, 156, 1260, 362)
_STATION_WIDTH = 404
_BOARD = Box(10, 528, 764, 94)
_WIDEST_ITEM = 124


class KitchenTable(Widget):
    def __init__(self, tr: Translator, tables: KitchenTables, puzzle: Puzzle) -> None:
        super().__init__()
        self._tr, self._tables, self._puzzle = tr, tables, puzzle
        words = KitchenWords(tr, tables, puzzle)
        self.recipe = self.add(RecipeView(_RECIPE, tables, puzzle))
        self.goals = self.add(GoalsView(_GOALS, puzzle))
        self.goals.tooltip = tr("kitchen.goal.about")
        self.stations = [
            self.add(StationView(column.centred(_STATION_WIDTH, column.height), words.station(number)))
            for number, column in enumerate(_STATIONS.columns(len(puzzle.stations)))
        ]
        board = _BOARD._replace(width=min(_BOARD.width, _WIDEST_ITEM * len(puzzle.stock)))
        self.board = [
            self.add(BoardItem(box, FromBoard(name), words.ingredient(name)))
            for box, name in zip(board.columns(len(puzzle.stock), gap=4), puzzle.stock, strict=True)
        ]
        # One more than the recipe needs, for the piece that ruins it.
        self.pieces = [self.add(FoodView(_BOARD, FromStation(n))) for n in range(len(puzzle.courses) + 1)]

    @property
    def foods(self) -> list[FoodView]:
        return [view for view in (*self.board, *self.pieces) if view.visible]

    def food_at(self, x: float, y: float) -> FoodView | None:
        return next(
            (view for view in self.foods if view.box.contains(x, y) or view.handle.contains(x, y)), None
        )

    def target_at(self, x: float, y: float) -> DropTarget | None:
        if self.recipe.box.contains(x, y):
            return "plate"
        return next((number for number, view in enumerate(self.stations) if view.box.contains(x, y)), None)

    def above(self, target: DropTarget) -> tuple[float, float]:
        """Where something aimed at a target by keys hovers."""
        if target == "plate":
            x, y = self.recipe.meat_box(self._puzzle.plated).centre
            return x + 12, y + 30
        return self.stations[target].stove.centre[0], self.stations[target].stove.y + 48

    def show(self, puzzle: Puzzle, held: InHand | None, aim: DropTarget | None, hinted: Food | None) -> None:
        self._puzzle = puzzle
        self.recipe.puzzle = self.goals.puzzle = puzzle.copy()
        self.recipe.aimed = aim == "plate"
        for item in self.board:
            item.count = puzzle.stock[item.ingredient]
            item.useful = self._tables.ingredients[item.ingredient].spice or puzzle.calls_for(item.ingredient)
        for number, piece in enumerate(self.pieces):
            piece.visible = number < len(puzzle.pieces) and puzzle.pieces[number].station is not None
        for number, view in enumerate(self.stations):
            self._show_station(number, view)
            view.aimed = aim == number
            if held is not None and not isinstance(held, HeldSpell):
                self._preview_drop(number, view, held)
        for food in self.foods:
            food.lifted, food.hinted = food.food == held, food.food == hinted

    def _show_station(self, number: int, view: StationView) -> None:
        puzzle, station = self._puzzle, self._puzzle.stations[number]
        view.station, view.note = replace(station), ("", theme.TEXT)
        timers = []
        for place, piece in enumerate(puzzle.on(number)):
            food = self.pieces[piece]
            food.box, food.handle = view.meat_box(place, station.capacity), view.timer_box(place)
            food.picture = hand.picture_of(self._tables, puzzle, food.food)
            servable = objection(self._tables, puzzle, Serve(piece)) is None
            timers.append(self._timer(food.food, station.heat, 0)._replace(servable=servable))
        view.timers = timers

    def _preview_drop(self, number: int, view: StationView, food: Food) -> None:
        """Show what dropping the food on a station would do, or why it cannot go there."""
        tr, tables, puzzle = self._tr, self._tables, self._puzzle
        if (move := hand.move_for(food, number)) is None:
            return
        if reason := objection(tables, puzzle, move):
            if reason != "kitchen_same_station":
                view.note = tr(f"refusal.{reason}"), theme.MUTED
            return
        if is_stray(tables, puzzle, move):
            view.note = tr("kitchen.stray"), theme.BAD
            return
        if flavour := flavour_of(tables, puzzle, move):
            view.note = (
                tr("kitchen.flavour", flavour=change_text(flavour)),
                theme.GOOD if flavour > 0 else theme.BAD,
            )
        if not tables.ingredients[hand.ingredient_of(puzzle, food)].spice:
            timer = self._timer(food, puzzle.stations[number].heat, 1)
            view.timers = [*view.timers, timer._replace(preview=True)]

    def _timer(self, food: Food, heat: int, moves_ahead: int) -> Timer:
        meat = hand.ingredient_of(self._puzzle, food)
        progress = hand.progress_of(self._puzzle, food) + heat * moves_ahead
        return Timer(
            self._tables.ingredients[meat], progress, heat, wanted_spans(self._tables, self._puzzle, meat)
        )
