"""The apprentice's attacks, counters and guards, judged by the real rules and what the pair know."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import ceil
from typing import NamedTuple

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.battle.forecast import (
    enough_strength,
    felled_by,
    forecast_on,
    heroes_felled,
    hp_to_take,
    spoils_chant,
)
from integer_spell.rules.battle.threats import Threat, about_to_fall, threats
from integer_spell.rules.engine.bestiary import known_resistances
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import breath_of, focus_of, half_focus
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.knowledge import Attacks, Idea, Thoughts, cast_of, gentle_heal
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.links import chain_finished_by
from integer_spell.rules.engine.natures import (
    cracked_answers,
    favoured_integers,
    game_of,
    interceptor,
    landing_integer,
    likeness,
    typed_to_land,
    verdict_on,
)
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import hindering_aim
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.commands import Action, Cast, Guard, Struggle, UseItem
from integer_spell.rules.state.party import Reason
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.conditions import Moment
from integer_spell.rules.theorems.planning import Planner
from integer_spell.rules.theorems.proving import (
    focus_for,
    met_by,
    moment_of,
    reshaped,
)
from integer_spell.rules.theorems.table import reward_of
from integer_spell.rules.theorems.wishes import needs_of_foe

# A blow is worth guarding against if it is heavy, or would take this share of the HP that is left.
_GRAVE_SHARE = Fraction(1, 2)
_CONDITIONS_IN_MIND = 2
_NEARLY = 1.25
# A foe that is about to hurt the pair comes first, unless another takes under this share of the effort.
_URGENCY = 0.6
_LEAST_RATE = 0.4


def forecast_ideas(context: Context, apprentice: Unit, attacks: Attacks) -> Thoughts:
    masked = Preview(context, by_parity=True)
    me = masked.twin(apprentice)
    coming = threats(masked)
    striking = {threat.monster.id for threat in coming if threat.harm}
    spell = _best_spell(context, masked, me, [integer for integer, _ in attacks], striking)
    # There is no need to counter or guard against one that they can fell.
    doomed = _felled_by(context, me, spell)
    falling = list(about_to_fall(masked, coming))
    defences = [*_defences(masked, me, coming, doomed), *_heals(context, masked, me, falling)]
    return Thoughts([*defences, spell] if spell else defences, bool(falling or doomed))


def _felled_by(context: Context, me: Unit, spell: Idea | None) -> set[int]:
    if not (spell and spell.reason == "finish" and isinstance(spell.action, Cast)):
        return set()
    target = context.unit(spell.action.target) if isinstance(spell.action.target, int) else None
    assert target is not None
    if not _reaches_others(context, me, casting_of(context, me, spell.action).integer, target):
        return {target.id}
    deed = partial(forecast_on, actor=me, action=spell.action, target=target)
    return {foe.id for foe in felled_by(context, context.opponents(me), deed)}


def _reaches_others(context: Context, me: Unit, integer: int, foe: Unit) -> bool:
    assert isinstance(me, Hero)
    met = met_by(Moment(context, me, foe), integer)
    is_wide = any(reward_of(context, each).reaches_others for each in met)
    return is_wide and len(context.opponents(me)) > 1


def has_better_than_a_struggle(context: Context, apprentice: Unit) -> bool:
    """With MP for a spell at focus, unless the blade casts one too."""
    return not context.tuning.blade_share and apprentice.mp > focus_of(context, apprentice)


def refines(context: Context, apprentice: Unit, order: Action, proposed: Action) -> bool:
    """Their own spell at another strength, another way to heal their patient, a better attack or a chain."""
    if _finishes_chain(context, apprentice, order):
        return True
    if not (isinstance(order, Cast | UseItem) and isinstance(proposed, Cast | UseItem)):
        return False

    def gist(action: Cast | UseItem) -> tuple[object, ...]:
        if isinstance(action, UseItem):
            what, traits = action.item, context.content.items[action.item].traits
        else:
            integer = casting_of(context, apprentice, action).integer
            what, traits = str(integer), context.law.magic(integer).traits
        is_for_the_pair = any(hero.id == action.target for hero in context.run.party.heroes)
        return action.target, "heal" if is_for_the_pair and "heal" in traits else what

    def theorems_met(action: Cast | UseItem) -> int | None:
        foe = context.unit(action.target) if isinstance(action.target, int) else None
        if not (isinstance(action, Cast) and isinstance(apprentice, Hero) and foe and foe.side == "monsters"):
            return None
        casting = casting_of(context, apprentice, action)
        return len(met_by(moment_of(context, apprentice, casting, foe), casting.integer))

    if gist(order) == gist(proposed):
        return True
    ours, theirs = theorems_met(order), theorems_met(proposed)
    return ours is not None and theirs is not None and ours > theirs


def _finishes_chain(context: Context, apprentice: Unit, order: Action) -> bool:
    if not (isinstance(order, Cast | Struggle) and isinstance(order.target, int)):
        return False
    if (target := context.unit(order.target)) is None:
        return False
    if isinstance(order, Struggle):
        return chain_finished_by(context, target, ("struggle",)) is not None
    landed = landing_integer(context, apprentice, casting_of(context, apprentice, order).integer, target)
    return chain_finished_by(context, target, ("spell", *context.law.magic(landed).effects)) is not None


def is_safe(context: Context, apprentice: Unit, action: Action) -> bool:
    """Whether it would neither fell one of the pair nor spoil the master's chant."""
    if isinstance(action, Cast):
        target = context.unit(action.target) if isinstance(action.target, int) else None
        if target is None or action.strength < 1 or spoils_chant(context, apprentice, action, target):
            return False
    return not (isinstance(action, Cast | Struggle | UseItem) and heroes_felled(context, apprentice, action))


def _defences(masked: Preview, me: Unit, coming: list[Threat], doomed: set[int]) -> Iterator[Idea]:
    if me.mp < half_focus(masked, me) and breath_of(masked, me):
        yield Idea(Guard(), "guard", "breath", 60)
    for threat in (each for each in coming if each.monster.id not in doomed):
        if threat.answer is not None:
            # An even answer heals as it counters, so it is kept as weak as it may be.
            hurts = landing_integer(masked, me, threat.answer, threat.monster) % 2
            cast = cast_of(
                masked, me, threat.answer, (focus_of if hurts else half_focus)(masked, me), threat.monster
            )
            if cast.strength >= half_focus(masked, me):
                yield Idea(cast, "counter", "counter", 150 if threat.chant else 80 if hurts else 25)
        is_grave = threat.is_heavy or threat.harm >= me.hp * _GRAVE_SHARE
        if is_grave and threat.harm and threat.intent.target == me.id and not is_guarding(masked, me):
            yield Idea(Guard(), "guard", "heavy_blow", 90 if threat.chant != "coming" else 10)


def _heals(context: Context, masked: Preview, me: Unit, falling: list[tuple[Unit, int]]) -> Iterator[Idea]:
    """Those that would let someone stand a move that has been announced."""
    for hero, harm in falling:
        if (integer := gentle_heal(context)) is not None:
            heal = cast_of(masked, me, integer, focus_for(masked, me, integer), hero)
            if harm < min(hero.max_hp, hero.hp + heal.strength):
                yield Idea(heal, "heal", "mend", 300)


def _worked_out(masked: Preview, me: Unit, planner: Planner, foe: Unit) -> list[int]:
    """Integers that meet two conditions. For a ward or a game they must trust the master with a guess."""
    trusting = masked.run.party.bond >= masked.tuning.ward_bond
    given = [need for kind, need in needs_of_foe(masked, foe) if kind != "counter"] if trusting else []
    found = planner.integers_to_aim_for(foe, given, _CONDITIONS_IN_MIND)
    wanted = found + favoured_integers(masked, foe)[: trusting and not given]
    typed = (typed_to_land(masked, me, n, foe) for n in wanted)
    return [*(n for n in typed if n is not None), *cracked_answers(masked, me, foe)]


class _Option(NamedTuple):
    # The strength that would fell the foe, less by what other rewards add, such as hitting its band.
    effort: float
    # Damage for each point of strength, at focus. It counts as half if it wakes a nature for the worse.
    rate: float
    foe: Unit
    integer: int


def _options(masked: Preview, me: Unit, planner: Planner, foe: Unit, known: list[int]) -> Iterator[_Option]:
    focus, hp, through = focus_of(masked, me), hp_to_take(masked, foe), {}
    for integer in dict.fromkeys((*known, *_worked_out(masked, me, planner, foe))):
        landed = masked.law.magic(landing_integer(masked, me, integer, foe))
        verdict = verdict_on(masked, foe, landed.integer)
        proofs, boosts, multiplier, worth = planner.payoff(integer, foe, focus, adopted=True)
        # An even integer damages if it solves a game, or if a theorem has taken its heal away.
        if "heal" in landed.traits and not (verdict == "good" and game_of(masked, foe)):
            force = reshaped(proofs, Force("spell", landed.elements, landed.traits, focus), foe)
            if "heal" in force.traits:
                continue
        if (key := (likeness(masked, foe, landed, verdict), multiplier)) not in through:
            hit = Hit("spell", foe, Formula(focus, boosts), me, landed.elements, landed.integer)
            through[key] = size_of(masked, hit).final.rough
        if (rate := through[key] / (2 * focus if verdict == "bad" else focus)) > _LEAST_RATE:
            yield _Option(hp / rate / (worth / multiplier), rate, foe, integer)


def _best_spell(
    context: Context, masked: Preview, me: Unit, known: list[int], striking: set[int]
) -> Idea | None:
    foes = [foe for foe in masked.opponents(me) if not interceptor(masked, me, foe)]
    partner = masked.run.party.master.chant
    # One that the master's chant is about to fell is left to it.
    foes = [f for f in foes if not (partner and partner.target == f.id and partner.strength >= f.hp)] or foes
    slotted = [spell.integer for spell in masked.run.book.slots if spell and spell.integer != REWIND]
    assert isinstance(me, Hero)
    planner = Planner(masked, me)
    in_mind = [*known, *filter(masked.run.book.known, slotted)]
    options = [option for foe in foes if known for option in _options(masked, me, planner, foe, in_mind)]
    if not options:
        return None
    effort, rate, foe, integer = min(
        options, key=lambda each: each.effort * (_URGENCY if each.foe.id in striking else 1)
    )
    solves = game_of(masked, foe) is not None and verdict_on(masked, foe, integer) == "good"
    focus = focus_for(masked, me, integer)
    cast = cast_of(masked, me, integer, focus, foe)
    enough = ceil(hp_to_take(masked, foe) / rate)
    # The exact figure is slow to find, and of no use where even every reward would leave the MP short.
    if effort <= _NEARLY * me.mp:
        enough = enough_strength(context, me, cast, foe) or enough
    enough = max(enough, half_focus(masked, me)) if solves else enough
    elements = masked.law.magic(landing_integer(masked, me, integer, foe)).elements
    # Strength to spare is of use to the rest of the band, and against a resistance that is yet to be tried.
    if _reaches_others(masked, me, integer, foe) or {*elements} - {*known_resistances(context, foe.tag)}:
        enough = max(enough, cast.strength)
    finishing = cast_of(masked, me, integer, enough, foe)

    def may_chant() -> bool:
        """One who may well miss does not stake a chant on it, and nobody gives up a theorem for one."""
        quick, chanted = (planner.payoff(integer, foe, focus, each, adopted=True) for each in (False, True))
        return not masked.is_teaching and chanted.worth >= quick.worth and not hindering_aim(masked, me)

    if finishing.strength == enough and (enough <= focus or may_chant()):
        cast = finishing
    if solves and cast.strength < half_focus(masked, me):
        return None
    if foe.ward and meets(foe.ward, landing_integer(masked, me, integer, foe)):
        return Idea(cast, "answer", "known_answer" if integer in known else "worked_answer", 90)
    if solves:
        return Idea(cast, "answer", "solution", 90)
    reason: Reason = "weakness" if rate > 1 else "trusted_spell"
    if cast is finishing:
        reason = "chant" if enough > focus else "finish"
    if integer not in known and met_by(Moment(masked, me, foe), integer):
        return Idea(cast, "attack", "theorem", 90)
    return Idea(cast, "attack", reason, 90 if reason == "finish" else 50 if reason != "trusted_spell" else 30)
