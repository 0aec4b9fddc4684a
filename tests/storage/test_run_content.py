"""A run keeps the content that it began with, until the player chooses to switch."""

import shutil
from fractions import Fraction

import pytest
from msgspec.structs import replace

from integer_spell.cli.main import main
from integer_spell.content.editions import CURRENT, FIRST
from integer_spell.content.library import load_content
from integer_spell.content.tables.cell_text import as_cells, from_cells
from integer_spell.rules.engine.refit import lost_under
from integer_spell.rules.state.commands import Cast, CopySpell, ReadCorpse, UseItem, WriteMemo
from integer_spell.rules.state.spellbook import Page
from integer_spell.storage.in_force import TABLES
from integer_spell.storage.session import Session
from tests.support.released import unpack
from tests.support.saves import climb, die, folder_with_a_grave, kinds, set_out, snapshot
from tests.support.sheets import changed_edition, shipped_rows, with_cell, write_override


def with_own_things(folder, hp="10"):
    armaments, items = shipped_rows("armaments"), shipped_rows("items")
    sword = with_cell(with_cell(armaments[:2], "felt_hat", "starting", "master"), "felt_hat", "id", "my_hat")[
        1
    ]
    brew = with_cell(with_cell(items[:2], "potion", "starting", "9"), "potion", "id", "my_brew")[1]
    write_override(folder, "armaments", with_cell([*armaments, sword], "iron_helm", "hp", hp))
    write_override(folder, "items", with_cell([*items, brew], "mana_drop", "power", hp))


def with_heat(folder, condition):
    write_override(folder, "laws", with_cell(shipped_rows("laws"), "standard", "condition", condition))


def test_a_typo_strips_nothing_offers_nothing_and_opening_rewrites_nothing(tmp_path):
    with_own_things(tmp_path)
    with Session.open(tmp_path) as session:
        set_out(session)
    with_own_things(tmp_path, hp="1o")
    before = snapshot(tmp_path), {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.json*")}
    with Session.open(tmp_path) as session:
        assert (kinds(session), session.offers_other_content()) == (["table_ignored"] * 2, False)
    assert (
        snapshot(tmp_path),
        {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.json*")},
    ) == before
    with Session.open(tmp_path) as session:
        session.send(UseItem("my_brew", 0))
        assert (session.run.party.master.gear["head"], session.run.party.items["my_brew"]) == ("my_hat", 8)


def test_later_floors_monsters_and_the_dealt_law_are_those_of_the_start(tmp_path):
    def on_depth_4(session):
        for _ in range(3):
            climb(session)
        return session.run.floor, session.game.law.conditions, session.run.score

    for folder in ("control", "saves"):
        with Session.open(tmp_path / folder) as session:
            session.start(4, "labyrinth", lesson=False)
    with Session.open(tmp_path / "control") as session:
        expected = on_depth_4(session)
    with_heat(tmp_path / "saves", "multiple_of 23")
    with Session.open(tmp_path / "saves", edition=changed_edition(tmp_path / "later")) as session:
        assert on_depth_4(session) == expected


@pytest.mark.parametrize("switching", [False, True])
def test_other_content_is_offered_once(tmp_path, switching):
    with_own_things(tmp_path)
    with Session.open(tmp_path) as session:
        set_out(session)
    with Session.open(tmp_path) as session:
        assert not session.offers_other_content()
    (tmp_path / "tables/items.csv").unlink()
    with Session.open(tmp_path) as session:
        assert session.offers_other_content()
        assert lost_under(session.run, session.in_force.content) == ["my_brew"]
        session.choose_content(switching=switching)
        session.send(Cast(1, entry="3"))
    with Session.open(tmp_path) as session:
        assert not session.offers_other_content()
        assert ("my_brew" in session.run.party.items, "my_brew" in session.content.items) == (
            not switching,
        ) * 2
    assert main(["replay", str(tmp_path / "replays/000001.jsonl")]) == 0


def test_a_table_that_is_only_saved_anew_is_no_other_content(tmp_path):
    with Session.open(tmp_path) as session:
        set_out(session)
    write_override(tmp_path, "monsters", shipped_rows("monsters"))
    with Session.open(tmp_path) as session:
        assert not session.offers_other_content()


def test_a_run_outlasts_its_dungeon(tmp_path):
    with Session.open(tmp_path) as session:
        session.start(1, "underground", lesson=False)
    write_override(tmp_path, "dungeons", [row for row in shipped_rows("dungeons") if row[0] != "underground"])
    with Session.open(tmp_path) as session:
        assert not session.offers_other_content()
        climb(session)
        assert (session.run.dungeon, session.run.depth) == ("underground", 2)


def test_if_its_content_is_gone_a_run_goes_on_by_that_in_force(tmp_path):
    with_own_things(tmp_path)
    with Session.open(tmp_path) as session:
        set_out(session)
    shutil.rmtree(tmp_path / "kept")
    with_own_things(tmp_path, hp="11")
    with Session.open(tmp_path) as session:
        assert kinds(session) == ["content_missing"]
        session.send(UseItem("my_brew", 0))
    with Session.open(tmp_path) as session:
        assert (kinds(session), session.content.armaments["iron_helm"].hp) == ([], 11)


def test_what_was_learned_under_an_edited_law_is_not_shown_as_true(tmp_path):
    with Session.open(tmp_path) as session:
        set_out(session)
        session.send(Cast(1, entry="17"))
        session.send(WriteMemo(17, f"mine\n{session.run.book.pages[17].memo}"))
        die(session)
        set_out(session)
        session.send(Cast(1, entry="57"))
    with_heat(tmp_path, "multiple_of 23")
    with Session.open(tmp_path) as session:
        # Under the run's own law it is still true.
        assert "heat" in session.run.book.known(57) and 17 in session.codex().integers["heat"]
        session.choose_content(switching=True)
        book, corpse = session.run.book, session.run.floor.corpses[0]
        assert (book.known(57), book.pages[57].memo, kinds(session)) == (
            (),
            "× heat · light / damage",
            ["law_changed"],
        )
        assert book.known(9) == ("light", "damage")
        session.run.floor.cell = corpse.cell
        session.send(ReadCorpse(corpse.id))
        session.send(CopySpell(corpse.id, 17))
        assert book.known(17) == ("cold", "light", "damage", "stun")
        assert (
            book.pages[17].memo == "cold · light / damage · stun\nmine\n× heat · cold · light / damage · stun"
        )
        session.start(2, lesson=False)
        assert ("heat" in session.codex().integers, session.codex().integers["cold"]) == (False, [17])


def test_casting_puts_right_a_page_that_is_wrong():
    session = Session.in_memory()
    set_out(session)
    session.run.book.pages[17] = Page(effects=("void", "heal"))
    session.send(Cast(1, entry="17"))
    assert session.run.book.known(17) == session.game.law.magic(17).effects


@pytest.mark.parametrize("edition", [FIRST, CURRENT])
def test_a_table_set_comes_back_cell_for_cell(edition):
    content = load_content(edition=edition)
    odd = replace(
        content.armaments["felt_hat"], inscription=123456789012345000, heat=Fraction(-1, 3), name_en="=1+1"
    )
    content = replace(content, armaments=content.armaments | {"felt_hat": odd})
    assert from_cells(TABLES.decode(TABLES.encode(as_cells(content)))) == content


def test_content_that_leaves_the_archive_while_it_is_in_force_is_kept_again(tmp_path):
    with_own_things(tmp_path)
    with Session.open(tmp_path) as session:
        set_out(session)
    shutil.rmtree(tmp_path / "kept")
    with Session.open(tmp_path) as session:
        session.send(Cast(1, entry="3"))
    shutil.rmtree(tmp_path / "tables")
    with Session.open(tmp_path) as session:
        assert (kinds(session), "my_brew" in session.content.items) == ([], True)


def test_a_thing_mistyped_into_the_run_is_named_and_left_out(tmp_path):
    with Session.open(tmp_path) as session:
        set_out(session)
        session.run.party.items["potoin"] = 3
    with Session.open(tmp_path) as session:
        assert [(notice.kind, notice.detail) for notice in session.take_notices()] == [
            ("things_gone", "potoin")
        ]
        assert "potoin" not in session.run.party.items


def test_a_meal_that_a_switch_would_spoil_is_named(tmp_path):
    folder, _ = unpack("camp", tmp_path)
    with Session.open(folder) as session:
        recipe = session.run.camp.puzzle.recipe
        session.choose_content(switching=False)
    write_override(folder, "recipes", [row for row in shipped_rows("recipes") if row[0] != recipe])
    with Session.open(folder) as session:
        assert lost_under(session.run, session.in_force.content) == [recipe]


def test_an_export_says_that_a_notebook_is_gone(tmp_path, capsys):
    folder = folder_with_a_grave(tmp_path / "saves")
    shutil.rmtree(folder / "kept")
    assert (
        main(["records", "export", "tower-1", str(tmp_path / "grave.json"), "--save-dir", str(folder)]) == 0
    )
    assert "is missing, and has no backup" in capsys.readouterr().err
