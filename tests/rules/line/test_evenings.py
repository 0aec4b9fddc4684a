from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.resting import serve_meal
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.theorems import Theorem
from tests.support.arena import hp_changes
from tests.support.lineage import Lineage

NINES = Theorem("nines", 9)


def at_camp():
    line = Lineage(depth=5)
    line.party.theorems, line.master.hp = (NINES, Theorem("breath")), 10
    line.camp()
    return line


def damage_of(line, integer):
    target = line.add("foe0", max_hp=1000, hp=1000)
    line.floor.monsters = [target]
    line.begin()
    return -hp_changes(line.cast(integer, 10, at=target), "spell")[0]


def test_there_is_time_for_two_things_and_each_only_once():
    line = at_camp()
    line.send(c.Teach())
    assert line.refusal(c.Teach()) == "already_done"
    line.send(c.Study("nines"))
    assert line.refusal(c.Rest()) == "no_time_left"
    line.send(c.MoveOn())
    assert (line.run.depth, line.master.hp) == (6, 10)


def test_sleep_heals_and_adds_hp_until_the_next_camp():
    line = at_camp()
    line.send(c.Rest())
    assert (line.master.hp, line.apprentice.max_hp) == (120, 120)
    line.send(c.MoveOn())
    assert line.apprentice.max_hp == 120
    line.camp()
    assert line.apprentice.max_hp == 100


def test_teaching_gives_bond_and_one_level():
    line = at_camp()
    line.apprentice.experience = 99
    line.send(c.Teach())
    assert (line.party.bond, line.apprentice.level, line.apprentice.experience) == (15, 2, 99)


def test_study_makes_a_theorem_larger_for_good():
    line = at_camp()
    assert [line.refusal(c.Study(name)) for name in ("sum", "breath")] == ["no_such_theorem"] * 2
    line.send(c.Study("nines")), line.send(c.MoveOn())
    assert damage_of(line, 9) == 30


def test_a_meal_can_raise_focus_or_one_family():
    for family, damage in (("divisors", 25), ("digits", 20)):
        line = Lineage()
        line.party.theorems = (NINES,)
        serve_meal(line.game, Meal(focus=50, family=family, family_boost=25))
        assert (focus_of(line.game, line.master), damage_of(line, 9)) == (60, damage)
