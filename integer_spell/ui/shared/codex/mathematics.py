"""Explains a condition, and works it through for an integer that meets it."""

import re
from collections.abc import Callable, Iterable
from math import isqrt

from integer_spell.arithmetic.classes import leyland_numbers, pentatope_index
from integer_spell.arithmetic.conditions import Condition, digits_of
from integer_spell.arithmetic.primes import is_prime, prime_factors
from integer_spell.arithmetic.vampire import fangs
from integer_spell.content.locale import Translator

Working = dict[str, object]
_LONGEST_SUM = 10


def explanation(tr: Translator, condition: Condition) -> str:
    return tr(f"maths.{condition.kind}.about", **dict(zip("ab", condition.numbers, strict=False)))


def worked_example(tr: Translator, condition: Condition, integer: int) -> str:
    """`integer` must meet the condition, which looks only at its size."""
    n, kind = abs(integer), condition.kind
    if tr.has(special := f"maths.{kind}.example_{n}"):
        return tr(special)
    working = _WORKINGS[kind](n, *condition.numbers) if kind in _WORKINGS else {}
    numbers = dict(zip("ab", condition.numbers, strict=False))
    return tr(f"maths.{kind}.example", n=n, **numbers, **working)


def _sum(terms: Iterable[int]) -> str:
    words = [str(term) for term in terms]
    return " + ".join(words if len(words) <= _LONGEST_SUM else [*words[:4], "…", words[-1]])


def _product(factors: Iterable[int]) -> str:
    return " × ".join(map(str, factors))


def _leyland(n: int, sign: int) -> Working:
    x, y = leyland_numbers(sign)[n]
    return {"x": x, "y": y, "first": x**y, "second": y**x}


def _turned(n: int) -> Working:
    turned = str(n).translate(str.maketrans("69", "96"))
    return {"turned": " ".join(turned), "digits": " ".join(str(n)), "root": isqrt(n)}


def _pentatope(n: int) -> Working:
    k = pentatope_index(n) or 4
    return {"k": k, "product": _product(range(k, k - 4, -1))}


def _fibonacci(n: int) -> Working:
    before, last = 0, 1
    while before + last < n:
        before, last = last, before + last
    return {"x": before, "y": last}


def _triangular(n: int) -> Working:
    k = (isqrt(8 * n + 1) - 1) // 2
    return {"k": k, "sum": _sum(range(1, k + 1)) if k <= _LONGEST_SUM else f"1 + 2 + 3 + … + {k}"}


def _perfect(n: int) -> Working:
    # It is a power of two times a prime, so its divisors are the powers, and those times the prime.
    powers = [1 << exponent for exponent in range((n & -n).bit_length())]
    return {"sum": _sum([*powers, *(power * (n // powers[-1]) for power in powers[:-1])])}


def _harshad(n: int) -> Working:
    total = sum(digits_of(n))
    return {"sum": " + ".join(str(n)), "total": total, "x": n // total}


def _twin_prime(n: int) -> Working:
    lower = n - 2 if is_prime(n - 2) else n
    return {"x": lower, "y": lower + 2}


def _marked(n: int, pattern: str) -> Working:
    return {"marked": re.sub(pattern, r"[\g<0>]", str(n))}


_WORKINGS: dict[str, Callable[..., Working]] = {
    "leyland": lambda n: _leyland(n, 1),
    "leyland2": lambda n: _leyland(n, -1),
    "vampire": lambda n: dict(zip("xy", fangs(n) or (), strict=True)),
    "strobogrammatic": _turned,
    "strobogrammatic_prime": _turned,
    "four_primes": lambda n: {"product": _product(prime_factors(n))},
    "prime": lambda n: {"root": isqrt(n)},
    "pentatope": _pentatope,
    "square": lambda n: {"x": isqrt(n)},
    "cube": lambda n: {"x": round(n ** (1 / 3))},
    "fibonacci": _fibonacci,
    "palindrome": lambda n: {"digits": " ".join(str(n)[::-1])},
    "triangular": _triangular,
    "perfect": _perfect,
    "power_of_two": lambda n: {"k": n.bit_length() - 1, "binary": f"{n:b}"},
    "odd": lambda n: {"x": n // 2},
    "even": lambda n: {"x": n // 2},
    "multiple_of": lambda n, base: {"x": n // base},
    "remainder": lambda n, _, divisor: {"x": n // divisor},
    "digit_sum": lambda n, _: {"sum": " + ".join(str(n))},
    "digit_product": lambda n, _: {"product": _product(digits_of(n))},
    "digit_count": lambda n, _: {"digits": " ".join(str(n))},
    "ends_with": lambda n, tail: {"marked": f"{str(n).removesuffix(str(tail))}[{tail}]"},
    "has_digit": lambda n, digit: {"marked": str(n).replace(str(digit), f"[{digit}]")},
    "factor_of": lambda n, whole: {"x": whole // n},
    "one_bits": lambda n, _: {"binary": f"{n:b}"},
    "rising": lambda n: {"steps": " < ".join(str(n))},
    "falling": lambda n: {"steps": " > ".join(str(n))},
    "zigzag": lambda n: _marked(n, "[13579]"),
    "all_odd": lambda n: {"digits": " ".join(str(n))},
    "twin_digits": lambda n: _marked(n, r"(.)\1"),
    "distinct_digits": lambda n: {"digits": " ".join(str(n))},
    "same_ends": lambda n: _marked(n, "^.|.$"),
    "harshad": _harshad,
    "two_primes": lambda n: {"product": _product(prime_factors(n))},
    "twin_prime": _twin_prime,
    "lonely_bits": lambda n: {"binary": f"{n:b}"},
    "full_bits": lambda n: {"k": n.bit_length(), "binary": f"{n:b}"},
    "bit_palindrome": lambda n: {"binary": f"{n:b}"},
    "starts_with": lambda n, head: _marked(n, f"^{head}"),
    "lacks_digit": lambda n, _: {"digits": " ".join(str(n))},
    "divides": lambda n, whole: {"x": whole // n},
}
