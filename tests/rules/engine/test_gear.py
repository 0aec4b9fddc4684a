from integer_spell.rules.engine.heroes import Stats, stats_with
from integer_spell.rules.state.commands import Equip, SetFormation, Unequip


def test_the_comparison_foretells_what_equipping_does(arena):
    master = arena.party.master
    arena.party.armaments["spear"] = 1
    assert stats_with(arena.game, master, {"right_hand": "spear"}) == Stats(110, 204, 23, 2)
    arena.send(Equip("master", "spear"))
    assert (master.max_hp, master.max_mp, master.ability, master.reach) == (110, 204, 23, 2)
    assert arena.refusal(Equip("apprentice", "spear")) == "not_carried"


def test_changing_gear_loses_nothing_and_gives_no_hp(arena):
    master = arena.party.master
    arena.party.armaments = {"spear": 1, "blade": 1}
    arena.send(Equip("master", "spear"))
    assert master.hp == 100
    master.hp = 110
    arena.send(Equip("master", "blade"))
    assert (master.hp, arena.party.armaments) == (100, {"spear": 1})
    arena.send(Unequip("master", "right_hand"))
    assert arena.party.armaments == {"spear": 1, "blade": 1}
    assert arena.refusal(Unequip("master", "right_hand")) == "nothing_worn"
    assert arena.refusal(SetFormation("master", 4)) == "no_such_rank"
