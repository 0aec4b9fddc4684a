"""Each phase of the last boss, played by keyboard."""

import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.theorems import Theorem
from tests.support.battles import cast, face, resume, set_out_strong, watch

PHASE_HP = 100


@pytest.fixture(params=LANGUAGES)
def boss(ui, request):
    run = set_out_strong(ui, request.param, alone=True)
    run.party.theorems = (Theorem("euclid"),)
    run.party.legacy = Theorem("legacy", 63, boost=50, author="Milo")
    run.party.master.mp = run.party.master.max_mp = 1200
    return face(ui, "diagonal", hp=3 * PHASE_HP)[0]


def hit(ui, integer, strength=PHASE_HP):
    cast(ui, integer, strength)
    ui.press("enter")
    watch(ui)


def test_its_intent_gives_the_true_size_and_the_theorems_that_it_uses(ui, boss):
    size, tr = boss.intent.size, ui.window.tr
    assert boss.intent.integer % 100 == 63
    assert ui.sees(tr("battle.intent.multiplied", size=size, times="×2.25", total=round(size * 2.25)))
    assert len(ui.top.scene.stage.figures[boss.id].game.icons) == 2
    assert ui.sees("Milo") and ui.cut_texts() == []


def test_the_silenced_card_is_marked_before_and_while_an_integer_is_typed(ui, boss):
    hit(ui, 35)
    silenced = []
    for _ in range(2):
        before = [card.state for card in ui.top.scene.theorems.reading.cards]
        ui.press("c")
        ui.type("163")
        reading = ui.window.stack[0].scene.theorems.reading
        assert [card.state for card in reading.cards] == [
            each if each == "silenced" else "met" for each in before
        ]
        silenced.append(before.index("silenced"))
        legacy, euclid = 1.5, ui.window.session.content.theorems["euclid"].amount
        assert reading.multiplier == (legacy, euclid)[silenced[-1]]
        assert ui.sees(ui.window.tr("battle.game.silenced"))
        ui.type("\n1\n")
        watch(ui)
    assert sorted(silenced) == [0, 1]


def test_at_last_a_listed_ending_is_called_so_and_does_nothing(ui, boss):
    hit(ui, 35)
    hit(ui, 45)
    tr = ui.window.tr
    assert ui.sees(tr("battle.game.diagonal.rule3"))
    ui.press("c")
    ui.type("145")
    assert ui.sees(tr("battle.game.diagonal.miss", ending=45))
    ui.type(f"\n{PHASE_HP}\n")
    watch(ui)
    assert boss.hp == PHASE_HP
    hit(ui, 95)
    assert boss.down


@pytest.mark.parametrize("ranks", [(), (1,), (1, 1), (1, 1, 1), (1, 2, 3), (3, 3, 3), (1, 1, 2, 2, 3)])
def test_its_table_has_room_behind_it_whoever_joins(ui, ranks):
    set_out_strong(ui)
    boss, *others = face(ui, "diagonal", *["straw_dummy"] * len(ranks))
    for monster, rank in zip(others, ranks, strict=True):
        monster.rank = rank
    figures = resume(ui).scene.stage.figures
    body = figures[boss.id].body
    table = body.x - body.width, body.x
    assert table[0] >= 0
    assert not [each for each in others if table[0] < figures[each.id].home[0] < body.right]
