"""Putting a page into a slot, from whichever tab shows it."""

from collections.abc import Callable
from functools import cache

import arcade
from PIL import Image, ImageDraw

from integer_spell.content.wording import signed
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.base.pictures import texture_of
from integer_spell.ui.kit import Pick, Row, Screen, theme
from integer_spell.ui.screens.spellbook.slot_editor import SlotEditor, usual_strength
from integer_spell.ui.shared.play_screen import PlayScreen


def slots_locked(screen: PlayScreen) -> bool:
    """True, and the player is told, if slots cannot be changed now."""
    if locked := screen.run.phase == "battle":
        screen.refuse(screen.tr("book.locked"))
    return locked


@cache
def blank_sigil(size: int = 48) -> arcade.Texture:
    """The empty ring of a slot with no spell."""
    image = Image.new("RGBA", (3 * size, 3 * size))
    ImageDraw.Draw(image).ellipse((3, 3, 3 * size - 4, 3 * size - 4), theme.INK, theme.SLATE, width=6)
    return texture_of(image.reduce(3), f"sigil/blank/{size}")


def slot_rows(screen: PlayScreen) -> list[Row]:
    tr = screen.tr
    return [
        Row(f"{slot + 1}  {spell.name}", slot, icon=spell.integer, detail=signed(spell.integer))
        if spell
        else Row(f"{slot + 1}  {tr('cast.empty')}", slot, icon=blank_sigil(32), colour=theme.MUTED)
        for slot, spell in enumerate(screen.run.book.slots)
    ]


def put_in_slot(screen: PlayScreen, integer: int, *, at_integer: bool = False) -> None:
    """Ask which slot, and then open its editor."""
    if slots_locked(screen):
        return
    slots = screen.run.book.slots

    def edit(slot: int) -> None:
        kept = slots[slot]
        same = kept is not None and kept.integer == integer
        spell = kept if same else Spell("", integer, usual_strength(screen.content.tuning))
        screen.open(SlotEditor(slot, spell, at_integer=at_integer))

    _pick_slot(screen, screen.tr("book.which_slot", integer=signed(integer)), edit)


def keep_answer(screen: Screen, integer: int) -> None:
    """The apprentice's answer needs no name, so one key saves it."""
    assert isinstance(screen, PlayScreen)
    put_in_slot(screen, integer, at_integer=True)


def begin_lesson(screen: Screen, theorem: Theorem) -> None:
    """In the first free slot. With none free, the player says which spell to replace."""
    assert isinstance(screen, PlayScreen)
    slots = screen.run.book.slots

    def edit(slot: int) -> None:
        screen.open(SlotEditor(slot, at_integer=True, lesson=theorem))

    if None in slots:
        edit(slots.index(None))
    else:
        _pick_slot(screen, screen.tr("lectern.lesson.which_slot"), edit)


def _pick_slot(screen: PlayScreen, title: str, on_choose: Callable[[int], object]) -> None:
    """The cursor starts at the first free one."""
    slots, pick = screen.run.book.slots, Pick(title, slot_rows(screen), on_choose, width=640)
    screen.open(pick)
    pick.menu.index = slots.index(None) if None in slots else 0
