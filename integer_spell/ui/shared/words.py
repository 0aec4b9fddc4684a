"""Words for numbers and effects. They use only what the pair have discovered, never the law."""

from collections.abc import Iterable
from fractions import Fraction

from integer_spell.arithmetic.entry import HIGHEST, LONGEST_NAME, LOWEST, EntryError, read_entry
from integer_spell.content.locale import Translator
from integer_spell.content.wording import decimal_text, signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.mechanics.protection import through_ward
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import AT_FOCUS, Page, Spell
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.rules.tuning import Tuning
from integer_spell.rules.vocabulary import EFFECTS, Effect
from integer_spell.storage.session import Session
from integer_spell.ui.base.text.fonts import Font
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.knowledge import CodexPage

# Room for 64 binary digits with separators, and for a name too long to be told that it is.
LONGEST_ENTRY = 160
_LONGEST_SHORT = 8


def change_text(number: int) -> str:
    return signed(f"{number:+}")


def short_signed(integer: int, longest: int = _LONGEST_SHORT) -> str:
    """A long one keeps its last digits, since those decide a counter."""
    digits = signed(integer)
    return digits if len(digits) <= longest else f"{digits[0] * (integer < 0)}…{digits[2 - longest :]}"


def has_chants(tuning: Tuning) -> bool:
    """Where focus is all of a caster's MP, as in the first edition, it is not worth a word."""
    return tuning.focus < 1


def signed_percent(share: Fraction) -> str:
    """A percentage with its sign, so that good and bad are not told by colour alone."""
    return f"{change_text(round(share * 100))}%" if share else "0%"


def effect_name(tr: Translator, content: Content, effect: Effect) -> str:
    return tr.name(content.effects[effect]) if effect in content.effects else effect


def effect_about(tr: Translator, content: Content, effect: Effect) -> str:
    return tr.description(content.effects[effect]) if effect in content.effects else ""


def effects_text(tr: Translator, content: Content, effects: Iterable[Effect]) -> str:
    return tr("cast.between_effects").join(effect_name(tr, content, effect) for effect in effects)


def knowledge_text(tr: Translator, content: Content, page: Page | None) -> str:
    """The page's effects, or else its hints, or else that nothing is known."""
    if isinstance(page, CodexPage):
        return tr("from_codex.effects", effects=effects_text(tr, content, page.effects))
    if page and page.effects:
        return effects_text(tr, content, page.effects)
    if page and page.hints:
        return tr("cast.hinted", effects=effects_text(tr, content, page.hints))
    return tr("cast.undiscovered")


def knowledge_line(tr: Translator, content: Content, page: Page | None, face: Font, width: float) -> str:
    """`knowledge_text` cut to a width. Effects that do not fit are counted, as in "heat · stun +3"."""
    text = knowledge_text(tr, content, page)
    kept = text.split(between := tr("cast.between_effects"))
    whole = len(kept)
    while len(kept) > 1 and face.width(text) > width:
        kept.pop()
        text = f"{between.join(kept)} +{whole - len(kept)}"
    return text


def fault_text(tr: Translator, error: EntryError) -> str:
    limits = {"lowest": signed(LOWEST), "highest": HIGHEST, "most": LONGEST_NAME}
    return tr(f"refusal.entry_{error.fault}", **limits)


def strength_text(tr: Translator, session: Session, spell: Spell) -> str:
    if spell.strength != AT_FOCUS:
        return str(spell.strength)
    return tr("cast.at_focus" if has_met(session, "focus") else "cast.usual")


def integer_of_cast(run: Run, cast: Cast) -> int:
    spell = None if cast.slot is None else run.book.slots[cast.slot]
    return spell.integer if spell else read_entry(cast.entry).integer


def effect_icon(content: Content, effect: Effect) -> str:
    """A trait that a table adds has the icon of the status that it gives."""
    if effect in EFFECTS:
        return f"effect/{effect}"
    given = (row.picture for row in content.powers.values() if row.given_by == effect and row.is_status)
    return next(given, "icon/unknown")


def status_name(tr: Translator, content: Content, status: str) -> str:
    """A death record may name one that has left the tables."""
    return tr.name(content.powers[status]) if status in content.powers else status


def item_amounts_text(tr: Translator, item: ItemRow) -> str:
    power = next((trait for trait in ("heal", "damage") if trait in item.traits), "power")
    amounts = {power: item.power, "mp": item.mp, "dot": item.dot}
    return "   ".join(tr(f"party.item.{name}", amount=amount) for name, amount in amounts.items() if amount)


def ward_share_text(context: Context) -> str:
    """How much gets through a ward that holds, at this depth."""
    return decimal_text(through_ward(context, context.tuning.ward_damage))


def familiar_text(tr: Translator, context: Context, key: str, **values: object) -> str:
    return tr(f"battle.familiar.{key}", share=decimal_text(context.tuning.familiar_factor), **values)
