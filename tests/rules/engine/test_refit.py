"""A saved run meets tables that have been edited since."""

from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.refit import fit_to_tables
from integer_spell.rules.state.refusal import Refused
from tests.support.arena import Duel
from tests.support.skirmish import Skirmish, foe, move, nature, tables_with


def test_what_left_the_tables_leaves_the_run_and_its_rewinds():
    duel = Duel()
    duel.party.items["gone"] = duel.party.armaments["gone"] = 1
    duel.a.gear["head"], duel.b.tag, duel.floor.region = "gone", "gone", "gone"
    start = duel.run.battle.history[0]
    start.heroes[0].gear["head"], start.monsters[0].tag = "gone", "gone"
    fit_to_tables(duel.run, duel.game.content)
    assert "gone" not in repr(duel.run)
    duel.cast(6, 1)
    duel.cast(9, 10)
    assert duel.b.hp == 90


def test_a_run_whose_dungeon_is_gone_is_refused(arena):
    with pytest.raises(Refused, match="unknown_dungeon"):
        fit_to_tables(arena.run, replace(arena.game.content, dungeons={}))


def test_a_monster_takes_the_nature_and_moves_that_its_row_has_now():
    fight = Skirmish(foe(move(), nature=nature("regrow", amount=F(1))))
    edited = tables_with(foe(move("guard"), nature=nature("fury", amount=F(2))))
    fit_to_tables(fight.run, edited)
    fight.game.enter_world(World(edited, fight.game.world.plans))
    fight.cast(6, 1, at=fight.master)
    assert ([held.id for held in fight.foe.powers], fight.foe.intent.kind) == (["fury"], "guard")
