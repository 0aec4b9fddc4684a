import pytest
from msgspec.structs import replace

from integer_spell.rules.dungeon.corpses import strength_to_raise
from integer_spell.rules.engine.death import death_record
from integer_spell.rules.engine.refit import fit_to_tables
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.dungeon import CorpseChanged
from integer_spell.rules.state.events.party import GuestLeft
from integer_spell.rules.state.graves import INK
from integer_spell.rules.state.plan import BossSpot, MonsterSpot
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import GUEST
from integer_spell.rules.theorems.offers import lectern_here
from tests.support.arena import of
from tests.support.graves import corpse, record_of
from tests.support.lineage import Lineage
from tests.support.scenario_tables import room
from tests.support.skirmish import foe, move

PACK = {"potion": 4, "blade": 1, INK: 9, "gone": 1}


def finding(*corpses, depth=1, plan=None, foes=(), **options):
    record = record_of(plan or room(), *corpses, depth=depth)
    return Lineage(*foes, depth=depth, records={("tower", depth): record}, **options)


def dead(name="Ada", **fields):
    return replace(corpse(name), **{"id": f"run-{name}", "killer": "foe0", **fields})


def nemesis_of(line):
    return next((monster for monster in line.floor.monsters if monster.nemesis), None)


def raise_guest(line, corpse_id="run-Ada"):
    strength = strength_to_raise(next(each for each in line.floor.corpses if each.id == corpse_id))
    return line.send(c.Cast(strength, c.AtCorpse(corpse_id), entry="2"))


def wiped(line):
    while line.run.phase == "battle":
        line.idle()
    line.send(c.SayLastWords("Try 17."))
    return death_record(line.run, None).corpses


def test_the_pack_the_theorems_and_the_last_words_lie_with_the_master():
    line = Lineage(foe(move(size=50)))
    line.party.ink, line.party.armaments, line.party.theorems = 7, {"spear": 2}, (Theorem("sum", 12),)
    line.begin()
    master, apprentice = wiped(line)
    assert master.pack == {**line.party.items, "spear": 2, INK: 7}
    assert (master.theorems, master.last_words, master.lost) == ((Theorem("sum", 12),), "Try 17.", False)
    assert (apprentice.pack, apprentice.last_words, apprentice.lost) == ({}, "", False)


def test_a_master_who_died_earlier_says_nothing_and_no_generation_raises_them():
    line = Lineage(foe(hp=1))
    line.master.hp = 0
    line.begin()
    line.send(c.Struggle(line.foe.id)), line.send(c.MoveOn())
    line.add("foe0", hp=1000), line.begin()
    earlier, heir = wiped(line)
    assert [(each.lost, each.last_words) for each in (earlier, heir)] == [(True, ""), (False, "Try 17.")]
    later = finding(earlier, heir)
    assert later.refusal(c.Cast(50, c.AtCorpse(earlier.id), entry="2")) == "beyond_healing"
    assert nemesis_of(later).nemesis.victim == heir.name


def test_after_the_last_theorem_the_apprentice_has_the_pack_and_the_words():
    line = Lineage(foe(hp=1000), depth=6)
    line.begin()
    line.send(c.LastTheorem(entry="3"))
    assert [(each.lost, bool(each.pack), each.last_words) for each in wiped(line)] == [
        (True, False, ""), (False, True, "Try 17."),
    ]  # fmt: skip


def test_three_things_can_be_taken_of_all_that_they_wore_or_carried():
    line = finding(dead(pack=PACK))
    assert line.refusal(c.TakeFromPack("run-Ada", "gone")) == "not_carried"
    line.send(c.TakeFromPack("run-Ada", "potion"))
    assert line.refusal(c.TakeFromPack("run-Ada", "potion")) == "not_carried"
    line.send(c.TakeArmament("run-Ada", "right_hand"))
    (change,) = of(CorpseChanged, line.send(c.TakeFromPack("run-Ada", INK)))
    assert (line.party.items["potion"], line.party.armaments, line.party.ink) == (4, {"spear": 1}, 9)
    assert finding(change.corpse).refusal(c.TakeFromPack("run-Ada", "blade")) == "already_looted"


def test_their_killer_sleeps_nearby_stronger_and_wakes_when_they_are_robbed():
    line = finding(dead(cell=(12, 12), pack=PACK))
    nemesis = nemesis_of(line)
    assert (nemesis.tag, nemesis.level, nemesis.max_hp, nemesis.movement) == ("foe0", 3, 240, "sleep")
    assert max(abs(nemesis.cell[0] - 12), abs(nemesis.cell[1] - 12)) == 2
    line.floor.cell = (12, 12)
    line.send(c.ReadCorpse("run-Ada"))
    assert nemesis.movement == "sleep"
    line.send(c.TakeFromPack("run-Ada", INK))
    assert nemesis.movement == "chase" and nemesis.alert


def test_beating_it_gives_one_of_their_theorems_once():
    line = finding(dead(theorems=(Theorem("sum", 12, uses=30, boost=900),)), dead("Bram"))
    nemesis_of(line).hp = 1
    line.begin()
    changes = of(CorpseChanged, line.cast(3))
    assert lectern_here(line.game).offer.theorems == (Theorem("sum", 12),)
    assert line.refusal(c.Redraw()) == "nothing_to_draw"
    line.send(c.TakeTheorem("sum"))
    assert (line.party.theorems, line.run.annals.score["nemesis"]) == ((Theorem("sum", 12),), 150)
    assert len(changes) == 2 and nemesis_of(finding(*(change.corpse for change in changes))) is None


@pytest.mark.parametrize("killer", ["gone", "boss"])
def test_an_older_record_gets_a_drawn_theorem_and_a_killer_that_belongs_here(killer):
    nemesis = nemesis_of(finding(dead(killer=killer)))
    assert nemesis.tag == "dummy" and nemesis.nemesis.theorem.id in ("nines", "sum", "breath")


def test_a_boss_that_killed_them_leaves_both_of_its_offers():
    line = finding(dead(killer="boss"), depth=5)
    (boss,) = line.floor.monsters
    boss.hp, boss.powers = 1, ()
    line.begin(), line.cast(3)
    assert lectern_here(line.game).offer.won_back_from == "Ada"
    line.send(c.PassOffer())
    assert lectern_here(line.game).offer.won_back_from == ""


def test_a_healed_corpse_fights_as_a_guest_until_the_next_camp():
    line = finding(dead("Ada"), dead("Bram"), foes=[foe()])
    line.master.name = "Ada"
    raise_guest(line)
    assert (line.party.guest.name, line.party.guest.hp) == ("Ada 2", 51)
    assert line.refusal(c.Cast(50, c.AtCorpse("run-Bram"), entry="2")) == "has_guest"
    assert line.refusal(c.Unequip("guest", "right_hand")) == "guest_keeps_gear"
    line.send(c.SetFormation("guest", 3))
    line.begin(), line.idle()
    assert (line.game.actor.id, line.game.actor.rank, line.run.battle.proposal) == (GUEST, 3, None)
    line.cast(6, 1, at=line.master)
    assert [hero.role for hero in line.party.heroes] == ["master", "apprentice", "guest"]
    line.foe.hp = 1
    line.cast(3)
    assert of(GuestLeft, line.camp()) and line.party.guest is None


def test_a_guest_who_is_left_down_leaves_no_body():
    line = finding(dead(), foes=[foe(hp=1)])
    raise_guest(line), line.begin()
    line.party.guest.hp = -5
    line.cast(3)
    assert line.run.phase == "aftermath"
    line.send(c.MoveOn())
    assert (line.run.phase, line.party.guest, line.floor.bodies, len(line.party.pair)) == (
        "explore",
        None,
        [],
        2,
    )


def test_the_battle_is_lost_with_the_pair_whoever_else_stands():
    line = finding(dead(), foes=[foe(move(size=50))])
    raise_guest(line)
    line.send(c.SetFormation("guest", 3)), line.begin()
    assert len(wiped(line)) == 2 and not line.party.guest.down


def test_a_record_at_the_summit_keeps_its_terrain_and_gets_the_summits_monsters():
    old = room(MonsterSpot(cell=(20, 20), id="wolf"), name="old", region="hall")
    line = finding(dead(avenged=True), depth=20, plan=old)
    assert (line.floor.plan, line.floor.region) == (old, "attic")
    assert sorted(monster.tag for monster in line.floor.monsters) == ["boss", "dummy"]


def test_a_floor_of_no_region_keeps_its_boss_except_at_the_summit():
    own = room(BossSpot(cell=(20, 20), id="wolf"), region="")
    bosses = [finding(dead(avenged=True), depth=depth, plan=own).floor.monsters[0] for depth in (15, 20)]
    assert [boss.tag for boss in bosses] == ["wolf", "boss"]


@pytest.mark.parametrize(
    ("held", "fitted"), [(Theorem("nines", 0), Theorem("nines", 9)), (Theorem("gone"), None)]
)
def test_a_switch_of_tables_fits_the_theorem_that_a_nemesis_holds(held, fitted):
    line = finding(dead())
    nemesis = nemesis_of(line)
    nemesis.nemesis = replace(nemesis.nemesis, theorem=held)
    fit_to_tables(line.run, line.game.content)
    assert nemesis.nemesis.theorem == fitted
