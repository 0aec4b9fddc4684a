"""Laws: which condition on an integer gives which effect."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice

from integer_spell.arithmetic.conditions import (
    Condition,
    Requirement,
    answers_among,
    format_requirement,
    meets,
)
from integer_spell.rules.dice import Dice
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import EFFECTS, ELEMENTS, TRAITS, Effect

SEARCH_LIMIT = 10_000
# The one integer that turns time back, under every law.
REWIND = 6
_EXAMPLES = 6
_DEALS_TRIED = 100

# What sign, parity and 6 give, under every law.
_FIXED_EXAMPLES: dict[Effect, tuple[int, ...]] = {
    "void": (0,),
    "light": (2, 3, 9),
    "dark": (-2, -3, -9),
    "damage": (3, 9, 21),
    "heal": (2, 4, 12),
    "heat_resistance": (-3, -9, -21),
    "cold_resistance": (-2, -4, -12),
    "rewind": (REWIND,),
}
_ODD = Condition("odd")


@lru_cache(maxsize=256)
def least_answers(requirement: Requirement) -> tuple[int, ...]:
    """The first few integers from 2 that meet the requirement. 1 meets too many to teach anything."""
    return tuple(islice(answers_among(requirement, range(2, SEARCH_LIMIT)), _EXAMPLES))


class Law:
    """Discoveries belong to `key`: the law's id, with the seed if the law was dealt."""

    def __init__(self, key: str, conditions: Mapping[Effect, Requirement]) -> None:
        self.key = key
        self.conditions = dict(conditions)
        # The traits that its table adds to the built-in ones.
        self.added = tuple(effect for effect in conditions if effect not in EFFECTS)
        self.effects = (*EFFECTS, *self.added)
        self.magic = lru_cache(maxsize=4096)(self._classify)

    @cached_property
    def digest(self) -> str:
        """Differs if any integer could do something else, and not if the rows are only reordered."""
        conditions = sorted((effect, format_requirement(needs)) for effect, needs in self.conditions.items())
        return sha256(repr(conditions).encode()).hexdigest()[:8]

    def _classify(self, n: int) -> Magic:
        effects: set[Effect] = {"damage" if n % 2 else "heal"}
        if n == 0:
            effects.add("void")
        else:
            effects.add("light" if n > 0 else "dark")
            effects.update(effect for effect, needs in self.conditions.items() if meets(needs, n))
        if n < 0:
            effects.add("heat_resistance" if n % 2 else "cold_resistance")
        if n == REWIND:
            effects.add("rewind")
        return Magic(
            n,
            tuple(e for e in ELEMENTS if e in effects),
            tuple(t for t in (*TRAITS, *self.added) if t in effects),
        )

    def examples(self, effect: Effect) -> tuple[int, ...]:
        """Small integers that have the effect."""
        if effect in _FIXED_EXAMPLES:
            return _FIXED_EXAMPLES[effect]
        return least_answers(self.conditions[effect]) if effect in self.conditions else ()

    def least_attack_with(self, effect: Effect) -> int:
        """The least integer with the effect, an odd one if there is any. 6 is kept for rewinding."""
        odd = least_answers((_ODD, *self.conditions[effect])) if effect in self.conditions else ()
        examples = self.examples(effect)
        return (odd or tuple(n for n in examples if n != REWIND) or examples or (1,))[0]

    def is_playable(self) -> bool:
        """Whether every effect has an answer below the search limit, and vampires one that can drain."""
        drains = "vampire" not in self.conditions or self.least_attack_with("vampire") % 2 == 1
        return drains and all(self.examples(effect) for effect in self.conditions)


def law_of(content: Content, dungeon_id: str, seed: int = 0) -> Law:
    dungeon = content.dungeons[dungeon_id]
    rows = [row for row in content.laws if row.law == dungeon.law]
    if not dungeon.dealt:
        return Law(dungeon.law, {row.effect: row.condition for row in rows})
    key = f"{dungeon.id}:{seed}"
    built_in = [row for row in rows if row.effect in EFFECTS]
    dice = Dice.seeded(seed, "law")
    for _ in range(_DEALS_TRIED):
        dealt = zip(built_in, dice.shuffled(built_in), strict=True)
        conditions = {row.effect: other.condition for row, other in dealt}
        if Law(key, conditions).is_playable():
            break
    # An added effect draws with dice of its own, and takes nothing away, so it changes no other's condition.
    for row in rows:
        if row.effect not in EFFECTS:
            conditions[row.effect] = Dice.seeded(seed, "law", row.effect).pick([row, *built_in]).condition
    return Law(key, conditions)


def law_with_key(content: Content, key: str) -> Law | None:
    """The law that a spellbook names, if the tables have it."""
    name, dealt, seed = key.partition(":")
    for dungeon in content.dungeons.values():
        if dungeon.dealt and dealt and dungeon.id == name and re.fullmatch(r"-?[0-9]{1,19}", seed):
            return law_of(content, name, int(seed))
        if not dungeon.dealt and dungeon.law == key:
            return law_of(content, dungeon.id)
    return None
