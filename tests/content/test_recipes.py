"""Follows "Adding a monster" and "Adding a theorem" in docs/tables.md, with the rows printed there."""

import csv
import re
import textwrap

from msgspec.structs import replace

from integer_spell.content.library import load_library
from integer_spell.rules.engine.context import World
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast, Move, TakeTheorem
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.events.theorems import SpellEchoed
from integer_spell.rules.state.plan import Lectern, MonsterSpot
from integer_spell.rules.state.run import Setup
from tests.content.test_adding_a_status import MANUAL
from tests.support.arena import of
from tests.support.phases import start_battle
from tests.support.scenario_tables import room
from tests.support.sheets import shipped_rows, write_override


def follow(folder, title, *tables):
    recipe = MANUAL.split(f"## {title}\n")[1].split("\n## ")[0]
    for name, block in zip(tables, re.findall(r"```csv\n(.*?) *```", recipe, re.DOTALL), strict=True):
        header, *rows = shipped_rows(name)
        added = csv.DictReader(textwrap.dedent(block).splitlines())
        header = list(dict.fromkeys([*header, *added.fieldnames]))
        rows = [row + [""] * (len(header) - len(row)) for row in rows]
        write_override(
            folder, name, [header, *rows, *([row.get(each, "") for each in header] for row in added)]
        )
    library = load_library(folder)
    assert library.problems == ()
    return library.content


def game_in(content, *things):
    return start_game(World(content, lambda: [room(*things)]), Setup(seed=1, lesson=False))[0]


def test_the_monster_comes_in_its_band_announces_its_moves_and_has_its_nature(tmp_path):
    content = follow(tmp_path, "Adding a monster", "powers", "monsters", "moves", "encounters")
    game = game_in(content, MonsterSpot(cell=(6, 5), encounter="two_crabs"))
    start_battle(game, game.run.floor.monsters[0], "party")
    crab, _ = game.battle.monsters
    assert (crab.tag, crab.intent.move in ("abacus_pinch", "abacus_sum")) == ("abacus_crab", True)
    assert of(HpChanged, game.send(Cast(1, crab.id, entry="25")))[0].change == -2


def test_the_theorem_is_offered_and_fires(tmp_path):
    content = follow(tmp_path, "Adding a theorem", "theorems")
    others_off = {name: replace(row, weight=int(name == "metonic")) for name, row in content.theorems.items()}
    game = game_in(
        replace(content, theorems=others_off), Lectern(cell=(6, 5)), MonsterSpot(cell=(25, 25), id="bookend")
    )
    game.send(Move("right"))
    game.send(TakeTheorem("metonic"))
    foe = game.run.floor.monsters[0]
    start_battle(game, foe, "party")
    assert of(SpellEchoed, game.send(Cast(1, foe.id, entry=str(19 * 23))))
