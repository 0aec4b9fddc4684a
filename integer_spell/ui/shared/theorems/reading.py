"""What each held theorem makes of an integer that is being typed, by what the pair know."""

from fractions import Fraction
from typing import Literal, NamedTuple

from integer_spell.arithmetic.conditions import unmet_by
from integer_spell.content.locale import Translator
from integer_spell.content.wording import theorem_name
from integer_spell.rules.engine.casting import Casting
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.natures import is_silenced
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.tables.theorems import PLACELESS
from integer_spell.rules.theorems.conditions import (
    GUARD,
    HAS_EFFECT,
    INSCRIPTION,
    Moment,
    need_of,
    spares_the_pair,
)
from integer_spell.rules.theorems.proving import (
    arms_evens,
    default_strength,
    is_too_long,
    met_by,
    moment_of,
    multiplier_of,
    proofs_of,
    theorems_of,
)
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.shared.theorems.words import (
    boost_notes,
    near_miss_text,
    reward_tag,
    tag_parts,
    theorem_icon,
    theorem_text,
    times_text,
    when_text,
)
from integer_spell.ui.shared.words import short_signed

CardState = Literal["idle", "met", "unmet", "unknown", "silenced"]


class CardFace(NamedTuple):
    theorem: Theorem
    icon: str
    # Its reward in a word, and its condition or how near the integer is to it.
    tag: str
    text: str
    tip: str
    state: CardState = "idle"
    # One that takes no place, or asks nothing of a spell. Where room is short, it is only an icon.
    is_minor: bool = False
    # The picture of what has made it larger: study, or a meal.
    mark: str = ""
    # Its tag, as a multiplier and the rest if it has both.
    parts: tuple[str, ...] = ()
    # Where one that takes no place comes from, as a label to go before its text.
    source: str = ""
    is_for_spells: bool = True


class Reading(NamedTuple):
    cards: tuple[CardFace, ...] = ()
    # Of those that are met. None with no integer.
    multiplier: Fraction | None = None
    # What else the multiplier allows for, in a word or two.
    note: str = ""


def moment_for(
    context: Context,
    caster: Hero,
    integer: int,
    *,
    strength: int = 0,
    target: Unit | None = None,
    kept: Effect = "",
    adopted: bool = False,
) -> Moment:
    """With what the pair do not know masked out. With no target, the foe against whom most is met.

    Among equals it is one with a ward, so that a card can say how near the integer is to that.
    """
    masked = Preview(context)
    me = masked.twin(caster)
    assert isinstance(me, Hero)
    casting = Casting(integer, strength, 0, kept)
    targets: list[Unit | None] = [target and masked.twin(target)]
    if target is None and masked.run.battle:
        targets = [*masked.standing("monsters")] or targets
    moments = (moment_of(masked, me, casting, each, adopted) for each in targets)
    return max(moments, key=lambda each: (len(met_by(each, integer)), bool(each.target and each.target.ward)))


def slot_multiplier(context: Context, caster: Hero, spell: Spell) -> Fraction:
    """As things stand, at its default strength."""
    strength = default_strength(context, caster, spell)
    moment = moment_for(context, caster, spell.integer, strength=strength, kept=spell.kept)
    met = met_by(moment, spell.integer)
    # An even spell is for the pair, on whom few theorems fire, unless one turns it against a foe.
    if spell.integer % 2 == 0 and not arms_evens(context, met):
        met = met_by(moment._replace(target=moment.caster), spell.integer)
    return multiplier_of(proofs_of(context, caster, met, spell.integer))


def idle_reading(tr: Translator, context: Context, caster: Hero) -> Reading:
    """With no integer. In battle, a condition of the moment says what it asks just now."""
    moment = Moment(context, caster)
    return Reading(tuple(_face(tr, moment, theorem) for theorem in theorems_of(context, caster)))


def read_integer_against(tr: Translator, moment: Moment, integer: int) -> Reading:
    """`moment` is one from `moment_for`."""
    context, met = moment.context, met_by(moment, integer)
    cards = []
    for theorem in theorems_of(context, moment.caster):
        face, need = _face(tr, moment, theorem), need_of(moment, theorem)
        if theorem in met:
            ((reward, proof),) = proofs = proofs_of(context, moment.caster, [theorem], integer)
            # Its tag cannot give a multiplier that depends on the integer.
            is_counted = reward.reads_integer and reward.factor(proof) != 1
            face = face._replace(state="met")
            face = face._replace(tag=times_text(multiplier_of(proofs)), parts=()) if is_counted else face
        elif not face.is_for_spells:
            pass  # The spell has not missed it.
        elif is_too_long(context, integer):
            face = face._replace(
                state="unmet", text=tr("theorem.too_long", most=context.tuning.theorem_digits)
            )
        elif spares_the_pair(moment, theorem):
            face = face._replace(state="unmet", text=tr("theorem.only_at_foes"))
        elif (
            need
            and context.content.theorems[theorem.id].when in (HAS_EFFECT, "chain")
            and not context.run.book.known(integer)
        ):
            face = face._replace(state="unknown")
        elif face.state != "silenced":
            unmet = unmet_by(need.requirement, integer) if need else ()
            near = next((near_miss_text(tr, each, integer) for each in unmet), "")
            face = face._replace(state="unmet", text=near or face.text)
        cards.append(face)
    return Reading(tuple(cards), multiplier_of(proofs_of(context, moment.caster, met, integer)))


def _face(tr: Translator, moment: Moment, theorem: Theorem) -> CardFace:
    context, row = moment.context, moment.context.content.theorems[theorem.id]
    text, need = when_text(tr, context.content, theorem), need_of(moment, theorem)
    if need and need.requirement and tr.has(key := f"theorem.now.{row.when}"):
        number = need.requirement[0].numbers[-1]
        text = tr(key, a=short_signed(-number if need.negative else number))
    silenced = is_silenced(context, theorem)
    notes = boost_notes(tr, context, theorem)
    source, name = _source(tr, moment, theorem), theorem_name(tr, context.content, theorem)
    tip = "\n".join([source + name, theorem_text(tr, context, theorem), *notes.values()])
    is_for_spells = row.when not in (GUARD, INSCRIPTION, "never")
    return CardFace(
        theorem,
        theorem_icon(context.content, row),
        reward_tag(tr, context, theorem),
        tr("battle.game.silenced") if silenced else text,
        tip,
        "silenced" if silenced else "idle",
        is_minor=row.family in PLACELESS or row.when == "always" or not is_for_spells,
        mark=next(iter(notes), ""),
        parts=tag_parts(tr, context, theorem),
        source=source,
        is_for_spells=is_for_spells,
    )


def _source(tr: Translator, moment: Moment, theorem: Theorem) -> str:
    content = moment.context.content
    gift = content.gifts.get(moment.caster.gift)
    sources = {
        "legacy": theorem.author,
        "school": theorem.id == moment.context.run.party.school_rule,
        "gift": gift and gift.theorem == theorem.id,
        "armament": content.theorems[theorem.id].family == "armament",
    }
    return next((tr(f"theorem.source.{source}") for source, is_so in sources.items() if is_so), "")
