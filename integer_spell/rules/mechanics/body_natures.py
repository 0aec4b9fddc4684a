"""Natures that do not care which integer is cast."""

from collections.abc import Callable

from integer_spell.rules.engine.counters import announced_integer
from integer_spell.rules.engine.deeds import BreakChant, ChangeHp, Give
from integer_spell.rules.engine.focus import focus_of, is_chant
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.mechanic import Active, Deeds, Stage, at
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.engine.ranks import RANKS
from integer_spell.rules.formula import Formula
from integer_spell.rules.mechanics.nature import Nature, integer_of_hit, lash, remember, share_of, wake
from integer_spell.rules.state.units import Unit


def _allies(active: Active) -> list[Unit]:
    return [unit for unit in active.context.standing("monsters") if unit is not active.bearer]


def _healing(active: Active, amount: int) -> ChangeHp:
    return ChangeHp(Hit(active.power.id, active.bearer, Formula(amount), healing=True))


_COVERINGS: dict[str, Callable[[Active, Unit], bool]] = {
    "always": lambda active, ally: True,
    "while_sound": lambda active, ally: not active.bearer.is_halved,
    "while_guarding": lambda active, ally: is_guarding(active.context, active.bearer),
    "if_wounded": lambda active, ally: ally.hp < ally.max_hp,
    "if_casting": lambda active, ally: announced_integer(ally) is not None,
    "if_rearmost": lambda active, ally: ally.rank == RANKS[-1],
}


class Cover(Nature):
    """The bearer takes what the pair aim at a rank behind it, as `how` says, unless stunned or asleep."""

    needs = ("how",)
    ways = _COVERINGS

    def intercepts(self, active: Active, target: Unit) -> bool:
        is_able = target.rank > active.bearer.rank and not forbidding(active.context, active.bearer, "chant")
        return is_able and _COVERINGS[active.power.row.how](active, target)


class Thorns(Nature):
    """Whoever hurts the bearer from the front rank takes `amount` times its strength."""

    needs = ("amount",)

    def on_hit(self, active: Active, hit: Hit) -> Deeds:
        hero = hit.source
        if (
            hero
            and hero.side == "party"
            and hero.rank == 1
            and hit.cause in ("spell", "struggle")
            and not hit.healing
        ):
            yield wake(active)
            yield lash(active, hero, share_of(focus_of(active.context, active.bearer), active.power.amount))


class Regrow(Nature):
    """After each of its turns, the bearer heals the share `amount` of its maximum HP."""

    needs = ("amount",)

    def on_turn_end(self, active: Active) -> Deeds:
        if active.bearer.hp < active.bearer.max_hp:
            yield wake(active)
            yield _healing(active, share_of(active.bearer.max_hp, active.power.amount))


class Leech(Nature):
    """Each blow of the bearer's heals it by `amount` times its strength."""

    needs = ("amount",)

    def after_struggle(self, active: Active, target: Unit) -> Deeds:
        if 0 < active.bearer.hp < active.bearer.max_hp:
            yield wake(active)
            yield _healing(active, share_of(focus_of(active.context, active.bearer), active.power.amount))


class Avenge(Nature):
    """When an ally falls, the bearer gains the power `gives`."""

    needs = ("gives",)

    def on_downed(self, active: Active, fallen: Unit) -> Deeds:
        if fallen is not active.bearer:
            yield wake(active)
            yield Give(active.bearer, active.power.row.gives)


class Bequeath(Nature):
    """When the bearer falls, its allies gain the power `gives`."""

    needs = ("gives",)

    def on_downed(self, active: Active, fallen: Unit) -> Deeds:
        if fallen is active.bearer and (allies := _allies(active)):
            yield wake(active)
            yield from (Give(ally, active.power.row.gives) for ally in allies)


class Burst(Nature):
    """When the bearer falls, each hero in the front rank takes `amount` times its strength."""

    needs = ("amount",)

    def on_downed(self, active: Active, fallen: Unit) -> Deeds:
        if fallen is active.bearer:
            damage = share_of(focus_of(active.context, fallen), active.power.amount)
            yield wake(active)
            yield from (
                lash(active, hero, damage) for hero in active.context.standing("party") if hero.rank == 1
            )


class Rise(Nature):
    """The first time that the bearer falls, it gets up with the share `amount` of its maximum HP."""

    needs = ("amount",)

    def on_downed(self, active: Active, fallen: Unit) -> Deeds:
        if fallen is active.bearer and not active.held.rolled:
            yield BreakChant(fallen)
            yield wake(active)
            yield remember(active, 1)
            yield _healing(active, share_of(fallen.max_hp, active.power.amount) - fallen.hp)


class Inspire(Nature):
    """After each of its turns, the bearer gives the power `gives` to its foremost ally."""

    needs = ("gives",)

    def on_turn_end(self, active: Active) -> Deeds:
        if allies := _allies(active):
            yield wake(active)
            yield Give(min(allies, key=lambda ally: ally.rank), active.power.row.gives)


class Fury(Nature):
    """At half HP or less, the bearer does `amount` times the damage."""

    needs = ("amount",)

    @at(Stage.MULTIPLY)
    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        furious = active.bearer.is_halved and not hit.healing
        return size.times(active.power.id, active.power.amount) if furious else size

    def on_act(self, active: Active) -> Deeds:
        if active.bearer.is_halved:
            yield wake(active)


class Deflect(Nature):
    """The pair's spells that are `how`, chanted or quick, do the bearer `amount` times the damage."""

    needs = ("how", "amount")
    ways = ("chanted", "quick")

    def _deflects(self, active: Active, hit: Hit) -> bool:
        if hit.source is None or integer_of_hit(hit) is None or hit.healing:
            return False
        return is_chant(active.context, hit.source, hit.base.base) == (active.power.row.how == "chanted")

    @at(Stage.MULTIPLY)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        return damage.times(active.power.id, active.power.amount) if self._deflects(active, hit) else damage

    def on_hit(self, active: Active, hit: Hit) -> Deeds:
        if self._deflects(active, hit):
            yield wake(active)
