"""Carries out a checked action, for a hero or a monster."""

from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from integer_spell.rules.battle.chains import extend_chain
from integer_spell.rules.battle.chants import begin_chant
from integer_spell.rules.battle.orders import Order
from integer_spell.rules.battle.rescue import cover_master
from integer_spell.rules.battle.rewind import rewind
from integer_spell.rules.battle.stake import spill
from integer_spell.rules.battle.struggle import strike
from integer_spell.rules.battle.targets import redirect
from integer_spell.rules.engine.bestiary import note_spell
from integer_spell.rules.engine.casting import Casting, item_force, magic_of, release
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import announced_spell, counter, would_counter
from integer_spell.rules.engine.deeds import Wake
from integer_spell.rules.engine.familiarity import make_familiar
from integer_spell.rules.engine.focus import breath_of, focus_of
from integer_spell.rules.engine.force import Landing, apply_force, backlash
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.holding import give_power, is_guarding
from integer_spell.rules.engine.natures import interceptor, readings
from integer_spell.rules.engine.notebook import discover, keep_hint
from integer_spell.rules.engine.questions import answering, hit_chance, react
from integer_spell.rules.engine.score import score_effects
from integer_spell.rules.engine.vitals import change_mp
from integer_spell.rules.formula import Formula, round_half_up
from integer_spell.rules.state.battle import Link
from integer_spell.rules.state.commands import Guard, Struggle, UseItem
from integer_spell.rules.state.events.battle import Guarded, Missed, SpellBent, Struggled, TurnKept
from integer_spell.rules.state.events.magic import Hinted, ItemUsed
from integer_spell.rules.state.party import adjust_count
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.powers import GUARDING
from integer_spell.rules.tables.rows import ActionTag, ItemRow
from integer_spell.rules.theorems.conditions import GUARD
from integer_spell.rules.theorems.proving import (
    announcements,
    follow_through,
    is_chanted,
    is_swift,
    proofs_of,
    proofs_on,
    proved,
    shaped,
)
from integer_spell.rules.theorems.reward import Landed
from integer_spell.rules.vocabulary import ELEMENTS, Effect, Trait


def perform(context: Context, order: Order) -> None:
    """Any action but fleeing, which ends the battle and so belongs to its flow."""
    actor, target = order.actor, order.target
    # Asked first, since focus can depend on the last cast, and proving makes this one the last.
    spell = order.casting
    is_chant = spell and spell.cost and is_chanted(context, actor, spell.integer, spell.strength)
    order = with_proofs(context, order)
    if is_chant and order.casting:
        begin_chant(context, actor, order.casting, target)
        return
    if not isinstance(order.action, Guard):
        traits = traits_of(context, order)
        target = redirect(context, actor, target, order.legal_targets, traits)
        if "damage" in traits and actor.side == "monsters":
            target = cover_master(context, target)
    carry_out(context, *meet_natures(context, order, target))


def with_proofs(context: Context, order: Order) -> Order:
    if order.casting is None:
        return order
    casting = proved(context, order.actor, order.casting, order.target, order.adopted)
    return order if casting is order.casting else replace(order, casting=casting)


def meet_natures(context: Context, order: Order, target: Unit) -> tuple[Order, Unit]:
    """The order and its target, once monsters have stepped in its way or changed its integer."""
    if cover := interceptor(context, order.actor, target):
        target = cover.bearer
        Wake(target, cover.power.id).do(context)
    if casting := order.casting:
        for active, read in readings(context, order.actor, casting.integer, target):
            Wake(active.bearer, active.power.id).do(context)
            context.emit(SpellBent(active.bearer.id, casting.integer, read))
            casting = replace(casting, integer=read)
    return order if casting is order.casting else replace(order, casting=casting), target


def traits_of(context: Context, order: Order) -> tuple[Trait, ...]:
    """Those that decide where the action may be sent instead. A blow and a wound both count as damage."""
    if order.casting:
        return magic_of(context, order.casting.integer, order.casting.kept).traits
    if isinstance(order.action, UseItem):
        item = context.content.items[order.action.item]
        return (*item.traits, "damage") if item.dot else item.traits
    return ("damage",)


def carry_out(context: Context, order: Order, target: Unit) -> None:
    """At the target that the action has ended up with."""
    actor, action = order.actor, order.action
    react(context, actor, "on_act")
    link, hp_before = None, target.hp
    if order.casting:
        link = _cast(context, actor, target, order.casting)
    elif isinstance(action, Struggle):
        link = _struggle(context, actor, target)
        link = link and (_cast_from_blade(context, actor, target) or link)
    elif isinstance(action, UseItem):
        _use_item(context, actor, target, context.content.items[action.item])
    else:
        _guard(context, actor)
    just_rewound = context.battle.turn < 0
    if actor.side == "party" and not just_rewound:
        extend_chain(context, actor, link)
    elif actor.side != target.side == "party" and target.hp < hp_before:
        spill(context)


def _misses(context: Context, actor: Unit, target: Unit, attack: bool) -> bool:
    chance = hit_chance(context, actor, target)
    missed = chance < 1 and not context.dice.chance(chance)
    if missed:
        context.emit(Missed(actor.id, target.id))
        # An attack that does no damage is still one, so it uses up a guard.
        if attack:
            react(context, target, "on_attacked")
    return missed


def _deliver(context: Context, actor: Unit, target: Unit, force: Force) -> Landing | None:
    before = actor.powers
    missed = _misses(context, actor, target, attack="damage" in force.traits)
    landing = None if missed else apply_force(context, actor, target, force)
    backlash(context, actor, force.elements, before)
    return landing


def _struggle(context: Context, actor: Unit, target: Unit) -> Link | None:
    context.emit(Struggled(actor.id, target.id))
    if _misses(context, actor, target, attack=True):
        return None
    return Link(target.id, context.battle.round, ("struggle",), strike(context, actor, target), None)


def blade_spell(context: Context, actor: Unit) -> Casting | None:
    """Where struggles carry a spell: the one in the first slot, if it is odd, for nothing."""
    spell, share = context.run.book.slots[0], context.tuning.blade_share
    if not (share and actor.side == "party" and spell and spell.integer % 2):
        return None
    return Casting(spell.integer, ceil(focus_of(context, actor) * share), 0, spell.kept)


def _cast_from_blade(context: Context, actor: Unit, target: Unit) -> Link | None:
    casting = blade_spell(context, actor)
    if casting is None or actor.down or target.down or target.side == actor.side:
        return None
    order = with_proofs(context, Order(Struggle(target.id), actor, target, [target], casting))
    order, target = meet_natures(context, order, target)
    return _cast(context, actor, target, order.casting or casting)


def _cast(context: Context, actor: Unit, target: Unit, casting: Casting) -> Link | None:
    force = release(context, actor, casting, target)
    seen: list[Effect] = list(force.elements)
    if "random_elements" in force.traits:
        seen = ["random_elements"]
    if "rewind" in force.traits and actor.side not in context.battle.rewound:
        rewind(context, actor, casting.strength, casting.cost)
        seen.append("rewind")
        # One who joined the battle after that round is no longer there to be healed.
        actor, still_there = context.unit(actor.id) or actor, context.unit(target.id)
        landing = apply_force(context, actor, still_there, force) if still_there else None
    else:
        force, landing = land(context, actor, target, force, casting)
    if actor.side == "party":
        for monster in context.standing("monsters"):
            react(context, monster, "on_cast", actor, casting.integer)
        discover(context, casting.integer)
        if landing and "damage" in force.traits:
            make_familiar(context, casting.integer, target)
        score_effects(context, context.law.magic(casting.integer).effects)
    else:
        note_spell(context.run, actor.tag, casting.integer)
        keep_hint(context, Hinted(casting.integer, (*seen, *(landing.seen if landing else ())), "monster"))
    if landing is None:
        return None
    tags: tuple[ActionTag, ...] = ("spell", *force.elements, *force.traits)
    boosted = landing.size - round_half_up(landing.size / (Formula(1, force.boosts).exact or Fraction(1)))
    return Link(target.id, context.battle.round, tags, landing.size, force.elements[0], boosted)


def land(
    context: Context, caster: Unit, target: Unit, force: Force, casting: Casting
) -> tuple[Force, Landing | None]:
    """A spell may fire theorems, counter, wake a nature or play a game. Gives it as it landed."""
    integer, proofs = casting.integer, proofs_of(context, caster, casting.proofs or (), casting.proved_as)
    # Multiplied, one spell that temptation had sent astray would end the run.
    if target.side == caster.side and "damage" in force.traits:
        proofs = []
    context.events += announcements(proofs)
    hit = Hit("spell", target, Formula(force.strength), caster, force.elements, integer)
    for active in answering(context, target, "traits"):
        force = replace(force, traits=active.mechanic.traits(active, force.traits, hit))
    force = shaped(proofs, force, target)
    hp_before, was_warded, was_chanting, cancelled = target.hp, bool(target.ward), bool(target.chant), None
    if would_counter(context, caster, integer, force.strength, target):
        cancelled = announced_spell(target)
    landing = _deliver(context, caster, target, force)
    if landing is None:
        return force, None
    if cancelled:
        counter(context, integer, target, cancelled[0], was_chanting)
    if hp_before > 0 and caster.side == "party":
        react(context, target, "after_spell", hit)
    landed = Landed(target, force, hp_before, was_warded, cancelled)
    follow_through(proofs, landed)
    if _has_turn_to_keep(context, caster) and is_swift(context, proofs, landed):
        context.emit(TurnKept(caster.id))
    return force, landing


def _has_turn_to_keep(context: Context, caster: Unit) -> bool:
    """One who opens a fight from afar has none yet, and one who ends it needs none."""
    return context.battle.actor_id == caster.id and not caster.down and bool(context.opponents(caster))


def _use_item(context: Context, actor: Unit, target: Unit, item: ItemRow) -> None:
    adjust_count(context.run.party.items, item.id, -1)
    context.emit(ItemUsed(actor.id, target.id, item.id))
    _deliver(context, actor, target, item_force(context, item))


def _guard(context: Context, actor: Unit) -> None:
    least, most = sorted(
        round_half_up(100 * end) for end in (context.tuning.guard_least, context.tuning.guard_most)
    )
    resistances = {element: context.dice.between(least, most) for element in ELEMENTS}
    context.emit(Guarded(actor.id, resistances))
    # Guarding again behind a guard that is still up earns nothing.
    proofs = [] if is_guarding(context, actor) else proofs_on(context, actor, GUARD)
    for power in context.powers.given_by(GUARDING):
        give_power(context, actor, actor, power, rolled=tuple(resistances.values()))
    if breath := breath_of(context, actor):
        change_mp(context, actor, breath, "guard")
    context.events += announcements(proofs)
    follow_through(proofs, Landed(actor, Force("spell", (), (), focus_of(context, actor))))
