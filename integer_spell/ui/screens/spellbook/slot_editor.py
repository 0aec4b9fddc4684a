"""Making a spell: its name, its integer and its default strength."""

from integer_spell.arithmetic.entry import LONGEST_NAME
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.tuning import Tuning
from integer_spell.ui.kit import PAGE, Box, Button, Label, Panel, Stepper, TextField, theme
from integer_spell.ui.shared.entry_preview import EntryPreview
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.words import LONGEST_ENTRY, has_chants, signed


def usual_strength(tuning: Tuning) -> int:
    """Where focus is all of a caster's MP, as in the first edition, it would be a ruinous default."""
    return AT_FOCUS if has_chants(tuning) else 10


class SlotEditor(PlayScreen):
    """Enter steps through the three fields and then saves."""

    input_context = "spellbook"
    overlay = True

    def __init__(self, slot: int, spell: Spell | None = None) -> None:
        super().__init__()
        self.slot = slot
        self.name = spell.name if spell else ""
        self.entry = signed(spell.integer) if spell else ""
        self.strength = spell.strength if spell else usual_strength(self.content.tuning)

    def build(self) -> None:
        tr = self.tr
        panel = self.add(Panel(PAGE.centred(820, 500), tr("book.editor.title", slot=self.slot + 1)))
        form, rest = panel.inner.inset(3).cut_top(168, gap=14)
        name, entry, strength = (
            self._captioned(panel, row, key)
            for row, key in zip(form.rows(3, gap=9), ("name", "integer", "strength"), strict=True)
        )
        self.name_field = panel.add(
            TextField(
                name, self.name, limit=LONGEST_NAME, placeholder=tr("book.editor.name_placeholder"),
                on_change=self._changed, on_submit=lambda _: self.focus(self.entry_field),
            )
        )  # fmt: skip
        self.entry_field = panel.add(
            TextField(
                entry, self.entry, limit=LONGEST_ENTRY, placeholder=tr("book.editor.integer_placeholder"),
                numeric=True, on_change=self._changed, on_submit=lambda _: self.focus(self.dial),
            )
        )  # fmt: skip
        self.name_field.select_all()
        self.entry_field.select_all()
        most = max(self.strength, *(hero.max_mp for hero in self.run.party.heroes))
        self.dial = panel.add(
            Stepper(
                strength,
                self.strength,
                AT_FOCUS if has_chants(self.content.tuning) else 1,
                most,
                on_change=self._changed,
                on_submit=lambda _: self._save(),
            )
        )
        self.dial.names = {AT_FOCUS: tr("book.editor.at_focus")}
        foot, rest = rest.cut_bottom(46, gap=14)
        seal, about = rest.cut_left(rest.height, gap=18)
        self.preview = panel.add(EntryPreview(seal, about.inset(0, 6), tr("book.editor.help")))
        save, cancel = foot.centred(480, foot.height).columns(2, gap=12)
        panel.add(Button(save, tr("book.editor.save"), self._save))
        panel.add(Button(cancel, tr("ui.cancel"), self.close))
        self._changed(None)

    def _captioned(self, panel: Panel, row: Box, key: str) -> Box:
        caption, rest = row.cut_left(170, gap=10)
        panel.add(Label(caption, self.tr(f"book.editor.{key}"), colour=theme.MUTED))
        return rest

    def _changed(self, _: object) -> None:
        self.name, self.entry, self.strength = self.name_field.text, self.entry_field.text, self.dial.value
        self.preview.show_entry(self.entry.strip() or self.name)

    def _save(self) -> None:
        if self.preview.integer is None:
            self.refuse(self.preview.fault)
            self.focus(self.entry_field if self.entry.strip() else self.name_field)
        elif self.send(SetSlot(self.slot, self.name, self.entry, self.strength)) is not None:
            self.sound.chord(self.preview.integer)
            self.close()
