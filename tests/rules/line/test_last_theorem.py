from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.party import Succeeded
from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import MASTER
from tests.support.arena import hp_changes, of
from tests.support.lineage import Lineage
from tests.support.skirmish import foe


def old(*foes):
    line = Lineage(*foes, depth=6)
    line.begin()
    return line


def test_it_is_for_an_old_master_with_an_apprentice_at_their_side():
    young = Lineage(foe(), depth=4)
    young.begin()
    assert young.refusal(c.LastTheorem(entry="3")) == "candle_too_long"
    line = old(foe())
    assert line.refusal(c.LastTheorem(slot=0)) == "empty_slot"
    line.apprentice.hp = 0
    assert line.refusal(c.LastTheorem(entry="3")) == "apprentice_down"
    line.apprentice.hp = 5
    line.idle()
    assert line.refusal(c.LastTheorem(entry="3")) == "not_now"


def test_it_is_free_and_lands_at_once_on_every_foe_with_its_theorems():
    line = old(foe(hp=1000), foe(hp=1000), foe(hp=1000))
    line.master.mp, line.party.theorems = 0, (Theorem("nines", 9),)
    events = line.send(c.LastTheorem(entry="27"))
    assert hp_changes(events, "spell") == [-400] * 3
    assert len(of(TheoremFired, events)) == 1
    assert (line.master.hp, line.game.actor) == (0, line.apprentice)


def test_an_even_one_harms_too_and_six_does_not_rewind():
    line = old(foe(hp=1000))
    assert hp_changes(line.send(c.LastTheorem(entry="6")), "spell") == [-200]


def test_nothing_raises_them():
    line = old(foe(hp=1000))
    line.idle(), line.idle()
    line.party.items["potion"] = 1
    line.send(c.LastTheorem(entry="3"))
    assert line.refusal(c.UseItem("potion", MASTER)) == "target_down"
    assert line.refusal(line.spell(4, at=line.master)) == "target_down"
    line.cast(6, 1, at=line.apprentice)
    assert (line.master.hp, line.foe.hp) == (0, 800)


def test_victory_brings_the_succession_at_once_with_half_a_legacy():
    line = old(foe())
    line.party.bond, heir = 100, line.apprentice
    (succession,) = of(Succeeded, line.send(c.LastTheorem(entry="3")))
    assert (succession.cause, succession.legacy.boost) == ("last_theorem", 60)
    assert (line.run.phase, line.master, line.floor.bodies[0].lost) == ("explore", heir, True)


def test_a_boss_still_stops_it_at_the_end_of_a_phase():
    line = old(foe(hp=90, kind="boss", phases=3))
    line.send(c.LastTheorem(entry="3"))
    assert (line.foe.hp, line.foe.phase) == (60, 2)
