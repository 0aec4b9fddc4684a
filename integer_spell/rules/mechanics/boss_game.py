"""What every boss's game shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.deeds import Announce, Give, Remember
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active, Deeds, Mechanic, Stage, Verdict, at
from integer_spell.rules.formula import Formula
from integer_spell.rules.mechanics.nature import integer_of_hit
from integer_spell.rules.state.events.battle import GameSolved
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Trait

Numbers = tuple[int, ...]


class BossGame(Mechanic, ABC):
    """Only a spell of at least half focus plays, and no integer solves the game twice.

    A solution does `amount2` times the damage, whatever its parity, and gives the boss the power `gives`,
    if the row has one. It lays the boss open until the end of its next turn, which the count remembers.
    While it is shut, damage is `amount` times as large.
    """

    kind = "game"
    is_puzzle = True
    needs: ClassVar[tuple[str, ...]] = ("amount", "amount2")
    opens: ClassVar[bool] = True

    @abstractmethod
    def deal(self, active: Active) -> Numbers:
        """What the game shows as a phase begins."""

    @abstractmethod
    def fits(self, numbers: Numbers, size: int) -> bool:
        """Whether an integer of that size, not used before, solves it."""

    @abstractmethod
    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        """What it shows after that spell."""

    def retort(self, active: Active, hit: Hit, solved: bool) -> Deeds:
        """What the boss does to the caster."""
        return ()

    def regrown(self, active: Active) -> Numbers:
        """What it shows after the boss's own turn."""
        return self.numbers(active)

    def numbers(self, active: Active) -> Numbers:
        # The first of `rolled` only says that the game has begun, since a game may show nothing.
        return active.held.rolled[1:] if active.held.rolled else self.deal(active)

    def dice(self, active: Active) -> Dice:
        """From the seed and the state of play alone, so that neither a preview nor a rewind rolls anew."""
        run = active.context.run
        return Dice.seeded(
            run.seed, "game", run.depth, phase_of(active), *active.held.rolled, *active.held.used
        )

    def verdict(self, active: Active, integer: int) -> Verdict | None:
        size = abs(integer)
        return "good" if size not in active.held.used and self.fits(self.numbers(active), size) else None

    def integers_to_try(self, active: Active) -> Iterable[int]:
        return range(2, 10_000)

    def plays(self, active: Active, hit: Hit) -> bool:
        by_hero = hit.source if integer_of_hit(hit) is not None else None
        return by_hero is not None and hit.base.base >= half_focus(active.context, by_hero)

    def is_solved_by(self, active: Active, hit: Hit) -> bool:
        return self.plays(active, hit) and self.verdict(active, hit.integer or 0) == "good"

    def traits(self, active: Active, traits: tuple[Trait, ...], hit: Hit) -> tuple[Trait, ...]:
        solved = self.is_solved_by(active, hit)
        return tuple("damage" if trait == "heal" else trait for trait in traits) if solved else traits

    def share_through(self, active: Active, hit: Hit) -> Fraction:
        if self.is_solved_by(active, hit):
            return active.power.amount2
        # What a solution sets off is never shut out.
        follows_solution = active.held.amount and hit.cause in ("echo", "chain")
        return Fraction(1) if active.held.count or follows_solution else self.share_while_shut(active)

    def share_while_shut(self, active: Active) -> Fraction:
        return active.power.amount

    @at(Stage.MULTIPLY)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        return damage.times(active.power.id, self.share_through(active, hit))

    def after_spell(self, active: Active, hit: Hit) -> Deeds:
        if active.bearer.down or hit.integer is None:
            return
        size, held, solved = abs(hit.integer), replace(active.held, amount=0), self.is_solved_by(active, hit)
        if not self.plays(active, hit):
            yield Remember(active.bearer, held)
            return
        if solved:
            held = replace(held, used=(*held.used, size), count=int(self.opens), amount=int(not self.opens))
            yield Announce(GameSolved(active.bearer.id, hit.integer))
        yield Remember(active.bearer, replace(held, rolled=(1, *self.played(active, size, solved))))
        if solved and active.power.row.gives:
            yield Give(active.bearer, active.power.row.gives)
        yield from self.retort(active, hit, solved)

    def on_turn_end(self, active: Active) -> Deeds:
        yield Remember(active.bearer, replace(active.held, rolled=(1, *self.regrown(active)), count=0))

    def on_phase(self, active: Active) -> Deeds:
        yield Remember(active.bearer, replace(active.held, rolled=(1, *self.deal(active)), count=0))


def phase_of(active: Active) -> int:
    return active.bearer.phase if isinstance(active.bearer, Monster) else 1
