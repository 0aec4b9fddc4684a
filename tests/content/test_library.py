import pytest

from integer_spell.content.library import check_shipped, load_content, load_library, read_shipped
from integer_spell.content.released_digests import released_tables_digest as digest_of
from integer_spell.content.tables.problems import TableError
from tests.support.sheets import first_rows, shipped_rows, with_cell, write_override


def edited(folder, name, key, column, text):
    # A column that the shipped table no longer fills is still read from an older one.
    rows = shipped_rows(name) if column in shipped_rows(name)[0] else first_rows(name)
    write_override(folder, name, with_cell(rows, key, column, text))
    return load_library(folder)


def test_the_shipped_tables_have_no_problem_at_all():
    assert [str(problem) for table in read_shipped().values() for problem in table.problems] == []


def test_shipped_tables_that_do_not_fit_each_other_fail_the_check(monkeypatch):
    check_shipped()
    tables = read_shipped()
    monsters = tables["monsters"]
    monsters.rows = {row: monster for row, monster in monsters.rows.items() if monster.id != "archivist"}
    monkeypatch.setattr("integer_spell.content.library._shipped_tables", lambda edition: tables)
    with pytest.raises(TableError, match="archivist"):
        check_shipped()


def test_the_players_table_overrides_the_shipped_one(tmp_path):
    library = edited(tmp_path, "monsters", "ink_slime", "hp", "777")
    assert library.content.monsters["ink_slime"].hp == 777
    assert (library.overridden, library.problems) == (("monsters",), ())
    assert load_content().monsters["ink_slime"].hp != 777


def test_the_digest_follows_play_and_not_wording(tmp_path):
    shipped = digest_of(load_content())
    assert digest_of(edited(tmp_path, "monsters", "ink_slime", "name_en", "Blot").content) == shipped
    assert digest_of(edited(tmp_path, "monsters", "ink_slime", "hp", "777").content) != shipped


@pytest.mark.parametrize(
    ("name", "key", "column", "text", "cause"),
    [
        ("monsters", "ink_slime", "hp", "lots", "column hp: 'lots' is not a number"),
        ("monsters", "ink_slime", "region", "libary", "did you mean 'library'"),
        ("monsters", "ink_slime", "wards", "nothing", "wards has no ward called 'nothing'"),
        ("monsters", "ink_slime", "spells", "3 stunn", "did you mean 'stun'"),
        ("monsters", "ink_slime", "spells", "heal", "no effect that a law can give called 'heal'"),
        ("items", "potion", "traits", "heat", "no trait called 'heat'"),
        ("chains", "duet", "first", "spel", "did you mean 'spell'"),
        ("laws", "standard", "effect", "rewind", "no effect that a law can give called 'rewind'"),
        ("powers", "blind", "turns", "", "column turns: this cell must be filled in"),
        ("powers", "blind", "turns", "burn_share", "not a whole number of turns"),
        ("powers", "blind", "turns", "blind_turn", "did you mean 'blind_turns'"),
        ("powers", "blind", "mechanic", "blnd", "did you mean 'blind'"),
        ("powers", "blind", "mechanic", "ward", "is for the kind ward, not the kind debuff"),
        ("powers", "blind", "mechanic", "regrow", "is for the kind nature"),
        ("powers", "blot", "mechanic", "stun", "is for a status or a mark, not the kind nature"),
        ("powers", "blot", "turns", "3", "a power of the kind nature is untimed"),
        ("powers", "blot", "condition", "", "the mechanic divide needs this cell"),
        ("powers", "nibble", "how", "sideways", "takes drop_digit or repeat_digit"),
        ("powers", "last_coat", "gives", "blot", "no power called 'blot'"),
        ("monsters", "ink_slime", "nature", "blind", "no nature or game called 'blind'"),
        ("moves", "slime_smudge", "effect", "", "a move of the kind spell needs this cell"),
        ("moves", "slime_smudge", "effect", "stunn", "did you mean 'stun'"),
        ("moves", "slime_smudge", "effect", "heal", "is aimed at self or ally"),
        ("moves", "slime_smudge", "kind", "call", "a move of the kind call needs this cell"),
        ("moves", "slime_smudge", "kind", "bolster", "a move of the kind bolster needs this cell"),
        ("moves", "slime_smudge", "monster", "ink_slim", "did you mean 'ink_slime'"),
        ("moves", "slime_smudge", "calls", "archivist", "no monster below a boss called"),
        ("moves", "slime_splash", "aim", "ally", "a blow is aimed at one of the pair"),
        ("moves", "slime_splash", "cooldown", "1", "moves has no row for ink_slime"),
        ("encounters", "two_blots", "members", "archivist", "no monster below a boss called"),
        ("encounters", "two_blots", "members", "ink_slime bookworm", "2 of its natures concern the integer"),
        ("encounters", "two_blots", "region", "libary", "did you mean 'library'"),
        ("powers", "blind", "amount", "", "the mechanic blind needs this cell"),
        ("powers", "blind", "amount", "-1", "below 0"),
        ("powers", "blind", "given_by", "lite", "did you mean 'light'"),
        ("powers", "blind", "leaves", "dazzled", "no power called 'dazzled'"),
        ("powers", "blind", "id", "dazzled", "there is no icon 'status/dazzled'"),
        ("monsters", "archivist", "kind", "beast", "regions.csv, row 2, column boss"),
        ("dungeons", "tower", "law", "newer", "laws has no law called 'newer'"),
        ("laws", "standard", "condition", "prime and square", "no integer from 2 to 9,999"),
        ("laws", "standard", "condition", "prim", "the nearest is 'prime'"),
        ("laws", "standard", "law", "other", "has no row for"),
        ("wards", "range", "kind", "betwen", "did you mean 'between'"),
        ("tuning", "guard_most", "value", "0", "guard_least is above"),
        ("effects", "heat", "id", "warmth", "there is no row for heat"),
        ("items", "potion", "id", "felt_hat", "also an item's id"),
        ("recipes", "twin_skewers", "meats", "pepper pepper", "no meat called 'pepper'"),
    ],
)
def test_a_broken_override_is_reported_and_the_shipped_table_used(tmp_path, name, key, column, text, cause):
    library = edited(tmp_path, name, key, column, text)
    assert library.content == load_content()
    assert any(cause in str(problem) for problem in library.problems)
    assert all(str(tmp_path) in problem.file for problem in library.problems)


def test_overrides_may_rely_on_each_other_and_fall_together(tmp_path):
    write_override(tmp_path, "wards", with_cell(shipped_rows("wards"), "cube", "largest", "343"))
    write_override(tmp_path, "regions", with_cell(shipped_rows("regions"), "library", "boss", "owl"))
    renamed = with_cell(shipped_rows("monsters"), "archivist", "id", "owl")
    write_override(tmp_path, "monsters", renamed)
    moves = [["owl" if cell == "archivist" else cell for cell in row] for row in shipped_rows("moves")]
    write_override(tmp_path, "moves", moves)
    assert load_content(tmp_path).regions["library"].boss == "owl"
    write_override(tmp_path, "monsters", with_cell(renamed, "owl", "region", "nowhere"))
    assert load_library(tmp_path).overridden == ("wards",)


def test_a_file_that_names_no_table_is_reported(tmp_path):
    write_override(tmp_path, "monster", shipped_rows("monsters"))
    write_override(tmp_path, "~$monsters", [])
    (problem,) = load_library(tmp_path).problems
    assert "did you mean 'monsters'" in problem.cause
