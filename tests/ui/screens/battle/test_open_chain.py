"""A chain that is half made is shown, if the codex knows it and the board has room."""

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.units import MASTER, Intent
from integer_spell.ui.base.text.spans import plain
from tests.support.battles import cast, face, resume, set_out_strong, watch


def attack_of(ui, element):
    """The least that has that element and no other of heat, cold and chance."""
    law, telling = ui.window.session.game.law, {"heat", "cold", "random_elements"}
    return next(n for n in range(3, 9999, 2) if telling & {*law.magic(n).effects} == {element})


def open_with_heat(ui, *kinds, known=("shatter",), language="en", **setting):
    """The first foe has just taken heat, and the first two slots hold cold and heat."""
    run, session = set_out_strong(ui, language), ui.window.session
    session.codex().chains[:] = known
    for slot, element in enumerate(("cold", "heat")):
        discover(session.game, integer := attack_of(ui, element))
        run.book.slots[slot] = Spell(integer=integer, name=str(integer), strength=5)
    foe, *_ = face(ui, *(kinds or ["straw_dummy"]), **setting)
    cast(ui, attack_of(ui, "heat"), 5)
    ui.click(ui.top.scene.stage.centre(foe.id))
    watch(ui)
    assert run.battle.link.target == foe.id
    return ui.top.scene.board


def chain_line(board):
    return next((line for line in board.lines if line.icon == "icon/chain"), None)


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_board_and_the_slots_say_what_would_finish_it(ui, language, larger_text):
    ui.configure(larger_text=larger_text)
    board = open_with_heat(ui, known=("shatter", "spellblade"), language=language)
    shatter, spellblade = (
        ui.window.tr.name(ui.top.content.chains[each]) for each in ("shatter", "spellblade")
    )
    assert shatter in plain(chain_line(board).text) and spellblade in plain(chain_line(board).text)
    ui.press("c")
    cold, heat = ui.top.chooser.slots[:2]
    assert shatter in cold.note.text and heat.note is None
    ui.type(str(attack_of(ui, "cold")))
    assert shatter in chain_line(board).finding.text
    assert ui.audit() == ui.cut_texts() == []
    ui.type("\n5\n")
    assert chain_line(board) is None
    watch(ui)
    assert "shatter" in ui.window.session.run.scored_chains and chain_line(board) is None


def test_it_names_no_chain_that_the_codex_lacks(ui):
    assert plain(chain_line(open_with_heat(ui)).text) == "Chain: cold next → Shatter"
    assert chain_line(open_with_heat(ui, known=("scald",))) is None
    ui.press("c")
    assert not any(card.note for card in ui.top.chooser.slots)


def test_an_undiscovered_integer_is_not_marked(ui):
    board, game = open_with_heat(ui), ui.window.session.game
    unknown = next(n for n in range(1001, 9999, 2) if "cold" in game.law.magic(n).elements)
    ui.press("c")
    ui.type(str(unknown))
    assert chain_line(board).finding is None


def test_neither_a_chant_nor_a_spell_at_another_foe_is_marked(ui):
    board = open_with_heat(ui, "straw_dummy", "straw_dummy")
    first, second = ui.window.session.run.battle.monsters
    for strength, foe, is_marked in ((5, first, True), (5, second, False), (60, first, False)):
        cast(ui, attack_of(ui, "cold"), strength)
        ui.top.orders.hover(foe.id)
        assert bool(chain_line(board).finding) == is_marked
        ui.press("escape", "escape")


def test_it_is_gone_once_it_is_too_late(ui):
    open_with_heat(ui)
    ui.window.session.run.battle.round += 2
    assert chain_line(resume(ui).scene.board) is None


def test_a_newcomer_sees_it_only_after_its_card(ui):
    open_with_heat(ui)
    profile = ui.window.session.profile
    profile.guided = True
    assert "chain" not in profile.ideas_met and chain_line(resume(ui).scene.board) is None


def test_on_a_full_board_it_gives_way_to_all_else(ui):
    wards = [(), *map(parse_requirement, ("multiple_of 7", "digit_sum 14"))]
    intents = [Intent("blow", "", MASTER, 1)] * 3
    kinds = "candle_imp", "bookworm", "paste_sprite"
    without = open_with_heat(ui, *kinds, known=(), intents=intents, wards=wards).lines
    board = open_with_heat(ui, *kinds, intents=intents, wards=wards)
    assert board.chain and board.lines == without
