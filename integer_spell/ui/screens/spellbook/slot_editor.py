"""Making a spell: its name, its integer and its default strength."""

from integer_spell.arithmetic.entry import LONGEST_NAME
from integer_spell.content.wording import signed
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.proving import default_strength, theorems_of
from integer_spell.rules.tuning import Tuning
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import PAGE, Box, Button, InputAction, Label, Panel, Stepper, TextField, theme
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.screens.spellbook.lesson import is_lit, lesson_line
from integer_spell.ui.shared.entry_preview import EntryPreview
from integer_spell.ui.shared.floor.memory import memory_of
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.cards import TheoremCards
from integer_spell.ui.shared.theorems.reading import Reading, idle_reading, moment_for, read_integer_against
from integer_spell.ui.shared.theorems.request import open_request
from integer_spell.ui.shared.words import LONGEST_ENTRY, effect_name, has_chants

_WIDTH, _HEIGHT, _CARDS_WIDTH, _GUIDE_HEIGHT = 820, 500, 380, 96


def usual_strength(tuning: Tuning) -> int:
    """Where focus is all of a caster's MP, as in the first edition, it would be a ruinous default."""
    return AT_FOCUS if has_chants(tuning) else 10


class SlotEditor(PlayScreen):
    """Enter steps through the three fields and then saves.

    With `at_integer` it opens on the integer, and Enter there saves. `lesson` is a theorem to teach with.
    A first slot, on the lesson's floor, asks for only a name and an integer.
    """

    input_context = "spellbook"
    overlay = True

    def __init__(
        self,
        slot: int,
        spell: Spell | None = None,
        *,
        at_integer: bool = False,
        lesson: Theorem | None = None,
    ) -> None:
        super().__init__()
        self.slot, self.at_integer, self.lesson = slot, at_integer, lesson
        # A spell that is called by its integer must not keep that name when the integer changes.
        self.name = spell.name if spell and spell.name != str(spell.integer) else ""
        self.entry = signed(spell.integer) if spell else ""
        self.strength = spell.strength if spell else usual_strength(self.content.tuning)
        self.cards: TheoremCards | None = None
        self._is_first = in_lesson(self.run) and not any(self.run.book.slots)
        self.help_page = "theorems" if lesson else ""

    def build(self) -> None:
        tr, has_cards = self.tr, bool(theorems_of(self.game, self.run.party.master))
        box = PAGE.centred(_WIDTH + _CARDS_WIDTH * has_cards, _HEIGHT + _GUIDE_HEIGHT * bool(self.lesson))
        if self.lesson:
            strip, box = box.cut_top(_GUIDE_HEIGHT - 4, gap=4)
            paper = self.add(Panel(strip, frame="parchment"))
            self._guide = paper.add(Label(strip.inset(24, 14), "", colour=theme.SEPIA, icon="icon/theorem"))
        panel = self.add(Panel(box, tr("book.editor.title", slot=self.slot + 1)))
        room, side = panel.inner.inset(3).cut_left(_WIDTH - 48, gap=18)
        form, rest = room.cut_top(168, gap=14)
        self._build_form(panel, form)
        foot, rest = rest.cut_bottom(46, gap=14)
        seal, about = rest.cut_left(rest.height, gap=18)
        note, about = about.cut_bottom(24)
        advice = tr("book.editor.first_help" if self._is_first else "book.editor.help")
        self.preview = panel.add(EntryPreview(seal, about.inset(0, 4), advice))
        self.preview.field = self.entry_field
        self._tempering = panel.add(Label(note, "", theme.SMALL, theme.AMBER))
        save, cancel = foot.centred(480, foot.height).columns(2, gap=12)
        self._save_button = panel.add(Button(save, tr("book.editor.save"), self._save))
        panel.add(Button(cancel, tr("lectern.skip" if self.lesson else "ui.cancel"), self.close))
        if has_cards:
            ask, side = side.cut_bottom(46, gap=10)
            self.cards = panel.add(TheoremCards(side))
            self.cards.tallest = 76
            panel.add(Button(ask, tr("action.ask"), self._ask, icon="icon/think"))
        self._show_hints()
        self._changed(None)
        if self.at_integer:
            self.focus(self.entry_field)

    def _build_form(self, panel: Panel, form: Box) -> None:
        tr = self.tr
        name, entry, strength = form.rows(3, gap=9)
        name, entry = self._captioned(panel, name, "name"), self._captioned(panel, entry, "integer")
        strength = strength if self._is_first else self._captioned(panel, strength, "strength")
        self.name_field = panel.add(
            TextField(
                name, self.name, limit=LONGEST_NAME, placeholder=tr("book.editor.name_placeholder"),
                on_change=self._changed, on_submit=lambda _: self.focus(self.entry_field),
            )
        )  # fmt: skip
        prompt = tr("lectern.lesson.placeholder" if self.lesson else "book.editor.integer_placeholder")
        prompt = "" if self._is_first else prompt
        self.entry_field = panel.add(
            TextField(
                entry, self.entry, limit=LONGEST_ENTRY, placeholder=prompt, numeric=True,
                on_change=self._changed,
                on_submit=self._entered,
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
        self.dial.visible = not self._is_first
        key = "at_focus" if has_met(self.session, "focus") else "usual"
        self.dial.names = {
            AT_FOCUS: tr(f"book.editor.{key}", strength=focus_of(self.game, self.run.party.master))
        }

    def focus(self, widget: Widget | None) -> None:
        super().focus(widget)
        self._show_hints()

    def _show_hints(self) -> None:
        focused, enter = self.focused, "action.confirm"
        if isinstance(focused, TextField | Stepper):
            saves = focused is self.dial or (self._ends_at_integer and focused is self.entry_field)
            enter = "book.editor.save" if saves else "book.editor.next"
        asking: list[Hint] = ["ask"] if self.cards else []
        self.show_keys(("confirm", self.tr(enter)), *asking, "back")

    def on_action(self, action: InputAction) -> bool:
        # Cancel lies nearer, and Down and Enter would lose the spell.
        if action == "down" and self.focused is (self.entry_field if self._is_first else self.dial):
            self.focus(self._save_button)
            return True
        if asking := action == "ask" and self.cards is not None:
            self._ask()
        return asking

    def _captioned(self, panel: Panel, row: Box, key: str) -> Box:
        caption, rest = row.cut_left(170, gap=10)
        panel.add(Label(caption, self.tr(f"book.editor.{key}"), colour=theme.MUTED))
        return rest

    def _changed(self, _: object) -> None:
        self.name, self.entry, self.strength = self.name_field.text, self.entry_field.text, self.dial.value
        self.preview.show_entry(self.entry.strip() or self.name)
        tr, integer, before = self.tr, self.preview.integer, self.run.book.slots[self.slot]
        kept = before.kept if before and before.integer == integer else ""
        if before and before.kept:
            effect = effect_name(tr, self.content, before.kept)
            self._tempering.text = tr("lectern.slot.kept" if kept else "lectern.slot.lost", effect=effect)
        if self.cards is None:
            return
        game, master = self.game, self.run.party.master
        if integer is None:
            self._show_reading(self.cards, idle_reading(tr, game, master))
        else:
            strength = default_strength(game, master, Spell("", integer, self.strength))
            moment = moment_for(game, master, integer, strength=strength, kept=kept)
            self._show_reading(self.cards, read_integer_against(tr, moment, integer))

    def _show_reading(self, cards: TheoremCards, reading: Reading) -> None:
        before, cards.reading = cards.reading, reading
        for card in reading.cards:
            if before.cards and card.state == "met" and not is_lit(before, card.theorem):
                cards.fire(card.theorem.id)
        if self.lesson:
            self._guide.text = lesson_line(self, self.lesson, self.preview.integer, reading, self.entry_field)

    def _entered(self, _: str) -> None:
        if not self._ends_at_integer:
            self.focus(self.dial)
        elif self.lesson and not self._is_learnt:
            # Pressing Enter on a guess must not end the lesson.
            self.refuse(self.tr("lectern.lesson.unlit"))
            self.entry_field.select_all()
        else:
            self._save()

    @property
    def _ends_at_integer(self) -> bool:
        return self.at_integer or self._is_first

    @property
    def _is_learnt(self) -> bool:
        return bool(self.lesson and self.cards and is_lit(self.cards.reading, self.lesson))

    def _ask(self) -> None:
        open_request(self, self._answered)

    def _answered(self, integer: int) -> None:
        memory_of(self.session).journal.record(self.tr, self.game, [WorkedOut(integer)])
        self.entry_field.text = signed(integer)
        self.entry_field.select_all()
        self.focus(self.entry_field)
        self._changed(None)

    def _save(self) -> None:
        if self.preview.integer is None:
            self.refuse(self.preview.fault)
            self.focus(self.entry_field if self.entry.strip() or self.at_integer else self.name_field)
        elif self.send(SetSlot(self.slot, self.name, self.entry, self.strength)) is not None:
            self.sound.chord(self.preview.integer)
            self.close()
            if self._is_learnt:
                self.toast(self.tr("lectern.lesson.done", slot=self.slot + 1))
