"""`explain`: what an entry would cast."""

import sys
from argparse import SUPPRESS, Namespace
from collections.abc import Iterator

from integer_spell.arithmetic.entry import HIGHEST, EntryError, read_entry
from integer_spell.cli.options import Commands, add_json, add_save_dir, seed_number, whole_number
from integer_spell.cli.output import InputProblem, complain, print_json
from integer_spell.cli.own_tables import content_in, require_dungeon


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("explain", help="tell what an entry would cast (a spoiler)")
    add_json(parser)
    parser.add_argument("--dungeon", metavar="ID", default=SUPPRESS, help="whose law to use (default: tower)")
    parser.add_argument(
        "--seed", type=seed_number, metavar="N", default=SUPPRESS, help="the Labyrinth's seed"
    )
    parser.add_argument("--strength", type=whole_number(1, HIGHEST), default=10, metavar="S")
    add_save_dir(parser, "use the tables in this save folder, over the shipped ones")
    parser.add_argument(
        "text", nargs="+", metavar="TEXT", help="an integer or a name; - reads standard input"
    )
    parser.set_defaults(run=run)


def _entries(texts: list[str]) -> Iterator[str]:
    for text in texts:
        if text != "-":
            yield text
            continue
        if sys.stdin is None:
            raise InputProblem("- reads standard input, which is closed")
        for line in sys.stdin.buffer:
            yield line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n")


def run(options: Namespace) -> int:
    from integer_spell.rules.engine.law import law_of
    from integer_spell.rules.engine.price import plain_price

    content, dungeon = content_in(options.save_dir), options.dungeon or "tower"
    require_dungeon(content, dungeon)
    law = law_of(content, dungeon, options.seed or 0)
    cost, ad_lib_cost = (
        plain_price(options.strength, ad_lib=False),
        plain_price(options.strength, ad_lib=True),
    )
    status = 0
    for text in _entries(options.text):
        try:
            magic = law.magic(read_entry(text).integer)
        except EntryError as error:
            status = 1
            if options.json:
                print_json({"input": text, "error": str(error)})
            else:
                complain(f"{text[:80]!r}: {error}")
            continue
        if options.json:
            answer = {"integer": magic.integer, "elements": magic.elements, "traits": magic.traits}
            print_json({"input": text, **answer, "cost": cost, "adlib_cost": ad_lib_cost})
        else:
            heading = text if text == str(magic.integer) else f"{text!r} is {magic.integer}"
            effects = f"{', '.join(magic.elements)} / {', '.join(magic.traits)}"
            print(f"{heading}: {effects} ({cost} MP from a slot, {ad_lib_cost} ad lib)")
    return status
