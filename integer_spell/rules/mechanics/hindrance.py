"""Mechanics that cost a unit its turn, its aim or its choice."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.engine.aftereffects import is_harmful
from integer_spell.rules.engine.deeds import End, Give, SetCount
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import is_barred
from integer_spell.rules.engine.mechanic import Active, Conduct, Deeds, Mechanic, Stage, at
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import Trait


class Helpless(Mechanic):
    """The base of those that keep the apprentice from coming to the master's help."""

    def forbids(self, active: Active, conduct: Conduct) -> bool:
        return conduct == "rescue"


class Senseless(Mechanic):
    """The base of those that also break a chant."""

    def forbids(self, active: Active, conduct: Conduct) -> bool:
        return conduct in ("rescue", "chant")


class Stun(Senseless):
    """The bearer loses its turns."""

    @at(Stage.SET)
    def stops_turn(self, active: Active) -> bool:
        return True


class Sleep(Senseless):
    """The bearer loses its turns, with the chance `amount` to wake at the start of each."""

    needs = ("amount",)

    def on_turn(self, active: Active) -> Deeds:
        if active.context.dice.chance(active.power.amount):
            yield End(active.bearer, active.power.id, "woke")

    def stops_turn(self, active: Active) -> bool:
        return True


class Drowse(Mechanic):
    """Each turn is lost with the chance `amount`, and brings the power `gives` with the chance `amount2`."""

    needs = ("amount", "amount2", "gives")

    def on_turn(self, active: Active) -> Deeds:
        power, dice = active.power, active.context.dice
        if active.bearer.held(power.row.gives):
            return
        # The count is 1 during a turn that is lost.
        nods = dice.chance(power.amount) and not is_barred(active.context, active.bearer, power.id)
        yield SetCount(active.bearer, power.id, int(nods))
        if dice.chance(power.amount2):
            yield Give(active.bearer, power.row.gives)

    def stops_turn(self, active: Active) -> bool:
        return bool(active.held.count)


class Confuse(Helpless):
    """The bearer's actions go to any legal target."""

    def aim(self, active: Active, legal: Sequence[Unit], traits: Sequence[Trait]) -> Unit | None:
        return active.context.dice.pick(legal)


class Tempt(Helpless):
    """The bearer's harm goes to its own side, and its help to whoever gave it this."""

    @at(Stage.SET)
    def aim(self, active: Active, legal: Sequence[Unit], traits: Sequence[Trait]) -> Unit | None:
        context, bearer = active.context, active.bearer
        if is_harmful(context, traits):
            allies = [ally for ally in context.standing(bearer.side) if ally is not bearer]
            return context.dice.pick(allies or [bearer])
        return None if "dispel" in traits else context.unit(active.held.source)


class Terrify(Mechanic):
    """The bearer can act only on itself."""

    refusal = "terrified"

    def forbids(self, active: Active, conduct: Conduct) -> bool:
        return conduct != "chant"


class Blind(Mechanic):
    """The bearer's chance to hit an opponent is `amount` times as large."""

    needs = ("amount",)

    @at(Stage.MULTIPLY)
    def hit_chance(self, active: Active, chance: Fraction) -> Fraction:
        return chance * active.power.amount


class Freeze(Mechanic):
    """Physical ability is `amount` times as large, and attacks of `element` do the bearer no damage."""

    needs = ("element", "amount")

    @at(Stage.MULTIPLY)
    def ability(self, active: Active, ability: Fraction) -> Fraction:
        return ability * active.power.amount

    @at(Stage.CAP)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        return (
            damage.times(active.power.id, Fraction(0)) if active.power.row.element in hit.elements else damage
        )


class Tax(Mechanic):
    """The bearer's spells cost `amount` times as much."""

    needs = ("amount",)

    @at(Stage.MULTIPLY)
    def price(self, active: Active, price: Fraction) -> Fraction:
        return price * active.power.amount
