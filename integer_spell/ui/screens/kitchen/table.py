"""Lays out the puzzle's widgets, and updates them from its state and from what the player holds."""

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.rules.kitchen.forecast import arranged, key_is_lost
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.play import is_stray
from integer_spell.rules.state.puzzle import Puzzle, SetAside, Spot
from integer_spell.rules.tables.kitchen import KitchenTables
from integer_spell.ui.kit import Box, Widget, theme
from integer_spell.ui.screens.kitchen import hand
from integer_spell.ui.screens.kitchen.food import BoardItem, FoodView
from integer_spell.ui.screens.kitchen.goals import GoalsView
from integer_spell.ui.screens.kitchen.hand import (
    DropTarget,
    Food,
    FromBoard,
    FromStation,
    HeldSpell,
    InHand,
    side_picture,
)
from integer_spell.ui.screens.kitchen.outlook import Outlook
from integer_spell.ui.screens.kitchen.recipe import RecipeView
from integer_spell.ui.screens.kitchen.resting import RestingView
from integer_spell.ui.screens.kitchen.station import StationView
from integer_spell.ui.screens.kitchen.timer import Timer
from integer_spell.ui.screens.kitchen.words import KitchenWords
from integer_spell.ui.shared.words import change_text

_RECIPE = Box(10, 6, 950, 144)
_GOALS = Box(966, 6, 304, 144)
_STATIONS = Box(10, 156, 1260, 362)
_STATION_WIDTH = 404
_RESTING_WIDTH = 162
_BOARD = Box(10, 528, 764, 94)
_WIDEST_ITEM = 124


class KitchenTable(Widget):
    def __init__(self, tr: Translator, tables: KitchenTables, puzzle: Puzzle) -> None:
        super().__init__()
        self._tr, self._tables, self._puzzle = tr, tables, puzzle
        # While a first cook is guided, the score and whatever the next move does not use stay in the shade.
        self.is_guided = False
        words = KitchenWords(tr, tables, puzzle)
        self.recipe = self.add(RecipeView(_RECIPE, tables, puzzle))
        self.goals = self.add(GoalsView(_GOALS, puzzle))
        self.goals.tooltip = words.scoring()
        aside, hearth = _STATIONS.cut_right(_RESTING_WIDTH, gap=6)
        self.resting = self.add(RestingView(aside))
        columns = (hearth if puzzle.resting_places else _STATIONS).columns(len(puzzle.stations), gap=6)
        self.stations = [
            self.add(
                StationView(box.centred(min(_STATION_WIDTH, box.width), box.height), words.station(number))
            )
            for number, box in enumerate(columns)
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

    @property
    def first_meat(self) -> FoodView:
        """On the board, of those that the recipe still wants."""
        return max(self.board, key=lambda item: self._puzzle.calls_for(item.ingredient))

    @property
    def spots(self) -> list[Spot]:
        """From left to right."""
        stations: list[Spot] = list(range(len(self.stations)))
        return [*stations, "resting"] if self.resting.visible else stations

    def food_at(self, x: float, y: float) -> FoodView | None:
        return next(
            (view for view in self.foods if view.box.contains(x, y) or view.handle.contains(x, y)), None
        )

    def target_at(self, x: float, y: float) -> DropTarget | None:
        if self.recipe.box.contains(x, y):
            return "plate"
        if self.resting.visible and self.resting.box.contains(x, y):
            return "resting"
        return next((number for number, view in enumerate(self.stations) if view.box.contains(x, y)), None)

    def above(self, target: DropTarget) -> tuple[float, float]:
        """Where something aimed at a target by keys hovers."""
        if target == "plate":
            x, y = self.recipe.meat_box(self._puzzle.plated).centre
            return x + 12, y + 30
        picture = self.resting.stand if target == "resting" else self.stations[target].stove
        return picture.centre[0], picture.y + 48

    def show(self, puzzle: Puzzle, held: InHand | None, aim: DropTarget | None, hinted: Food | None) -> None:
        self._puzzle = puzzle
        self.recipe.puzzle = self.goals.puzzle = puzzle.copy()
        self.recipe.aimed = aim == "plate"
        self.recipe.serving = isinstance(held, FromStation)
        self.recipe.states_rule = self.goals.hides_score = self.is_guided
        self.resting.aimed = aim == "resting"
        is_due = (
            not self.is_guided or isinstance(held, FromStation) or aim == "resting" or puzzle.on("resting")
        )
        self.resting.visible = bool(puzzle.resting_places and is_due)
        for item in self.board:
            row = self._tables.ingredients[item.ingredient]
            item.count = puzzle.stock[row.id]
            item.useful = puzzle.calls_for(row.id) if row.is_meat else row.spice or puzzle.side is None
            item.useful &= not self.is_guided or item.food == hinted
            item.is_key = any(course.key == row.id for course in puzzle.courses)
        for number, piece in enumerate(self.pieces):
            piece.visible = number in puzzle.unserved
        for number, view in enumerate(self.stations):
            self._show_station(number, view)
            view.aimed = aim == number
        self._show_resting()
        if held is not None and not isinstance(held, HeldSpell):
            for number, view in enumerate(self.stations):
                self._preview_drop(number, view, held)
            self._preview_rest(held)
        for food in self.foods:
            food.lifted, food.hinted = food.food == held, food.food == hinted

    def _show_station(self, number: int, view: StationView) -> None:
        puzzle, station = self._puzzle, self._puzzle.stations[number]
        view.station, view.note = replace(station), ("", theme.TEXT)
        pieces, side = puzzle.on(number), puzzle.side_on(number)
        for place, piece in enumerate(pieces):
            self._show_piece(piece, view.meat_box(place, station.capacity), view.timer_box(place))
        view.side = (len(pieces), side_picture(self._tables, side)) if side else None
        view.timers = self._timers(puzzle, number)

    def _show_resting(self) -> None:
        view = self.resting
        view.timer, view.note = None, ""
        for piece in self._puzzle.on("resting"):
            self._show_piece(piece, view.meat_box, view.caption_box)
            view.timer = Outlook(self._tr, self._tables, self._puzzle).of_meat(piece)

    def _show_piece(self, piece: int, box: Box, handle: Box) -> None:
        food = self.pieces[piece]
        food.box, food.handle = box, handle
        food.picture = hand.picture_of(self._tables, self._puzzle, food.food)

    def _timers(self, puzzle: Puzzle, station: int) -> list[Timer]:
        """A station's timers in `puzzle`. What has not arrived there yet comes last, and a move ahead."""
        outlook, present = Outlook(self._tr, self._tables, puzzle), self._puzzle.on(station)
        timers = [outlook.of_meat(piece) for piece in present]
        if side := puzzle.side_on(station):
            is_new = self._puzzle.side is None
            timers.append(outlook.of_side(side, moves_ahead=is_new)._replace(preview=is_new))
        arriving = [piece for piece in puzzle.on(station) if piece not in present]
        return timers + [outlook.of_meat(piece, moves_ahead=1)._replace(preview=True) for piece in arriving]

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
        after = arranged(tables, puzzle, move)
        view.timers = self._timers(after, number)
        if key_is_lost(tables, after) and not key_is_lost(tables, puzzle):
            view.note = tr("kitchen.loses_key"), theme.BAD
        elif flavour := after.flavour - puzzle.flavour:
            view.note = (
                tr("kitchen.flavour", flavour=change_text(flavour)),
                theme.GOOD if flavour > 0 else theme.BAD,
            )

    def _preview_rest(self, food: Food) -> None:
        if not isinstance(food, FromStation):
            return
        tr, tables, move = self._tr, self._tables, SetAside(food.piece)
        reason = objection(tables, self._puzzle, move)
        if reason is None:
            timer = Outlook(tr, tables, arranged(tables, self._puzzle, move)).of_meat(food.piece)
            self.resting.timer = timer._replace(preview=True)
        elif self.resting.timer is None:
            self.resting.note = tr(f"refusal.{reason}")
