"""Packs on screen: from the manual's page to a friend's win, and life after a pack has gone."""

import csv
import re
import shlex
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from integer_spell.cli.main import main
from integer_spell.content.tables.export import write_workbook
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import Move
from integer_spell.rules.state.plan import Lectern, RuneDoor
from integer_spell.storage.floor_watcher import FloorWatcher
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.inspection import inspect_folder
from integer_spell.storage.packs import shelf
from integer_spell.storage.replays.checking import check_replay
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from integer_spell.storage.trial import Trial
from integer_spell.storage.viewing import Viewing
from integer_spell.storage.workbench import Workbench
from integer_spell.ui.app import launch
from integer_spell.ui.base import pictures, routes
from integer_spell.ui.modes.replay.screen import ReplayScreen
from integer_spell.ui.modes.trial.runner import TrialRunner
from integer_spell.ui.screens.packs.screen import PacksScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.screens.summit.screen import SummitScreen
from integer_spell.ui.shared import flow
from tests.support.feats import attach
from tests.support.floors import thing
from tests.support.heirs import pass_scenes
from tests.support.packs import add_floor, files_in, png, write_campaign, write_pack, write_zip
from tests.support.saves import fall, play_as

MANUAL = (Path(__file__).parents[3] / "docs/packs.md").read_text("utf-8")
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def session(ui, tmp_path):
    with Session.open(tmp_path / "save") as session:
        session.profile.lesson_given = True
        attach(ui, session)
        ui.window.go(routes.Title())
        yield session


def drop(ui, *paths):
    ui.send("on_file_drop", 10, 10, [str(path) for path in paths])
    ui.wait(0.3)


def colour_of(key):
    return pictures.picture(key).image.getpixel((8, 15))


def edit_sheet(workbook, table, text):
    """Types each filled cell into the row that has its key, or into a new row."""
    with CalamineWorkbook.from_path(workbook) as book:
        sheets = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    header = sheets[table][0]
    for given in csv.DictReader(text.splitlines()):
        key = {
            name: given[name]
            for name in ("id", "law", "effect")[: 1 if "id" in given else 3]
            if name in given
        }
        row = next(
            (row for row in sheets[table] if all(row[header.index(k)] == v for k, v in key.items())), None
        )
        if row is None:
            sheets[table].append(row := [""] * len(header))
        for column, cell in given.items():
            row[header.index(column)] = cell or row[header.index(column)]
    write_workbook(workbook, sheets)


def work_in_tiled(floor):
    """Step 4, as Tiled saves it."""
    (floor.parent / "tilesets/mine.png").write_bytes(png(BLUE, (16, 16)))
    (floor.parent / "tilesets/mine.tsx").write_text(
        '<tileset name="mine" tilewidth="16" tileheight="16" tilecount="1" columns="1">'
        '<image source="mine.png" width="16" height="16"/></tileset>'
    )
    text = floor.read_text("utf-8")
    text = text.replace(" <layer ", ' <tileset firstgid="9000" source="tilesets/mine.tsx"/>\n <layer ', 1)
    text = re.sub(r'(name="visual".*?>\s*<data.*?>\s*)\d+', r"\g<1>9000", text, count=1, flags=re.DOTALL)
    text = text.replace(
        'value="prime"/>', 'value="exactly 49"/><property name="riddle" value="Seven sevens."/>'
    )
    lectern = '<properties><property name="theorem" value="cellars_eights"/></properties>'
    lectern = f'<object id="20" template="templates/lectern.tx" x="96" y="96">{lectern}</object>'
    floor.write_text(text.replace("</objectgroup>", f"{lectern}</objectgroup>"), "utf-8")


def follow_the_manual():
    steps = MANUAL.split("## A first campaign\n")[1].split("\n## ")[0]
    tables = iter(("laws", "powers", "monsters", "moves", "encounters", "theorems", "dungeons"))
    for kind, block in re.findall(r"```(\w*)\n(.*?) *```", steps, re.DOTALL):
        lines = [line.strip() for line in block.splitlines()]
        if kind == "csv":
            edit_sheet(Path("cellars/tables/tables.xlsx"), next(tables), "\n".join(lines))
        elif kind == "text":
            Path("cellars/story/ending.txt").write_text("\n".join(lines), "utf-8")
        for line in () if kind else lines:
            if line.endswith(".png"):
                Path(line).write_bytes(png(RED))
                continue
            assert main([*shlex.split(line)[1:], "--save-dir", "designer"]) == 0
            if line.endswith(".tmx"):
                work_in_tiled(Path(line.split()[-1]))


def test_a_campaign_made_by_the_manual_is_dropped_on_a_friends_window_and_won(
    ui, session, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    follow_the_manual()
    assert "cellars: ok\n" in capsys.readouterr().out

    ui.window.suggested_seed = 1
    drop(ui, tmp_path / "cellars.zip")
    assert ui.sees("is installed and switched on")
    ui.click("Play")
    ui.press("enter")
    assert isinstance(ui.top, StoryScreen) and ui.top.scene.name == "cellars:opening"
    pass_scenes(ui)
    game, met, events = session.game, {}, []
    assert "heat" in game.law.magic(17).effects and "heat" not in game.law.magic(57).effects

    def has_won(run):
        met[run.depth] = run.floor.plan
        events[:] = game.events
        return run.phase == "summit" or run.is_over

    play_as(session, "skilled", has_won)
    assert session.run.won and [plan.id for plan in met.values()] == [
        f"cellars:{name}" for name in ("first", "second", "vault", "lair")
    ]
    assert [each.riddle for each in met[3].things if isinstance(each, RuneDoor)] == ["Seven sevens."]
    assert [each.theorem for each in met[3].things if isinstance(each, Lectern)] == ["cellars_eights"]
    assert png(BLUE, (16, 16)) in session.art.files_of(met[3].art).values()
    assert session.bestiary["cellars_rat"].defeated and session.bestiary["cellars_warden"].defeated
    shown = ("battle/cellars_warden/1", "map/cellars_rat/left/0", "theorem/cellars_eights")
    assert [colour_of(key) for key in shown] == [RED] * 3

    flow.enter(ui.window, events)
    ui.wait(3)
    assert ui.sees("The warden hands over the last key.") and ui.audit() == []
    pass_scenes(ui)
    assert isinstance(ui.top, SummitScreen) and ui.sees("The Cellars: won")
    ui.press("enter")
    assert session.chronicle.entry(1).outcome == "won"


def test_a_broken_file_is_refused_on_screen_and_the_next_is_still_taken(ui, session, tmp_path):
    broken = write_zip(
        tmp_path / "bad.zip", files_in(write_pack(tmp_path / "bad", monsters="id,hp\nbookworm,x\n"))
    )
    drop(ui, broken, write_campaign(tmp_path / "good"))
    assert ui.sees("nothing has changed") and ui.sees("bad.zip") and ui.sees("row 2, column hp")
    assert not (session.folder / "packs").exists()
    ui.press("enter")
    ui.wait(0.3)
    assert ui.sees("Good is installed") and "good" in session.in_force.content.dungeons


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_list_switches_and_removes_and_shows_problems(ui, session, tmp_path, language):
    ui.configure(language=language, larger_text=True)
    tr = ui.window.tr
    write_pack(session.folder / "packs/bad", monsters="id,hp\nbookworm,x\n")
    write_zip(session.folder / "packs/good.zip", files_in(write_campaign(tmp_path / "good")))
    ui.click(tr("packs.title"))
    assert ui.sees(tr("packs.state.broken")) and ui.sees("row 2, column hp") and ui.audit() == []
    ui.press("down", "enter")
    ui.wait(0.3)
    ui.press("escape", "enter")
    assert ui.audit() == [] and ui.cut_texts() == [] and not (session.folder / "packs/good.zip").exists()
    ui.click(tr("packs.switch_off"))
    assert "good" not in session.in_force.content.dungeons and ui.sees(tr("packs.state.off"))
    ui.press("enter", "right", "enter", "left", "enter")
    assert isinstance(ui.top, PacksScreen) and [entry.id for entry in ui.top.entries] == ["bad", "fox_shrine"]


def test_two_packs_keep_their_floors_and_scenes_of_one_name_apart(ui, session, tmp_path):
    for name, colour in (("a", "red"), ("b", "blue")):
        folder = write_pack(
            write_campaign(tmp_path / name, colour), {"story/hello.txt": f"Hello from {name}."}
        )
        add_floor(folder, "lair", objects=[thing("story", 1, 0, scene="hello")])
        shelf.install(session.folder, folder)
    session.take_up(InForce(session.folder))
    for name in "ab":
        session.start(1, name, lesson=False)
        flow.enter(ui.window)
        flow.enter(ui.window, session.send(Move("right")))
        ui.wait(2)
        assert session.run.floor.plan.id == f"{name}:lair" and ui.sees(f"Hello from {name}.")
        assert session.story.fitting(f"ending {name}", "en")[0].name == f"{name}:end"


@pytest.mark.parametrize("change", ["off", "removed", "replaced"])
def test_a_run_its_replay_and_its_grave_outlive_their_pack(ui, tmp_path, change):
    folder = tmp_path / "save"
    shelf.install(folder, write_campaign(tmp_path / "mod"))
    with Session.open(folder) as session:
        session.start(1, "mod", lesson=False)
        session.send(Move("right"))
    if change == "replaced":
        shelf.install(folder, write_campaign(tmp_path / "mod", "blue"))
    elif change == "removed":
        shelf.remove(folder, "mod")
    else:
        shelf.switch(folder, "mod", on=False)

    replay = read_replay(folder / "replays/000001.jsonl")
    store = FolderStore(folder, look_only=True)
    launch.attach(ui.window, Viewing(replay, store, InForce(folder)))
    assert colour_of("battle/mod_boss/0") == RED
    with Session.open(folder) as session:
        assert check_replay(replay, store, InForce(folder)) == (session.run, [])
        attach(ui, session)
        flow.enter(ui.window)
        assert colour_of("battle/mod_boss/0") == RED and ui.audit() == [] and session.take_notices() == []
        assert session.story.fitting("ending mod", "en")[0].script.text == "The end of mod, in red."
        assert session.offers_other_content() == (change == "replaced")
        fall(session)
        assert session.tables_for(session.chronicle.entry(1)).dungeons["mod"].name_en == "mod"
        ui.window.go(routes.Chronicle())
        assert not ui.sees("nameless") and ui.audit() == []
    store.close()
    assert inspect_folder(folder)[1:] == (1, 1, [])

    shelf.install(folder, write_campaign(tmp_path / "mod", "blue"))
    with Session.open(folder) as session:
        attach(ui, session)
        session.start(2, "mod", lesson=False)
        assert len(session.run.floor.corpses) == 2 and colour_of("battle/mod_boss/0") == BLUE


def test_a_pack_dropped_on_a_replay_is_refused(ui, session, tmp_path):
    session.start(1, lesson=False)
    assert session.flush()
    replay = read_replay(session.folder / "replays/000001.jsonl")
    viewing = attach(ui, Viewing(replay, Store(), session.in_force))
    screen = ui.open(ReplayScreen(viewing.playback))
    drop(ui, write_pack(tmp_path / "mod"))
    assert ui.top is screen and ui.sees("only while you play from a save folder")


def test_a_memo_left_open_under_a_dropped_pack_stays_with_its_own_run(ui, session, tmp_path):
    session.start(1, lesson=False)
    flow.enter(ui.window)
    discover(session.game, 1234)
    old = session.run
    ui.window.go(routes.Memo(1234))
    ui.type("mine")
    drop(ui, write_campaign(tmp_path / "mod"))
    ui.click("Play")
    ui.press("enter")
    ui.click("Set out")
    assert session.run.dungeon == "mod" and 1234 not in session.run.book.pages
    assert old.book.pages[1234].memo.endswith("mine")


def test_trying_a_floor_reloads_the_packs_tables_and_pictures(ui, tmp_path):
    folder = write_campaign(tmp_path / "mod")
    trial = Trial(FloorWatcher(folder / "floors/lair.tmj", Workbench(folder)), seed=1)
    attach(ui, trial.session)
    TrialRunner(ui.window, trial, lambda problems: None)
    sheet = folder / "tables/monsters.csv"
    text = sheet.read_text()

    def boss_hp_after_saving(hp):
        sheet.write_text(text.replace(",30,", f",{hp},"))
        ui.wait(0.2)
        return next(monster.hp for monster in trial.session.run.floor.monsters if monster.boss)

    assert (trial.session.run.dungeon, boss_hp_after_saving(500)) == ("mod", 500)
    assert boss_hp_after_saving("lots") == 500 and ui.sees("monsters.csv: row 2, column hp")
    (folder / "images/monsters/mod_boss.png").write_bytes(png(BLUE))
    assert boss_hp_after_saving(7) == 7 and colour_of("battle/mod_boss/0") == BLUE
