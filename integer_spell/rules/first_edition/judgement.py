"""How the apprentice sizes an attack: by the bestiary alone, blind to guards, statuses and the ground.

A replay of the first release holds only "adopt", so what was proposed must come out the same for ever.
That is why this does not ask the real rule.
"""

from collections.abc import Iterator
from math import ceil, prod

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.engine.bestiary import known_resistances
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.knowledge import Attacks, Idea, Thoughts, cast_of
from integer_spell.rules.state.party import Reason
from integer_spell.rules.state.units import Unit

_ANSWER_LIMIT = 1000


def first_edition_spells(context: Context, apprentice: Unit, attacks: Attacks) -> Thoughts:
    foes = context.opponents(apprentice)
    return Thoughts(
        [idea for think in (_answers, _attacks) for idea in think(context, apprentice, foes, attacks)]
    )


def _answers(context: Context, apprentice: Unit, foes: list[Unit], attacks: Attacks) -> Iterator[Idea]:
    for foe in foes:
        if not foe.ward:
            continue
        reason: Reason = "known_answer"
        answer = next((integer for integer, _ in attacks if meets(foe.ward, integer)), None)
        # To work one out they must have seen that odd numbers hurt, and trust the master with a guess.
        if answer is None and attacks and context.run.party.bond >= context.tuning.ward_bond:
            reason = "worked_answer"
            answer = next((odd for odd in range(1, _ANSWER_LIMIT, 2) if meets(foe.ward, odd)), None)
        if answer is not None:
            strength = min(ceil(foe.hp / (context.tuning.ward_break or 1)), max(1, apprentice.max_mp // 2))
            yield Idea(cast_of(context, apprentice, answer, strength, foe), "answer", reason, 90)
            return


def _attacks(context: Context, apprentice: Unit, foes: list[Unit], attacks: Attacks) -> Iterator[Idea]:
    open_foes = [foe for foe in foes if not foe.ward]
    if not open_foes:
        return
    foe = min(open_foes, key=lambda unit: unit.hp)
    effect, integer = _best_attack(context, foe, attacks)
    if effect > 0.5:
        cast = cast_of(
            context, apprentice, integer, min(ceil(foe.hp / effect), max(1, apprentice.max_mp // 2)), foe
        )
        finishing = cast.strength * effect >= foe.hp
        reason: Reason = "weakness" if effect > 1 else "finish" if finishing else "trusted_spell"
        yield Idea(cast, "attack", reason, 50 if effect > 1 or finishing else 20)


def _best_attack(context: Context, foe: Unit, attacks: Attacks) -> tuple[float, int]:
    """The damage for each point of strength of the attack that the foe resists least, and its integer."""
    through = {element: float(1 - part) for element, part in known_resistances(context, foe.tag).items()}
    rated = [(prod(part for e, part in through.items() if e in effects), n) for n, effects in attacks]
    return max(rated, key=lambda pair: pair[0], default=(0, 0))
