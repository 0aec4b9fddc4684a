"""Writing in the spellbook: discoveries, hints, memos, slots and synthesis."""

import operator
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from integer_spell.arithmetic.entry import HIGHEST, LONGEST_NAME, LOWEST, EntryError, read_entry
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import ClearSlot, SetSlot, Synthesise, WriteMemo
from integer_spell.rules.state.events.magic import Discovered, Hinted, PageWritten, SlotChanged, Synthesised
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.spellbook import AT_FOCUS, LONGEST_MEMO, STRONGEST_DEFAULT, Page, Spell
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import ELEMENTS, Effect, Language

_OPERATIONS = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
_BLANK = Page()


def integer_of(entry: str) -> int:
    try:
        return read_entry(entry).integer
    except EntryError as error:
        raise Refused(f"entry_{error.fault}", lowest=LOWEST, highest=HIGHEST, most=LONGEST_NAME) from None


def without_controls(text: str) -> str:
    """Less the control characters and stray surrogates that no file or font can hold. Lines stay."""
    text = text.replace("\t", " ")
    return "".join(c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))


def checked_text(text: str, most: int, lines: bool = False) -> str:
    if len(text) > most:
        raise Refused("text_too_long", most=most)
    kept = without_controls(text.replace("\r\n", "\n"))
    return kept if lines else kept.replace("\n", " ").strip()


def page_of(context: Context, integer: int) -> Page:
    return context.run.book.pages.get(integer, _BLANK)


def write_page(context: Context, integer: int, page: Page) -> None:
    context.run.book.pages[integer] = page
    context.emit(PageWritten(integer))


def with_lines(memo: str, lines: Iterable[str]) -> str:
    """The memo with each line that it lacks and has room for. What is there is never cut."""
    for line in lines:
        longer = f"{memo}\n{line}" if memo and not memo.endswith("\n") else memo + line
        if line not in memo.split("\n") and len(longer) <= LONGEST_MEMO:
            memo = longer
    return memo


def effects_line(content: Content, effects: Sequence[Effect], language: Language) -> str:
    """What a discovery adds to a memo: the elements, and then the traits."""
    words = [
        (e in ELEMENTS, content.effects[e].name_in(language) if e in content.effects else e) for e in effects
    ]
    return " / ".join(
        " · ".join(word for is_element, word in words if is_element == wanted) for wanted in (True, False)
    )


def crossed_out(content: Content, page: Page) -> str:
    """The memo, with a cross before the line that its discovery added. The player's own words stay."""
    stale = {effects_line(content, page.effects, language) for language in get_args(Language)}
    memo = "\n".join(f"× {line}" if line in stale else line for line in page.memo.split("\n"))
    return memo if len(memo) <= LONGEST_MEMO else page.memo


def discover(context: Context, integer: int) -> bool:
    """Write what the integer does into its memo. False if it was known already."""
    effects = context.law.magic(integer).effects
    if page_of(context, integer).effects == effects:
        return False
    write_discoveries(context, {integer: effects})
    return True


def write_discoveries(context: Context, found: Mapping[int, tuple[Effect, ...]]) -> None:
    pages, events = context.run.book.pages, context.events
    lines = {each: effects_line(context.content, each, context.run.language) for each in set(found.values())}
    for integer, effects in found.items():
        page = pages.get(integer, _BLANK)
        memo = with_lines(page.memo, [lines[effects]]) if page.memo else lines[effects]
        pages[integer] = Page(memo, effects, page.hints)
        events += (Discovered(integer, effects), PageWritten(integer))


def keep_hint(context: Context, hint: Hinted) -> None:
    page = page_of(context, hint.integer)
    hints: tuple[Effect, ...] = tuple(e for e in context.law.effects if e in page.hints or e in hint.effects)
    if hints != page.hints or hint.integer not in context.run.book.pages:
        write_page(context, hint.integer, replace(page, hints=hints))
        if not page.effects:
            context.emit(hint)


def check_slot(context: Context, slot: int) -> None:
    if not 0 <= slot < len(context.run.book.slots):
        raise Refused("no_such_slot")


def put_in_slot(context: Context, slot: int, spell: Spell) -> None:
    context.run.book.slots[slot] = spell
    if spell.integer not in context.run.book.pages:
        write_page(context, spell.integer, _BLANK)
    context.emit(SlotChanged(slot))


def set_slot(context: Context, command: SetSlot) -> None:
    check_slot(context, command.slot)
    integer = integer_of(command.entry if command.entry.strip() else command.name)
    name = checked_text(command.name, LONGEST_NAME) or str(integer)
    if not AT_FOCUS <= command.strength <= STRONGEST_DEFAULT:
        raise Refused("strength_out_of_range", most=STRONGEST_DEFAULT)
    # Renaming a tempered spell leaves it tempered.
    earlier = context.run.book.slots[command.slot]
    kept = earlier.kept if earlier and earlier.integer == integer else ""
    put_in_slot(context, command.slot, Spell(name, integer, command.strength, kept))


def clear_slot(context: Context, command: ClearSlot) -> None:
    check_slot(context, command.slot)
    context.run.book.slots[command.slot] = None
    context.emit(SlotChanged(command.slot))


def write_memo(context: Context, command: WriteMemo) -> None:
    if command.integer not in context.run.book.pages:
        raise Refused("not_in_notebook", integer=command.integer)
    memo = checked_text(command.memo, LONGEST_MEMO, lines=True)
    write_page(context, command.integer, replace(page_of(context, command.integer), memo=memo))


def synthesis(first: int, second: int, operation: str) -> int:
    """Python's bit operators already act as two's complement, and cannot leave the 64-bit range."""
    result: int = _OPERATIONS[operation](first, second)
    return result


def synthesise(context: Context, command: Synthesise) -> None:
    for integer in (command.first, command.second):
        if integer not in context.run.book.pages:
            raise Refused("not_in_notebook", integer=integer)
    result = synthesis(command.first, command.second, command.operation)
    if result not in context.run.book.pages:
        write_page(context, result, _BLANK)
    context.emit(Synthesised(result))
