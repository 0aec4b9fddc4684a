"""Times reporting 4,000 misspelt references: `python -m tests.benchmarks.misspelt`.

Each case adds rows to the shipped tables of a save folder. Fails if one takes over a second of CPU.
"""

import sys
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import process_time

from integer_spell.content.library import load_library
from tests.support.sheets import shipped_rows, write_override

MOST_SECONDS = 1
COUNT = 4000
chance = Random(1)
IDS = [f"cave_{''.join(chance.choices(ascii_lowercase, k=5))}_beast_{number}" for number in range(COUNT)]


def slip(word):
    at = chance.randrange(1, len(word))
    return f"{word[:at]}qq{word[at + 1 :]}"


def with_rows(table, cells_of):
    header, *rows = shipped_rows(table)
    model = dict(zip(header, rows[-1], strict=True))
    return [header, *rows, *(list((model | {"id": each} | cells_of(each)).values()) for each in IDS)]


def cases():
    common = {"kind": "common", "behaviour": "brute", "nature": "", "escort": "", "picture": "ink_slime"}
    monsters = with_rows("monsters", lambda _: common)
    return {
        "regions": {"monsters": with_rows("monsters", lambda _: common | {"region": slip("library")})},
        "escorts, among as many monsters": {
            "monsters": with_rows("monsters", lambda each: common | {"picture": "", "escort": slip(each)})
        },
        "monsters of moves": {
            "monsters": monsters,
            "moves": with_rows("moves", lambda each: {"monster": slip(each)}),
        },
        "members of encounters": {
            "monsters": monsters,
            "encounters": with_rows("encounters", lambda each: {"members": slip(each)}),
        },
    }


def main():
    load_library()
    worst = 0
    for name, tables in cases().items():
        with TemporaryDirectory() as folder:
            for table, rows in tables.items():
                write_override(Path(folder), table, rows)
            start = process_time()
            messages = [str(problem) for problem in load_library(Path(folder)).problems]
            seconds = process_time() - start
        helped = sum("did you mean" in message for message in messages)
        print(f"{name}: {seconds:.2f} s, {len(messages)} problems, {helped} with a suggestion")
        worst = max(worst, seconds)
    return int(worst > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
