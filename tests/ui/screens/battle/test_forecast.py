import pytest

from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import Cast
from tests.support.battles import cast, know_natures, meet, set_out, watch
from tests.support.powers import give


def face(ui, kind, natures_seen=True, **stats):
    game = set_out(ui).game
    if natures_seen:
        know_natures(ui.window.session)
    for hero in game.run.party.heroes:
        hero.hp = hero.max_hp = hero.mp = hero.max_mp = hero.ability = 900
    meet(ui, kind, **stats)
    watch(ui)
    return game, game.run.battle.monsters[0]


@pytest.mark.parametrize("kind", ["ink_slime", "candle_imp", "tin_sentry"])
@pytest.mark.parametrize("entry", ["7", "9", "-3"])
def test_a_tried_spell_does_what_was_forecast(ui, kind, entry):
    game, foe = face(ui, kind, hp=5000, max_hp=5000)
    game.send(Cast(1, foe.id, entry=entry))
    spell, before = Cast(37, foe.id, entry=entry), foe.hp
    outlook = forecast(game, game.actor, spell, foe)
    events = game.send(spell)
    first = next(event for event in events if getattr(event, "cause", "") == "spell" and hasattr(event, "hp"))
    assert outlook.doubt is None and before - first.hp == outlook.amount


def test_a_forecast_gives_away_no_effect_and_no_resistance(ui):
    game, foe = face(ui, "ink_slime", hp=500, max_hp=500)
    spell = Cast(10, foe.id, entry="7")
    assert forecast(game, game.actor, spell, foe).change is None
    game.send(Cast(1, game.actor.id, entry="7"))
    outlook = forecast(game, game.actor, spell, foe)
    assert (outlook.amount, outlook.doubt) == (10, "untried")


def test_a_forecast_allows_for_a_nature_that_has_not_been_seen(ui):
    game, _ = face(ui, "straw_dummy", natures_seen=False, hp=500, max_hp=500)
    discover(game, 25)
    cast(ui, "25", 2)
    assert ui.sees("Deals 2 damage, before unseen natures and resistances.")


def test_one_key_sets_just_enough_strength(ui):
    game, foe = face(ui, "straw_dummy", hp=31, max_hp=31)
    cast(ui, "9", 1)
    ui.press("enter")
    watch(ui)
    game.battle.familiar = ()
    cast(ui, "9", 2)
    assert ui.sees("Deals 2 damage. Strength 30 would fell it.")
    ui.press("j", "enter")
    assert foe.hp == 0 and game.run.battle is None


def test_a_blind_caster_is_told_that_it_may_not_land(ui):
    game, _ = face(ui, "straw_dummy", hp=500, max_hp=500)
    discover(game, 9)
    give(game.actor, "blind")
    cast(ui, "9", 2)
    assert ui.sees("Deals 2 damage, if it lands there.") and ui.sees("Blind: Half of its actions")
