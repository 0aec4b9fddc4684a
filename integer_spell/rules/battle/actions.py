"""Carries out a checked action, for a hero or a monster."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.battle.chains import extend_chain
from integer_spell.rules.battle.orders import Order
from integer_spell.rules.battle.rewind import rewind
from integer_spell.rules.battle.state import Link
from integer_spell.rules.battle.struggle import strike
from integer_spell.rules.battle.targets import redirect
from integer_spell.rules.bestiary import note_spell
from integer_spell.rules.commands import Struggle, UseItem
from integer_spell.rules.context import Context
from integer_spell.rules.events.battle import Guarded, Missed, Struggled
from integer_spell.rules.events.magic import Hinted, ItemUsed
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.magic.casting import Casting, item_force, release
from integer_spell.rules.magic.force import Force, Landing, apply_force, backlash
from integer_spell.rules.magic.notebook import discover, keep_hint
from integer_spell.rules.magic.statuses import give_status
from integer_spell.rules.magic.vitals import note_attacked
from integer_spell.rules.party.rescue import cover_master
from integer_spell.rules.party.state import adjust_count
from integer_spell.rules.score import score_effects
from integer_spell.rules.tables import ActionTag, ItemRow
from integer_spell.rules.units import Status, Unit
from integer_spell.rules.vocabulary import ELEMENTS, Effect, Trait

_BLIND_HIT = Fraction(1, 2)


def perform(game: Context, order: Order) -> None:
    """Any action but fleeing, which ends the battle and so belongs to its flow."""
    actor, action = order.actor, order.action
    actor.stun_proof = False
    link = None
    if order.casting:
        link = _cast(game, order, order.casting)
    elif isinstance(action, Struggle):
        link = _struggle(game, order)
    elif isinstance(action, UseItem):
        _use_item(game, order, game.content.items[action.item])
    else:
        _guard(game, actor)
    just_rewound = game.battle.turn < 0
    if actor.side == "party" and not just_rewound:
        extend_chain(game, actor, link)


def _aim(game: Context, order: Order, traits: Sequence[Trait]) -> Unit:
    target = redirect(game, order.actor, order.target, order.legal_targets, traits)
    return cover_master(game, target) if "damage" in traits and order.actor.side == "monsters" else target


def _misses(game: Context, actor: Unit, target: Unit, attack: bool) -> bool:
    missed = "blind" in actor.statuses and target.side != actor.side and not game.dice.chance(_BLIND_HIT)
    if missed:
        game.emit(Missed(actor.id, target.id))
        # An attack that does no damage is still one, so it uses up a guard.
        if attack:
            note_attacked(target)
    return missed


def _deliver(game: Context, actor: Unit, target: Unit, force: Force) -> Landing | None:
    before = dict(actor.statuses)
    missed = _misses(game, actor, target, attack="damage" in force.traits)
    landing = None if missed else apply_force(game, actor, target, force)
    backlash(game, actor, force.elements, before)
    return landing


def _struggle(game: Context, order: Order) -> Link | None:
    target = _aim(game, order, ("damage",))
    game.emit(Struggled(order.actor.id, target.id))
    if _misses(game, order.actor, target, attack=True):
        return None
    return Link(target.id, game.battle.round, ("struggle",), strike(game, order.actor, target), None)


def _cast(game: Context, order: Order, casting: Casting) -> Link | None:
    actor, magic = order.actor, game.law.magic(casting.integer)
    target = _aim(game, order, magic.traits)
    force = release(game, actor, casting, target)
    seen: list[Effect] = list(force.elements)
    if "random_elements" in force.traits:
        seen = ["random_elements"]
    if "rewind" in force.traits and actor.side not in game.battle.rewound:
        rewind(game, actor, casting.strength, casting.cost)
        seen.append("rewind")
        actor, target = game.unit(actor.id) or actor, game.unit(target.id) or target
        landing = apply_force(game, actor, target, force)
    else:
        landing = _deliver(game, actor, target, force)
    if actor.side == "party":
        discover(game, casting.integer)
        score_effects(game, magic.effects)
    else:
        note_spell(game.run, actor.tag, casting.integer)
        keep_hint(game, Hinted(casting.integer, (*seen, *(landing.seen if landing else ())), "monster"))
    if landing is None:
        return None
    tags: tuple[ActionTag, ...] = ("spell", *force.elements, *force.traits)
    return Link(target.id, game.battle.round, tags, landing.size, force.elements[0])


def _use_item(game: Context, order: Order, item: ItemRow) -> None:
    target = _aim(game, order, (*item.traits, "damage") if item.dot else item.traits)
    adjust_count(game.run.party.items, item.id, -1)
    game.emit(ItemUsed(order.actor.id, target.id, item.id))
    _deliver(game, order.actor, target, item_force(game, item))


def _guard(game: Context, actor: Unit) -> None:
    least, most = sorted(
        round_half_up(100 * end) for end in (game.tuning.guard_least, game.tuning.guard_most)
    )
    resistances = {element: game.dice.between(least, most) for element in ELEMENTS}
    game.emit(Guarded(actor.id, resistances))
    give_status(game, actor, actor, "guard", Status(0, guard=resistances))
