"""Mechanics that take HP each turn, or add to the harm that the bearer does."""

from collections.abc import Sequence

from integer_spell.rules.engine.deeds import ChangeHp, Give
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active, Deeds, Mechanic, Stage, at
from integer_spell.rules.formula import Formula, round_half_up
from integer_spell.rules.vocabulary import Element


def _suffering(active: Active, damage: int) -> ChangeHp:
    return ChangeHp(Hit(active.power.id, active.bearer, Formula(damage)))


class Bleed(Mechanic):
    """Each turn, takes the damage that it was given with."""

    def on_tick(self, active: Active) -> Deeds:
        yield _suffering(active, active.held.amount)


class Waste(Mechanic):
    """Each turn, takes the share `amount` of maximum HP, and at least 1."""

    needs = ("amount",)

    def on_tick(self, active: Active) -> Deeds:
        yield _suffering(active, max(1, round_half_up(active.bearer.max_hp * active.power.amount)))


class Burn(Bleed):
    """Bleeds. Magic of `element` is `amount` times as large, and makes that turn's burn `amount2` times."""

    needs = ("element", "amount", "amount2")

    @at(Stage.MULTIPLY)
    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        fed = hit.is_magic and active.power.row.element in hit.elements
        return size.times(active.power.id, active.power.amount) if fed else size

    def after_action(self, active: Active, elements: Sequence[Element]) -> Deeds:
        if active.power.row.element in elements and active.context.run.battle and not active.bearer.down:
            # The turn's burn has already been taken, so only the rest is left to take.
            burn = active.held.amount
            yield _suffering(active, round_half_up(burn * active.power.amount2) - burn)


class Chill(Bleed):
    """Bleeds. Using `element` gives the bearer the power `gives`."""

    needs = ("element", "gives")

    @at(Stage.SET)
    def after_action(self, active: Active, elements: Sequence[Element]) -> Deeds:
        if active.power.row.element in elements:
            yield Give(active.bearer, active.power.row.gives)


class Empower(Mechanic):
    """The damage that the bearer does is `amount` times as large."""

    needs = ("amount",)

    @at(Stage.MULTIPLY)
    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        return size if hit.healing else size.times(active.power.id, active.power.amount)
