from itertools import pairwise

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.locale import Translator
from integer_spell.rules.battle.appraisal import blows_to_fall
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.dungeon import FloorEntered
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.plan import Chest, Key, Light, LooseItem, MonsterSpot, RuneDoor, Sign
from integer_spell.rules.state.run import MonsterLore
from integer_spell.rules.vocabulary import ELEMENTS, TEMPERAMENTS
from integer_spell.ui.base import pictures
from integer_spell.ui.screens.explore.describe import describe
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.shared.floor.chatter import Chatter
from tests.support.explore import corpse_at, enter, slot_with
from tests.support.powers import give_every_status

HALL = "@" + "." * 22 + ">"
WARD = (Condition("between", (40, 60)), Condition("remainder", (3, 7)))
SLIME = MonsterSpot(cell=(4, 1), id="ink_slime", movement="still", ward=WARD)


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_looking_tells_the_ward_and_the_blows_but_no_untested_resistance(ui, device):
    screen = enter(ui, HALL, things=[SLIME])
    {
        "keyboard": lambda: ui.press("l"),
        "gamepad": lambda: ui.pad("leftstick"),
        "mouse": lambda: ui.hover(screen.box_of(SLIME.cell).centre),
    }[device]()
    blows = blows_to_fall(screen.game, screen.run.floor.monsters[0], screen.run.party.master)
    assert ui.sees(f"About {blows} of its blows would fell Ada")
    assert ui.sees("is between 40 and 60 and leaves 3 when divided by 7")
    assert not ui.sees("cold")


def test_looking_tells_what_the_bestiary_knows(ui):
    screen = enter(ui, HALL, things=[SLIME])
    screen.run.bestiary["ink_slime"] = MonsterLore(met=1, elements=("cold",), spells=(-9,))
    ui.press("l")
    assert ui.sees("more from cold")
    assert ui.sees("Has cast −9")
    assert not ui.sees("dark")


def test_what_is_out_of_sight_is_not_described(ui):
    screen = enter(ui, HALL, things=[MonsterSpot(cell=(20, 1), id="ink_slime"), Chest(cell=(19, 1))])
    ui.hover(screen.box_of((13, 1)).centre)
    assert not screen.hud.pointer.visible
    for cell in (19, 1), (20, 1):
        assert describe(screen.tr, screen.game, cell) is None


def test_a_sign_keeps_its_hint_until_it_is_read(ui):
    screen = enter(ui, HALL, things=[Sign(cell=(3, 1), hint="vampire")])
    hint = f"{screen.run.floor.fixtures[0].integer} carries"
    ui.press("l")
    assert not ui.sees(hint)
    ui.press("enter")
    ui.wait(0.5)
    assert ui.sees(hint)


def test_the_history_follows_the_language_and_counts_repeats(ui):
    enter(ui, "@.=.>", things=[LooseItem(cell=(2, 1), item="page")])
    ui.press("right", "right", "right", "h")
    assert ui.sees("A loose page says")
    assert ui.sees("on this floor. ×2")
    ui.configure(language="ja")
    assert ui.sees("紙片を拾った")


def test_an_inherited_floor_names_its_dead_and_the_apprentice_speaks_on_seeing_them(ui):
    screen = enter(ui, HALL)
    corpse_at(screen.game, (8, 1))
    screen.present([FloorEntered(1, inherited=True)])
    ui.wait(1)
    assert ui.sees("Hypatia, of generation 3, came this far")
    assert screen.hud.party.remark is None
    ui.press("right")
    assert ".corpse." in screen.hud.party.remark.key


def test_the_apprentice_speaks_their_mood_without_touching_the_dice(ui):
    screen = enter(ui, HALL)
    screen.run.party.mood = 0
    dice = repr(screen.run.dice)
    ui.press(*["right", "left"] * 23)
    assert f"{screen.run.party.apprentice.temperament}.sulking" in screen.hud.party.remark.key
    assert screen.hud.party.apprentice.face.picture.split("/")[2] == "sulking"
    assert repr(screen.run.dice) == dice


def test_bond_changes_what_is_said_on_the_floor(ui):
    run = enter(ui, HALL).run
    run.party.mood = 60
    for bond, step in ((0, "distant"), (100, "devoted")):
        run.party.bond, chatter = bond, Chatter()
        remarks = filter(None, (chatter.on_step(ui.window.tr, run) for _ in range(1000)))
        assert {remark.key.split(".")[2] for remark in remarks} - {"region"} == {"content", step}


def test_the_mood_that_is_named_is_the_one_that_the_face_shows(ui):
    screen = enter(ui, HALL)
    screen.run.party.mood = 100
    corpse_at(screen.game, screen.run.floor.cell)
    screen.refresh()
    card = screen.hud.party.apprentice
    assert "/grieving" in card.face.picture and card.tag.text == "Grieving"


def test_an_heir_grieves_by_name(ui):
    screen = enter(ui, HALL)
    floor, party = screen.run.floor, screen.run.party
    floor.bodies, floor.corpses = [corpse_at(screen.game, (1, 1))], []
    party.master.look, party.apprentice = "apprentice1", None
    screen.refresh()
    assert (screen.hud.party.remark.fallen, screen.hud.party.remark.key.split(".")[2]) == ("Hypatia", "grief")
    assert screen.hud.party.master.face.picture == "portrait/apprentice1_grown/grieving"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_temperament_has_lines_for_every_occasion(language):
    tr = Translator(language)
    topics = ("joyful", "content", "uneasy", "sulking", "worried", "corpse", "farewell", "grief")
    assert all(tr.has(f"chatter.{temperament}.{topic}.1") for temperament in TEMPERAMENTS for topic in topics)


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize(("language", "name"), [("en", "W" * 16), ("ja", "龍" * 16)])
def test_the_fullest_floor_keeps_its_text_in_its_boxes(ui, language, name, larger_text):
    ui.configure(language=language, larger_text=larger_text)
    things = [
        SLIME, Sign(cell=(2, 1), text="word " * 200, text_ja="長い文。" * 250, hint="any"), Key(cell=(2, 1)),
        RuneDoor(cell=(1, 2), condition=WARD), Chest(cell=(2, 2)), Light(cell=(3, 2)), Key(cell=(4, 2)),
        LooseItem(cell=(5, 2), item="page"), LooseItem(cell=(6, 2), item="iron_helm"),
    ]  # fmt: skip
    pictures.missing.clear()
    screen = enter(
        ui, "@....>", "......", "~_^%+=", "hcbd", things=things, names=(name, name), title=name * 4
    )
    run = screen.run
    run.score, run.floor.seen = 10**9, (1 << 1024) - 1
    give_every_status(run.party.master)
    run.bestiary["ink_slime"] = MonsterLore(met=1, elements=ELEMENTS, spells=(-(2**63),) * 12)
    corpse_at(screen.game, (3, 1), name=name)
    ui.wait(1)
    assert ui.audit() == []
    ui.press("right")
    for cell in [(x, y) for x in range(1, 7) for y in range(1, 5)]:
        ui.hover(screen.box_of(cell).centre)
        assert ui.audit() == []
    ui.hover(screen.box_of(SLIME.cell).centre)
    assert ui.sees("60")
    ui.press("h")
    assert ui.audit() == []
    assert not pictures.missing


def test_the_healing_of_a_monster_out_of_sight_is_not_told(ui):
    screen = enter(ui, "@.>")
    screen.run.party.master.hp -= 1
    mend = slot_with(screen, "heal")
    events = screen.send(Cast(1, target=screen.run.party.master.id, entry=str(mend)))
    healed = next(event for event in events if isinstance(event, HpChanged))
    written = screen.journal.written
    screen.present([replace(healed, unit=99)])
    assert screen.journal.written == written


def test_a_joyful_line_never_stands_next_to_a_distant_one(ui):
    run = enter(ui, HALL).run
    run.party.mood, run.party.bond = 100, 0
    for _ in range(20):
        chatter = Chatter()
        remarks = filter(None, (chatter.on_step(ui.window.tr, run) for _ in range(1000)))
        topics = [remark.key.split(".")[2] for remark in remarks]
        assert len(topics) > 1 and {"joyful", "distant"} not in map(set, pairwise(topics))


def test_the_history_keeps_the_last_fight_between_the_floors_messages(ui):
    screen = enter(ui, "@....>", things=[MonsterSpot(cell=(2, 1), id="ink_slime", movement="sleep")])
    screen.run.floor.monsters[0].hp = 1
    ui.press("right")
    log = ui.top.scene.log
    for _ in range(40):
        if not isinstance(ui.top, ExploreScreen):
            ui.wait(1)
            ui.press("f", "enter")
    history = "".join(span.text for span in ui.top.journal.history(ui.window.tr))
    assert 0 < history.index(log.lines[0].text) < history.rindex("experience")
