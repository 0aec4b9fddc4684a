"""The slots tab: the spells that the pair can cast at the lower cost."""

from integer_spell.content.wording import signed
from integer_spell.rules.state.commands import ClearSlot
from integer_spell.rules.state.spellbook import Spell
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import (
    SLOT_ACTIONS,
    Box,
    Button,
    Confirm,
    InputAction,
    Label,
    Menu,
    Panel,
    Row,
    theme,
)
from integer_spell.ui.screens.spellbook.sheet import PageSheet
from integer_spell.ui.screens.spellbook.slot_editor import SlotEditor
from integer_spell.ui.screens.spellbook.slotting import blank_sigil, slots_locked
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.tabbed_screen import Tab
from integer_spell.ui.shared.theorems.slots import kept_text, multiplier_text
from integer_spell.ui.shared.words import knowledge_line, short_signed


class SlotsTab(Tab):
    slot = 0

    @property
    def spell(self) -> Spell | None:
        return self.screen.run.book.slots[self.slot]

    def build(self, box: Box) -> None:
        screen, tr = self.screen, self.screen.tr
        left, right = box.cut_left(480, gap=12)
        panel = screen.add(Panel(left))
        foot, body = panel.inner.cut_bottom(46, gap=8)
        self.menu = panel.add(Menu(body, on_select=self._select, row_height=65))
        self.menu.on_row_click = self._fill_if_empty
        edit, clear = foot.columns(2, gap=10)
        self._edit_button = Button(edit, "", self._edit, focusable=False)
        self._clear_button = Button(clear, tr("book.clear"), self._clear, focusable=False)
        if screen.run.phase == "battle":
            panel.add(Label(foot, tr("book.locked"), theme.SMALL, theme.AMBER, icon="icon/lock"))
        else:
            panel.add(self._edit_button)
            panel.add(self._clear_button)
        self.sheet = screen.add(PageSheet(right, screen, on_done=self._to_list, blank=tr("book.slots_help")))

    def refresh(self) -> None:
        self.menu.rows = [self._row(slot, spell) for slot, spell in enumerate(self.screen.run.book.slots)]
        self._select(self.slot)

    def hints(self) -> list[Hint]:
        tr = self.screen.tr
        if self.screen.typing:
            return [("confirm", tr("book.done"))]
        if self.screen.run.phase == "battle":
            return ["memo", "search"]
        return [("confirm", tr("book.edit")), "new_spell", ("remove", tr("book.clear")), "memo", "synthesise"]

    def on_action(self, action: InputAction) -> bool:
        screen, slots = self.screen, self.screen.run.book.slots
        if action == "back" and screen.typing:
            self._to_list()
        elif action in SLOT_ACTIONS[: len(slots)]:
            self._select(SLOT_ACTIONS.index(action))
        elif action == "memo" and self.spell:
            screen.focus(self.sheet.memo)
        elif action == "confirm":
            self._edit()
        elif action == "remove":
            self._clear()
        elif action == "new_spell" and None not in slots:
            screen.refuse(screen.tr("book.slots_full"))
        elif action == "new_spell":
            self._select(slots.index(None) if self.spell else self.slot)
            self._edit()
        else:
            return False
        return True

    def _row(self, slot: int, spell: Spell | None) -> Row:
        screen, tr = self.screen, self.screen.tr
        if spell is None:
            return Row(f"[{slot + 1}]  {tr('cast.empty')}", slot, icon=blank_sigil(), colour=theme.DISABLED)
        kept = kept_text(tr, screen.game, spell)
        kept += " · " * bool(kept)
        face = self.menu.font(theme.SMALL)
        room = self.menu.note_width - face.width(kept)
        known = knowledge_line(tr, screen.content, page_for(screen.session, spell.integer), face, room)
        times = multiplier_text(screen.game, spell)
        return Row(
            f"[{slot + 1}]  {spell.name}", slot, icon=spell.integer, note=kept + known,
            detail=f"{short_signed(spell.integer)}  {times}" if times else signed(spell.integer),
            detail_colour=theme.GOLD if times else theme.MUTED,
        )  # fmt: skip

    def _select(self, slot: int) -> None:
        self.slot = self.menu.index = slot
        spell, tr = self.spell, self.screen.tr
        self.sheet.show(spell.integer if spell else None, slot)
        self._edit_button.text = tr("book.edit" if spell else "action.new_spell")
        self._clear_button.enabled = spell is not None
        self._clear_button.tooltip = "" if spell else tr("refusal.empty_slot")

    def _to_list(self) -> None:
        self.screen.focus(self.menu)

    def _edit(self) -> None:
        if not slots_locked(self.screen):
            self._to_list()
            self.screen.open(SlotEditor(self.slot, self.spell, at_integer=self.spell is not None))

    def _fill_if_empty(self) -> None:
        if self.spell is None:
            self._edit()

    def _clear(self) -> None:
        screen, tr = self.screen, self.screen.tr
        if slots_locked(screen):
            return
        if self.spell is None:
            screen.refuse(tr("refusal.empty_slot"))
            return
        self._to_list()
        screen.open(Confirm(tr("book.clear_sure", name=self.spell.name), self._cleared, yes=tr("book.clear")))

    def _cleared(self) -> None:
        self.screen.send(ClearSlot(self.slot))
        self.refresh()
