"""Synthesis: a new integer from two of the notebook's, by AND, OR or XOR."""

from functools import partial
from typing import Literal

from integer_spell.rules.engine.notebook import synthesis
from integer_spell.rules.state.commands import Synthesise
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Box, Button, Label, Panel, sigil, theme
from integer_spell.ui.screens.spellbook.bits import Bits, width_for
from integer_spell.ui.screens.spellbook.index import PagePicker
from integer_spell.ui.screens.spellbook.slotting import put_in_slot
from integer_spell.ui.shared.entry_preview import EntryPreview
from integer_spell.ui.shared.tabbed_screen import Tab, TabbedScreen
from integer_spell.ui.shared.words import signed

Operation = Literal["and", "or", "xor"]
_OPERATIONS: tuple[Operation, ...] = ("and", "or", "xor")


class SynthesisTab(Tab):
    def __init__(self, screen: TabbedScreen) -> None:
        super().__init__(screen)
        self.operands: list[int | None] = [None, None]
        self.operation: Operation = "xor"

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
        line, rest = rest.cut_top(40, gap=6)
        self._rule = panel.add(Label(line, align="centre"))
        grid, rest = rest.cut_top(222, gap=4)
        self.bits = panel.add(Bits(grid))
        line, rest = rest.cut_top(44, gap=8)
        self._complement = panel.add(Label(line, style=theme.SMALL, colour=theme.MUTED, align="centre"))
        seal, rest = rest.cut_left(rest.height, gap=18)
        buttons, about = rest.cut_right(330, gap=18)
        self.preview = panel.add(EntryPreview(seal, about.inset(0, 20), ""))
        write, slot = buttons.inset(0, 28).rows(2, gap=12)
        self._write_button = panel.add(
            Button(write, tr("book.synthesis.write"), self._write, icon="icon/page")
        )
        self._slot_button = panel.add(Button(slot, tr("book.put_in_slot"), self._slot, icon="icon/spell"))

    def refresh(self) -> None:
        tr, run = self.screen.tr, self.screen.run
        if not run.book.pages:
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

    def hints(self) -> list[Hint]:
        return ["confirm"] if self.screen.run.book.pages else []

    def _command(self) -> Synthesise:
        """Operands that have not been chosen become the newest pages."""
        pages = self.screen.run.book.pages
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
            self.refresh()
            self.preview.sigil.flare(theme.GOLD)
            screen.sound.chord(result)
            screen.toast(screen.tr("book.synthesis.written", integer=signed(result)))

    def _slot(self) -> None:
        if self.screen.send(self._command()) is not None:
            put_in_slot(self.screen, self.bits.rows[-1])
