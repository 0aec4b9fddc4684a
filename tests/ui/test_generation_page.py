"""A generation's page, the chronicle that lists them, and their pictures."""

import json
import re
from itertools import cycle

import pytest
from msgspec.structs import replace
from PIL import Image

from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.theorems import Theorem
from integer_spell.storage.chronicle import Chronicle
from integer_spell.storage.session import Session
from integer_spell.ui.base import pictures
from integer_spell.ui.screens.chronicle.screen import ChronicleScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.generation.columns import GreatestCast
from integer_spell.ui.shared.generation.page import LEAF
from tests.support.generations import LEMMA, line, released_entry, won_entry, write_entries
from tests.support.saves import corridor, fall, open_session, set_out


@pytest.fixture
def session(ui, tmp_path):
    with open_session(tmp_path) as session:
        ui.window.session = session
        yield session


def browse(ui, *entries):
    """The first is shown first."""
    numbered = [replace(entry, number=len(entries) - place) for place, entry in enumerate(entries)]
    write_entries(ui.window.session.folder, numbered)
    return ui.show(ChronicleScreen())


def faults_of_each(ui, entries):
    browse(ui, *entries)
    faults = []
    for _ in entries:
        assert not ui.sees(ui.window.tr("chronicle.unreadable"))
        faults += ui.audit(draw=False) + ui.overlaps() + ui.cut_texts()
        ui.press("down")
    return faults


def tips(ui):
    return "\n".join(tip.text for widget in ui.top.root.walk() for tip in widget.tips())


@pytest.mark.parametrize(
    ("dungeon", "floor", "other"), [("tower", "{}階", "層"), ("underground", "第{}層", "階")]
)
def test_the_page_names_floors_by_the_way_that_the_stairs_go(ui, session, dungeon, floor, other):
    ui.configure(language="ja")
    browse(ui, won_entry(session.content, dungeon=dungeon, feats=()))
    assert all(ui.sees(floor.format(depth)) for depth in (10, 15, 20))
    assert not re.search(rf"\d{other}", "".join(ui.texts()) + tips(ui))


def test_the_page_tells_all_that_the_entry_keeps(ui, session):
    content, tr = session.content, ui.window.tr
    entry = won_entry(content)
    browse(ui, entry)
    first = tr.name(content.theorems[entry.theorems[0].id])
    told = [
        "The Line of Milo", "The Tower, floor 20: Pia and Tobias closed the book", "Died in bed, Floor 10",
        "Milo's Lemma …63 ×1.45", "Last theorem, Floor 15", "1463", "313 damage",
        f"120 × 1.8 {first} × 1.45 Milo's Lemma ≈ 313", "6,420", "Wards broken 650", "Laid Odo to rest",
        "“Mind the sevens.” — Pia", "The School of Digits · Rigour 2 · Seed 48151623 · 2026-03-14",
        *(tr.name(content.theorems[each.id]) for each in entry.theorems),
        *(tr.name(content.feats[name]) for name in entry.feats),
    ]  # fmt: skip
    assert [text for text in told if not ui.sees(text)] == []
    assert "a spell that ends in 63 is ×1.45" in tips(ui) and "“Run.”" in tips(ui)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_line_of_any_length_fits(ui, session, language):
    ui.configure(language=language, larger_text=True)
    lengths = (1, 2, 4, 5, 6, 10, 11, 20, 21)
    pictures.missing.clear()
    entries = [won_entry(session.content, line=line(n), outcome="fell", killer="archivist") for n in lengths]
    assert faults_of_each(ui, entries) == [] and not pictures.missing


def test_twenty_are_all_named_and_a_longer_line_keeps_its_ends(ui, session):
    names = [f"N{place}." for place in range(45)]
    browse(ui, *(won_entry(session.content, line=line(length, names)) for length in (20, 45)))
    assert all(map(ui.sees, names[:20]))
    ui.press("down")
    assert [name for name in names if name in ui.texts()] == [names[0], *names[27:]]
    assert ui.sees("and 26 more")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_theorem_killer_and_feat_fits(ui, session, language):
    ui.configure(language=language, larger_text=True)
    content = session.content
    theorems = [Theorem(row.id, max(row.rolls, default=0)) for row in content.theorems.values() if row.weight]
    killers = sorted(content.monsters, key=lambda name: -len(ui.window.tr.name(content.monsters[name])))
    entries = []
    for start, killer, length in zip(range(0, len(theorems), 5), killers, cycle((5, 4)), strict=False):
        held = tuple(theorems[start : start + 5])
        factors = [(f"theorem:{each.id}", 37, 20, None) for each in (*held, LEMMA)]
        factors += [("resistance", 5, 4, "heat"), ("ward_break", 3, 2, None), ("chain", 3, 2, None)]
        entry = won_entry(
            content, theorems=held, feats=tuple(content.feats), outcome="fell", killer=killer,
            last_blow=Blow(1, killer, "master", 9, 12345),
            line=tuple(replace(one, cause="battle", killer=killer, legacy=None) for one in line(length)),
        )  # fmt: skip
        entries.append(
            replace(entry, greatest=replace(entry.greatest, factors=tuple(factors), target=killer))
        )
    assert faults_of_each(ui, entries) == []


def test_an_entry_of_the_first_release_shows_its_names_and_spells(ui, session):
    browse(ui, released_entry(last_words="Nine works."))
    assert all(map(ui.sees, ["Edda and Pia fell to Ink Slime", "Ember 9", "“Nine works.” — Edda", "1,240"]))
    assert not ui.sees("Theorems") and not ui.sees("Greatest")


def test_ids_that_have_left_the_tables_and_strange_numbers_are_still_a_page(ui, session):
    entry = won_entry(session.content)
    gone, most = Theorem("gone", 5, author="{0}"), 2**63 - 1
    factors = tuple((kind, most, 1, None) for kind in ("theorem:gone", "gone", "rolls", "resistance", ""))
    odd = [
        Theorem(name, number, number, number) for name in session.content.theorems for number in (-most, 0)
    ]
    odd += [
        Theorem(row.id, max(row.rolls, default=0), most, -100) for row in session.content.theorems.values()
    ]
    entries = [
        replace(
            entry, dungeon="gone", school="gone", region="../gone", killer="gone", outcome="fell", rigour=-99,
            feats=("gone",), theorems=(gone,), names=(), depth=-1, score=-(10**40),
            line=tuple(replace(one, killer="gone", legacy=gone, name="", depth=10**30) for one in entry.line),
            greatest=replace(entry.greatest, target="gone", integer=0, factors=factors, theorems=(gone,)),
        ),
        released_entry(names=(), spells=(), killer="", last_words="\n{0}" * 500),
        *(replace(entry, theorems=tuple(odd[start : start + 10])) for start in range(0, len(odd), 10)),
    ]  # fmt: skip
    browse(ui, *entries)
    assert ui.sees("A lost theorem") and ui.sees("something nameless")
    for _ in entries:
        tips(ui)
        assert ui.sees("The Line of") and not ui.window.tr.missing
        ui.press("down")


@pytest.mark.parametrize("factor", [["chain", 3, 0, None], ["chain", 10**400, 1, None]])
def test_an_entry_that_makes_no_sense_is_listed_as_unreadable(ui, session, tmp_path, factor):
    write_entries(tmp_path, [released_entry(1), won_entry(session.content, 2)])
    path = tmp_path / "chronicle/000002.json"
    edited = json.loads(path.read_text())
    del edited["crc32"]
    edited["data"]["greatest"]["factors"] = [factor]
    path.write_text(json.dumps(edited))
    ui.show(ChronicleScreen())
    assert ui.sees("This page cannot be read")
    ui.press("f6", "down")
    assert ui.sees("The Line of Edda") and not (tmp_path / "pictures").exists()


def test_a_long_chronicle_reads_only_what_is_in_sight_and_marks_wins(ui, session, tmp_path, monkeypatch):
    write_entries(tmp_path, [released_entry(number, won=number == 999) for number in range(1, 1001)])
    read, entry = [], Chronicle.entry
    monkeypatch.setattr(Chronicle, "entry", lambda self, number: read.append(number) or entry(self, number))
    menu = ui.show(ChronicleScreen()).menu
    assert [menu.rows[place].icon for place in (0, 1)] == ["icon/skull", "mark/crown"]
    ui.press("up")
    assert ui.sees("Generation 1 ·") and len(read) <= 2 * menu.page


@pytest.mark.parametrize(("how", "what"), [("press", "f6"), ("click", "Save picture"), ("pad", "y")])
def test_one_press_saves_the_page_alone_as_a_picture(ui, session, tmp_path, how, what):
    browse(ui, won_entry(session.content, line=line(3, ["../Milo"])))
    before = ui.screenshot()
    getattr(ui, how)(what)
    (path,) = (tmp_path / "pictures").iterdir()
    assert path.name == "generation-000001.png" and ui.sees(str(path))
    with Image.open(path) as picture:
        assert (picture.format, picture.size) == ("PNG", (2 * LEAF.width, 2 * LEAF.height))
        # Its border is the one on screen, the right way up, and the screen is none the worse.
        for x, y in ((8, 8), (500, 14), (60, 70), (970, 668)):
            on_screen = (LEAF.x + x, LEAF.y + y)
            assert picture.getpixel((2 * x, 2 * y)) == before.getpixel(on_screen)
            assert ui.screenshot().getpixel(on_screen) == before.getpixel(on_screen)


def test_a_picture_that_cannot_be_written_is_told(ui, session, tmp_path):
    (tmp_path / "pictures").write_text("in the way")
    browse(ui, released_entry())
    ui.press("f6")
    assert ui.sees("The picture could not be saved")


def test_without_a_save_folder_there_is_no_picture(ui):
    session = ui.window.session = Session.in_memory(plans=[corridor()])
    set_out(session)
    fall(session)
    flow.enter(ui.window)
    ui.press("f6")
    assert ui.sees("There is no save folder")


def test_the_picture_of_a_fall_has_the_words_being_typed(ui, session, tmp_path):
    set_out(session)
    fall(session)
    flow.enter(ui.window)
    ui.press("f6")
    silent = (tmp_path / "pictures/generation-000001.png").read_bytes()
    ui.type("Guard")
    ui.press("f6")
    assert (tmp_path / "pictures/generation-000001.png").read_bytes() != silent
    ui.type(" first\n")
    assert ui.sees("“Guard first” — エイダ") and session.chronicle.entry(1).last_words == "Guard first"


@pytest.mark.parametrize(("language", "larger"), [("en", False), ("ja", False), ("ja", True)])
def test_a_working_of_up_to_eight_factors_keeps_clear_of_the_feats(ui, session, language, larger):
    ui.configure(language=language, larger_text=larger)
    entry = won_entry(session.content)
    factors = [(f"theorem:{name}", 51, 25, None) for name in list(session.content.theorems)[:8]]
    casts = [replace(entry.greatest, factors=tuple(factors[:count])) for count in range(1, 9)]
    browse(ui, *(replace(entry, greatest=cast) for cast in casts))
    for cast in casts:
        (column,) = (each for each in ui.top.root.walk() if isinstance(each, GreatestCast))
        drawn = column.painting.texts
        assert "".join(each.text for each in drawn).count("2.04") == len(cast.factors)
        assert max(each.extent.bottom for each in drawn) <= column.box.bottom - 10
        assert ui.cut_texts() == []
        ui.press("down")
