"""How the sheets of packs merge."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image

from integer_spell.content.library import load_content, load_library
from integer_spell.content.packs.added_files import decoded_picture
from integer_spell.content.tables.export import as_sheets, write_csv
from tests.support.packs import pack, png, write_pack

SHIPPED = load_content()
GHOST = "id,name_en,hp,ability,picture\nghost,Ghost,{},3,ink_slime\n"


def told(library, name):
    return [(each.severity, each.row, each.column, each.cause) for each in library.stack.problems[name]]


def test_a_sheet_changes_only_the_cells_that_it_fills_and_adds_its_new_rows_last(tmp_path):
    mod = pack(
        tmp_path / "mod",
        monsters="id,hp,ability,name_en,nature,picture\nink_slime,99,,,(none),\nghost,5,3,Ghost,,Bookworm.png\n",
        laws="law,effect,condition\nstandard,heat,multiple_of 7\n",
        tuning="name,value\npass_ink,9\n",
    )
    library = load_library(packs=[mod])
    monsters, laws = dict(library.content.monsters), library.content.laws
    assert told(library, "mod") == [] and monsters.popitem()[1].picture == "bookworm"
    slime = replace(SHIPPED.monsters["ink_slime"], hp=99, nature="")
    assert list(monsters.items()) == list((SHIPPED.monsters | {"ink_slime": slime}).items())
    assert laws[0].condition[0].numbers == (7,) and laws[1:] == SHIPPED.laws[1:]
    rest = replace(library.content, monsters=SHIPPED.monsters, laws=SHIPPED.laws)
    assert rest == replace(SHIPPED, tuning=replace(SHIPPED.tuning, pass_ink=9))


def test_a_removed_monster_takes_its_moves_and_encounters_along(tmp_path):
    content = load_library(packs=[pack(tmp_path / "mod", monsters="id,remove\nbookworm,yes\n")]).content
    assert SHIPPED.monsters.keys() - content.monsters.keys() == {"bookworm"}
    assert {row.monster for row in SHIPPED.moves.values() if row.id not in content.moves} == {"bookworm"}
    assert not any("bookworm" in row.members for row in content.encounters.values())


@pytest.mark.parametrize(
    ("table", "text", "place", "cause"),
    [
        ("monsters", "id,hp\nink_slim,9\n", (2, None), "needs ability, name_en; did you mean 'ink_slime'"),
        ("monsters", "id,hpp\nink_slime,9\n", (1, "'hpp'"), "did you mean 'hp'"),
        ("monsters", "id,remove\nink_slim,yes\n", (2, "remove"), "no row 'ink_slim' to remove"),
        ("monsters", "id,hp\nbookworm,9\nbookworm,8\n", (3, "id"), "already in row 2"),
        ("monsters", "id,hp\nbookworm,(none)\n", (2, "hp"), "must be filled in"),
        ("monsters", "id,region\nbookworm,libary\n", (2, "region"), "did you mean 'library'"),
        ("monsters", "id,remove\narchivist,yes\n", (None, None), "no boss called 'archivist'"),
        ("regions", "id,backdrop\nforge,cav\n", (2, "backdrop"), "did you mean 'cave'"),
        ("dungeons", "id,floors\ntower,nowhere\n", (2, "floors"), "no map in floors/ is called 'nowhere'"),
    ],
)
def test_one_error_keeps_the_whole_pack_out(tmp_path, table, text, place, cause):
    files = {"images/monsters/bookworm.png": png("red")}
    library = load_library(
        packs=[pack(tmp_path / "mod", files, tuning="name,value\npass_ink,9\n", **{table: text})]
    )
    assert library.content == SHIPPED and not library.stack.files
    assert any(found[:3] == ("error", *place) and cause in found[3] for found in told(library, "mod"))


def test_two_packs_share_a_row_and_the_later_is_told_of_what_it_overrules(tmp_path):
    picture = "images/monsters/bookworm.png"
    first = pack(tmp_path / "a", {picture: png("red")}, monsters="id,hp,mp,will\nbookworm,50,7,4\n")
    second = pack(tmp_path / "b", {picture: png("blue")}, monsters="id,hp,mp,ability\nbookworm,60,7,2\n")
    library = load_library(packs=[second, first])
    assert library.content.monsters["bookworm"] == replace(
        SHIPPED.monsters["bookworm"], hp=60, mp=7, will=4, ability=2
    )
    assert told(library, "a") == [] and told(library, "b") == [
        ("warning", None, None, "the pack a also has this picture; this one wins"),
        ("warning", 2, "hp", "the pack a also changes this cell of bookworm; this one wins"),
    ]


def test_a_new_id_that_is_taken_is_reported_whoever_has_it(tmp_path):
    packs = [pack(tmp_path / name, monsters=GHOST.format(hp)) for name, hp in (("a", 5), ("b", 6))]
    library = load_library(packs=packs)
    assert (
        library.content.monsters["ghost"].hp == 6 and "the pack a also adds ghost" in told(library, "b")[0][3]
    )
    library = load_library(write_pack(tmp_path / "save", monsters=GHOST.format(7)), packs=packs[:1])
    assert (
        library.content.monsters["ghost"].hp == 7 and "one that the pack a adds" in told(library, "a")[0][3]
    )


def test_a_pack_comes_after_one_that_it_needs_and_is_nothing_without_it(tmp_path):
    base, addon = (
        pack(tmp_path / "z", monsters=GHOST.format(5)),
        pack(tmp_path / "a", needs=["z"], monsters="id,hp\nghost,8\n"),
    )
    library = load_library(packs=[addon, base])
    assert library.content.monsters["ghost"].hp == 8 and told(library, "a") == []
    alone = load_library(packs=[addon])
    assert alone.content == SHIPPED and "needs the pack z" in told(alone, "a")[0][3]


def test_an_export_in_a_pack_changes_nothing_and_undoes_nothing(tmp_path):
    (tables := tmp_path / "b" / "tables").mkdir(parents=True)
    for name, rows in as_sheets(SHIPPED).items():
        write_csv(tables / f"{name}.csv", rows)
    library = load_library(
        packs=[pack(tmp_path / "a", monsters="id,hp\nbookworm,50\n"), pack(tmp_path / "b")]
    )
    bookworm = replace(SHIPPED.monsters["bookworm"], hp=50)
    assert library.content == replace(SHIPPED, monsters=SHIPPED.monsters | {"bookworm": bookworm})
    assert told(library, "b") == []


def test_a_cell_emptied_in_a_whole_row_is_not_passed_over_in_silence(tmp_path):
    library = load_library(
        packs=[pack(tmp_path / "a", monsters="id,name_en,hp,ability,nature\nbookworm,W,5,5,\n")]
    )
    assert told(library, "a") == [
        ("warning", 2, "nature", "an empty cell keeps what was there; to empty it, write (none)")
    ]


def test_the_save_folders_sheets_of_only_new_rows_are_added_with_their_pictures(tmp_path):
    write_pack(
        tmp_path,
        {"images/monsters/crab.png": png("red"), "images/monsters/queen.png": png("blue")},
        dungeons="id,law,regions,name_en\nmine,standard,salt,Mine\n",
        regions="id,boss,name_en,backdrop\nsalt,queen,Salt,cave\n",
        monsters="id,region,kind,hp,ability,picture,name_en,movement\n"
        "crab,salt,common,9,6,crab.png,C,\nqueen,salt,boss,40,8,queen,Q,still\n",
    )
    library = load_library(tmp_path)
    assert library.problems == () and list(library.content.dungeons) == [*SHIPPED.dungeons, "mine"]
    assert list(library.content.monsters) == [*SHIPPED.monsters, "crab", "queen"]
    assert list(library.stack.files) == ["monsters/crab", "monsters/queen"]


def test_such_a_sheet_still_replaces_rows_that_the_game_can_do_without(tmp_path):
    content = load_content(
        write_pack(tmp_path, dungeons="id,law,regions,name_en\nmine,standard,forge,Mine\n")
    )
    assert list(content.dungeons) == ["mine"]


def test_a_picture_in_16_bit_grey_keeps_its_shade():
    Image.new("I;16", (1, 1), 0x4000).save(file := io.BytesIO(), "PNG")
    assert decoded_picture(file.getvalue()).getpixel((0, 0)) == (64, 64, 64, 255)


def test_a_boss_that_would_wander_off_is_warned_of(tmp_path):
    library = load_library(packs=[pack(tmp_path / "a", monsters="id,movement\narchivist,(none)\n")])
    assert [found[:3] for found in told(library, "a")] == [("warning", 2, "movement")]
