"""Weighs battle actions for the skilled bot. Worth is counted in HP for the turn."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

from integer_spell.bots.repertoire import Repertoire
from integer_spell.bots.sizing import most_of_struggle
from integer_spell.bots.spell_choice import Option, SpellChoice
from integer_spell.bots.survey import Survey
from integer_spell.bots.upkeep import harmless_heal
from integer_spell.rules.battle.appraisal import mean_struggle
from integer_spell.rules.battle.orders import flee_cost, objection
from integer_spell.rules.battle.targets import is_in_reach
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.focus import breath_of, focus_of, half_focus, is_chant
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.knowledge import cast_of
from integer_spell.rules.engine.natures import interceptor
from integer_spell.rules.engine.questions import hindering_aim, hit_chance
from integer_spell.rules.engine.targets import kept_to_itself
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Cast, Flee, Guard, Struggle, UseItem
from integer_spell.rules.state.units import MASTER, Monster, Unit
from integer_spell.rules.tables.powers import GUARDING
from integer_spell.rules.theorems.conditions import GUARD
from integer_spell.rules.theorems.proving import proofs_on

_LONG_FIGHT = 25
_IDLE_MP = 0.2


class Tactician:
    """Weighs the options of one turn."""

    def __init__(self, game: Game, repertoire: Repertoire) -> None:
        self.game, self.actor = game, game.actor
        seen = self.seen = Survey(game)
        self.foes, self.incoming = seen.foes, seen.incoming
        allies = game.standing("party")
        self.short_of_mp = sum(ally.mp for ally in allies) < sum(seen.left.values()) * 0.7 / seen.harm_price
        self.desperate = sum(ally.hp for ally in allies) < 3 * self.incoming or len(allies) < len(
            game.run.party.heroes
        )
        self.mp_price = 1.0 if self.short_of_mp else 0.8
        self.item_price = 0.3 if self.desperate or any(foe.boss for foe in self.foes) else 1.2
        # A spell that will not finish the fight must leave the means to flee from it.
        may_flee = self.short_of_mp and self.actor.id == MASTER and self.actor.mp >= flee_cost(game)
        keeping = flee_cost(game) if may_flee else 0
        self.spells = SpellChoice(seen, self.mp_price, keeping, repertoire)

    @cached_property
    def options(self) -> list[Option]:
        """The best first. Some may be refused: the caller checks."""
        options, foes = list(self._options()), {foe.id for foe in self.foes}
        attacks = [worth for worth, each in options if isinstance(each, Cast) and each.target in foes]
        # MP is priced by what a good spell does with it. With no good spell to be had, a poor one must do.
        if attacks and max(attacks) <= 0:
            self.spells.mp_price *= _IDLE_MP
            options = list(self._options())
        options += self._struggles(max(worth for worth, _ in options))
        return sorted(options, key=lambda option: -option[0])

    def _options(self) -> Iterator[Option]:
        # Spells are weighed first, since an opening is worth a share of the best of them.
        attacks = [
            each for foe in self._targets for each in (*self.spells.attacks(foe), *self._items_at(foe))
        ]
        self.spells.turn_worth = max([0.0, *(worth for worth, _ in attacks)])
        attacks += [each for foe in self._targets for each in self.spells.counters(foe)]
        yield self._guard_worth() * self.seen.harm_price + self._parry_worth(), Guard()
        for worth, action in self._support():
            yield worth * self.seen.harm_price, action
        yield from attacks

    @cached_property
    def _targets(self) -> list[Monster]:
        is_tempted = any(row.mechanic == "tempt" for row in hindering_aim(self.game, self.actor))
        if is_tempted or kept_to_itself(self.game, self.actor):
            return []
        return [foe for foe in self.foes if not interceptor(self.seen.masked, self.actor, foe)]

    def _struggles(self, best: float) -> Iterator[Option]:
        """Each needs a whole preview, so none is tried that could not come near the best option."""
        for foe in self._targets:
            most = most_of_struggle(self.game, self.seen.actor, foe)
            if is_in_reach(self.actor, foe) and 2 * self.spells.damage_worth(foe, most) > best:
                yield (self._struggle_worth(foe), Struggle(foe.id))

    def worth(self, action: Action) -> float:
        """Of an action that the apprentice proposes."""
        target = self.seen.masked.unit(getattr(action, "target", None))
        if isinstance(action, Cast) and isinstance(target, Monster) and target.id in self.seen.left:
            return self.spells.weigh(
                target, casting_of(self.game, self.actor, action).integer, action.strength, adopted=True
            )[0]
        if isinstance(action, Struggle) and isinstance(target, Monster) and target in self._targets:
            return self._struggle_worth(target)
        alike = (w for w, o in self.options if type(o) is type(action) and self._aim(o) == self._aim(action))
        return max(alike, default=-self.incoming)

    @staticmethod
    def _aim(action: Action) -> tuple[object, object]:
        return getattr(action, "target", None), getattr(action, "item", None)

    def _guard_worth(self) -> float:
        """A turn spent guarding makes the fight longer, so only a heavy or a fatal blow is worth it."""
        # MP that it brings is worth a spell on every other turn.
        breath = breath_of(self.game, self.actor) * (self.actor.mp < half_focus(self.game, self.actor))
        # In a fight that drags on, guarding for its own sake only keeps it from ending.
        if is_guarding(self.game, self.actor) or self.game.battle.round > _LONG_FIGHT:
            return breath / 2
        harm, tuning = self.seen.harm_to(self.actor), self.game.tuning
        saved = harm * float(tuning.guard_least + tuning.guard_most) / 2
        spared = harm - saved < self.actor.hp <= harm
        rewards = sum(reward.worth(proof) - 1 for reward, proof in proofs_on(self.game, self.actor, GUARD))
        gain = saved + rewards * focus_of(self.game, self.actor) / 2 - self.incoming / 4
        return max(0, gain) + breath / 2 + 2 * self.incoming * spared

    def _parry_worth(self) -> float:
        if is_guarding(self.game, self.actor):
            return 0
        aimed = (each for each in self.seen.threats.values() if each.intent.target == self.actor.id)
        strikers = (each.monster for each in aimed if each.harm and each.intent.kind == "blow")
        return max((self.spells.opening_worth(foe, GUARDING) for foe in strikers), default=0)

    def _struggle_worth(self, foe: Monster) -> float:
        # A roll may fall short, so only a wide margin counts as a kill.
        damage = 0.9 * self.seen.sizer.of_struggle(foe)
        return self.spells.damage_worth(foe, damage) * float(hit_chance(self.game, self.actor, foe))

    def _items_at(self, foe: Monster) -> Iterator[Option]:
        for row in map(self.game.content.items.__getitem__, self.game.run.party.items):
            if "heal" in row.traits or row.mp or foe.ward:
                continue
            damage = self.seen.sizer.of_item(foe, row) + 2 * row.dot
            worth = self.spells.damage_worth(foe, damage)
            if damage < foe.hp:
                worth += self.spells.lasting_worth(foe, row.traits, row.power, foe.hp - damage)
            yield (worth - min(row.power, self.actor.max_mp / 3) * self.item_price, UseItem(row.id, foe.id))

    def _support(self) -> Iterator[Option]:
        game, actor = self.game, self.actor
        items = [game.content.items[name] for name in game.run.party.items]
        for hero in game.run.party.heroes:
            if hero.hp > self.seen.harm_to(hero) + self.incoming or hero.hp * 2 > hero.max_hp:
                continue
            wanted = min(hero.max_hp, ceil(2.5 * self.incoming)) - hero.hp
            for strength in {min(wanted, focus_of(game, actor)), wanted}:
                cast = cast_of(game, actor, harmless_heal(game), strength, hero)
                chanted = is_chant(game, actor, cast.strength)
                worth = self._heal_worth(hero, cast.strength, not chanted) - cast.strength * self.mp_price
                yield (worth / (1 + chanted), cast)
            for row in items:
                if "heal" in row.traits:
                    yield (self._heal_worth(hero, row.power) - row.power * 0.3, UseItem(row.id, hero.id))
        for row in items:
            if row.mp and self.short_of_mp:
                gain = min(row.mp, actor.max_mp - actor.mp)
                yield (gain - row.mp * self.item_price / 2, UseItem(row.id, actor.id))
        if self.is_losing() and self._flight_helps():
            yield (2 * self.incoming, Flee())

    def _flight_helps(self) -> bool:
        heroes = self.game.run.party.heroes
        if objection(self.game, self.actor, Flee()) or any(hero.down or hero.chant for hero in heroes):
            return False
        # A boss heals and still bars the stairs, so flight gains only what a rest would restore.
        is_spent = any(2 * hero.hp < hero.max_hp for hero in heroes)
        return is_spent or not (self.game.tuning.fled_foes_recover and any(foe.boss for foe in self.foes))

    def is_losing(self) -> bool:
        """Whether, with MP nearly gone, the foes would win an exchange of blows."""
        allies = self.game.standing("party")
        mp = sum(ally.mp for ally in allies)
        if mp > 3 * flee_cost(self.game) and not self.desperate:
            return False
        blows = sum(float(mean_struggle(ally.ability, self.foes[0].ability)) for ally in allies)
        rounds = (sum(self.seen.left.values()) - 1.5 * mp * self.seen.harm_price) / blows
        return rounds * self.incoming / 2 > sum(ally.hp for ally in allies)

    def _heal_worth(self, hero: Unit, amount: int, in_time: bool = True) -> float:
        gain = min(amount, hero.max_hp - hero.hp)
        out_of_danger = (in_time or hero.down) and hero.hp <= self.seen.harm_to(hero) < hero.hp + gain
        return gain * (1.0 if hero.hp + gain > 0 else 0.5) + (2 * self.incoming if out_of_danger else 0)
