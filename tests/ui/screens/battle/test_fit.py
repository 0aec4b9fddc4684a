"""The fullest battles still fit the screen, in both languages and text sizes."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Condition
from integer_spell.arithmetic.entry import LOWEST
from integer_spell.content.locale import LANGUAGES, load_texts
from integer_spell.rules.state.units import Monster
from integer_spell.ui.screens.battle.layout import STAGE, formation_of
from integer_spell.ui.screens.battle.roster import Roster
from tests.support.battles import afflict, cast, meet, set_out, sturdy, watch
from tests.support.powers import give_every_status

DOUBLE_WARD = (Condition("remainder", (11, 13)), Condition("factor_of", (899,)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("larger", [False, True])
def test_nine_warded_monsters_long_names_and_a_19_digit_integer(ui, language, larger):
    ui.configure(language=language, larger_text=larger)
    name = "W" * 16 if language == "en" else "寿" * 16
    session = set_out(ui, master_name=name, apprentice_name=name)
    rows = sorted(session.content.monsters.values(), key=lambda row: -len(row.name_in(language)))
    common = [row.id for row in rows if row.kind != "boss"][:8]
    screen = meet(ui, "doubling_drake", *common, wards=[DOUBLE_WARD] * 9, ability=1, hp=99999, max_hp=99999)
    give_every_status(session.run.battle.monsters[1])
    ui.press("z")
    assert (ui.audit(), ui.overlaps(), [text for text in ui.cut_texts() if text != name]) == ([], [], [])
    for key in ("l", "f", "i"):
        ui.press(key)
        assert ui.audit() == []
    cast(ui, LOWEST + 1, 1)
    assert ui.audit() == []
    ui.press("enter")
    while screen.playback.busy:
        ui.step(3, 0.1)
        assert ui.audit() == []
    ui.press("h")
    assert ui.audit() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_the_apprentice_fits_the_bubble(ui, language):
    ui.configure(language=language)
    set_out(ui)
    sturdy(ui)
    speech, texts = ui.top.scene.speech, load_texts(language)
    lines = {key: text for key, text in texts.items() if key.startswith("battle.voice.")}
    longest = max((text for text in lines.values() if "{" not in text), key=len)
    for text in lines.values():
        speech.say("portrait/master/content", text.replace("{reason}", longest), "…")
        assert ui.cut_texts() == []


def test_no_two_monsters_share_a_place_in_any_ranks():
    for sizes, boss in product(product(range(4), repeat=3), (False, True)):
        ranks = [rank for rank, size in enumerate(sizes, 1) for _ in range(size)]
        monsters = [
            Monster(
                id=2 + at,
                tag="",
                hp=1,
                max_hp=1,
                mp=0,
                max_mp=0,
                ability=1,
                cell=(0, 0),
                rank=rank,
                boss=boss and not at,
            )
            for at, rank in enumerate(ranks)
        ]
        feet = formation_of(monsters, {}).feet
        assert all(STAGE.inset(60, 0).contains(*feet[monster.id]) for monster in monsters)
        for one, other in combinations(monsters, 2):
            (x, y), (other_x, other_y) = feet[one.id], feet[other.id]
            assert abs(x - other_x) > 110 or abs(y - other_y) > 140
            assert one.rank == other.rank or x > other_x


def test_a_status_has_turns_left_and_a_tooltip(ui):
    master = set_out(ui).run.party.master
    sturdy(ui)
    afflict(ui, master, "poisoned", 4)
    ui.hover(ui.top.scene.stage.plates[0].statuses.tips()[0].about.centre)
    ui.wait(0.5)
    assert ui.sees("Poisoned (debuff, 4 turns left)")


def test_the_picture_column_overrides_the_id(ui, monkeypatch):
    session = set_out(ui)
    rows = session.content.monsters
    monkeypatch.setitem(rows, "ink_slime", replace(rows["ink_slime"], picture="cuckoo"))
    meet(ui, "ink_slime")
    assert Roster(session.game).figure(session.run.battle.monsters[0]) == "battle/cuckoo"


def test_the_language_can_change_in_the_middle_of_an_animation(ui):
    set_out(ui)
    sturdy(ui)
    cast(ui, 6, 1)
    ui.press("enter")
    ui.wait(0.9)
    ui.configure(language="ja")
    watch(ui)
    ui.wait(2)  # For the banner to give the log its room back.
    assert ui.sees("あがく") and ui.sees("巻き戻った") and ui.audit() == []
