"""Times classifying integers: `python -m tests.benchmarks.classify`.

Fails if any takes over 60 ms of CPU, or the median of random ones over 0.5 ms. With `--sweep`
it also tries every integer up to a million against the lists in tests/cases/numbers/.
"""

import json
import sys
from itertools import count, islice
from math import prod
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from integer_spell.arithmetic.classes import NUMBER_CLASSES, leyland_numbers
from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.arithmetic.primes import is_prime, primes_below
from integer_spell.content.library import load_content
from integer_spell.rules.engine.law import law_of

WORST_MS, MEDIAN_MS = 60, 0.5
EACH = 1000
CASES = Path(__file__).parents[1] / "cases" / "numbers"
chance = Random(1)


def prime_between(low, high):
    return next(filter(is_prime, count(chance.randrange(low, high))))


def could_be_vampires(make):
    """Only 18-digit numbers that are 0 or 4 mod 9 have to be factored in full."""
    numbers = (make() for _ in count())
    return list(islice((n for n in numbers if len(str(n)) == 18 and n % 9 in (0, 4)), EACH))


def smooth():
    n = 1
    while n < 10**17:
        n *= chance.choice((2, 2, 2, 2, 3, 3, 3, 5, 5, 7, 7, 11, 13, 17, 19, 23, 29, 31, 37))
    return n


def near_a_simple_ratio():
    """These defeat the quick way of splitting a product of two primes."""
    one, other = chance.randint(1, 7), chance.randint(1, 7)
    unit = chance.randrange(4 * 10**7, 10**9)
    off = unit * other + int(10 ** chance.uniform(2, 6))
    return prime_between(unit * one, unit * one + 1) * prime_between(off, off + 1)


def families():
    def product(*ranges):
        return could_be_vampires(lambda: prod(prime_between(*ends) for ends in ranges))

    return {
        "random": [chance.randint(LOWEST, HIGHEST) for _ in range(5 * EACH)],
        "two even primes": product(*[(10**8, 10**9)] * 2),
        "two uneven primes": product((10**6, 10**7), (10**10, 10**12)),
        "two primes in a simple ratio": could_be_vampires(near_a_simple_ratio),
        "three primes": product(*[(4 * 10**5, 10**6)] * 3),
        "four primes": product(*[(15_000, 32_000)] * 4),
        # The first has more divisors than any other 18-digit number.
        "smooth": [897612484786617600, 748010403988848000, 673209363589963200, *could_be_vampires(smooth)],
        "edges": [LOWEST, HIGHEST, 2**63 - 25, 999999937**2, 3037000493**2, 2097143**3],
        "worked cases": [case["integer"] for case in json.loads((CASES / "large.json").read_text())],
    }


def milliseconds(law, n):
    start = process_time()
    law.magic(n)
    return (process_time() - start) * 1000


def sweep():
    members = json.loads((CASES / "members.json").read_text())
    agrees = True
    for kind in members.keys() & NUMBER_CLASSES.keys():
        found = list(filter(NUMBER_CLASSES[kind], range(1, 1_000_001)))
        if kind == "four_primes":
            agrees &= len(found) == members["four_primes_count_to_1000000"]
            found = found[: len(members[kind])]
        agrees &= found == members[kind]
    print(f"every integer to a million {'agrees' if agrees else 'DOES NOT AGREE'} with members.json")
    return agrees


def main():
    content = load_content()
    # Checking the tables has already classified small integers.
    leyland_numbers.cache_clear()
    primes_below.cache_clear()
    worst = milliseconds(law_of(content, "tower"), 999999937 * 999999883)
    print(f"first call, which builds the tables of primes: {worst:.1f} ms")
    medians = {}
    for name, numbers in families().items():
        law = law_of(content, "tower")
        times = [milliseconds(law, n) for n in numbers]
        medians[name], worst = median(times), max(worst, *times)
        print(f"{name}: {len(times)} integers, median {median(times):.2f} ms, worst {max(times):.1f} ms")
    agrees = "--sweep" not in sys.argv or sweep()
    return int(worst > WORST_MS or medians["random"] > MEDIAN_MS or not agrees)


if __name__ == "__main__":
    sys.exit(main())
