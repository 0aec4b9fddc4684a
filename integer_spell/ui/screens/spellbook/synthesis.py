"""Synthesis: a new integer from two of the notebook's, by AND, OR or XOR."""

from functools import partial
from typing import Literal

from integer_spell.content.wording import signed
from integer_spell.rules.engine.notebook import synthesis
from integer_spell.rules.state.commands import Synthesise
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Box, Button, Label, Panel, sigil, theme
from integer_spell.ui.screens.spellbook.bits import Bits, width_for
from integer_spell.ui.screens.spellbook.index import PagePicker
from integer_spell.ui.screens.spellbook.recipe_page import RecipePage
from integer_spell.ui.screens.spellbook.recipes import Recipe, best_recipes
from integer_spell.ui.screens.spellbook.slotting import put_in_slot
from integer_spell.ui.screens.spellbook.tempering import Tempering
from integer_spell.ui.shared.entry_preview import EntryPreview
from integer_spell.ui.shared.tabbed_screen import Tab, TabbedScreen
from integer_spell.ui.shared.theorems.cards import TheoremCards
from integer_spell.ui.shared.theorems.reading import moment_for, read_integer_against
from integer_spell.ui.shared.theorems.tempering import edge_text, pairings_to_temper
from integer_spell.ui.shared.words import effects_text, short_signed

Operation = Literal["and", "or", "xor"]
_OPERATIONS: tuple[Operation, ...] = ("and", "or", "xor")
_CARDS_IN_A_COLUMN = 5


class SynthesisTab(Tab):
    def __init__(self, screen: TabbedScreen) -> None:
        super().__init__(screen)
        self.operands: list[int | None] = [None, None]
        self.operation: Operation = "or" if self._tempers else "xor"
        # Until the player asks for the table or brings an operand to it, the tab lists spells to temper.
        self._by_hand = False
        self.recipes: RecipePage | None = None

    def build(self, box: Box) -> None:
        screen, tr = self.screen, self.screen.tr
        panel = screen.add(Panel(box))
        if not screen.run.book.pages:
            panel.add(
                Label(
                    panel.inner.inset(240, 40),
                    tr("book.synthesis.no_pages"),
                    colour=theme.MUTED,
                    align="centre",
                )
            )
            return
        self.recipes = None
        if not self._by_hand and (recipes := self._recipes()):
            self.recipes = RecipePage(screen, panel, recipes, self._tempered, self._work_by_hand)
            return
        top, rest = panel.inner.inset(3).cut_top(56, gap=6)
        left, top = top.cut_left(420, gap=18)
        right, middle = top.cut_right(420, gap=18)
        first = panel.add(Button(left, "", partial(self._pick, 0), style=theme.NUMBER))
        self._operators = {
            operation: panel.add(Button(place, operation.upper(), partial(self._operate, operation)))
            for operation, place in zip(_OPERATIONS, middle.columns(3, gap=6), strict=True)
        }
        self._operand_buttons = [
            first,
            panel.add(Button(right, "", partial(self._pick, 1), style=theme.NUMBER)),
        ]
        line, rest = rest.cut_top(30 if self._tempers else 40, gap=6)
        self._rule = panel.add(Label(line, align="centre"))
        grid, rest = rest.cut_top(170 if self._tempers else 222, gap=4)
        self.bits = panel.add(Bits(grid))
        line, rest = rest.cut_top(26 if self._tempers else 44, gap=6)
        self._complement = panel.add(Label(line, style=theme.SMALL, colour=theme.MUTED, align="centre"))
        if self._tempers:
            self._build_tempering(panel, rest)
            return
        seal, rest = rest.cut_left(rest.height, gap=18)
        buttons, about = rest.cut_right(330, gap=18)
        self.preview = panel.add(EntryPreview(seal, about.inset(0, 20), ""))
        self._add_free_buttons(panel, *buttons.inset(0, 28).rows(2, gap=12))

    @property
    def _tempers(self) -> bool:
        return self.screen.game.tuning.temper_ink > 0

    def _recipes(self) -> list[Recipe]:
        if not self._tempers or self.screen.run.phase == "battle":
            return []
        found = best_recipes(self.screen.game)
        return [each for each in found if Tempering(self.screen, each.pairing, self.refresh).effects]

    def work_on(self, first: int, second: int | None = None) -> None:
        self.operands, self._by_hand = [first, self.operands[1] if second is None else second], True

    def _work_by_hand(self) -> None:
        assert self.recipes
        pairing = self.recipes.menu.value.pairing
        self.work_on(pairing.first, pairing.second)
        self.operation = pairing.operation
        self.screen.turn_to("synthesis")

    def _list_recipes(self) -> None:
        self._by_hand = False
        self.screen.turn_to("synthesis")

    def _tempered(self, integer: int) -> None:
        self.screen.sound.chord(integer)
        self._list_recipes()

    def _add_free_buttons(self, panel: Panel, write: Box, slot: Box) -> None:
        tr = self.screen.tr
        self._write_button = panel.add(
            Button(write, tr("book.synthesis.write"), self._write, icon="icon/page")
        )
        self._slot_button = panel.add(Button(slot, tr("book.put_in_slot"), self._slot, icon="icon/spell"))

    def _build_tempering(self, panel: Panel, box: Box) -> None:
        tr, game = self.screen.tr, self.screen.game
        line, rest = box.cut_bottom(32, gap=6)
        if self._by_hand and self._recipes():
            back, line = line.cut_right(260, gap=14)
            panel.add(Button(back, tr("ink.recipes.back"), self._list_recipes, style=theme.SMALL))
        self._advice = panel.add(Label(line, "", theme.Style(18), theme.PARCHMENT, icon="icon/think"))
        buttons, rest = rest.cut_right(260, gap=14)
        held = len(theorems_of(game, game.run.party.master))
        columns = 1 if held <= _CARDS_IN_A_COLUMN else 2
        cards, rest = rest.cut_right(400 if columns == 1 else 510, gap=14)
        verdict, rest = rest.cut_bottom(78, gap=6)
        seal, about = rest.cut_left(96, gap=12)
        self.preview = panel.add(EntryPreview(seal.cut_top(96)[0], about, ""))
        self._verdict = panel.add(Label(verdict, "", theme.Style(18), icon="icon/temper"))
        self.cards = panel.add(TheoremCards(cards, columns))
        if not held:
            well = panel.add(Panel(cards, frame="well"))
            well.add(
                Label(
                    well.inner.inset(30, 0),
                    tr("ink.temper.no_theorems"),
                    theme.SMALL,
                    theme.MUTED,
                    align="centre",
                )
            )
        purse, write, slot, temper = buttons.rows(4, gap=8)
        self._ink = panel.add(
            Label(purse, "", theme.HEADING, theme.GOLD, icon="icon/ink", tooltip=tr("ink.tip"))
        )
        self._add_free_buttons(panel, write, slot)
        text = tr("ink.temper.button", cost=game.tuning.temper_ink)
        self._temper_button = panel.add(
            Button(temper, text, lambda: self._tempering().begin(), icon="icon/temper")
        )

    def refresh(self) -> None:
        tr, run = self.screen.tr, self.screen.run
        if self.recipes or not run.book.pages:
            return
        command = self._command()
        result = synthesis(command.first, command.second, self.operation)
        for button, integer in zip(self._operand_buttons, (command.first, command.second), strict=True):
            button.text, button.icon = signed(integer), sigil(integer)
        for operation, button in self._operators.items():
            button.icon = "icon/check" if operation == self.operation else None
        self._rule.text = tr(f"book.synthesis.{self.operation}")
        self.bits.rows, self.bits.operator = (command.first, command.second, result), self.operation.upper()
        self._complement.text = tr("book.synthesis.complement", width=width_for(self.bits.rows))
        self.preview.show_integer(result, tr("book.synthesis.result"))
        in_battle, written = run.phase == "battle", result in run.book.pages
        self._write_button.enabled, self._slot_button.enabled = not (in_battle or written), not in_battle
        self._slot_button.tooltip = tr("refusal.in_battle") if in_battle else ""
        self._write_button.tooltip = tr("book.synthesis.has_page") if written else self._slot_button.tooltip
        if self._tempers:
            self._refresh_tempering()

    def _refresh_tempering(self) -> None:
        tr, game, tempering = self.screen.tr, self.screen.game, self._tempering()
        result, why_not = tempering.result, tempering.why_not()
        self.cards.reading = read_integer_against(tr, moment_for(game, game.run.party.master, result), result)
        self._ink.text = tr("ink.held", ink=game.run.party.ink)
        self._advice.text = tr(f"ink.breed.{self.operation}")
        effects = effects_text(tr, game.content, tempering.effects)
        ready = tr("ink.temper.ready", integer=short_signed(result), effects=effects)
        self._verdict.text = why_not or f"{ready}\n{edge_text(tr, game)}".strip()
        self._verdict.colour = theme.AMBER if why_not else theme.GOOD
        self._temper_button.enabled, self._temper_button.tooltip = not why_not, why_not

    def _tempering(self) -> Tempering:
        return Tempering(self.screen, self._command(), self._celebrate)

    def _celebrate(self) -> None:
        self.refresh()
        self.preview.sigil.flare(theme.GOLD)
        self.screen.sound.chord(self.bits.rows[-1])

    def hints(self) -> list[Hint]:
        return ["confirm"] if self.screen.run.book.pages else []

    def _command(self) -> Synthesise:
        """Operands that have not been chosen become two that can be tempered, or else the newest pages."""
        pages = self.screen.run.book.pages
        if self.operands[1] is None and (
            found := next(pairings_to_temper(self.screen.game, self.operands[0]), None)
        ):
            self.operands, self.operation = [found.first, found.second], found.operation
        for side in (0, 1):
            if self.operands[side] is None:
                others = (n for n in reversed(pages) if n not in self.operands)
                self.operands[side] = next(others, next(iter(pages)))
        first, second = self.operands
        assert first is not None and second is not None
        return Synthesise(first, second, self.operation)

    def _pick(self, side: int) -> None:
        def chosen(integer: int) -> None:
            self.operands[side] = integer
            self.refresh()

        self.screen.open(PagePicker(self.screen.tr("book.synthesis.pick"), chosen, self.operands[side]))

    def _operate(self, operation: Operation) -> None:
        self.operation = operation
        self.refresh()

    def _write(self) -> None:
        screen, result = self.screen, self.bits.rows[-1]
        if screen.send(self._command()) is not None:
            self._celebrate()
            screen.toast(screen.tr("book.synthesis.written", integer=signed(result)))

    def _slot(self) -> None:
        if self.screen.send(self._command()) is not None:
            put_in_slot(self.screen, self.bits.rows[-1])
