"""Tempering a synthesis: why it cannot be done, or else the questions that lead to it."""

from collections.abc import Callable
from functools import partial

from integer_spell.content.wording import refusal_text, signed
from integer_spell.rules.engine.notebook import synthesis
from integer_spell.rules.state.commands import Synthesise, Temper
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.theorems.tempering import keepable, why_not_tempered
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.kit import Confirm, Pick, Row, theme
from integer_spell.ui.screens.spellbook.recipes import tempered_multiplier, tempered_preview
from integer_spell.ui.screens.spellbook.slotting import slot_rows
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.tempering import edge_text
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.shared.words import effect_about, effect_icon, effect_name, short_signed


class Tempering:
    def __init__(self, screen: PlayScreen, pairing: Synthesise, on_done: Callable[[], object]) -> None:
        self._screen, self._pairing, self._on_done = screen, pairing, on_done
        self._parents = pairing.first, pairing.second
        self.result = synthesis(*self._parents, pairing.operation)
        # The rules go by the notebook, but ink should not be spent on an effect that the codex shows it has.
        self._own = page_for(screen.session, self.result).effects
        self.effects = [
            each for each in keepable(screen.game, *self._parents, self.result) if each not in self._own
        ]
        self._price = {"cost": screen.game.tuning.temper_ink, "ink": screen.run.party.ink}

    def why_not(self) -> str:
        screen, tr = self._screen, self._screen.tr
        if screen.run.phase == "battle":
            return tr("refusal.in_battle")
        refusal = why_not_tempered(screen.game, *self._parents, self._pairing.operation)
        if refusal and refusal.reason == "parent_undiscovered":
            # The codex may list the parent, and then it must not be called undiscovered.
            parent = next(each for each in self._parents if not screen.run.book.known(each))
            return tr("ink.temper.parent_undiscovered", integer=signed(parent))
        if refusal:
            return refusal_text(tr, refusal)
        return "" if self.effects else tr("refusal.nothing_to_keep")

    def begin(self) -> None:
        title = self._screen.tr("ink.temper.which_effect", integer=signed(self.result))
        self._screen.open(Pick(title, [self._row(each) for each in self.effects], self._ask_slot, width=900))

    def _row(self, effect: Effect) -> Row:
        game, tr = self._screen.game, self._screen.tr
        givers = (short_signed(each) for each in self._parents if effect in game.run.book.known(each))
        detail = tr("ink.temper.from", parents=tr.listed(givers))
        if theorems_of(tempered_preview(game, self.result, effect), game.run.party.master):
            multiplier = tempered_multiplier(game, self.result, effect)  # The kept effect may meet one more.
            detail += f"   {tr('theorem.title')} {times_text(multiplier)}"
        return Row(
            capitalised(effect_name(tr, game.content, effect)),
            effect,
            icon=effect_icon(game.content, effect),
            note=effect_about(tr, game.content, effect),
            detail=detail,
            detail_colour=theme.GOLD,
        )

    def _ask_slot(self, effect: Effect) -> None:
        screen, book = self._screen, self._screen.run.book
        title = screen.tr("ink.temper.which_slot", **self._price)
        pick = Pick(title, slot_rows(screen), partial(self._confirm, effect), width=720)
        screen.open(pick)
        own = book.slot_of(self.result)
        pick.menu.index = own if own is not None else book.slots.index(None) if None in book.slots else 0

    def _confirm(self, effect: Effect, slot: int) -> None:
        screen, tr, old = self._screen, self._screen.tr, self._screen.run.book.slots[slot]
        lines = [tr("ink.temper.sure", **self._words(effect, slot), **self._price)]
        if old and old.kept:
            lost = effect_name(tr, screen.content, old.kept)
            lines.append(tr("ink.temper.replaces_tempered", name=old.name, effect=lost))
        elif old and old.integer != self.result:
            lines.append(tr("ink.temper.replaces", name=old.name))
        risky = len(lines) > 1
        if edge := edge_text(tr, screen.game):
            lines.insert(1, edge)
        if not self._own:
            lines.append(tr("ink.temper.may_have", **self._words(effect, slot)))
        name = old.name if old and old.integer == self.result else ""
        command = Temper(*self._parents, self._pairing.operation, effect, slot, name)
        screen.open(
            Confirm(
                "\n".join(lines),
                partial(self._temper, command),
                yes=tr("ink.temper.yes"),
                risky=risky,
            )
        )

    def _temper(self, command: Temper) -> None:
        screen = self._screen
        if screen.send(command) is not None:
            screen.toast(screen.tr("ink.temper.done", **self._words(command.keep, command.slot)))
            self._on_done()

    def _words(self, effect: Effect, slot: int) -> dict[str, object]:
        name = effect_name(self._screen.tr, self._screen.content, effect)
        return {"integer": signed(self.result), "effect": name, "slot": slot + 1}
