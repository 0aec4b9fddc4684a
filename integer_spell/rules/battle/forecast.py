"""What an action would do, read from the events of trying it on a preview."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from math import ceil, inf
from typing import Literal, NamedTuple

from msgspec.structs import replace

from integer_spell.rules.battle.actions import carry_out, meet_natures, traits_of, with_proofs
from integer_spell.rules.battle.orders import Order
from integer_spell.rules.battle.targets import redirect
from integer_spell.rules.engine.aftereffects import afflictions_among
from integer_spell.rules.engine.casting import casting_of, item_force, release
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.force import apply_force
from integer_spell.rules.engine.monsters import phase_end
from integer_spell.rules.engine.natures import game_of, receiver, verdict_on
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.state.commands import Cast, Struggle, UseItem
from integer_spell.rules.state.events.battle import Chained, Redirected
from integer_spell.rules.state.events.magic import HpChanged, StatusGained, StatusResisted
from integer_spell.rules.state.units import FIRST_MONSTER, Monster, Unit
from integer_spell.rules.theorems.conditions import CHAIN
from integer_spell.rules.theorems.proving import focus_for, is_chanted, prices_of, proved, theorems_of
from integer_spell.rules.vocabulary import Trait

Aimed = Cast | Struggle | UseItem
Doubt = Literal["untried", "nature", "luck"]
_CAUSES = {Cast: "spell", Struggle: "struggle", UseItem: "item"}


class Forecast(NamedTuple):
    """For an action that hits the target that it is aimed at, or whoever is known to step in its way.

    A chant is forecast as if it landed now.
    """

    # The action's own change of the target's HP. None if it makes none, or the pair cannot tell.
    change: HpChanged | None
    # Why that may turn out otherwise: an untried resistance or chain, an unseen nature, or the dice.
    doubt: Doubt | None
    # The chance of each of its afflictions that the target would still be standing for.
    chances: dict[Trait, Fraction]
    # Damage to the target besides, from inscriptions, echoes and a chain. A wound counts for one turn.
    besides: int
    # The part of that which theorems add at once.
    echoed: int = 0
    # Damage to the other monsters.
    elsewhere: int = 0

    @property
    def amount(self) -> int:
        return abs(self.change.change) if self.change else 0

    @property
    def rate(self) -> Fraction:
        """The HP that each point of strength is worth."""
        return replace(self.change.formula, base=1).exact if self.change else Fraction(0)


def forecast(context: Context, actor: Unit, action: Aimed, target: Unit) -> Forecast:
    """By what the pair know. The action need not be one that the actor can pay for."""
    return forecast_on(Preview(context), actor, action, target)


def forecast_on(preview: Preview, actor: Unit, action: Aimed, target: Unit) -> Forecast:
    """Uses the preview up."""
    actor, target = preview.twin(actor), preview.twin(target)
    casting = casting_of(preview, actor, action) if isinstance(action, Cast) else None
    order = Order(action, actor, target, [target], casting)
    if battle := preview.run.battle:
        if casting and _may_meet_by_a_hidden_chain(preview, actor, target):
            preview.guessed_at = 0
        adopted = battle.proposal is not None and battle.proposal.action == action
        order, target = meet_natures(preview, with_proofs(preview, replace(order, adopted=adopted)), target)
    traits = traits_of(preview, order)
    if casting and not traits:
        return Forecast(None, None, {}, 0)
    if preview.run.battle:
        redirect(preview, actor, target, [target], traits)
        carry_out(preview, order, target)
    elif casting:
        apply_force(preview, actor, target, release(preview, actor, casting, target))
    elif isinstance(action, UseItem):
        apply_force(preview, actor, target, item_force(preview, preview.content.items[action.item]))
    return _read(preview, _CAUSES[type(action)], target, traits)


def _may_meet_by_a_hidden_chain(preview: Preview, actor: Unit, target: Unit) -> bool:
    link, rows = preview.battle.link, preview.content.theorems
    is_open = preview.hides_a_chain and link and link.target == receiver(preview, actor, target).id
    return bool(is_open) and any(rows[held.id].when == CHAIN for held in theorems_of(preview, actor))


def _read(preview: Preview, cause: str, target: Unit, traits: Sequence[Trait]) -> Forecast:
    change, doubt, besides, echoed, elsewhere = None, None, 0, 0, 0
    chances: dict[Trait, Fraction] = {}
    afflictions = {power.id: power.row.given_by for power in afflictions_among(preview, traits)}
    chained = False
    for at, event in enumerate(preview.events):
        if isinstance(event, Chained):
            chained = True
        elif isinstance(event, HpChanged) and event.unit == target.id:
            if event.cause == cause and change is None:
                change, doubt = event, _doubt_before(preview, at)
            elif event.cause in ("inscription", "chain", "echo") and not event.healing:
                besides -= event.change
                echoed -= event.change * (event.cause == "echo")
        elif isinstance(event, HpChanged) and event.cause == "echo" and event.unit >= FIRST_MONSTER:
            elsewhere -= min(0, event.change)
        elif isinstance(event, StatusGained | StatusResisted) and event.unit == target.id:
            held = target.held(event.status) if isinstance(event, StatusGained) else None
            if chained:
                besides += held.amount if held else 0
            elif event.status in afflictions:
                gained = isinstance(event, StatusGained)
                chance = Fraction(preview.chances_asked.get(at, 1) if gained else 0)
                # An echo tries again, and in a preview finds that the first try has already taken.
                trait = afflictions[event.status]
                chances[trait] = max(chance, chances.get(trait, chance))
    shown = None if "random_elements" in traits else change
    return Forecast(shown, doubt, chances, besides, echoed, elsewhere)


def _doubt_before(preview: Preview, at: int) -> Doubt | None:
    rolled = any(before <= at and chance < 1 for before, chance in preview.chances_asked.items())
    if rolled or any(isinstance(event, Redirected) for event in preview.events[:at]):
        return "luck"
    if preview.hides_a_nature:
        return "nature"
    return "untried" if preview.guessed_at is not None and preview.guessed_at <= at else None


def theorem_prices(context: Context, actor: Unit, cast: Cast, target: Unit) -> tuple[int, int]:
    """The HP and the MP that theorems would take besides, of those that the pair know it to meet."""
    if context.run.battle is None:
        return 0, 0
    preview = Preview(context)
    actor = preview.twin(actor)
    casting = proved(preview, actor, casting_of(preview, actor, cast), preview.twin(target), False)
    prices = [prices_of(context.content.theorems[met.id], cast.strength) for met in casting.proofs or ()]
    return sum(hp for hp, _ in prices), sum(mp for _, mp in prices)


def hp_to_take(context: Context, unit: Unit) -> int:
    """Until it falls, or its phase ends."""
    return unit.hp - (phase_end(context.row(unit), unit, unit.phase) if isinstance(unit, Monster) else 0)


def enough_strength(context: Context, actor: Unit, cast: Cast, target: Unit) -> int | None:
    """The least strength that would fell the target, end its phase or heal it in full, if they can tell."""
    focus = focus_for(context, actor, casting_of(context, actor, replace(cast, strength=1)).integer)
    # What a point of strength is worth can change at half focus, and again where a chant begins.
    half = half_focus(context, actor)

    @cache
    def outlook_at(strength: int) -> Forecast:
        return forecast(context, actor, replace(cast, strength=strength), target)

    at_half = outlook_at(half)
    if at_half.change is None and at_half.besides and target.side == "monsters":
        # All its damage comes by a theorem, so there is only the rate to go by.
        return ceil(hp_to_take(context, target) * half / at_half.besides) + 1

    def taken(strength: int) -> int:
        return outlook_at(strength).amount + outlook_at(strength).echoed

    for least, most in ((1, half - 1), (half, focus), (focus + 1, inf)):
        outlook = outlook_at(least)
        if outlook.change is None or at_half.change is None:
            return None
        # An even integer that solves a game damages, but heals while it is too weak to play.
        if outlook.change.healing != at_half.change.healing:
            continue
        hit = context.unit(outlook.change.unit) or target
        wanted = hit.max_hp - hit.hp if outlook.change.healing else hp_to_take(context, hit)
        if wanted <= 0 or not outlook.rate:
            continue
        # A half rounds up. The rate is only a guide: the rule itself must agree.
        strength = max(least, ceil((wanted - Fraction(1, 2)) / outlook.rate))
        # With an echo, less may do.
        tried = range(least if at_half.echoed else strength, int(min(strength, most)) + 1)
        if found := _least_taking(wanted, tried, ceil(wanted * least / max(1, taken(least))), taken):
            return found
    return None


def _least_taking(wanted: int, strengths: range, guess: int, taken: Callable[[int], int]) -> int | None:
    """Each try is a whole preview, so it begins on either side of the guess."""
    first, beyond = strengths.start, strengths.stop
    for probe in (min(guess, beyond - 1), guess - 1):
        if first <= probe < beyond:
            first, beyond = (first, probe) if taken(probe) >= wanted else (probe + 1, beyond)
    found = first + bisect_left(range(first, beyond), wanted, key=taken)
    return found if found in strengths else None


def spoils_chant(context: Context, actor: Unit, cast: Cast, target: Unit) -> Unit | None:
    """The partner, if their chant would solve a boss's game as it stands, but not after this spell."""
    partner = next((hero for hero in context.standing("party") if hero.chant and hero.id != actor.id), None)
    if not (partner and partner.chant and partner.chant.target == target.id and game_of(context, target)):
        return None
    if is_chanted(context, actor, casting_of(context, actor, cast).integer, cast.strength) or not verdict_on(
        context, target, partner.chant.integer
    ):
        return None
    preview = Preview(context, by_parity=True)
    forecast_on(preview, actor, cast, target)
    return None if verdict_on(preview, preview.twin(target), partner.chant.integer) else partner


def felled_by(
    context: Context, units: Sequence[Unit], deed: Callable[[Preview], object], rolls: Sequence[int] = ()
) -> list[Unit]:
    """Those of the units that the deed would leave down. An undiscovered integer is taken by its parity."""
    preview = Preview(context, by_parity=True, rolls=rolls)
    deed(preview)
    return [unit for unit in units if (twin := preview.unit(unit.id)) and twin.down]


def heroes_felled(context: Context, actor: Unit, action: Aimed) -> list[Unit]:
    """Those of the pair whom the action could fell."""
    target = context.unit(action.target) if isinstance(action.target, int) else None
    if target is None:
        return []
    deed = partial(forecast_on, actor=actor, action=action, target=target)
    rolls = [ability_of(context, actor)] * isinstance(action, Struggle)
    return felled_by(context, context.standing("party"), deed, rolls)
