import msgspec
import pytest

from integer_spell.rules.engine.heroes import experience_needed
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.run import MonsterLore
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.screens.battle.animation.last_theorem import Beam
from integer_spell.ui.screens.battle.last_theorem import LastTheoremScreen
from integer_spell.ui.screens.battle.screen import BattleScreen
from integer_spell.ui.screens.succession.candle_out import CandleOutScreen
from integer_spell.ui.screens.succession.screen import SuccessionScreen
from tests.support.battles import face, know_natures, resume, set_out, watch
from tests.support.heirs import grow_old, pass_moment, pass_scenes


def old_master_meets(ui, *kinds, floors_left=3, hp=30):
    session = set_out(ui, schooled=True)
    grow_old(session.game, floors_left)
    session.run.party.master.ability, session.run.party.apprentice.ability = 900, 800
    session.run.bestiary |= dict.fromkeys(kinds, MonsterLore(1, 1, ELEMENTS))
    know_natures(session)
    discover(session.game, 7)
    return session.run, face(ui, *kinds, hp=hp)


def weigh(ui, entry="7"):
    ui.press("c")
    ui.click("The last theorem…")
    ui.type(f"{entry}\n")


def test_it_is_offered_only_in_the_last_region_and_even_with_no_mp(ui):
    old_master_meets(ui, "straw_dummy", floors_left=6)
    ui.press("c")
    assert not ui.sees("last theorem")
    run, _ = old_master_meets(ui, "straw_dummy")
    run.party.master.mp = 0
    resume(ui)
    assert ui.sees("or the last theorem")
    weigh(ui)
    assert isinstance(ui.top, LastTheoremScreen)


def test_weighing_it_changes_nothing_and_a_repeated_key_never_casts_it(ui):
    run, _ = old_master_meets(ui, "straw_dummy")
    before = msgspec.json.encode(run, enc_hook=repr)
    weigh(ui, "1001")
    assert ui.sees("Ada dies, and nothing can raise them.") and ui.sees("may change this")
    assert ui.sees("×1.13") and ui.sees("×1.25")
    ui.press(*["enter"] * 5, "escape", "escape")
    assert isinstance(ui.top, BattleScreen) and msgspec.json.encode(run, enc_hook=repr) == before


@pytest.mark.parametrize(("kind", "verdict"), [("straw_dummy", "Still stands"), ("archivist", "phase ends")])
def test_the_forecast_is_what_then_happens(ui, kind, verdict):
    run, (foe,) = old_master_meets(ui, kind, hp=500 if kind == "straw_dummy" else 9)
    hp = foe.hp
    weigh(ui)
    forecast = "".join(ui.texts())
    assert ui.sees(verdict) and ui.sees("would go on without the master")
    ui.click("Give your life")
    assert f"HP {hp} → {foe.hp}" in forecast and 0 < foe.hp < hp and run.party.master.down


def test_the_log_tells_a_death_and_nothing_of_the_dead_masters_numbers(ui):
    run, _ = old_master_meets(ui, "straw_dummy", hp=5)
    battle, master = ui.top, run.party.master
    master.experience = experience_needed(battle.game, master)
    weigh(ui)
    ui.click("Give your life")
    pass_scenes(ui)
    watch(ui)
    lines = plain(battle.scene.log.history(ui.window.tr)).splitlines()
    told = [line for line in lines if line.startswith("Ada")]
    assert told[-2:] == ["Ada has given their life for it.", "Ada has died."] and master.level == 2
    assert not any("pays" in text for text in told)


def test_the_scene_comes_first_then_the_spell_on_every_foe_and_then_the_succession(ui):
    run, _ = old_master_meets(ui, "straw_dummy", "straw_dummy", hp=5)
    battle = ui.top
    ui.pad("y", "up", "a", "up", "a", "left", "a")
    ui.wait(1)
    assert run.party.master.name == "Kurt" and ("play", "last_theorem") not in ui.window.sound.heard
    assert pass_scenes(ui) == 1
    ui.wait(2.3)
    assert sum(isinstance(each, Beam) for each in battle.scene.effects.visuals) == 2
    watch(ui)
    assert ui.sees("Victory") and battle.scene.roster.master.down
    ui.press("enter")
    assert isinstance(ui.top, CandleOutScreen)
    pass_moment(ui)
    pass_scenes(ui)
    assert isinstance(ui.top, SuccessionScreen)
    assert ui.sees("Gave their life for the last theorem") and ui.sees("Ada's Lemma")
