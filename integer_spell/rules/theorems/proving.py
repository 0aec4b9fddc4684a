"""Which theorems a spell meets, and what they then do to it. They fire in the order of holding."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import mul

from msgspec.structs import replace

from integer_spell.rules.engine.casting import Casting
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import is_swift_counter
from integer_spell.rules.engine.focus import focus_of, is_chant
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.natures import is_silenced, receiver
from integer_spell.rules.engine.vitals import change_hp, change_mp
from integer_spell.rules.formula import THEOREM, Factor, Formula, round_half_up
from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.tables.theorems import TEMPERING, TheoremRow
from integer_spell.rules.theorems.conditions import ANY, CROWDED, GUARD, Moment, can_fire, need_of
from integer_spell.rules.theorems.reward import Landed, Proof, Reward
from integer_spell.rules.theorems.rolling import unrolled_theorem
from integer_spell.rules.theorems.table import REWARDS, reward_of
from integer_spell.rules.vocabulary import GEAR_SLOTS


def theorems_of_party(context: Context) -> list[Theorem]:
    return list(
        dict.fromkeys(each for hero in context.run.party.heroes for each in theorems_of(context, hero))
    )


def theorems_of(context: Context, unit: Unit) -> tuple[Theorem, ...]:
    """Those that take a place, the legacy, the school's rule, one's gift and armaments, and tempering."""
    if not isinstance(unit, Hero):
        return ()
    content, party = context.content, context.run.party
    gift = content.gifts.get(unit.gift)
    borne = [content.armaments[unit.gear[slot]].theorem for slot in GEAR_SLOTS if slot in unit.gear]
    held = [*party.theorems, party.legacy] if party.legacy else list(party.theorems)
    for name in dict.fromkeys((party.school_rule, gift.theorem if gift else "", *borne)):
        if name:
            held.append(unrolled_theorem(content.theorems[name]))
    if TEMPERING in content.theorems and any(spell.kept for spell in context.run.book.slots if spell):
        held.append(unrolled_theorem(content.theorems[TEMPERING]))
    return tuple(held)


def places_for(context: Context, held: Iterable[Theorem]) -> int:
    tuning, rows = context.tuning, [context.content.theorems[theorem.id] for theorem in held]
    earned = min(context.run.party.bosses_beaten, tuning.boss_places)
    return tuning.theorem_places + earned + sum(REWARDS[row.reward].places(row) for row in rows)


def is_too_long(context: Context, integer: int) -> bool:
    """For any theorem. A dozen digits would have room to meet them all, with nothing to work out."""
    return abs(integer) >= 10**context.tuning.theorem_digits


class Prover:
    """Tries many integers in one moment, having asked each theorem only once what it needs."""

    def __init__(self, moment: Moment, held: Sequence[Theorem]) -> None:
        rows = moment.context.content.theorems
        self._moment, self._held = moment, held
        self._needs = [(each, need) for each in self._held if (need := need_of(moment, each))]
        self._crowded = [
            each for each in self._held if rows[each.id].when == CROWDED and can_fire(moment, each)
        ]
        self._prices = {
            each.id: prices_of(row, moment.strength)[1] for each in held if (row := rows[each.id]).mp_price
        }

    def met_by(self, integer: int) -> tuple[Theorem, ...]:
        if is_too_long(self._moment.context, integer):
            return ()
        met = self._paid_for([each for each, need in self._needs if need is ANY or need.is_met_by(integer)])
        if self._crowded and (crowded := [each for each in self._crowded if len(met) >= each.number]):
            met = sorted(self._paid_for(met + crowded), key=self._held.index)
        return tuple(met)

    def _paid_for(self, theorems: list[Theorem]) -> list[Theorem]:
        """Less those whose price the caster lacks the MP for, or a spell that took it all would pay none."""
        if not self._prices:
            return theorems
        spare, paid = self._moment.caster.mp - (self._moment.cost or self._moment.strength), []
        for theorem in theorems:
            if (price := self._prices.get(theorem.id, 0)) <= max(0, spare):
                spare -= price
                paid.append(theorem)
        return paid


def met_by(moment: Moment, integer: int) -> tuple[Theorem, ...]:
    return Prover(moment, theorems_of(moment.context, moment.caster)).met_by(integer)


def proofs_of(
    context: Context, caster: Unit, theorems: Iterable[Theorem], integer: int
) -> list[tuple[Reward, Proof]]:
    rows = context.content.theorems
    proofs = [Proof(context, caster, rows[each.id], each, integer) for each in theorems]
    return [(REWARDS[proof.row.reward], proof) for proof in proofs]


def focus_by_integer(context: Context, caster: Unit) -> Callable[[int], int]:
    """How strong the spell of each integer can be and land at once, while nothing changes."""
    focus, rows = focus_of(context, caster), context.content.theorems
    raising = [each for each in theorems_of(context, caster) if rows[each.id].reward == "focus"]
    if not raising or not isinstance(caster, Hero):
        return lambda integer: focus
    needs = [(each, need) for each in raising if (need := need_of(Moment(context, caster), each))]

    def focus_at(integer: int) -> int:
        met = [each for each, need in needs if need.is_met_by(integer) and not is_too_long(context, integer)]
        factors = [reward.focus(proof) for reward, proof in proofs_of(context, caster, met, integer)]
        return round_half_up(prod(factors, start=focus))

    return focus_at


def focus_for(context: Context, caster: Unit, integer: int) -> int:
    return focus_by_integer(context, caster)(integer)


def default_strength(context: Context, caster: Unit, spell: Spell) -> int:
    return focus_for(context, caster, spell.integer) if spell.strength == AT_FOCUS else spell.strength


def is_chanted(context: Context, caster: Unit, integer: int, strength: int) -> bool:
    return is_chant(context, caster, strength) and strength > focus_for(context, caster, integer)


def moment_of(
    context: Context, caster: Hero, casting: Casting, target: Unit | None, adopted: bool = False
) -> Moment:
    """The target is whoever would take the spell."""
    chanted = is_chanted(context, caster, casting.integer, casting.strength)
    taker = receiver(context, caster, target) if target and context.run.battle else target
    return Moment(context, caster, taker, casting.strength, chanted, casting.kept, adopted, casting.cost)


def proved(context: Context, caster: Unit, casting: Casting, target: Unit, adopted: bool) -> Casting:
    """Theorems look at the integer as it is cast, and at the moment in which it is begun."""
    if casting.proofs is not None or not isinstance(caster, Hero) or not context.content.theorems:
        return casting
    proofs = met_by(moment_of(context, caster, casting, target, adopted), casting.integer)
    caster.last_cast = casting.integer
    for hero in context.run.party.heroes:
        hero.last_heard = casting.integer
    return replace(casting, proofs=proofs, proved_as=casting.integer)


def boost_of(proof: Proof) -> Fraction | int:
    """What study, a master's bond and the last meal add to whatever the reward is."""
    meal = proof.context.run.party.meal
    boost = proof.theorem.boost * proof.row.study + meal.family_boost * (meal.family == proof.row.family)
    return _with_hundredths(boost) if boost else 1


@lru_cache(maxsize=64)
def _with_hundredths(boost: int) -> Fraction:
    return Fraction(100 + boost, 100)


def multiplier_of(proofs: Iterable[tuple[Reward, Proof]]) -> Fraction:
    return Formula(1, boosts_of(proofs)).exact


def boosts_of(proofs: Iterable[tuple[Reward, Proof]]) -> tuple[Factor, ...]:
    boosts = []
    for reward, proof in proofs:
        factor, boost = reward.factor(proof), boost_of(proof)
        if (value := factor if boost == 1 else factor * boost) != 1:
            boosts.append(Factor(THEOREM + proof.row.id, value))
    return tuple(boosts)


def announcements(proofs: Sequence[tuple[Reward, Proof]]) -> list[TheoremFired]:
    totals = accumulate((multiplier_of([each]) for each in proofs), mul)
    return [
        TheoremFired(proof.caster.id, proof.theorem, total)
        for (_, proof), total in zip(proofs, totals, strict=True)
    ]


def reshaped(proofs: Iterable[tuple[Reward, Proof]], force: Force, target: Unit) -> Force:
    """In all but its size."""
    for reward, proof in proofs:
        force = reward.shape(proof, force, target)
    return force


def shaped(proofs: Sequence[tuple[Reward, Proof]], force: Force, target: Unit) -> Force:
    return replace(reshaped(proofs, force, target), boosts=boosts_of(proofs)) if proofs else force


def _share_refunded(proofs: Sequence[tuple[Reward, Proof]]) -> Fraction:
    """Of a spell, each gives back its share of what the others leave, so that none pays for itself."""
    shares = [share for reward, proof in proofs if (share := reward.refund(proof))]
    if any(proof.row.when == GUARD for _, proof in proofs):
        return sum(shares, Fraction(0))
    return 1 - prod((1 - share for share in shares), start=Fraction(1))


def follow_through(proofs: Sequence[tuple[Reward, Proof]], landed: Landed) -> None:
    """The rewards that come once the spell has landed, and then the prices."""
    for reward, proof in proofs:
        reward.after(proof, landed)
    if gain := int(landed.force.strength * _share_refunded(proofs)):
        _, proof = proofs[0]
        change_mp(proof.context, proof.caster, gain, "theorem")
    for _, proof in proofs:
        context, caster, row = proof.context, proof.caster, proof.row
        if not (row.mp_price or row.hp_price):
            continue
        hp, mp = prices_of(row, landed.force.strength)
        if row.mp_price:
            change_mp(context, caster, -mp, "theorem")
        if row.hp_price and not caster.down:
            change_hp(context, Hit("price", caster, Formula(hp), caster, exact=True))


def prices_of(row: TheoremRow, strength: int) -> tuple[int, int]:
    """The HP and the MP that a theorem takes from the caster once the spell has landed."""
    hp, mp = row.hp_price, row.mp_price
    return -(-strength * hp.numerator // hp.denominator), -(-strength * mp.numerator // mp.denominator)


def proofs_on(context: Context, unit: Unit, command: str, integer: int = 0) -> list[tuple[Reward, Proof]]:
    """Those for a guard or an inscription."""
    rows = context.content.theorems
    held = (each for each in theorems_of(context, unit) if rows[each.id].when == command)
    return proofs_of(context, unit, (each for each in held if not is_silenced(context, each)), integer)


def arms_evens(context: Context, theorems: Iterable[Theorem]) -> bool:
    """Whether one of them makes an attack of an even spell, which would otherwise heal."""
    return any(reward_of(context, each).arms_evens for each in theorems)


def is_swift_break(context: Context, met: Iterable[Theorem]) -> bool:
    """Whether a spell that meets them takes no turn if it breaks a ward."""
    return any(reward_of(context, each).keeps_turn_on_break for each in met)


def is_swift(context: Context, proofs: Sequence[tuple[Reward, Proof]], landed: Landed) -> bool:
    """Whether a spell that has landed takes no turn."""
    met = [proof.theorem for _, proof in proofs]
    if landed.countered is not None and is_swift_counter(context, met):
        return True
    return landed.was_warded and not landed.target.ward and is_swift_break(context, met)
