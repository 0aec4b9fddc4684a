"""A bot's estimates of a monster, from what a player could know: its looks, and the bestiary."""

from functools import lru_cache
from itertools import islice

from integer_spell.arithmetic.conditions import Requirement, meets
from integer_spell.rules.battle.appraisal import known_resistances
from integer_spell.rules.game import Game
from integer_spell.rules.magic.magic import Magic
from integer_spell.rules.units import Unit
from integer_spell.rules.vocabulary import ELEMENTS, Element

# As many answers to a ward as a player might think through.
_ANSWERS_WEIGHED = 5


@lru_cache(maxsize=4096)
def odd_answers(ward: Requirement) -> tuple[int, ...]:
    return tuple(islice((odd for odd in range(1, 1000, 2) if meets(ward, odd)), _ANSWERS_WEIGHED))


def element_factors(game: Game, foe: Unit) -> dict[Element, float]:
    """What each element multiplies damage by. An untried resistance is taken as none."""
    known, guard = known_resistances(game, foe.tag), foe.statuses.get("guard")
    factors = {}
    for element in ELEMENTS:
        resisted = float(known.get(element, 0)) + (guard.guard.get(element, 0) / 100 if guard else 0)
        if f"{element}_resistance" in foe.statuses:
            resisted += float(game.tuning.resistance_gain)
        factors[element] = 1 - max(-1, min(1, resisted))
    if ground := game.battle.ground:
        factors[ground] *= float(game.tuning.ground_factor)
    if "frozen" in foe.statuses:
        factors["heat"] = 0
    if "burning" in game.actor.statuses:
        factors["heat"] *= 2
    return factors


def product(factors: dict[Element, float], magic: Magic) -> float:
    if "random_elements" in magic.traits:
        return (sum(factors.values()) / len(factors)) ** 2
    effect = 1.0
    for element in magic.elements:
        effect *= factors[element]
    return effect


def multiplier(game: Game, foe: Unit, magic: Magic) -> float:
    return product(element_factors(game, foe), magic)
