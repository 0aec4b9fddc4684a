"""The spells that the skilled bot weighs against one foe, and what each is worth, in HP for the turn."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil, prod
from typing import NamedTuple

from integer_spell.arithmetic.conditions import meets
from integer_spell.bots.repertoire import Repertoire
from integer_spell.bots.survey import Survey
from integer_spell.rules.engine.aftereffects import affliction_chances
from integer_spell.rules.engine.casting import magic_of
from integer_spell.rules.engine.counters import is_swift_counter, would_counter
from integer_spell.rules.engine.familiarity import is_familiar
from integer_spell.rules.engine.focus import focus_of, half_focus
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.holding import is_barred, left_by
from integer_spell.rules.engine.natures import (
    game_of,
)
from integer_spell.rules.engine.price import price_of, strongest_affordable
from integer_spell.rules.engine.questions import hit_chance, stopping_turn
from integer_spell.rules.formula import as_float
from integer_spell.rules.state.commands import Action, Cast
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Monster
from integer_spell.rules.tables.powers import COUNTERING
from integer_spell.rules.theorems.proving import (
    focus_by_integer,
    reshaped,
)
from integer_spell.rules.vocabulary import Trait

Option = tuple[float, Action]

# The foe's turns that an affliction is reckoned to cost it, by its mechanic.
_TURNS_LOST = {"stun": 1.0, "sleep": 2.2, "drowse": 0.8, "confuse": 0.4, "tempt": 2.0}
_OTHER_TURNS_LOST = 0.3
# Shares of the best spell's worth: by theorems alone, and once it has been sized.
_HOPELESS, _BEHIND = 0.3, 0.5
_SPELLS_WHILE_OPEN = 2
# Rewards that hit the same foe again.
_REPEATING = ("echo", "twin", "conjugate")


class Prospect(NamedTuple):
    """A spell at one foe, quick or chanted, with its theorems counted in."""

    magic: Magic
    rate: float
    besides: float
    # The worth of its other rewards, as a multiplier of its damage.
    bonus: float
    # The share of needless damage that goes on to the rest of the band.
    overflow: float = 0
    met: tuple[Theorem, ...] = ()

    @property
    def promise(self) -> float:
        return self.rate * self.bonus


class SpellChoice:
    def __init__(self, survey: Survey, mp_price: float, keeping: int, repertoire: Repertoire) -> None:
        """A spell that does not finish its foe leaves `keeping` MP."""
        self._seen, self._masked, self._actor = survey, survey.masked, survey.actor
        self.mp_price, self._keeping, self._repertoire = mp_price, keeping, repertoire
        self._focus, self._half = focus_of(self._masked, self._actor), half_focus(self._masked, self._actor)
        self._strongest = cache(partial(strongest_affordable, self._masked, self._actor))
        self._price = cache(partial(price_of, self._masked, self._actor))
        self._focus_for = cache(focus_by_integer(self._masked, self._actor))
        self._slot_of = cache(self._masked.run.book.slot_of)
        self._sized: dict[tuple[int, int, int, bool], Prospect] = {}
        # Of the best attack, once they have been weighed: what a spell that takes no turn leaves time for.
        self.turn_worth = 0.0
        # By foe: of the best spell, at focus.
        self._usual_damage: dict[int, float] = {}

    def counters(self, foe: Monster) -> Iterator[Option]:
        for typed in self._repertoire.counters(self._seen, foe) if foe.id in self._seen.threats else ():
            for strength in {self._half, self._focus_for(typed)}:
                yield self.weigh(foe, typed, strength)

    def attacks(self, foe: Monster) -> Iterator[Option]:
        seen, masked = self._seen, self._masked
        if not seen.left[foe.id]:
            return
        candidates = self._promising(foe, self._repertoire.attacks(seen, foe))
        # A boss's game is seen as the partner's chant will leave it, which only another chant will find.
        must_follow = seen.chanted_at == foe.id and game_of(masked, foe)
        for chanted in (True,) if must_follow else (False, True):
            rated = [
                (self._size(foe, typed, self._focus_for(typed) + chanted), typed) for typed in candidates
            ]
            best = self._best_promise(foe, [spell for spell, _ in rated])
            self._usual_damage.setdefault(foe.id, best * self._focus)
            for spell, typed in rated:
                is_good = spell.promise > max(0.2, 0.7 * best)
                if is_good and (strength := self._strength(foe, typed, spell, chanted)):
                    yield self.weigh(foe, typed, strength)
            # Chanting changes most spells alike, so one that is far behind when quick is not sized again.
            candidates = [typed for spell, typed in rated if spell.promise >= _BEHIND * best]

    def _best_promise(self, foe: Monster, spells: list[Prospect]) -> float:
        """Among those whose damage no nature caps below the foe's HP."""
        most = partial(self._seen.sizer.most_of_spell, foe)
        ranked = sorted(spells, key=lambda spell: -spell.promise)
        return next((spell.promise for spell in ranked if most(spell.magic.integer) >= foe.hp), 0)

    def _promising(self, foe: Monster, candidates: list[int]) -> list[int]:
        """Less those whose theorems fall so far short that no resistance could make up for it."""
        masked, is_game = self._masked, game_of(self._masked, foe)
        worths = dict.fromkeys(candidates, 1.0)
        for _, need, worth in self._seen.planner.aims(foe):
            for n in filter(need.is_met_by, candidates):
                worths[n] *= worth
        landed, good = {}, set()
        for n in candidates:
            landed[n], verdict = self._seen.landing(foe, n)
            if verdict == "good":
                good.add(n)
            if is_familiar(masked, landed[n]):
                worths[n] *= as_float(masked.tuning.familiar_factor)
        # In a boss's game the mark is set by those that solve it.
        rivals = good if is_game else (n for n in candidates if landed[n] % 2)
        # A ward outweighs theorems, so those that break it are compared only with each other.
        breaking = {n for n in candidates if meets(foe.ward, landed[n])} if foe.ward else set()
        least = {True: 0.0, False: 0.0}
        for n in rivals:
            least[n in breaking] = max(least[n in breaking], _HOPELESS * worths[n])
        return [n for n in candidates if worths[n] >= least[n in breaking] or (n in good and not is_game)]

    def _size(self, foe: Monster, typed: int, strength: int, adopted: bool = False) -> Prospect:
        reach = self._focus_for(typed)
        # Only the side of half focus, and of focus, that it lies on makes a difference to the rate.
        strength = reach + 1 if strength > reach else reach if strength >= self._half else strength
        if (key := (foe.id, typed, strength, adopted)) not in self._sized:
            self._sized[key] = self._size_anew(foe, typed, strength, strength > reach, adopted)
        return self._sized[key]

    def _size_anew(self, foe: Monster, typed: int, strength: int, chanted: bool, adopted: bool) -> Prospect:
        masked, book = self._masked, self._masked.run.book
        spell = None if (slot := self._slot_of(typed)) is None else book.slots[slot]
        kept = spell.kept if spell else ""
        landed, verdict = self._seen.landing(foe, typed)
        magic = magic_of(masked, landed, kept)
        proofs, _, factor, worth = self._seen.planner.payoff(typed, foe, strength, chanted, kept, adopted)
        bonus, met = 1.0, tuple(proof.theorem for _, proof in proofs)
        if proofs:
            force = reshaped(proofs, Force("spell", magic.elements, magic.traits, strength), foe)
            splits = "heal" in magic.traits and "heal" not in force.traits
            magic = Magic(
                magic.integer,
                () if force.pierces else force.elements,
                ("damage",) if splits else force.traits,
            )
            # Only the two primes of an even spell do damage, so nothing else repeats or spreads it.
            repeating = ("goldbach",) if splits else _REPEATING
            factor *= prod(reward.worth(proof) for reward, proof in proofs if proof.row.reward in repeating)
            bonus = 1 if splits else worth / factor
        if "damage" not in magic.traits and not (verdict and game_of(masked, foe)):
            return Prospect(magic, 0, 0, 1, met=met)
        rate, besides = self._seen.sizer.of_spell(foe, magic, strength)
        overflow = 0.0
        for reward, proof in proofs:
            if share := reward.carries_over(proof):
                bonus, overflow = bonus / reward.worth(proof), as_float(share)
        return Prospect(magic, rate * factor, besides, bonus, overflow, met)

    def _strength(self, foe: Monster, typed: int, spell: Prospect, chanted: bool) -> int:
        """Enough to finish the foe, or as near as that kind of cast allows. 0 if a chant gains nothing."""
        ad_lib, reach = self._slot_of(typed) is None, self._focus_for(typed)
        least = self._half if game_of(self._masked, foe) else 1
        enough = max(least, ceil((self._seen.left[foe.id] - spell.besides) / spell.rate))
        most = self._strongest(ad_lib)
        if enough > most:
            most = self._strongest(ad_lib, self._keeping)
        if not chanted:
            onward = ceil(self._rest_of_band(foe) / spell.overflow / spell.rate) if spell.overflow else 0
            return min(enough + onward, most, reach)
        return strength if (strength := min(enough, most)) > reach else 0

    def _rest_of_band(self, foe: Monster) -> int:
        return sum(self._seen.left.values()) - self._seen.left[foe.id]

    def weigh(self, foe: Monster, typed: int, strength: int, adopted: bool = False) -> Option:
        masked, actor, seen = self._masked, self._actor, self._seen
        slot, chanted = self._slot_of(typed), strength > self._focus_for(typed)
        magic, rate, besides, bonus, overflow, met = self._size(foe, typed, strength, adopted)
        _, verdict = seen.landing(foe, typed)
        damage = min(rate * strength + besides, seen.sizer.most_of_spell(foe, magic.integer)) if rate else 0
        worth, felled = (
            -self._price(strength, slot is None) * self.mp_price * seen.harm_price,
            damage >= foe.hp - 0.5,
        )
        if rate:
            gain = self._attack_worth(foe, magic, strength, damage, chanted) + 0.6 * (bonus - 1) * min(
                damage, foe.hp
            )
            if overflow and felled:
                gain += min(self._rest_of_band(foe), overflow * (damage - foe.hp))
            worth += gain * float(hit_chance(masked, actor, foe))
        else:
            worth -= min(strength, foe.max_hp - foe.hp)
        if not chanted and would_counter(masked, actor, magic.integer, strength, foe):
            if not felled:
                worth += seen.next[foe.id] * seen.harm_price + self.opening_worth(foe, COUNTERING, damage)
            if is_swift_counter(masked, met) and (not felled or self._rest_of_band(foe)):
                worth += self.turn_worth
        if verdict and not game_of(masked, foe):
            worth += (0.2 if verdict == "good" else -0.4) * strength
            worth -= seen.usual[foe.id] * seen.harm_price * (verdict == "bad" and not felled)
        return worth / 2 if chanted and worth > 0 else worth, Cast(strength, foe.id, slot, str(typed))

    def opening_worth(self, foe: Monster, giver: str, damage: float = 0) -> float:
        """Of what a counter or a guard adds to the spells that follow it."""
        given = left_by(self._masked, giver)
        factor = prod(float(power.amount) for power in given if power.row.mechanic == "shield")
        following = _SPELLS_WHILE_OPEN * self._usual_damage.get(foe.id, 0)
        return (factor - 1) * max(0, min(following, (self._seen.left[foe.id] - damage) / factor))

    def damage_worth(self, foe: Monster, damage: float, at_once: bool = True) -> float:
        usual, left = self._seen.usual[foe.id], self._seen.left[foe.id]
        # The end of a boss's phase gives MP back, and so is worth as much as a kill.
        kill = 1.5 * usual + self._seen.next[foe.id] * at_once if left and damage >= left - 0.5 else 0
        return min(damage, left) * (1 + max(0.15, usual / foe.max_hp)) + kill * self._seen.harm_price

    def _attack_worth(self, foe: Monster, magic: Magic, strength: int, damage: float, chanted: bool) -> float:
        worth, left = self.damage_worth(foe, damage, not chanted), self._seen.left[foe.id]
        if "vampire" in magic.traits:
            worth += min(strength, self._actor.max_hp - self._actor.hp) * 0.7 * self._seen.harm_price
        if damage < left - 0.5 and (not foe.ward or meets(foe.ward, magic.integer)):
            worth += self.lasting_worth(foe, magic.traits, strength, left - damage)
        return worth

    def lasting_worth(self, foe: Monster, traits: Sequence[Trait], strength: int, hp_left: float) -> float:
        masked, seen = self._masked, self._seen
        worth = 0.3 * hp_left if foe.ward else 0.0
        for power, chance in affliction_chances(masked, self._actor, foe, traits, strength):
            if is_barred(masked, foe, power.id):
                continue
            if power.row.mechanic == "waste":
                worth += float(chance) * min(hp_left, foe.max_hp * 0.3)
            elif not stopping_turn(masked, foe):
                turns = min(_TURNS_LOST.get(power.row.mechanic, _OTHER_TURNS_LOST), 1 + hp_left / foe.max_hp)
                worth += (
                    self._seen.harm_price
                    * float(chance)
                    * (seen.next[foe.id] * min(1, turns) + seen.usual[foe.id] * max(0, turns - 1))
                )
        return worth
