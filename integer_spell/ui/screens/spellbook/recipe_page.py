"""The first sight of tempering: what it gives, and spells to choose from. The bits only explain."""

from collections.abc import Callable, Sequence

from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.ui.kit import Button, Label, Menu, Panel, Row, theme
from integer_spell.ui.screens.spellbook.bits import Bits, width_for
from integer_spell.ui.screens.spellbook.recipes import Recipe, tempered_preview
from integer_spell.ui.screens.spellbook.tempering import Tempering
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.cards import TheoremCards
from integer_spell.ui.shared.theorems.reading import moment_for, read_integer_against
from integer_spell.ui.shared.theorems.tempering import edge_text, result_of
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.shared.words import effects_text, short_signed

_ROW_HEIGHT = 58
_CARDS_IN_A_COLUMN = 6
_MOST_EFFECTS = 3
_MOST_BITS = 32  # More need the whole width of the table.


class RecipePage:
    def __init__(
        self,
        screen: PlayScreen,
        panel: Panel,
        recipes: Sequence[Recipe],
        on_tempered: Callable[[int], object],
        on_by_hand: Callable[[], object],
    ) -> None:
        self._screen, self._on_tempered = screen, on_tempered
        tr, game = screen.tr, screen.game
        head, rest = panel.inner.inset(3).cut_top(96, gap=8)
        purse, head = head.cut_right(150, gap=14)
        title, about = head.cut_top(38, gap=2)
        cost = game.tuning.temper_ink
        panel.add(
            Label(title, tr("ink.recipes.title", cost=cost), theme.HEADING, theme.GOLD, icon="icon/temper")
        )
        gives = tr("ui.between_sentences").join((tr("ink.recipes.gives"), edge_text(tr, game)))
        panel.add(Label(about, gives.strip(), theme.Style(18), theme.PARCHMENT))
        ink = tr("ink.held", ink=game.run.party.ink)
        panel.add(
            Label(
                purse.cut_top(38)[0], ink, theme.HEADING, theme.GOLD, icon="icon/ink", tooltip=tr("ink.tip")
            )
        )
        left, right = rest.cut_left(600, gap=16)
        by_hand, left = left.cut_bottom(46, gap=8)
        why_not, left = left.cut_bottom(54, gap=4)
        rows = [self._row(recipe) for recipe in recipes]
        self.menu = panel.add(Menu(left, rows, self._begin, on_select=self._explain, row_height=_ROW_HEIGHT))
        self.menu.index = next((at for at, recipe in enumerate(recipes) if recipe.is_ready), 0)
        self._why_not = panel.add(Label(why_not, "", theme.Style(18), theme.AMBER))
        panel.add(Button(by_hand, tr("ink.recipes.by_hand"), on_by_hand, icon="icon/think"))
        grid, right = right.cut_bottom(150, gap=2)
        rule, cards = right.cut_bottom(48, gap=4)
        held = len(theorems_of(game, game.run.party.master)) + 1  # Tempering brings one of its own.
        self.cards = panel.add(TheoremCards(cards, 1 if held <= _CARDS_IN_A_COLUMN else 2))
        self._rule = panel.add(Label(rule, "", theme.SMALL, theme.MUTED))
        self._bits = panel.add(Bits(grid))
        self._explain(self.menu.value)

    def _tempering(self, recipe: Recipe) -> Tempering:
        return Tempering(self._screen, recipe.pairing, lambda: self._on_tempered(result_of(recipe.pairing)))

    def _row(self, recipe: Recipe) -> Row:
        tr, tempering = self._screen.tr, self._tempering(recipe)
        slot, name = self._screen.run.book.slot_of(tempering.result), short_signed(tempering.result)
        effects = effects_text(tr, self._screen.content, tempering.effects[:_MOST_EFFECTS])
        if more := len(tempering.effects[_MOST_EFFECTS:]):
            effects += f" +{more}"
        return Row(
            name if slot is None else tr("ink.recipes.slotted", integer=name, slot=slot + 1),
            recipe,
            icon=tempering.result,
            detail=times_text(recipe.multiplier),
            note=tr("ink.recipes.keeps", effects=effects)
            if recipe.is_ready
            else tr("ink.recipes.cast_first", integer=short_signed(recipe.pairing.second)),
            colour=theme.TEXT if recipe.is_ready else theme.MUTED,
            detail_colour=theme.GOLD,
        )

    def _explain(self, recipe: Recipe) -> None:
        tr, pairing, result = self._screen.tr, recipe.pairing, result_of(recipe.pairing)
        tempered = tempered_preview(self._screen.game, result, recipe.effect)
        moment = moment_for(tempered, tempered.run.party.master, result, kept=recipe.effect)
        self.cards.reading = read_integer_against(tr, moment, result)
        self._why_not.text = self._tempering(recipe).why_not()
        rows, operator = (pairing.first, pairing.second, result), pairing.operation.upper()
        self._bits.rows, self._bits.operator = rows if width_for(rows) <= _MOST_BITS else (), operator
        first, second, made = map(short_signed, rows)
        self._rule.text = f"{first} {operator} {second} = {made}\n{tr(f'book.synthesis.{pairing.operation}')}"

    def _begin(self, recipe: Recipe) -> None:
        tempering = self._tempering(recipe)
        if why_not := tempering.why_not():
            self._screen.refuse(why_not)
        else:
            tempering.begin()
