"""The mechanic of an integer that is inscribed on an armament."""

from msgspec.structs import replace

from integer_spell.rules.engine.deeds import Announce, ApplyForce, Learn
from integer_spell.rules.engine.force import roll_elements
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.mechanic import Active, Deeds, Mechanic
from integer_spell.rules.state.events.battle import InscriptionFlared
from integer_spell.rules.state.units import Unit
from integer_spell.rules.theorems.conditions import INSCRIPTION
from integer_spell.rules.theorems.proving import announcements, boosts_of, proofs_on


class Inscription(Mechanic):
    """After a struggle, casts the armament's integer: its help at the wearer, the rest at the target."""

    kind = "inscription"

    def after_struggle(self, active: Active, target: Unit) -> Deeds:
        context, wearer = active.context, active.bearer
        row = context.content.armaments[active.held.armament]
        if row.inscription is None or wearer.down:
            return
        magic = context.law.magic(row.inscription)
        elements = roll_elements(context, magic.elements, magic.traits)
        helpful = ("heal", "purify", *(power.row.given_by for power in context.powers.blessings))
        inward = tuple(trait for trait in magic.traits if trait in helpful)
        outward = tuple(trait for trait in magic.traits if trait not in inward and trait != "rewind")
        proofs = proofs_on(context, wearer, INSCRIPTION, magic.integer)
        force = Force("inscription", elements, outward, row.power, magic.integer, boosts=boosts_of(proofs))
        yield Announce(InscriptionFlared(wearer.id, row.id, magic.integer, elements))
        yield from map(Announce, announcements(proofs))
        if outward and not target.down:
            yield ApplyForce(wearer, target, force)
        if inward:
            yield ApplyForce(wearer, wearer, replace(force, traits=inward))
        yield Learn(magic.integer, [effect for effect in magic.effects if effect != "rewind"])
