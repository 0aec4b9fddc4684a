"""Natures that concern the integer that the pair cast."""

import operator
from collections.abc import Callable, Iterable

from integer_spell.arithmetic.conditions import Requirement, answers, meets, reversed_digits
from integer_spell.arithmetic.entry import HIGHEST
from integer_spell.rules.engine.counters import announced_integer, plain_counters
from integer_spell.rules.engine.deeds import ChangeMp, Give, Intend, Split
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active, Deeds, Stage, Verdict, at
from integer_spell.rules.engine.questions import stopping_turn
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.mechanics.nature import Nature, integer_of_hit, lash, remember, share_of, wake
from integer_spell.rules.state.units import Intent, Monster, Unit

# A monster splits only while fewer than this stand.
_MOST_SPLIT = 5


class Conditional(Nature):
    """The base of those that wake to a spell on the bearer whose integer meets `condition`."""

    is_puzzle = True

    def worth(self, active: Active) -> Verdict:
        return "bad"

    def answer(self, active: Active, caster: Unit, strength: int) -> Deeds:
        return ()

    def verdict(self, active: Active, integer: int) -> Verdict | None:
        return self.worth(active) if meets(active.power.row.condition, integer) else None

    def integers_to_try(self, active: Active) -> Iterable[int]:
        fitting = answers(active.power.row.condition, 1000) if self.worth(active) == "good" else ()
        return (n for n in fitting if n % 2 and n > 1)

    def after_spell(self, active: Active, hit: Hit) -> Deeds:
        if hit.source and hit.integer is not None and self.verdict(active, hit.integer):
            yield wake(active)
            yield from self.answer(active, hit.source, hit.base.base)


class SoftSpot(Conditional):
    """Such a spell does `amount` times the damage."""

    needs = ("condition", "amount")

    def worth(self, active: Active) -> Verdict:
        return "good" if active.power.amount > 1 else "bad"

    @at(Stage.MULTIPLY)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        woken = (n := integer_of_hit(hit)) is not None and self.verdict(active, n)
        return damage.times(active.power.id, active.power.amount) if woken else damage


class Approach(Conditional):
    """Any hit but such a spell takes at most the share `amount` of the HP that the bearer has left."""

    needs = ("condition", "amount")

    def worth(self, active: Active) -> Verdict:
        return "good"

    def requirement(self, active: Active) -> Requirement:
        return active.power.row.condition

    def _is_held_off(self, active: Active, hit: Hit) -> bool:
        return not hit.healing and not (hit.integer is not None and self.verdict(active, hit.integer))

    @at(Stage.CAP)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        most = share_of(active.bearer.hp, active.power.amount)
        is_cut = damage.exact > most and self._is_held_off(active, hit)
        return damage.times(active.power.id, most / damage.exact) if is_cut else damage

    def on_hit(self, active: Active, hit: Hit) -> Deeds:
        if any(factor.kind == active.power.id for factor in size_of(active.context, hit).final.factors):
            yield wake(active)


class Divide(Conditional):
    """Such a spell splits the bearer in two, if it is left standing."""

    needs = ("condition",)

    def after_spell(self, active: Active, hit: Hit) -> Deeds:
        if active.bearer.hp > 1 and len(active.context.standing("monsters")) < _MOST_SPLIT:
            yield from super().after_spell(active, hit)

    def answer(self, active: Active, caster: Unit, strength: int) -> Deeds:
        yield Split(active.bearer, active.power.id)


class Provoke(Conditional):
    """Such a spell gives the bearer the power `gives`."""

    needs = ("condition", "gives")

    def worth(self, active: Active) -> Verdict:
        return "good" if active.context.powers[active.power.row.gives].row.kind == "debuff" else "bad"

    def answer(self, active: Active, caster: Unit, strength: int) -> Deeds:
        yield Give(active.bearer, active.power.row.gives)


class Spite(Conditional):
    """Such a spell costs its caster HP: the share `amount` of its strength."""

    needs = ("condition", "amount")

    def answer(self, active: Active, caster: Unit, strength: int) -> Deeds:
        yield lash(active, caster, share_of(strength, active.power.amount))


class Refund(Conditional):
    """Such a spell gives its caster MP back: the share `amount` of its strength."""

    needs = ("condition", "amount")

    def worth(self, active: Active) -> Verdict:
        return "good"

    def answer(self, active: Active, caster: Unit, strength: int) -> Deeds:
        yield ChangeMp(caster, int(strength * active.power.amount))


class Toll(Conditional):
    """Such a spell costs its caster more MP: the share `amount` of its strength."""

    needs = ("condition", "amount")

    def answer(self, active: Active, caster: Unit, strength: int) -> Deeds:
        yield ChangeMp(caster, -share_of(strength, active.power.amount))


_GARBLINGS: dict[str, Callable[[int], int]] = {
    "drop_digit": lambda n: n // 10 or n,
    "repeat_digit": lambda n: n * 10 + n % 10,
    "flip_bit": lambda n: n ^ 2,
    "reverse": reversed_digits,
    "add_one": lambda n: n + 1,
}


class Garble(Nature):
    """A spell at the bearer lands as another integer of the same sign, made as `how` says."""

    is_puzzle = True
    needs = ("how",)
    ways = _GARBLINGS

    def read(self, active: Active, integer: int, target: Unit) -> int:
        return self.garbled(active, integer) if target.id == active.bearer.id else integer

    def garbled(self, active: Active, integer: int) -> int:
        size = min(HIGHEST, _GARBLINGS[active.power.row.how](abs(integer)))
        return -size if integer < 0 else size


class GarbleAll(Garble):
    """So does a spell at any of its side, while it stands."""

    def read(self, active: Active, integer: int, target: Unit) -> int:
        return self.garbled(active, integer)


_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "larger": operator.gt,
    "smaller": operator.lt,
    "different": operator.ne,
}


class Compare(Nature):
    """A spell does `amount` times the damage unless its integer is `how` than the last to hit the bearer."""

    is_puzzle = True
    needs = ("how", "amount")
    ways = _COMPARISONS

    def verdict(self, active: Active, integer: int) -> Verdict | None:
        last = active.held.rolled
        return "bad" if last and not _COMPARISONS[active.power.row.how](abs(integer), last[0]) else None

    def integers_to_try(self, active: Active) -> Iterable[int]:
        return ()

    @at(Stage.MULTIPLY)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        woken = (n := integer_of_hit(hit)) is not None and self.verdict(active, n)
        return damage.times(active.power.id, active.power.amount) if woken else damage

    def after_spell(self, active: Active, hit: Hit) -> Deeds:
        if hit.integer is not None:
            if self.verdict(active, hit.integer):
                yield wake(active)
            yield remember(active, abs(hit.integer))


class Hound(Nature):
    """The bearer attacks whichever of the pair last cast the integer that is `how` than the other's."""

    is_puzzle = True
    needs = ("how",)
    ways = ("smaller", "larger")

    def prey(self, active: Active) -> int | None:
        # By hero. -1 until they have cast.
        cast = {hero: n for hero, n in enumerate(active.held.rolled) if n >= 0}
        choose = min if active.power.row.how == "smaller" else max
        return choose(cast, key=cast.__getitem__) if cast else None

    def on_cast(self, active: Active, caster: Unit, integer: int) -> Deeds:
        last = list(active.held.rolled or (-1, -1))
        last[caster.id] = abs(integer)
        yield remember(active, *last)

    def on_chant(self, active: Active, caster: Unit, integer: int) -> Deeds:
        return self.on_cast(active, caster, integer)

    def on_act(self, active: Active) -> Deeds:
        if active.held.rolled:
            yield wake(active)


class Heckle(Nature):
    """When a hero begins to chant an integer that meets `condition`, the bearer intends its counter."""

    is_puzzle = True
    needs = ("condition",)

    def on_chant(self, active: Active, caster: Unit, integer: int) -> Deeds:
        context, bearer = active.context, active.bearer
        size = half_focus(context, bearer)
        # The pair have at most one spell to counter at a time.
        allies = (ally for ally in context.standing("monsters") if ally is not bearer)
        is_second = any(announced_integer(ally) is not None for ally in allies)
        is_free = not (bearer.chant or is_second or stopping_turn(context, bearer)) and bearer.mp >= size
        if isinstance(bearer, Monster) and is_free and meets(active.power.row.condition, integer):
            yield wake(active)
            yield Intend(bearer, Intent("spell", "", caster.id, size, next(plain_counters(integer))))
