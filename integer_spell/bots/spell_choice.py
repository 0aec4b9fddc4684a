"""The spells that the skilled bot weighs against one foe, and what each is worth, in HP for the turn."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil

from integer_spell.arithmetic.conditions import meets
from integer_spell.bots.arsenal import attacks_of
from integer_spell.bots.sizing import Yield, odd_answers
from integer_spell.bots.survey import Survey
from integer_spell.rules.battle.threats import counter_answers
from integer_spell.rules.engine.aftereffects import affliction_chances
from integer_spell.rules.engine.counters import would_counter
from integer_spell.rules.engine.focus import focus_of, half_focus
from integer_spell.rules.engine.holding import is_barred
from integer_spell.rules.engine.natures import (
    favoured_integers,
    game_of,
    landing_integer,
    typed_to_land,
    verdict_on,
)
from integer_spell.rules.engine.price import price_of, strongest_affordable
from integer_spell.rules.engine.questions import hit_chance, stopping_turn
from integer_spell.rules.state.commands import Action, Cast
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Trait

Option = tuple[float, Action]

# The foe's turns that an affliction is reckoned to cost it, by its mechanic.
_TURNS_LOST = {"stun": 1.0, "sleep": 2.2, "drowse": 0.8, "confuse": 0.4, "tempt": 2.0}
_OTHER_TURNS_LOST = 0.3
# Tried when a nature spoils the integers that it has by heart.
_SPARE_INTEGERS = (5, 25, 35, 49, 55, 95, 125, 145, 265, 485, 625, 905)


class SpellChoice:
    def __init__(self, survey: Survey, mp_price: float, keeping: int) -> None:
        """A spell that does not finish its foe leaves `keeping` MP."""
        self._seen, self._masked, self._actor = survey, survey.masked, survey.actor
        self._mp_price, self._keeping = mp_price, keeping
        self._focus = focus_of(self._masked, self._actor)
        self._strongest = cache(partial(strongest_affordable, self._masked, self._actor))
        self._price = cache(partial(price_of, self._masked, self._actor))

    def options(self, foe: Monster) -> Iterator[Option]:
        seen, masked = self._seen, self._masked
        answers = list(counter_answers(masked, foe))[:2] if foe.id in seen.threats else []
        for typed in answers:
            for strength in {half_focus(masked, self._actor), self._focus}:
                yield self.weigh(foe, typed, strength)
        if not seen.left[foe.id]:
            return
        candidates = self._candidates(foe)
        # A boss's game is seen as the partner's chant will leave it, which only another chant will find.
        must_follow = seen.chanted_at == foe.id and game_of(masked, foe)
        for reference in (self._focus + 1,) if must_follow else (self._focus, self._focus + 1):
            rated = [
                (seen.sizer.of_spell(foe, magic, reference), typed) for typed, magic in candidates.items()
            ]
            best = max((spell.rate for spell, _ in rated), default=0)
            for spell, typed in rated:
                if spell.rate > max(0.2, 0.7 * best) and (
                    strength := self._strength(foe, typed, spell, reference)
                ):
                    yield self.weigh(foe, typed, strength)

    def _strength(self, foe: Monster, typed: int, spell: Yield, reference: int) -> int:
        """Enough to finish the foe, or as near as that kind of cast allows. 0 if a chant gains nothing."""
        ad_lib = self._masked.run.book.slot_of(typed) is None
        least = half_focus(self._masked, self._actor) if game_of(self._masked, foe) else 1
        enough = max(least, ceil((self._seen.left[foe.id] - spell.besides) / spell.rate))
        most = self._strongest(ad_lib)
        if enough > most:
            most = self._strongest(ad_lib, self._keeping)
        if reference == self._focus:
            return min(enough, most, self._focus)
        return strength if (strength := min(enough, most)) > self._focus else 0

    def _candidates(self, foe: Monster) -> dict[int, Magic]:
        """What to cast, and the magic that it lands as."""
        masked, law = self._masked, self._masked.law
        wanted = [magic.integer for magic in attacks_of(law)]
        if foe.ward:
            wanted = [n for n in wanted if meets(foe.ward, n)]
            wanted += [sign * odd for odd in odd_answers(foe.ward) for sign in (1, -1)]
        boss_game = game_of(masked, foe)
        # The clock's next mark is rolled when the partner's chant lands, and cannot be seen yet.
        is_blind = boss_game and boss_game.power.row.mechanic == "clock" and self._seen.chanted_at == foe.id
        if not is_blind:
            wanted += [sign * n for n in favoured_integers(masked, foe) for sign in (1, -1)]
        # Bare attacks, for when afflictions are of no use.
        wanted += [] if foe.ward else [9, -9]
        if any(verdict_on(masked, foe, n) == "bad" for n in wanted):
            last = [held.rolled[0] // 2 * 2 for held in foe.powers if len(held.rolled) == 1]
            wanted += [*_SPARE_INTEGERS, *(near for n in last for near in (n + 3, abs(n - 1)))]
        typed = ((typed_to_land(masked, self._actor, n, foe), n) for n in dict.fromkeys(wanted))
        return {cast: law.magic(n) for cast, n in typed if cast is not None}

    def weigh(self, foe: Monster, typed: int, strength: int) -> Option:
        masked, actor, seen = self._masked, self._actor, self._seen
        slot = masked.run.book.slot_of(typed)
        magic = masked.law.magic(landing_integer(masked, actor, typed, foe))
        chanted, verdict = strength > self._focus, verdict_on(masked, foe, magic.integer)
        worth = -self._price(strength, slot is None) * self._mp_price
        felled = False
        if "damage" in magic.traits or (verdict and game_of(masked, foe)):
            quick = min(strength, self._focus) if strength < half_focus(masked, actor) else self._focus
            rate, besides = seen.sizer.of_spell(foe, magic, self._focus + 1 if chanted else quick)
            damage = rate * strength + besides
            felled = damage >= foe.hp - 0.5
            worth += self._attack_worth(foe, magic, strength, damage, chanted) * float(
                hit_chance(masked, actor, foe)
            )
        else:
            worth -= min(strength, foe.max_hp - foe.hp)
        if not felled and not chanted and would_counter(masked, actor, magic.integer, strength, foe):
            worth += seen.next[foe.id]
        if verdict and not game_of(masked, foe):
            worth += (0.2 if verdict == "good" else -0.4) * strength - seen.usual[foe.id] * (
                verdict == "bad" and not felled
            )
        return worth / 2 if chanted and worth > 0 else worth, Cast(strength, foe.id, slot, str(typed))

    def damage_worth(self, foe: Monster, damage: float, at_once: bool = True) -> float:
        usual, left = self._seen.usual[foe.id], self._seen.left[foe.id]
        # The end of a boss's phase gives MP back, and so is worth as much as a kill.
        kill = 1.5 * usual + self._seen.next[foe.id] * at_once if left and damage >= left - 0.5 else 0
        return min(damage, left) * (1 + max(0.15, usual / foe.max_hp)) + kill

    def _attack_worth(self, foe: Monster, magic: Magic, strength: int, damage: float, chanted: bool) -> float:
        worth, left = self.damage_worth(foe, damage, not chanted), self._seen.left[foe.id]
        if "vampire" in magic.traits:
            worth += min(damage, self._actor.max_hp - self._actor.hp) * 0.7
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
                worth += float(chance) * (
                    seen.next[foe.id] * min(1, turns) + seen.usual[foe.id] * max(0, turns - 1)
                )
        return worth
