"""However many fight, each move is told in words and no status hides anyone."""

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.locale import LANGUAGES
from integer_spell.content.wording import phrases_text
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.state.units import APPRENTICE, MASTER, Intent
from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.screens.battle.board_layout import ROW
from integer_spell.ui.screens.battle.crowd_board import wordings
from integer_spell.ui.screens.battle.game_words import game_state, phase_rule
from integer_spell.ui.screens.battle.turn_strip import face_of
from tests.support.battles import cast, face, resume, set_out_strong
from tests.support.powers import give

KINDS = (
    "ink_slime", "bookworm", "bone_clerk", "fang_bat", "slag_golem", "ash_bear", "spark_wasp", "star_moth",
)  # fmt: skip


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [4, 5, 8])
def test_each_of_a_crowd_says_what_it_will_do_and_to_whom(ui, count, language, larger):
    set_out_strong(ui, language)
    ui.configure(larger_text=larger)
    blows = [Intent("blow", "", (MASTER, APPRENTICE)[place % 2], 1) for place in range(count)]
    monsters = face(ui, *KINDS[:count], intents=blows)
    scene, tr = ui.top.scene, ui.window.tr
    for monster, name in zip(monsters, ["Ada", "Kurt"] * 4, strict=False):
        harm = scene.stage.plates[monster.id].plan.number
        moves = (tr(f"battle.{table}.blow", target=name, harm=harm) for table in ("terse", "intent"))
        cells = {cell.face: cell for cell in scene.board.cells}
        if cells:
            words = plain(next(wordings(cells[face_of(scene.roster, monster)])))
            assert any(move in words and ui.sees(move) for move in moves), ui.texts()
        else:
            assert any(ui.sees(scene.roster.name(tr, monster.id) + move) for move in moves), ui.texts()
    assert ui.audit(draw=False) == ui.cut_texts() == ui.overlaps() == []


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("count", [1, 3, 5, 7])
def test_statuses_cover_no_figure(ui, count, larger):
    run = set_out_strong(ui)
    ui.configure(larger_text=larger)
    for unit in (*face(ui, *KINDS[:count]), *run.party.heroes):
        give(unit, "poisoned", 3)
        give(unit, "exposed", 3)
    stage = resume(ui).scene.stage
    icons = [tip.about for plate in stage.plates.values() for tip in plate.statuses.tips()]
    assert len(icons) >= 2 * (count + 2)
    assert not [
        icon for icon in icons for figure in stage.figures.values() if icon.overlaps(figure.silhouette)
    ]
    assert ui.overlaps() == []


def test_q_and_e_reach_the_ends_of_a_short_scale(ui):
    set_out_strong(ui).party.master.mp = 7
    face(ui, "straw_dummy")
    cast(ui, 9, 2)
    dial = ui.top.orders.menu.dial
    ui.press("e")
    assert dial.value == dial.maximum < 10
    ui.press("q")
    assert dial.value == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_full_board_each_ward_lies_beneath_its_bearers_move(ui, language):
    set_out_strong(ui, language)
    wards = [parse_requirement("multiple_of 7"), parse_requirement("multiple_of 11")]
    blows = [Intent("blow", "", MASTER, 1)] * 3
    monsters = face(ui, "candle_imp", "bookend", "bookworm", intents=blows, wards=wards)
    scene, whose, owners = ui.top.scene, "", {}
    for line in scene.board.lines:
        assert line.abreast == 1
        whose = line.text[0].text.strip() if line.terse else whose
        if line.icon == "icon/ward":
            owners[whose] = line.gist.text
    first, second = (owners[scene.roster.name(ui.window.tr, each.id)] for each in monsters[:2])
    assert "7" in first and "11" in second


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("boss", ["archivist", "horologist", "prime_seraph", "nautilus", "doubling_drake"])
def test_in_a_crowd_a_boss_keeps_its_rule_and_each_ward_is_called_one(ui, boss, language, larger):
    set_out_strong(ui, language)
    ui.configure(larger_text=larger)
    wards = [parse_requirement("multiple_of 7"), parse_requirement("palindrome")]
    *_, leader = face(ui, "candle_imp", "paste_sprite", "ink_slime", boss, wards=wards)
    game, tr = game_of(ui.window.session.game, leader), ui.window.tr
    assert ui.top.scene.board.cells
    assert ui.sees(phase_rule(tr, game) or tr.description(game.power.row)), ui.texts()
    assert ui.sees(game_state(tr, game))
    assert all(ui.sees(tr("battle.look.ward", ward=phrases_text(tr, ward))) for ward in wards)
    assert ui.audit(draw=False) == ui.cut_texts() == ui.overlaps() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_larger_text_gives_up_a_bosss_asides_before_it_covers_its_head(ui, language):
    set_out_strong(ui, language)
    ui.configure(larger_text=True)
    face(ui, "horologist", intents=[Intent("spell", "", MASTER, 60, 19)])
    ui.press("c")
    ui.type("81")
    board = ui.window.stack[0].scene.board
    assert board.lines and board.bottom <= board.box.bottom + ROW
