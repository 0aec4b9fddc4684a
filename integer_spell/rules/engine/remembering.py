"""Writes what a command's events did into the annals: the greatest cast, and the master's favourites."""

from collections.abc import Mapping, Sequence

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.annals import GreatCast
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import HpChanged, SpellCast
from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Monster, Unit


def remember_casts(context: Context, events: Sequence[Event], units: Mapping[int, Unit]) -> None:
    """`units` are copies of those in the battle as the command began, since ids change at a succession."""
    annals = context.run.annals
    cast: SpellCast | None = None
    fired: list[Theorem] = []
    for event in events:
        if type(event) is SpellCast:
            cast, fired = event, []
        elif type(event) is TheoremFired:
            fired.append(event.theorem)
        elif type(event) is HpChanged and cast and event.cause == "spell" and not event.healing:
            caster, target = units.get(cast.caster), units.get(event.unit)
            if not (isinstance(caster, Hero) and isinstance(target, Monster)):
                continue
            if caster.role == "master" and caster.name == context.run.party.master.name:
                annals.master_casts[cast.integer] = annals.master_casts.get(cast.integer, 0) + 1
            if event.formula.result > (annals.greatest.formula.result if annals.greatest else 0):
                factors = event.formula.factors
                annals.greatest = GreatCast(
                    caster=caster.name,
                    integer=cast.integer,
                    strength=event.formula.base,
                    target=target.tag,
                    depth=context.run.depth,
                    factors=tuple(
                        (f.kind, f.value.numerator, f.value.denominator, f.element) for f in factors
                    ),
                    theorems=tuple(fired),
                )
