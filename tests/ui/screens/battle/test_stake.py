import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.units import MASTER, Intent
from tests.support.battles import cast, face, resume, set_out_strong, watch
from tests.support.feats import flaws


def staked(ui, *kinds, language="en", **options):
    run = set_out_strong(ui, language, alone=True)
    run.depth = ui.window.session.game.tuning.stake_depth
    return run, face(ui, *kinds, **options)


def test_a_blow_spills_a_drop_and_the_victory_pays_the_rest(ui):
    run, (crane, dummy) = staked(
        ui, "paper_crane", "straw_dummy", intents=[Intent("blow", "crane_paper_cut", MASTER, 5)]
    )
    drops, full = ui.top.scene.strip.drops, ui.window.session.content.tuning.stake_ink
    assert ui.sees("Ink at stake") and drops.left == full
    cast(ui, 3, 1)
    ui.press("enter")
    assert drops.left == full  # The blow has not been shown yet.
    watch(ui)
    assert drops.left == full - 1 and ui.sees("A drop of ink is spilt")
    crane.hp, dummy.hp = 1, 0
    resume(ui)
    cast(ui, 3, 5)
    ui.press("enter")
    watch(ui)
    ui.step()
    assert ui.sees(f"Ink saved: +{full - 1}.") and run.party.ink == full - 1


def test_a_boss_has_none(ui):
    staked(ui, "archivist", "paper_crane")
    assert not ui.sees("Ink at stake")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_order_of_turns_stops_short_of_it(ui, language):
    ui.configure(larger_text=True)
    run = set_out_strong(ui, language)
    run.depth = ui.window.session.game.tuning.stake_depth
    face(ui, *["paper_crane"] * 9)
    cast(ui, 3, 100)
    strip = ui.top.scene.strip
    assert len(strip.chips) > 11 and strip.drops.visible
    assert strip.tip_at(strip.drops.box.x + 1, 20) is None
    assert flaws(ui) == []
