"""Weighs battle actions for the skilled bot. Worth is counted in HP."""

from collections.abc import Iterator
from math import ceil

from integer_spell.arithmetic.conditions import meets
from integer_spell.bots.arsenal import attacks_of
from integer_spell.bots.sizing import element_factors, odd_answers, product
from integer_spell.bots.upkeep import harmless_heal
from integer_spell.rules.battle.appraisal import blows_to_fall, mean_struggle
from integer_spell.rules.battle.chains import matching_chain
from integer_spell.rules.battle.orders import flee_cost
from integer_spell.rules.battle.ranks import distance
from integer_spell.rules.battle.state import Link
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.commands import Action, Cast, Flee, Guard, Struggle, UseItem
from integer_spell.rules.game import Game
from integer_spell.rules.magic.magic import AFFLICTIONS, Magic, cost_of, strongest_affordable
from integer_spell.rules.magic.will import will_of
from integer_spell.rules.party.knowledge import cast_of
from integer_spell.rules.tables import ActionTag
from integer_spell.rules.units import MASTER, Monster, Unit

Option = tuple[float, Action]
# The foe's turns that each affliction is reckoned to cost it.
_TURNS_LOST = {"stun": 1.0, "sleep": 2.2, "drowsiness": 0.8, "confusion": 0.4, "temptation": 2.0}


class Tactician:
    """Sizes up one turn."""

    def __init__(self, game: Game) -> None:
        self.game, self.actor = game, game.actor
        self.foes = [monster for monster in game.battle.monsters if not monster.down]
        sturdy = game.run.party.master.snapshot()
        sturdy.hp = 1000
        self.threat = {foe.id: 1000 / blows_to_fall(game, foe, sturdy) for foe in self.foes}
        self.incoming = sum(self.threat[foe.id] for foe in self.foes if "asleep" not in foe.statuses)
        self.factors = {foe.id: element_factors(game, foe) for foe in self.foes}
        allies = game.standing("party")
        self.short_of_mp = sum(ally.mp for ally in allies) < sum(foe.hp for foe in self.foes) * 0.7
        self.desperate = sum(ally.hp for ally in allies) < 3 * self.incoming or len(allies) < len(
            game.run.party.heroes
        )
        # A table may set will to 0, and strengths are divided by it.
        self.will = {foe.id: float(will_of(game, foe)) or 1e-9 for foe in self.foes}
        self.mp_price = 1.0 if self.short_of_mp else 0.8
        self.item_price = 0.3 if self.desperate or any(foe.boss for foe in self.foes) else 1.2

    def options(self) -> Iterator[Option]:
        """Some may be refused: the caller checks."""
        # Guarding only puts the blow off, so it is what is left when nothing else is worth doing.
        yield (0, Guard())
        yield from self._support()
        if "terrified" in self.actor.statuses:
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
            spell = self.game.run.book.slots[action.slot] if action.slot is not None else None
            magic = self.game.law.magic(spell.integer if spell else int(action.entry))
            cost = cost_of(action.strength, ad_lib=spell is None)
            if "damage" not in magic.traits:
                return -2.0 * cost
            return self._attack_worth(target, magic, action.strength) - cost * self.mp_price
        alike = (
            w for w, o in self.options() if type(o) is type(action) and self._aim(o) == self._aim(action)
        )
        return max(alike, default=-self.incoming)

    @staticmethod
    def _aim(action: Action) -> tuple[object, object]:
        return getattr(action, "target", None), getattr(action, "item", None)

    def _damage_worth(self, foe: Monster, damage: float) -> float:
        kill = 2.5 * self.threat[foe.id] if damage >= foe.hp - 0.5 else 0
        return min(damage, foe.hp) * (1 + self.threat[foe.id] / foe.max_hp) + kill

    def _chain_share(self, foe: Monster, tags: tuple[ActionTag, ...]) -> tuple[float, int]:
        """The size of the damaging chain that such an action would finish, and of its first action."""
        first = self.game.battle.link
        row = matching_chain(self.game, first, Link(foe.id, self.game.battle.round, tags, 0, None))
        if first and row and row.effect in ("damage", "pierce", "imbue", "dot"):
            return float(row.size), first.size
        return 0.0, 0

    def _struggle_worth(self, foe: Monster) -> float:
        damage = float(mean_struggle(self.actor.current_ability, foe.current_ability))
        damage *= 0.5 if distance(self.actor, foe) > self.actor.reach else 1
        share, earlier = self._chain_share(foe, ("struggle",))
        damage += share * (damage + earlier)
        # A roll may fall short, so only a wide margin counts as a kill.
        damage *= 0.9 * (float(self.game.tuning.ward_damage) if foe.ward else 1)
        return self._damage_worth(foe, damage) * (0.5 if "blind" in self.actor.statuses else 1)

    def _reach_of(self, foe: Monster, magic: Magic) -> tuple[float, float]:
        """Damage for each point of strength, and damage besides from a chain's first action."""
        size = product(self.factors[foe.id], magic)
        if foe.ward and not meets(foe.ward, magic.integer):
            return size * float(self.game.tuning.ward_damage), 0
        share, earlier = 0.0, 0
        if (link := self.game.battle.link) and link.target == foe.id:
            share, earlier = self._chain_share(foe, ("spell", *magic.elements, *magic.traits))
        return size * ((float(self.game.tuning.ward_break) if foe.ward else 1) + share), share * earlier

    def _attack_worth(self, foe: Monster, magic: Magic, strength: int) -> float:
        rate, besides = self._reach_of(foe, magic)
        damage = rate * strength + besides
        worth = self._damage_worth(foe, damage)
        if "vampire" in magic.traits:
            worth += min(rate * strength, self.actor.max_hp - self.actor.hp) * 0.7
        if damage < foe.hp - 0.5 and (not foe.ward or meets(foe.ward, magic.integer)):
            worth += self._lasting_worth(foe, magic, strength, foe.hp - damage)
            # What is left standing can be chained on to, by a struggle if by nothing else.
            worth += 0 if besides else min(0.3 * damage, foe.hp - damage)
        return worth * (0.5 if "blind" in self.actor.statuses else 1)

    def _lasting_worth(self, foe: Monster, magic: Magic, strength: int, hp_left: float) -> float:
        afflictions = [trait for trait in magic.traits if trait in AFFLICTIONS]
        worth = 0.3 * hp_left if foe.ward else 0.0
        for trait in afflictions:
            chance = strength / (self.will[foe.id] * len(afflictions))
            if trait == "poison":
                worth += min(1, chance / self.game.tuning.poison_will) * min(hp_left, foe.max_hp * 0.3)
            elif not (foe.stun_proof or "asleep" in foe.statuses):
                worth += (
                    min(1, chance) * self.threat[foe.id] * min(_TURNS_LOST[trait], 1 + hp_left / foe.max_hp)
                )
        return worth

    def _spells_at(self, foe: Monster) -> Iterator[Option]:
        law, book = self.game.law, self.game.run.book
        answers = (
            [law.magic(sign * odd) for odd in odd_answers(foe.ward) for sign in (1, -1)] if foe.ward else []
        )
        magics = [*answers, *(m for m in attacks_of(law) if not foe.ward or meets(foe.ward, m.integer))]
        rated = sorted(((*self._reach_of(foe, magic), magic) for magic in magics), key=lambda r: -r[0])
        for rate, besides, magic in rated:
            if rate <= max(0.2, rated[0][0] * 0.7):
                break
            ad_lib = book.slot_of(magic.integer) is None
            most = strongest_affordable(self.actor.mp, ad_lib)
            to_fell = max(1, ceil((foe.hp - besides) / rate))
            if to_fell > most and self.short_of_mp and self.actor.id == MASTER:
                # A spell that will not finish the fight must leave the means to flee from it.
                most = strongest_affordable(max(0, self.actor.mp - flee_cost(self.game)), ad_lib)
            for strength in {min(most, to_fell), min(most, ceil(to_fell * 0.6))} - {0}:
                worth = self._attack_worth(foe, magic, strength) - cost_of(strength, ad_lib) * self.mp_price
                yield (worth, Cast(strength, foe.id, book.slot_of(magic.integer), str(magic.integer)))

    def _items_at(self, foe: Monster) -> Iterator[Option]:
        for row in map(self.game.content.items.__getitem__, self.game.run.party.items):
            if "heal" in row.traits or row.mp or foe.ward:
                continue
            magic = Magic(0, row.elements, row.traits)
            damage = row.power * product(self.factors[foe.id], magic) * ("damage" in row.traits) + 2 * row.dot
            worth = self._damage_worth(foe, damage)
            if damage < foe.hp:
                worth += self._lasting_worth(foe, magic, row.power, foe.hp - damage)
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
