"""A player's tables from before moves, natures and encounters still apply."""

import pytest

from integer_spell.content.editions import FIRST
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import load_content, load_library
from integer_spell.rules.battle.intents import announces
from integer_spell.rules.engine.context import World
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.run import Setup
from tests.support.sheets import first_rows, with_cell, write_override

OLD = load_content(edition=FIRST)
ADVICE = ("it has no picture", "this boss wanders")


def content_in(folder):
    library = load_library(folder)
    assert [each.cause for each in library.problems if not each.cause.startswith(ADVICE)] == []
    return library.content


def met_at_first(content):
    world = World(content, FloorPool().plans)
    games = (start_game(world, Setup(seed=seed))[0] for seed in range(8))
    return {monster.tag for game in games for monster in game.run.floor.monsters}


def without(name, *ids):
    return [row for row in first_rows(name) if row[0] not in ids]


def test_a_changed_number_keeps_the_moves_and_changed_spells_replace_them(tmp_path):
    rows = with_cell(with_cell(first_rows("monsters"), "ink_slime", "hp", "500"), "bookworm", "spells", "9")
    write_override(tmp_path, "monsters", rows)
    slime, worm = map(content_in(tmp_path).monsters.get, ("ink_slime", "bookworm"))
    assert (slime.hp, announces(slime), slime.nature) == (
        500,
        True,
        load_content().monsters["ink_slime"].nature,
    )
    assert (worm.spells, announces(worm)) == ((9,), False)


def test_removed_monsters_take_with_them_whatever_came_later_and_needs_them(tmp_path):
    needed = {name for row in OLD.monsters.values() for name in (*row.escort, row.picture)}
    gone = {row.id for row in OLD.monsters.values() if row.kind != "boss"} - needed
    write_override(tmp_path, "monsters", without("monsters", *gone))
    content = content_in(tmp_path)
    assert not gone & {*content.monsters, *met_at_first(content)}
    assert "bookend" in content.monsters


def test_a_monster_that_another_borrows_its_picture_from_can_be_removed(tmp_path):
    lenders = {row.picture for row in load_content().monsters.values() if row.id not in OLD.monsters} - {""}
    header, *rows = without("monsters", *lenders)
    blanked = [["" if at == header.index("escort") else cell for at, cell in enumerate(row)] for row in rows]
    write_override(tmp_path, "monsters", [header, *blanked])
    assert not lenders & set(content_in(tmp_path).monsters)


def test_a_monster_that_they_made_a_boss_leaves_its_bands(tmp_path):
    write_override(tmp_path, "monsters", with_cell(first_rows("monsters"), "ink_slime", "kind", "boss"))
    assert "ink_slime" not in met_at_first(content_in(tmp_path))


def test_a_monster_that_they_gave_no_weight_is_not_met(tmp_path):
    write_override(tmp_path, "monsters", with_cell(first_rows("monsters"), "ink_slime", "weight", "0"))
    assert "ink_slime" in met_at_first(load_content()) - met_at_first(content_in(tmp_path))


def test_a_removed_region_takes_its_later_monsters_and_encounters(tmp_path):
    write_override(tmp_path, "regions", without("regions", "forge"))
    write_override(tmp_path, "monsters", [row for row in first_rows("monsters") if "forge" not in row])
    dungeons = [
        [" ".join(w for w in cell.split(" ") if w != "forge") for cell in row]
        for row in first_rows("dungeons")
    ]
    write_override(tmp_path, "dungeons", dungeons)
    content = content_in(tmp_path)
    assert "forge" not in {row.region for row in (*content.monsters.values(), *content.encounters.values())}
    assert {move.monster for move in content.moves.values()} == set(content.monsters)


@pytest.mark.parametrize("region", ["library", ""])
def test_their_own_monster_still_appears_and_chooses_as_it_acts(tmp_path, region):
    rows = first_rows("monsters")
    for column, text in (("weight", "100"), ("region", region), ("id", "mine")):
        rows = with_cell(rows, "ink_slime", column, text)
    write_override(
        tmp_path, "monsters", [*first_rows("monsters"), *(row for row in rows if row[0] == "mine")]
    )
    content = content_in(tmp_path)
    assert "mine" in met_at_first(content) and not announces(content.monsters["mine"])
