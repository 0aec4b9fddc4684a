"""The pack commands, on packs and zip files as people make and break them."""

import json
import re
import stat
from zipfile import ZipFile, ZipInfo

import pytest

from integer_spell.cli.main import main
from integer_spell.content.packs import listing
from integer_spell.content.packs.manifest import example_pack
from integer_spell.content.tiled.project import PROJECT_FILE
from integer_spell.storage.in_force import InForce
from tests.support.floors import thing
from tests.support.packs import add_floor, files_in, png, write_campaign, write_pack, write_zip

MANIFEST = 'id = "mod"\nname = "Mod"\nversion = 2\n'


@pytest.fixture
def run(capsys, tmp_path):
    def command(*arguments):
        status = main([*map(str, arguments), "--save-dir", str(tmp_path / "save")])
        captured = capsys.readouterr()
        return status, captured.out + captured.err

    return command


def listed(run):
    lines = map(json.loads, run("pack", "list", "--json")[1].splitlines())
    return [(line["id"], line["version"], line["on"], line["ok"]) for line in lines]


def test_the_example_has_no_problem(run):
    assert run("pack", "check", example_pack()) == (0, f"{example_pack()}: ok\n")


def test_packs_are_installed_switched_replaced_and_removed(run, tmp_path):
    def dungeons():
        return list(InForce(tmp_path / "save").content.dungeons)[3:]

    for name in ("b", "a"):
        assert run("pack", "install", write_campaign(tmp_path / name))[0] == 0
    assert listed(run) == [("a", "1", True, True), ("b", "1", True, True)] and dungeons() == ["a", "b"]
    assert (
        run("pack", "off", "a")[0] == 0 and listed(run)[0] == ("a", "1", False, True) and dungeons() == ["b"]
    )
    assert "in place of version 1" in run("pack", "install", write_campaign(tmp_path / "a", version="2"))[1]
    assert run("pack", "remove", "b")[0] == 0 and listed(run) == [("a", "2", True, True)]
    assert files_in(tmp_path / "save/superseded/packs/b") == files_in(tmp_path / "b")
    assert run("pack", "remove", "../packs") == (1, run("pack", "on", "../packs")[1]) and dungeons() == ["a"]


@pytest.mark.parametrize(
    "spelt",
    [
        lambda name: name,
        lambda name: f"My Pack/{name}",
        lambda name: f"downloads/mod/{name}".replace("/", "\\"),
        lambda name: name.replace("tables", "Tables"),
    ],
)
def test_a_zip_is_read_however_it_was_made(run, tmp_path, spelt):
    files = {
        spelt("pack.toml"): "\ufeff" + MANIFEST.replace("\n", "\r\n"),
        "__MACOSX/._x": "",
        ".DS_Store": "",
    }
    write_zip(tmp_path / "a.zip", files | {spelt("tables/monsters.csv"): "id,hp\nbookworm,77\n"})
    assert run("pack", "install", tmp_path / "a.zip") == (0, "Installed mod: Mod 2.\n")
    assert InForce(tmp_path / "save").content.monsters["bookworm"].hp == 77


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_names_that_a_file_manager_wrote_in_its_own_encoding_are_read(run, tmp_path, encoding):
    raw = "はじめに・遊び方.txt".encode(encoding)
    path = write_zip(tmp_path / "a.zip", {"pack.toml": MANIFEST, "x" * len(raw): ""})
    path.write_bytes(path.read_bytes().replace(b"x" * len(raw), raw))
    assert (
        run("pack", "install", path)[0] == 0 and (tmp_path / "save/packs/mod/はじめに・遊び方.txt").exists()
    )


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../out.txt": ""}, "leaves the pack"),
        ({"story\\..\\..\\out.txt": ""}, "leaves the pack"),
        ({"/out.txt": ""}, "leaves the pack"),
        ({"C:/out.txt": ""}, "leaves the pack"),
        (
            {"floors/a.tmx": '<map><tileset source="../../x.tsx"/></map>'},
            "a.tmx: the path '../../x.tsx' leaves",
        ),
        ({"floors/a.tmj": '{"tilesets": [{"source": "C:\\/x.tsx"}]}'}, "a.tmj: the path 'C:/x.tsx' leaves"),
        (
            {"floors/a.tmx": "<map tilewidth='8' tileheight='8'><tileset source='../../x.tsx'/></map>"},
            "leaves the pack",
        ),
        ({link("tables"): "elsewhere"}, "is a link"),
        ({"story/aux.txt": ""}, "Windows cannot have"),
        ({"story/a.txt": "", "story/A.txt": ""}, "one file on some systems"),
        ({f"{n}": "" for n in range(listing.MOST_FILES)}, "limit of 2,000 files"),
        ({f"floors/{n}.tmx": "" for n in range(listing.MOST_FLOORS + 1)}, "limit of 200 floors"),
        ({"a" * 161: ""}, "limit of 160 characters"),
        ({"images/icons/heat.png": png("red", (2049, 1))}, "heat.png: it is over the limit of 2,048 pixels"),
        ({"images/icons/heat.png": png("red")[:-30]}, "heat.png: this picture is damaged"),
        ({"story/a.txt": "when: campp\n\nHello"}, "a.txt: unknown trigger 'campp'"),
        ({"floors/a.tmx": "<map"}, "a.tmx"),
        ({"tables/monsters.csv": "id,hp\nbookworm,lots\n"}, "monsters.csv, row 2, column hp"),
        ({"pack.toml": 'id = "mod"\nname = “Mod”'}, "line 2"),
        ({"pack.toml": 'id = "mod"\nname = "Mod"'}, "version"),
        ({"pack.toml": MANIFEST.replace("mod", "../mod")}, "cannot be a pack's id"),
        ({"pack.toml": MANIFEST + "format = 2"}, "newer version of the game"),
        ({"pack.toml": MANIFEST + 'needs = ["other"]'}, "needs the pack other"),
        ({"inner/pack.toml": MANIFEST}, "holds 2 packs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_pack_is_refused_with_its_place_and_changes_nothing(run, tmp_path, files, cause):
    path = write_zip(tmp_path / "a.zip", {"pack.toml": MANIFEST} | files)
    status, said = run("pack", "install", path)
    assert status == 1 and cause in said and str(path) in said
    assert list(tmp_path.iterdir()) == [path]


def test_what_is_too_large_or_no_zip_is_refused_unread(run, tmp_path, monkeypatch):
    path = write_zip(tmp_path / "a.zip", {"pack.toml": MANIFEST, "big": bytes(2000)})
    whole = path.read_bytes()
    monkeypatch.setattr(listing, "MOST_BYTES", 1999)
    assert "MB together" in run("pack", "install", path)[1]
    path.write_bytes(whole[:-9])
    assert "only part of one" in run("pack", "install", path)[1]
    with path.open("wb") as file:
        file.truncate(listing.LARGEST_ZIP + 1)
    assert "limit of 50 MB" in run("pack", "install", path)[1] and not (tmp_path / "save").exists()


def test_a_pack_that_would_break_another_is_refused(run, tmp_path):
    run("pack", "install", write_pack(tmp_path / "b", regions="id,boss\nforge,nautilus\n"))
    before = files_in(tmp_path / "save")
    rival = write_pack(
        tmp_path / "a", regions="id,boss\ncistern,archivist\n", monsters="id,remove\nnautilus,yes\n"
    )
    assert run("pack", "check", rival)[0] == 0
    status, said = run("pack", "install", rival)
    assert status == 1 and "no boss called 'nautilus'" in said and files_in(tmp_path / "save") == before


def test_a_pack_that_is_copied_in_by_hand_is_in_force_whole_or_not_at_all(run, tmp_path):
    folder = write_campaign(tmp_path / "save/packs/mine")
    assert "mine:lair" in [plan.id for plan in InForce(tmp_path / "save").pool.plans()]
    add_floor(folder, "lair", "@.#>")
    in_force = InForce(tmp_path / "save")
    assert "mine" not in in_force.content.dungeons and not in_force.files.digests
    assert [each.kind for each in in_force.notices] == ["pack_ignored"] and "lair.tmj" in str(
        in_force.notices[0]
    )
    assert listed(run) == [("mine", "1", True, False)]


def test_whatever_would_go_unused_is_named(run, tmp_path):
    strays = {
        "monsters.csv": "move it into tables/",
        "storys/a.txt": "did you mean 'story'",
        "story/lost.txt": "nothing plays this scene",
        "story/a.docx": "save it with the ending .txt",
        "images/ghost.png": "pictures go in images/monsters/",
        "images/monsters/mod_bos.png": "did you mean 'mod_boss'",
        "images/monsters/pet.aseprite": "export it as PNG",
        "images/backdrops/nowhere.png": "no region",
    }
    folder = write_campaign(tmp_path / "mod")
    files = {name: png("red") if name.endswith(".png") else "Words." for name in [*strays, "README.md"]}
    write_pack(folder, files | {"pack.toml": MANIFEST + 'autor = "A"'})
    add_floor(folder, "lair", objects=[thing("story", 2, 0, scene="los")])
    report = json.loads(run("pack", "check", "--json", folder)[1])
    said = [problem["message"] for problem in report["problems"]]
    for words in [*strays.values(), "did you mean 'author'", "the nearest known is 'lost'"]:
        assert sum(words in message for message in said) == 1, words
    assert report["ok"] and len(said) == len(strays) + 2


def test_the_floor_tools_know_the_pack_and_keep_its_project_fresh(run, tmp_path):
    def types():
        return {each["name"]: each for each in json.loads(project.read_bytes())["propertyTypes"]}

    folder = write_campaign(tmp_path / "mod")
    assert run("floor", "new", folder / "floors/hall.tmx")[0] == 0
    assert run("floor", "new", folder / "floors/a/b/deep.tmx", "--region", "mod")[0] == 0
    (project,) = folder.rglob(PROJECT_FILE)
    assert 'value="mod"' in (folder / "floors/hall.tmx").read_text("utf-8")
    project.write_bytes(project.read_bytes().replace(b"#ffe5484d", b"#ff123456"))
    with (folder / "tables/monsters.csv").open("a") as sheet:
        sheet.write("newcomer,N,mod,common,5,1,bookworm,\n")
    assert run("floor", "check", folder / "floors/a")[1].endswith("deep.tmx: ok\n")
    assert types()["MonsterId"]["values"][-1] == "newcomer" and types()["monster"]["color"] == "#ff123456"
    assert run("tables", "check", folder / "tables/monsters.csv") == (0, "monsters: ok, 3 rows\n")
    assert run("pack", "build", folder, tmp_path / "mod.zip")[0] == 0
    with ZipFile(tmp_path / "mod.zip") as archive:
        assert json.loads(archive.read(f"floors/{PROJECT_FILE}"))["commands"] == []


def test_a_new_pack_replaces_nothing(run, tmp_path):
    before = files_in(write_pack(tmp_path / "mod"))
    assert run("pack", "new", tmp_path / "mod")[0] == 1 and files_in(tmp_path / "mod") == before


def test_packs_that_are_named_in_japanese_get_ids_of_their_own(run, tmp_path):
    said = run("pack", "new", tmp_path / "迷宮 2")[1]
    assert re.search(r"the id pack_[0-9a-f]{4}\.", said)
    assert run("pack", "check", tmp_path / "迷宮 2")[1].endswith(": ok\n")


def test_floors_that_lie_past_the_win_are_warned_of(run, tmp_path):
    folder = write_campaign(tmp_path / "mod")
    sheet = folder / "tables/dungeons.csv"
    sheet.write_text(sheet.read_text().replace("lair,1", "lair lair,1"))
    add_floor(folder, "spare", properties=[{"name": "region", "type": "string", "value": "mod"}])
    said = run("pack", "check", folder)[1]
    assert "set last_depth to 2" in said and "mod:spare comes up only after the win" in said


def test_a_new_version_that_would_break_a_pack_that_needs_it_is_refused(run, tmp_path):
    ghost = "id,name_en,hp,ability,picture\nghost,Ghost,5,3,bookworm\n"
    run("pack", "install", write_pack(tmp_path / "base", monsters=ghost))
    run("pack", "install", write_pack(tmp_path / "addon", needs=["base"], monsters="id,hp\nghost,9\n"))
    newer = write_pack(tmp_path / "base", version="2", monsters=ghost.replace("ghost", "spook"))
    status, said = run("pack", "install", newer)
    assert status == 1 and "'ghost' is a new row" in said and listed(run)[1] == ("base", "1", True, True)


def test_the_game_names_what_it_passes_over_in_the_save_folder(tmp_path):
    write_pack(tmp_path, {"tables/old/monsters.csv": "", "images/ghost.png": "", "story/camp.docx": ""})
    in_force = InForce(tmp_path)
    assert in_force.story and in_force.clean
    assert [each.kind for each in in_force.notices] == ["table_ignored", "picture_ignored", "scene_ignored"]


def test_a_new_floor_in_a_copy_of_the_example_is_painted_with_its_tiles(run, tmp_path):
    run("pack", "new", "--example", tmp_path / "mine")
    assert run("floor", "new", floor := tmp_path / "mine/floors/extra.tmx")[0] == 0
    assert "tilesets/shrine.tsx" in floor.read_text("utf-8") and run("floor", "check", floor)[1].endswith(
        ": ok\n"
    )


def test_what_tiled_would_run_and_litter_are_not_handed_on_in_any_letter_case(run, tmp_path):
    files = {
        "floors/Extensions/run.js": "tiled.log(1)",
        "floors/mine.Tiled-Project": '{"commands": [{"command": "ls"}]}',
        "floors/~draft.tmx": "half written",
        "OLD.ZIP": "an earlier build",
    }
    assert run("pack", "build", write_pack(tmp_path / "mod", files), tmp_path / "mod.zip")[0] == 0
    with ZipFile(tmp_path / "mod.zip") as built:
        assert built.namelist() == ["floors/mine.Tiled-Project", "pack.toml"]
        assert json.loads(built.read("floors/mine.Tiled-Project")) == {"commands": []}


def test_an_upgrade_that_cannot_be_moved_into_place_leaves_the_old_pack_as_it_was(run, tmp_path, monkeypatch):
    def rename(path, target):
        if path.name == ".mod":
            raise PermissionError(13, "Access is denied", str(path))
        return path.replace(target)

    run("pack", "install", write_pack(tmp_path / "mod"))
    run("pack", "off", "mod")
    before = files_in(tmp_path / "save")
    monkeypatch.setattr(type(tmp_path), "rename", rename)
    status, said = run("pack", "install", write_pack(tmp_path / "mod", version="2"))
    assert (status, "Access is denied" in said, files_in(tmp_path / "save")) == (1, True, before)


def test_a_zip_among_the_packs_is_set_aside_once_installed_by_a_relative_path(run, tmp_path, monkeypatch):
    (packs := tmp_path / "save" / "packs").mkdir(parents=True)
    write_zip(packs / "new.zip", {"pack.toml": MANIFEST})
    monkeypatch.chdir(packs)
    assert run("pack", "install", "new.zip")[0] == 0
    assert listed(run) == [("mod", "2", True, True)]
