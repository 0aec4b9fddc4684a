"""A dead generation's spellbook, opened at what they wrote themselves."""

from functools import partial

from integer_spell.content.wording import signed
from integer_spell.rules.dungeon.corpses import memo_of
from integer_spell.rules.state.commands import CopySpell
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.spellbook import Spell
from integer_spell.ui.kit import (
    PAGE,
    Backdrop,
    Button,
    Confirm,
    Fill,
    InputAction,
    Label,
    Menu,
    Panel,
    Pick,
    Row,
    ScrollText,
    Sigil,
    Span,
    theme,
)
from integer_spell.ui.kit.widgets.menu import RowsOnDemand
from integer_spell.ui.shared.memos import memo_lines, own_words_in
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.words import strength_text

_MEMO = theme.Style(24, serif=True)
_PREVIEW_LENGTH = 60


class CorpseBookScreen(PlayScreen):
    def __init__(self, corpse: Corpse, discoveries: int) -> None:
        super().__init__()
        self.corpse, self._discoveries = corpse, discoveries
        book = corpse.book
        # The pair shared one book, but it was the master who wrote in it.
        pair = [
            other
            for other in self.run.floor.corpses
            if other.generation == corpse.generation and other.book == book
        ]
        self._author = next((other.name for other in pair if other.role == "master"), corpse.name)
        self._spells = {spell.integer: spell for spell in book.slots if spell}
        # Most memos hold only what a discovery wrote, and are the same as many others.
        memos = {page.memo for page in book.pages.values()}
        words = own_words_in(self.content, memos)
        self._own_words = {n: words[page.memo] for n, page in book.pages.items() if page.memo in words}
        self._integers = list(dict.fromkeys([*self._spells, *self._own_words, *reversed(book.pages)]))
        self._open_at = next((integer for integer in self._integers if integer in self._own_words), None)

    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop("backdrop/grave", 0.45))
        left, right = PAGE.inset(40, 24).cut_left(450, gap=14)
        index = self.add(Panel(left, tr("corpse.book.title", name=self._author)))
        foot, rows = index.inner.cut_bottom(52, gap=4)
        self.menu = index.add(
            Menu(
                rows,
                (),
                self._choose_place,
                on_select=self._turn_to,
                row_height=60,
                empty=tr("corpse.book.empty"),
            )
        )
        index.add(Label(foot, self._learned(), theme.SMALL, theme.ICE))
        page = self.add(Panel(right, frame="parchment"))
        head, body = page.inner.inset(18, 10).cut_top(120, gap=10)
        seal, head = head.cut_left(120, gap=20)
        name, numbers = head.inset(0, 8).cut_top(62)
        foot, body = body.cut_bottom(46, gap=6)
        signature, memo = body.cut_bottom(36, gap=4)
        self.sigil = page.add(Sigil(seal, colour=theme.WINE))
        self.spell_name = page.add(Label(name, "", theme.Style(34, serif=True), theme.WINE))
        self.numbers = page.add(Label(numbers, "", theme.BODY, theme.BROWN))
        page.add(Fill(memo.cut_top(2)[0], theme.TAN))
        self.memo = page.add(ScrollText(memo.cut_top(16)[1], "", _MEMO, theme.SEPIA))
        self.signature = page.add(
            Label(signature, "", theme.Style(20, serif=True), theme.BROWN, align="right")
        )
        self.copy = page.add(
            Button(
                foot.cut_right(340)[0],
                tr("corpse.book.copy"),
                lambda: self._choose_place(self.menu.value),
                icon="icon/memo",
                focusable=False,
            )
        )
        self.show_keys(("confirm", tr("corpse.book.copy")), "page_up", "page_down", "back")

    def refresh(self) -> None:
        self.menu.rows = RowsOnDemand(self._integers, self._row)
        self.menu.select(self._open_at)
        self.copy.visible = bool(self._integers)
        if self._integers:
            self._show(self.menu.value)

    def handle(self, action: InputAction) -> bool:
        """The page keys scroll a long memo first, and only then the list."""
        return self.memo.on_shortcut(action) or super().handle(action)

    def _learned(self) -> str:
        if self.corpse.book.law != self.game.law.key and self._integers:
            return self.tr("corpse.book.other_law")
        return self.tr("explore.log.corpse_read", count=self._discoveries) if self._discoveries else ""

    def _memo(self, integer: int) -> str:
        return memo_of(self.game, self.corpse, integer)

    def _row(self, integer: int) -> Row:
        spell, words = self._spells.get(integer), self._own_words.get(integer)
        return Row(
            spell.name if spell else signed(integer),
            integer,
            icon=integer,
            detail=signed(integer) if spell else "",
            note=(words or self._memo(integer).partition("\n")[0])[:_PREVIEW_LENGTH],
            colour=theme.GOLD if words else theme.TEXT,
        )

    def _turn_to(self, integer: int) -> None:
        self.sound.play("page")
        self._show(integer)

    def _show(self, integer: int) -> None:
        tr, spell, memo = self.tr, self._spells.get(integer), self._memo(integer)
        self._open_at = self.sigil.integer = integer
        self.spell_name.text = spell.name if spell else signed(integer)
        self.numbers.text = (
            tr("corpse.book.slotted", n=signed(integer), strength=strength_text(tr, self.host.session, spell))
            if spell
            else tr("corpse.book.loose")
        )
        lines = memo_lines(self.content, memo or tr("corpse.book.no_memo"))
        self.memo.text = [
            Span(f"{line}\n", theme.SEPIA if own and memo else theme.BROWN) for line, own in lines
        ]
        signed_by = tr("corpse.book.signature", name=self._author, generation=self.corpse.generation)
        self.signature.text = signed_by if integer in self._own_words else ""

    def _choose_place(self, integer: int) -> None:
        tr, slots = self.tr, self.run.book.slots
        rows = [Row(tr("corpse.book.memo_only"), None, icon="icon/memo")]
        rows += [self._slot_row(slot, spell) for slot, spell in enumerate(slots)]
        pick = Pick(tr("corpse.book.where"), rows, partial(self._confirm, integer), width=620)
        self.open(pick)
        if integer in self._spells:
            own = self.run.book.slot_of(integer)
            pick.menu.select(own if own is not None else slots.index(None) if None in slots else None)

    def _slot_row(self, slot: int, spell: Spell | None) -> Row:
        if spell is None:
            return Row(
                self.tr("corpse.book.free_slot", slot=slot + 1), slot, icon="icon/page", colour=theme.MUTED
            )
        return Row(f"{slot + 1}  {spell.name}", slot, icon=spell.integer, detail=signed(spell.integer))

    def _confirm(self, integer: int, slot: int | None) -> None:
        ours = None if slot is None else self.run.book.slots[slot]
        if ours and ours.integer != integer:
            self.open(
                Confirm(
                    self.tr("corpse.book.replace", name=ours.name),
                    partial(self._copy, integer, slot),
                    risky=True,
                )
            )
        else:
            self._copy(integer, slot)

    def _copy(self, integer: int, slot: int | None) -> None:
        if self.send(CopySpell(self.corpse.id, integer, slot)) is not None:
            self.sound.chord(integer)
            self.sigil.flare(theme.AMBER)
            self.toast(self.tr("corpse.book.copied", name=self._author))
