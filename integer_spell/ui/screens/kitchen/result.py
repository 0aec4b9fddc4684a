"""The finished dish: its stars and its buff, or why it failed."""

from collections.abc import Callable

from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.ui.kit import PAGE, Box, Button, Icon, Label, Panel, Span, ease_out, theme
from integer_spell.ui.screens.kitchen.goals import tallies
from integer_spell.ui.screens.kitchen.words import KitchenWords
from integer_spell.ui.shared.meal import meal_text
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import Expression, portrait_of

_TALLY = theme.Style(18)
_FIGURES_WIDTH = 200


class ResultScreen(PlayScreen):
    overlay = True

    def __init__(self, puzzle: Puzzle, mood_gained: int, on_done: Callable[[], object]) -> None:
        super().__init__()
        self.puzzle = puzzle
        self.mood_gained = mood_gained
        self.on_done = on_done

    def build(self) -> None:
        tr, puzzle = self.tr, self.puzzle
        recipe = self.content.kitchen.recipes[puzzle.recipe]
        panel = self.add(Panel(PAGE.centred(800, 490), tr.name(recipe)))
        foot, body = panel.inner.inset(3).cut_bottom(46, gap=10)
        top, body = body.cut_top(200, gap=6)
        dish, stars = top.cut_left(310, gap=20)
        panel.add(Icon(dish, f"dish/{recipe.picture if puzzle.served else 'ruined'}", scale=6))
        if puzzle.served and puzzle.side and puzzle.side.station is None:
            corner = Box(dish.right - 120, dish.bottom - 70, 120, 80)
            panel.add(Icon(corner, f"side/{puzzle.side.ingredient}/cooked", scale=5))
        verdict, stars = stars.cut_top(50)
        panel.add(
            Label(verdict, tr(f"kitchen.verdict.{puzzle.quality}"), theme.Style(32, serif=True), theme.GOLD)
        )
        if puzzle.served:
            self._add_stars(panel, stars)
        else:
            panel.add(Label(stars, tr(f"kitchen.failure.{puzzle.outcome}"), valign="top"))
        effect, remark = body.cut_top(64, gap=4)
        panel.add(Label(effect, self._effect(), theme.BODY, theme.GOOD if puzzle.served else theme.MUTED))
        self._add_remark(panel, remark)
        panel.add(Button(foot.centred(260, foot.height), tr("kitchen.to_camp"), self.on_done))
        self.show_keys("confirm")

    def on_back(self) -> None:
        self.on_done()

    def _effect(self) -> str:
        tr, puzzle = self.tr, self.puzzle
        if puzzle.served:
            return tr("kitchen.until_camp", buff=meal_text(tr, puzzle.buff))
        words = KitchenWords(tr, self.content.kitchen, puzzle)
        lost = tr.listed(f"{words.ingredient(name)} ×{count}" for name, count in puzzle.used.items())
        return tr("kitchen.lost", ingredients=lost) if lost else ""

    def _add_stars(self, panel: Panel, box: Box) -> None:
        head, rest = box.cut_top(48)
        places = head.cut_left(150)[0].columns(3)
        for place in places:
            panel.add(Icon(place, "icon/star", scale=3, tint=theme.STEEL))
        won = [panel.add(Icon(place, "icon/star", scale=3)) for place in places[: self.puzzle.quality]]
        for row, tally in zip(rest.rows(3), tallies(self.tr, self.puzzle), strict=True):
            figures, label = row.cut_right(_FIGURES_WIDTH)
            panel.add(Label(label, tally.label, _TALLY, tally.colour))
            panel.add(Label(figures, tally.figures, _TALLY, tally.colour, align="right"))

        def land(progress: float) -> None:
            for order, star in enumerate(won):
                own = min(1.0, max(0.0, progress * len(won) - order))
                star.opacity, star.scale = own, 3 + 6 * (1 - ease_out(own))

        self.animations.start(0.3 * len(won), land)

    def _add_remark(self, panel: Panel, box: Box) -> None:
        if apprentice := self.run.party.apprentice:
            face, box = box.cut_left(64, gap=12)
            feelings: tuple[Expression, ...] = ("uneasy", "content", "content", "joyful")
            feeling = feelings[self.puzzle.quality]
            panel.add(Icon(face, portrait_of(self.run.party, apprentice, feeling), scale=2))
            remark = self.tr(f"kitchen.voice.{apprentice.temperament}.stars_{self.puzzle.quality}")
            mood = self.tr("kitchen.mood", change=self.mood_gained) if self.mood_gained else ""
            panel.add(Label(box, [remark, Span(f"\n{mood}", theme.GOOD)] if mood else remark))
