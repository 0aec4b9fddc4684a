"""Weighs battle actions for the skilled bot. Worth is counted in HP."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from math import ceil

from integer_spell.arithmetic.conditions import meets
from integer_spell.bots.arsenal import attacks_of
from integer_spell.bots.sizing import Sizer, Yield, odd_answers
from integer_spell.bots.upkeep import harmless_heal
from integer_spell.rules.battle.appraisal import blows_to_fall, mean_struggle
from integer_spell.rules.battle.knowledge import cast_of
from integer_spell.rules.battle.orders import flee_cost
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.engine.aftereffects import affliction_chances
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.holding import is_barred
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.price import price_of, strongest_affordable
from integer_spell.rules.engine.questions import hit_chance, stopping_turn
from integer_spell.rules.engine.targets import kept_to_itself
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Cast, Flee, Guard, Struggle, UseItem
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.units import MASTER, Monster, Unit
from integer_spell.rules.vocabulary import Trait

Option = tuple[float, Action]
# The foe's turns that an affliction is reckoned to cost it, by its mechanic.
_TURNS_LOST = {"stun": 1.0, "sleep": 2.2, "drowse": 0.8, "confuse": 0.4, "tempt": 2.0}
_OTHER_TURNS_LOST = 0.3


class Tactician:
    """Weighs the options of one turn."""

    def __init__(self, game: Game) -> None:
        self.game, self.actor = game, game.actor
        self.foes = [monster for monster in game.battle.monsters if not monster.down]
        sturdy = game.run.party.master.snapshot()
        sturdy.hp = 1000
        self.threat = {foe.id: 1000 / blows_to_fall(game, foe, sturdy) for foe in self.foes}
        self.incoming = sum(self.threat[foe.id] for foe in self.foes if not _is_out_for_long(game, foe))
        self.sizer = Sizer(game)
        self.hit_chance = {foe.id: float(hit_chance(game, self.actor, foe)) for foe in self.foes}
        self.stopped = {foe.id for foe in self.foes if stopping_turn(game, foe)}
        self._strongest = cache(partial(strongest_affordable, game, self.actor))
        self._price = cache(partial(price_of, game, self.actor))
        allies = game.standing("party")
        self.short_of_mp = sum(ally.mp for ally in allies) < sum(foe.hp for foe in self.foes) * 0.7
        self.desperate = sum(ally.hp for ally in allies) < 3 * self.incoming or len(allies) < len(
            game.run.party.heroes
        )
        self.mp_price = 1.0 if self.short_of_mp else 0.8
        self.item_price = 0.3 if self.desperate or any(foe.boss for foe in self.foes) else 1.2

    @cached_property
    def options(self) -> list[Option]:
        """The best first. Some may be refused: the caller checks."""
        return sorted(self._options(), key=lambda option: -option[0])

    def _options(self) -> Iterator[Option]:
        # Guarding only puts the blow off, so it is what is left when nothing else is worth doing.
        yield (0, Guard())
        yield from self._support()
        if kept_to_itself(self.game, self.actor):
            return
        for target in struggle_targets(self.game, self.actor):
            if isinstance(target, Monster):
                yield (self._struggle_worth(target), Struggle(target.id))
        for foe in self.foes:
            yield from self._spells_at(foe)
            yield from self._items_at(foe)

    def worth(self, action: Action) -> float:
        """Of an action that the apprentice proposes."""
        target = self.game.unit(getattr(action, "target", None))
        if isinstance(action, Cast) and isinstance(target, Monster):
            casting = casting_of(self.game, self.actor, action)
            magic, cost = self.game.law.magic(casting.integer), casting.cost
            if "damage" not in magic.traits:
                return -2.0 * cost
            spell = self.sizer.of_spell(target, magic)
            return self._attack_worth(target, magic, action.strength, spell) - cost * self.mp_price
        alike = (w for w, o in self.options if type(o) is type(action) and self._aim(o) == self._aim(action))
        return max(alike, default=-self.incoming)

    @staticmethod
    def _aim(action: Action) -> tuple[object, object]:
        return getattr(action, "target", None), getattr(action, "item", None)

    def _damage_worth(self, foe: Monster, damage: float) -> float:
        kill = 2.5 * self.threat[foe.id] if damage >= foe.hp - 0.5 else 0
        return min(damage, foe.hp) * (1 + self.threat[foe.id] / foe.max_hp) + kill

    def _struggle_worth(self, foe: Monster) -> float:
        # A roll may fall short, so only a wide margin counts as a kill.
        damage = 0.9 * self.sizer.of_struggle(foe)
        return self._damage_worth(foe, damage) * self.hit_chance[foe.id]

    def _attack_worth(self, foe: Monster, magic: Magic, strength: int, spell: Yield) -> float:
        rate, besides = spell
        damage = rate * strength + besides
        worth = self._damage_worth(foe, damage)
        if "vampire" in magic.traits:
            worth += min(rate * strength, self.actor.max_hp - self.actor.hp) * 0.7
        if damage < foe.hp - 0.5 and (not foe.ward or meets(foe.ward, magic.integer)):
            worth += self._lasting_worth(foe, magic.traits, strength, foe.hp - damage)
            # What is left standing can be chained on to, by a struggle if by nothing else.
            worth += 0 if besides else min(0.3 * damage, foe.hp - damage)
        return worth * self.hit_chance[foe.id]

    def _lasting_worth(self, foe: Monster, traits: Sequence[Trait], strength: int, hp_left: float) -> float:
        worth = 0.3 * hp_left if foe.ward else 0.0
        for power, chance in affliction_chances(self.game, self.actor, foe, traits, strength):
            if is_barred(self.game, foe, power.id):
                continue
            if power.row.mechanic == "waste":
                worth += float(chance) * min(hp_left, foe.max_hp * 0.3)
            elif foe.id not in self.stopped:
                turns = _TURNS_LOST.get(power.row.mechanic, _OTHER_TURNS_LOST)
                worth += float(chance) * self.threat[foe.id] * min(turns, 1 + hp_left / foe.max_hp)
        return worth

    def _spells_at(self, foe: Monster) -> Iterator[Option]:
        law, book = self.game.law, self.game.run.book
        answers = (
            [law.magic(sign * odd) for odd in odd_answers(foe.ward) for sign in (1, -1)] if foe.ward else []
        )
        magics = [*answers, *(m for m in attacks_of(law) if not foe.ward or meets(foe.ward, m.integer))]
        rated = [(self.sizer.of_spell(foe, magic), magic) for magic in magics]
        rated.sort(key=lambda pair: -pair[0].rate)
        for spell, magic in rated:
            rate, besides = spell
            if rate <= max(0.2, rated[0][0].rate * 0.7):
                break
            ad_lib = book.slot_of(magic.integer) is None
            most = self._strongest(ad_lib)
            to_fell = max(1, ceil((foe.hp - besides) / rate))
            if to_fell > most and self.short_of_mp and self.actor.id == MASTER:
                # A spell that will not finish the fight must leave the means to flee from it.
                most = self._strongest(ad_lib, keeping=flee_cost(self.game))
            for strength in {min(most, to_fell), min(most, ceil(to_fell * 0.6))} - {0}:
                price = self._price(strength, ad_lib)
                worth = self._attack_worth(foe, magic, strength, spell) - price * self.mp_price
                yield (worth, Cast(strength, foe.id, book.slot_of(magic.integer), str(magic.integer)))

    def _items_at(self, foe: Monster) -> Iterator[Option]:
        for row in map(self.game.content.items.__getitem__, self.game.run.party.items):
            if "heal" in row.traits or row.mp or foe.ward:
                continue
            damage = self.sizer.of_item(foe, row) + 2 * row.dot
            worth = self._damage_worth(foe, damage)
            if damage < foe.hp:
                worth += self._lasting_worth(foe, row.traits, row.power, foe.hp - damage)
            yield (worth - min(row.power, self.actor.max_mp / 3) * self.item_price, UseItem(row.id, foe.id))

    def _support(self) -> Iterator[Option]:
        game, actor = self.game, self.actor
        items = [game.content.items[name] for name in game.run.party.items]
        for hero in game.run.party.heroes:
            if hero.hp > 1.8 * self.incoming or hero.hp * 2 > hero.max_hp:
                continue
            wanted = min(hero.max_hp, ceil(2.5 * self.incoming)) - hero.hp
            cast = cast_of(game, actor, harmless_heal(game), wanted, hero)
            yield (self._heal_worth(hero, cast.strength) - cast.strength * self.mp_price, cast)
            for row in items:
                if "heal" in row.traits:
                    yield (self._heal_worth(hero, row.power) - row.power * 0.3, UseItem(row.id, hero.id))
        for row in items:
            if row.mp and self.short_of_mp:
                gain = min(row.mp, actor.max_mp - actor.mp)
                yield (gain - row.mp * self.item_price / 2, UseItem(row.id, actor.id))
        if self._is_losing() and not any(hero.down for hero in game.run.party.heroes):
            yield (2 * self.incoming, Flee())

    def _is_losing(self) -> bool:
        """Whether, with MP nearly gone, the foes would win an exchange of blows."""
        allies = self.game.standing("party")
        mp = sum(ally.mp for ally in allies)
        if mp > 3 * flee_cost(self.game) and not self.desperate:
            return False
        blows = sum(float(mean_struggle(ally.ability, self.foes[0].ability)) for ally in allies)
        rounds = (sum(foe.hp for foe in self.foes) - 1.5 * mp) / blows
        return rounds * self.incoming / 2 > sum(ally.hp for ally in allies)

    def _heal_worth(self, hero: Unit, amount: int) -> float:
        gain = min(amount, hero.max_hp - hero.hp)
        out_of_danger = hero.hp <= self.incoming < hero.hp + gain
        return gain * (1.0 if hero.hp + gain > 0 else 0.5) + (1.5 * self.incoming if out_of_danger else 0)


def _is_out_for_long(game: Game, foe: Unit) -> bool:
    """A stun is over before the next choice, and sleep is not."""
    return any(row.mechanic == "sleep" for row, _ in statuses_of(game.content, foe))
