"""The integers that a bot can think of: all that arithmetic allows, or only those that it has been shown."""

from collections import deque
from collections.abc import Sequence

from integer_spell.arithmetic.conditions import Condition, meets, odd_answers
from integer_spell.bots.arsenal import attacks_of
from integer_spell.bots.survey import Survey
from integer_spell.rules.battle.threats import counter_answers
from integer_spell.rules.engine.natures import (
    cracked_answers,
    favoured_integers,
    game_of,
    landing_integer,
    typed_to_land,
    verdict_on,
)
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.state.units import Monster
from integer_spell.rules.theorems.conditions import Need
from integer_spell.rules.theorems.wishes import needs_of_foe

# Tried when a nature spoils the integers that it has by heart.
_SPARE_INTEGERS = (5, 25, 35, 49, 55, 95, 125, 145, 265, 485, 625, 905)
# For when afflictions are of no use.
_BARE_ATTACKS = (9, -9)
_BY_PARITY = Need((Condition("even"),)), Need((Condition("odd"),))
_ALL_NEEDS, _WEIGHED = 12, 4


class Repertoire:
    """That of one who dislikes sums: the slots, what the apprentice has come up with, and the screen."""

    def __init__(self) -> None:
        self.shown: deque[int] = deque([3], maxlen=6)

    def counters(self, seen: Survey, foe: Monster) -> list[int]:
        return list(counter_answers(seen.masked, foe))[:1]

    def attacks(self, seen: Survey, foe: Monster) -> list[int]:
        slotted = (spell.integer for spell in seen.masked.run.book.slots if spell)
        return list(dict.fromkeys([*slotted, *self.shown, *cracked_answers(seen.masked, seen.actor, foe)]))


class SearchingRepertoire(Repertoire):
    """It knows the law, and searches for what meets its theorems."""

    def counters(self, seen: Survey, foe: Monster) -> list[int]:
        masked = seen.masked
        plain = list(counter_answers(masked, foe))[:2]
        if not plain:
            return []
        needs = dict(needs_of_foe(masked, foe))
        # With its ward or its game too, if one integer can do both.
        aimed = self._aimed(seen, foe, list(needs.values()))[:2] if len(needs) > 1 else []
        return list(dict.fromkeys(plain + (aimed or self._aimed(seen, foe, [needs["counter"]])[:2])))

    def attacks(self, seen: Survey, foe: Monster) -> list[int]:
        masked = seen.masked
        wanted = [magic.integer for magic in attacks_of(masked.law)] + list(_BARE_ATTACKS)
        if foe.ward:
            wanted = [n for n in wanted if meets(foe.ward, n)]
            wanted += [sign * odd for odd in odd_answers(foe.ward) for sign in (1, -1)]
        boss_game = game_of(masked, foe)
        # The clock's next mark is rolled when the partner's chant lands, and cannot be seen yet.
        is_blind = boss_game and boss_game.power.row.mechanic == "clock" and seen.chanted_at == foe.id
        if not is_blind:
            wanted += [sign * n for n in favoured_integers(masked, foe) for sign in (1, -1)]
        if any(verdict_on(masked, foe, n) == "bad" for n in wanted):
            last = [
                held.rolled[0] // 2 * 2 for held in foe.powers if len(held.rolled) == 1 and not held.condition
            ]
            wanted += [*_SPARE_INTEGERS, *(near for n in last for near in (n + 3, abs(n - 1)))]
        typed = (typed_to_land(masked, seen.actor, n, foe) for n in dict.fromkeys(wanted))
        found = [n for n in typed if n is not None] + [
            spell.integer for spell in masked.run.book.slots if spell
        ]
        needs = [need for kind, need in needs_of_foe(masked, foe) if kind != "counter" and not is_blind]
        found += self._aimed(seen, foe, needs)
        if not needs:
            # Whichever parity lands as an odd integer.
            found += self._aimed(seen, foe, [_BY_PARITY[landing_integer(masked, seen.actor, 11, foe) % 2]])
        for nature in () if boss_game else answering(masked, foe, "verdict"):
            if asked := nature.mechanic.requirement(nature):
                found += self._aimed(seen, foe, [*needs, Need(asked)])
        return list(dict.fromkeys(found))

    def _aimed(self, seen: Survey, foe: Monster, given: Sequence[Need]) -> list[int]:
        if not seen.planner.held:
            return []
        return seen.planner.integers_to_aim_for(foe, given, _ALL_NEEDS, _WEIGHED)
