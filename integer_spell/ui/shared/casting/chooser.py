"""The first step of the spell dialog: the slots, the ad-lib field and the recent integers."""

from collections.abc import Callable, Sequence
from functools import partial

from integer_spell.arithmetic.conditions import Requirement, meets
from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.engine.counters import announced_spell
from integer_spell.rules.engine.familiarity import is_familiar
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.units import Hero
from integer_spell.rules.theorems.proving import default_strength
from integer_spell.storage.session import Session
from integer_spell.ui.kit import Box, Label, Span, TextField, Widget, theme
from integer_spell.ui.shared.casting.cards import RecentCard, SlotCard
from integer_spell.ui.shared.chains import OpenChain, open_chain
from integer_spell.ui.shared.entry_preview import EntryPreview
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.theorems.reading import moment_for, slot_multiplier
from integer_spell.ui.shared.theorems.swift import swiftness_of, told
from integer_spell.ui.shared.words import LONGEST_ENTRY, knowledge_text, strength_text

_SLOT_ROWS = 4


class Chooser(Widget):
    def __init__(
        self, preview: EntryPreview, *, on_slot: Callable[[int], object], on_entry: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._preview, self._on_slot, self._on_entry = preview, on_slot, on_entry
        self.slots: list[SlotCard] = []
        self.recent: list[RecentCard] = []

    @property
    def first_slot(self) -> SlotCard:
        """Once one is familiar, the best attack that is not."""
        fresh = [card for card in self.slots if not card.is_familiar and "damage" in card.effects]
        if fresh and any(card.is_familiar for card in self.slots):
            return max(fresh, key=lambda card: card.multiplier)
        return self.slots[0]

    def add_field(self, box: Box, text: str, on_change: Callable[[str], object]) -> TextField:
        tr = self.host.tr
        return self.add(
            TextField(
                box, text, limit=LONGEST_ENTRY, placeholder=tr("cast.placeholder"), numeric=True,
                on_change=on_change, on_submit=self._on_entry,
            )
        )  # fmt: skip

    def add_slots(self, box: Box, caster: Hero, riddles: Sequence[Requirement]) -> None:
        tr, game = self.host.tr, self.host.session.game
        content, book, chain = game.content, game.run.book, open_chain(self.host.session)
        places = [place for column in box.columns(2, gap=4) for place in column.rows(_SLOT_ROWS, gap=3)]
        for slot, (place, spell) in enumerate(zip(places, book.slots, strict=False)):
            point = partial(self._point, spell.integer if spell else None)
            card = self.add(SlotCard(place, partial(self._on_slot, slot), point))
            card.number, card.spell, card.enabled = slot + 1, spell, spell is not None
            card.focusable, card.tooltip = card.enabled, tr("cast.empty_tip")
            if spell:
                card.effects = (
                    *page_for(self.host.session, spell.integer).effects,
                    *filter(None, [spell.kept]),
                )
                card.multiplier = slot_multiplier(game, caster, spell)
                if is_familiar(game, spell.integer):
                    card.is_familiar = True
                    card.multiplier *= game.tuning.familiar_factor
                card.note = _note(tr, self.host.session, caster, spell, chain)
                card.answers = any(meets(riddle, spell.integer) for riddle in riddles)
                lines = [
                    tr(
                        "cast.slot_tip",
                        name=spell.name,
                        integer=signed(spell.integer),
                        strength=strength_text(tr, self.host.session, spell),
                    ),
                    knowledge_text(tr, content, page_for(self.host.session, spell.integer)),
                ]
                card.tooltip = "\n".join(lines + [tr("cast.answers")] * card.answers)
                self.slots.append(card)

    def show_notes(self, is_shown: bool) -> None:
        for card in self.slots:
            card.tells_note = is_shown

    def add_recent(self, box: Box, integers: Sequence[int]) -> None:
        if not integers:
            return
        text, face = self.host.tr("cast.recent"), self.font(theme.SMALL)
        caption, room = box.cut_left(face.width(text) + 2, gap=8)
        self.add(Label(caption, text, theme.SMALL, theme.MUTED))
        for integer in integers:
            if (width := face.width(signed(integer)) + 42) <= room.width:
                place, room = room.cut_left(width, gap=4)
                choose = partial(self._on_entry, signed(integer))
                card = self.add(RecentCard(place, choose, partial(self._point, integer)))
                card.integer = integer
                self.recent.append(card)

    def _point(self, integer: int | None) -> None:
        if integer is not None:
            self._preview.show_integer(integer)


def _note(
    tr: Translator, session: Session, caster: Hero, spell: Spell, chain: OpenChain | None
) -> Span | None:
    """The best that it would do at any foe, at its default strength."""
    game = session.game
    strength = default_strength(game, caster, spell)
    moments = (
        moment_for(game, caster, spell.integer, strength=strength, target=foe, kept=spell.kept)
        for foe in (game.standing("monsters") if game.run.battle else ())
        if foe.ward or announced_spell(foe)
    )
    found = [told(session, swiftness_of(moment, spell.integer)) for moment in moments]
    if any(each.keeps_turn for each in found):
        return Span(tr("battle.swift.again"), theme.GOOD)
    if chain and (row := chain.finished_by(session, spell.integer, strength, spell.kept)):
        return Span(tr("battle.banner.chain", chain=tr.name(row)), theme.GOOD)
    counts, enough = [each.met for each in found if each.met is not None], game.tuning.swift_counter_theorems
    return Span(tr("battle.swift.slot", met=max(counts), enough=enough), theme.ICE) if counts else None
