"""The last boss's game. An integer's ending is its last two digits, and the tens are its row on the table."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Condition, Requirement, meets
from integer_spell.arithmetic.sieve import BLOCKS, solutions
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.deeds import Remember
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active, Deeds, Stage, at
from integer_spell.rules.formula import THEOREM, Formula
from integer_spell.rules.mechanics.boss_game import BossGame, Numbers, phase_of
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.theorems import PLACELESS
from integer_spell.rules.theorems.conditions import lasting_requirement
from integer_spell.rules.theorems.proving import multiplier_of, proofs_of, theorems_of_party

BORROWING, SILENCING, DIFFERING = 1, 2, 3
ENDINGS, ROW = 100, 10
# 00, 11 and so on, which are on the table from the start.
OWN_ENDINGS = frozenset(range(0, ENDINGS, ROW + 1))
# With fewer fresh endings than this it starts a clean table, so that it can always be hurt.
_FEWEST_FRESH = 10
_NEAR_BLOCKS, _DOZEN = BLOCKS[:3], 12
_NONE = -1


class Listing(NamedTuple):
    seen: frozenset[int] = OWN_ENDINGS
    # The row that it will fill after its next turn.
    next_row: int = _NONE
    # The ending of the spell that has just landed, if it was fresh. The board marks it.
    fresh: int = _NONE

    @classmethod
    def of(cls, numbers: Numbers) -> "Listing":
        next_row, fresh, *seen = numbers
        return cls(frozenset(seen), next_row, fresh)

    @property
    def numbers(self) -> Numbers:
        return self.next_row, self.fresh, *sorted(self.seen)

    def adding(self, endings: Iterable[int]) -> "Listing":
        seen = self.seen.union(endings)
        return self._replace(seen=seen if len(seen) <= ENDINGS - _FEWEST_FRESH else OWN_ENDINGS)

    def marked(self) -> "Listing":
        """With another row as the next: the fullest that is not yet full."""
        others = (row for row in range(ROW) if row != self.next_row)
        counts = {row: len(self.seen.intersection(endings_in(row))) for row in others}
        return self._replace(next_row=max(counts, key=lambda row: counts[row] % ROW))


def endings_in(row: int) -> range:
    return range(row * ROW, (row + 1) * ROW) if row != _NONE else range(0)


class Diagonal(BossGame):
    """Lists the ending of each spell. A fresh one solves it, and in the last phase nothing else hurts it.

    In the first phase its spells meet the pair's theorems, which multiply them by at most `share`. In the
    second it silences one theorem in each round. In the last it fills a row after each of its turns.
    """

    needs = ("amount", "amount2", "share")
    opens = False

    def table(self, active: Active) -> Listing:
        return Listing.of(self.numbers(active))

    def deal(self, active: Active) -> Numbers:
        table = self.table(active) if active.held.rolled else Listing()
        return (table.marked() if phase_of(active) >= DIFFERING else table).numbers

    def fits(self, numbers: Numbers, size: int) -> bool:
        return size % ENDINGS not in Listing.of(numbers).seen

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        ending = size % ENDINGS
        return self.table(active).adding([ending])._replace(fresh=ending if solved else _NONE).numbers

    def regrown(self, active: Active) -> Numbers:
        table = self.table(active)._replace(fresh=_NONE)
        if phase_of(active) < DIFFERING:
            return table.numbers
        # A chant has been paid for, so its ending stays as fresh as it was.
        chants = (hero.chant for hero in active.context.standing("party"))
        spared = {abs(chant.integer) % ENDINGS for chant in chants if chant}
        return table.adding(set(endings_in(table.next_row)) - spared).marked().numbers

    def after_spell(self, active: Active, hit: Hit) -> Deeds:
        if self.plays(active, hit):
            yield from super().after_spell(active, hit)
        else:
            # While a weak spell can hurt it, that is listed too, or the best integer could be cast for ever.
            is_listed = hit.integer is not None and phase_of(active) < DIFFERING
            endings = [abs(hit.integer or 0) % ENDINGS] if is_listed else []
            numbers = self.table(active).adding(endings)._replace(fresh=_NONE).numbers
            yield Remember(active.bearer, replace(active.held, rolled=(1, *numbers), amount=0))

    def share_while_shut(self, active: Active) -> Fraction:
        return active.power.amount if phase_of(active) < DIFFERING else Fraction(0)

    def borrowed(self, active: Active, integer: int) -> dict[Theorem, Fraction]:
        """The pair's theorems that multiply a spell of its own, each with its factor."""
        factors, room = {}, active.power.share
        for theorem, requirement in _borrowable(active):
            if meets(requirement, integer) and (factor := min(room, _factor(active, theorem, integer))) > 1:
                factors[theorem], room = factor, room / factor
        return factors

    def intends(self, active: Active, integer: int, dice: Dice) -> int:
        wanted: Requirement = (Condition("odd"), Condition("above", (ROW,)))
        fitting: list[int] = []
        for theorem, requirement in _borrowable(active):
            found = list(islice(solutions((*wanted, *requirement), _NEAR_BLOCKS), _DOZEN))
            if found and _factor(active, theorem, found[0]) > 1:
                wanted, fitting = (*wanted, *requirement), found
        return dice.pick(fitting) if fitting else integer

    @at(Stage.MULTIPLY)
    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        if hit.cause == "spell" and hit.integer is not None and not hit.healing:
            for theorem, factor in self.borrowed(active, hit.integer).items():
                size = size.times(THEOREM + theorem.id, factor)
        return size

    def silences(self, active: Active, round_: int) -> Theorem | None:
        """Each in turn of those that take a place and the legacy, or failing them of the rest."""
        if phase_of(active) != SILENCING:
            return None
        rows, legacy = active.context.content.theorems, active.context.run.party.legacy
        held = [each for each in theorems_of_party(active.context) if rows[each.id].reward != "places"]
        held = [each for each in held if rows[each.id].family not in PLACELESS or each == legacy] or held
        return held[round_ % len(held)] if held else None


def _borrowable(active: Active) -> list[tuple[Theorem, Requirement]]:
    """Those that ask about the integer alone, so that what its intent shows cannot change."""
    rows, held = (
        active.context.content.theorems,
        theorems_of_party(active.context) if phase_of(active) == BORROWING else [],
    )
    return [(each, asked) for each in held if (asked := lasting_requirement(rows[each.id], each))]


def _factor(active: Active, theorem: Theorem, integer: int) -> Fraction:
    return multiplier_of(proofs_of(active.context, active.bearer, [theorem], integer))
