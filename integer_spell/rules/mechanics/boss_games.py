"""The game of each boss. Like every condition, they look at an integer's size and not its sign."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod

from integer_spell.arithmetic.conditions import Condition, Requirement, digits_of, reversed_digits
from integer_spell.arithmetic.entry import HIGHEST
from integer_spell.rules.engine.deeds import Announce, ApplyForce
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.force import roll_elements
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.mechanic import Active, Deeds, Stage, at
from integer_spell.rules.formula import Formula
from integer_spell.rules.mechanics.boss_game import BossGame, Numbers, phase_of
from integer_spell.rules.mechanics.nature import lash, share_of
from integer_spell.rules.state.events.magic import SpellCast

_FILES = 3
HOURS = 12
_HALO_PRIMES = (3, 5, 7, 11, 13, 17, 19, 23)
_MOST_HALOS = 4
_LEAST_PALINDROME = 100
_HEADS = 32


def _leaving(left: int, divisor: int) -> Requirement:
    """By an even divisor, which settles the parity."""
    return Condition("remainder", (left, divisor)), Condition("odd" if left % 2 else "even")


class FiledDigits(BossGame):
    """Files the last digit of each spell, and keeps three. A spell with none of them solves it."""

    opens = False

    def deal(self, active: Active) -> Numbers:
        return tuple(self.dice(active).shuffled(range(1, 10))[: min(_FILES, phase_of(active))])

    def requirement(self, active: Active) -> Requirement:
        return tuple(Condition("lacks_digit", (digit,)) for digit in self.numbers(active))

    def fits(self, numbers: Numbers, size: int) -> bool:
        return set(numbers).isdisjoint(digits_of(size))

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        return (*(digit for digit in self.numbers(active) if digit != size % 10), size % 10)[-_FILES:]


class Clock(BossGame):
    """A spell moves the hand on by its remainder by 12, and solves it by stopping on the mark.

    If the hand passes twelve, the boss strikes the caster for the share `share` of its strength.
    """

    def deal(self, active: Active) -> Numbers:
        return self._marked(active, self.dice(active).roll(3), (0, *active.held.used)[-1])

    def _marked(self, active: Active, hand: int, last: int) -> Numbers:
        """Never as far on as the `last` solution went, which would set the same sum again."""
        return hand, (hand + self.dice(active).pick([n for n in range(2, 8) if n != last % HOURS])) % HOURS

    def requirement(self, active: Active) -> Requirement:
        hand, mark = self.numbers(active)
        return _leaving((mark - hand) % HOURS, HOURS)

    def fits(self, numbers: Numbers, size: int) -> bool:
        return size % HOURS > 0 and (numbers[0] + size) % HOURS == numbers[1]

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        hand, mark = self.numbers(active)
        hand = (hand + size) % HOURS
        return self._marked(active, hand, size) if hand == mark else (hand, mark)

    def passes_twelve(self, active: Active, integer: int) -> bool:
        return self.numbers(active)[0] + abs(integer) % HOURS > HOURS

    def retort(self, active: Active, hit: Hit, solved: bool) -> Deeds:
        if hit.source and self.passes_twelve(active, hit.integer or 0):
            yield lash(
                active, hit.source, share_of(focus_of(active.context, active.bearer), active.power.share)
            )


class Halos(BossGame):
    """Each halo lets the share `amount` through, and adds a blow. A multiple of its prime breaks it.

    `amount2` is for the spell that breaks the last. After the boss's turn they grow back as other primes.
    """

    def deal(self, active: Active) -> Numbers:
        return self._grown(active, ())

    def regrown(self, active: Active) -> Numbers:
        return self._grown(active, self.numbers(active))

    def _grown(self, active: Active, kept: Numbers) -> Numbers:
        wanted = min(_MOST_HALOS, 1 + phase_of(active))
        last = active.held.used[-1] if active.held.used else 1
        # The primes grow with the phase, and those that were just broken come last.
        primes = self.dice(active).shuffled([p for p in _HALO_PRIMES[: wanted + 4] if p not in kept])
        primes.sort(key=lambda prime: last % prime == 0)
        return tuple(sorted((*kept, *primes[: wanted - len(kept)])))

    def requirement(self, active: Active) -> Requirement:
        return (Condition("multiple_of", (prod(self.numbers(active)),)),)

    def fits(self, numbers: Numbers, size: int) -> bool:
        return size > 0 and any(size % prime == 0 for prime in numbers)

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        return tuple(prime for prime in self.numbers(active) if size % prime or not solved)

    def integers_to_try(self, active: Active) -> Iterable[int]:
        return range(product := prod(self.numbers(active)), 40 * product, 2 * product)

    def share_through(self, active: Active, hit: Hit) -> Fraction:
        solved = self.is_solved_by(active, hit)
        left = len(self.played(active, abs(hit.integer or 0), solved))
        return active.power.amount2 if solved and not left else active.power.amount**left

    @at(Stage.MULTIPLY)
    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        return (
            size.times(active.power.id, Fraction(len(self.numbers(active))))
            if hit.cause == "struggle"
            else size
        )


class Shell(BossGame):
    """Shows the last two integers that hit it. Their sum solves it."""

    def deal(self, active: Active) -> Numbers:
        dice, scale = self.dice(active), 10 * phase_of(active)
        return dice.between(2, scale), dice.between(scale + 1, 2 * scale)

    def requirement(self, active: Active) -> Requirement:
        return (Condition("exactly", (min(HIGHEST, sum(self.numbers(active))),)),)

    def fits(self, numbers: Numbers, size: int) -> bool:
        return size == sum(numbers)

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        return self.numbers(active)[1], size

    def integers_to_try(self, active: Active) -> Iterable[int]:
        return [total] if (total := sum(self.numbers(active))) <= HIGHEST else []


class Reflection(BossGame):
    """Casts each spell back with its digits reversed, at the share `share` of its strength.

    A palindrome of three or more digits solves it, and has no reflection.
    """

    def deal(self, active: Active) -> Numbers:
        return ()

    def requirement(self, active: Active) -> Requirement:
        return Condition("palindrome"), Condition("above", (_LEAST_PALINDROME,))

    def fits(self, numbers: Numbers, size: int) -> bool:
        return size >= _LEAST_PALINDROME and size == reversed_digits(size)

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        return () if solved else (min(HIGHEST, reversed_digits(size)),)

    def retort(self, active: Active, hit: Hit, solved: bool) -> Deeds:
        if solved or hit.source is None or hit.integer is None:
            return
        context, boss = active.context, active.bearer
        (size,) = self.played(active, abs(hit.integer), solved)
        magic = context.law.magic(-size if hit.integer < 0 else size)
        elements, strength = (
            roll_elements(context, magic.elements, magic.traits),
            share_of(hit.base.base, active.power.share),
        )
        yield Announce(SpellCast(boss.id, hit.source.id, magic.integer, strength, 0, elements))
        yield ApplyForce(boss, hit.source, Force("spell", elements, magic.traits, strength, magic.integer))


class Heads(BossGame):
    """Five bits, and a blow for each that is 1. The low bits of a spell of 32 or more are XORed into them.

    Bringing them to zero solves it. They rise again after the boss's turn.
    """

    def deal(self, active: Active) -> Numbers:
        raised = self.dice(active).shuffled(range(5))[: min(4, 1 + phase_of(active))]
        return (sum(1 << head for head in raised),)

    def regrown(self, active: Active) -> Numbers:
        return self.numbers(active) if any(self.numbers(active)) else self.deal(active)

    def requirement(self, active: Active) -> Requirement:
        return _leaving(self.numbers(active)[0], _HEADS)

    def fits(self, numbers: Numbers, size: int) -> bool:
        return size >= _HEADS and size % _HEADS == numbers[0] > 0

    def played(self, active: Active, size: int, solved: bool) -> Numbers:
        (heads,) = self.numbers(active)
        # An integer that has solved it once moves nothing.
        return (heads,) if size < _HEADS or size in active.held.used else (heads ^ size % _HEADS,)

    @at(Stage.MULTIPLY)
    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        raised = Fraction(self.numbers(active)[0].bit_count())
        return size.times(active.power.id, raised) if hit.cause == "struggle" else size
