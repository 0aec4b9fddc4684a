"""A chronicle's entry in words. Any id in it may have left the tables, and is then told without them."""

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.content.wording import formula_text, signed, theorem_name
from integer_spell.rules.formula import THEOREM, Factor
from integer_spell.rules.state.annals import GreatCast
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.content import Content
from integer_spell.storage.chronicle import Generation, Member
from integer_spell.ui.shared.record_words import culprit_text, monster_name, names_text, place_text

# The kinds of factor that need no row of a table to be named.
_PLAIN_FACTORS = ("resistance", "guard", "ground", "familiar", "far", "ward", "ward_break", "chain")


def founder_of(entry: Generation) -> str:
    """An apprentice who died first stands before their master in the line."""
    masters = (member.name for member in entry.line if member.role == "master")
    return next(masters, "".join(entry.names[:1]))


def ending_text(tr: Translator, content: Content, entry: Generation) -> str:
    text = tr(
        f"page.ending.{entry.outcome}", names=names_text(tr, entry.names),
        place=place_text(tr, content, entry.dungeon, entry.depth),
        killer=culprit_text(tr, content, entry.killer, entry.last_blow, entry.names),
    )  # fmt: skip
    if entry.last_blow and entry.last_blow.integer is not None:
        text = tr("page.ending.last_spell", ending=text, integer=signed(entry.last_blow.integer))
    return tr("page.ending.after_a_win", ending=text) if entry.won and entry.outcome != "won" else text


def fate_text(tr: Translator, content: Content, member: Member) -> str:
    if member.cause == "battle" and member.killer in content.monsters:
        return tr("page.fate.killed", killer=monster_name(tr, content, member.killer))
    return tr(f"page.fate.{member.cause or member.role}")


def name_of_theorem(tr: Translator, content: Content, theorem: Theorem) -> str:
    return theorem_name(tr, content, theorem) if theorem.id in content.theorems else tr("page.lost_theorem")


def working_text(tr: Translator, content: Content, cast: GreatCast, *, named: bool = True) -> str:
    """Empty for a cast that nothing multiplied."""

    def known(factor: Factor) -> Factor:
        kind = factor.kind
        is_theorem = kind.startswith(THEOREM) and kind.removeprefix(THEOREM) in content.theorems
        is_known = is_theorem or kind in _PLAIN_FACTORS or kind in content.powers
        return Factor(
            kind if named and is_known else "nameless",
            factor.value,
            factor.element if factor.element in content.effects else None,
        )

    formula = replace(cast.formula, factors=tuple(map(known, cast.formula.factors)))
    legacy = next((theorem for theorem in cast.theorems if theorem.author), None)
    return formula_text(tr, content, formula, legacy) if formula.factors else ""
