from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.party import BondChanged
from integer_spell.rules.state.party import Proposal
from tests.support.arena import of
from tests.support.lineage import Lineage
from tests.support.skirmish import foe


def gains(events):
    return [(event.earned_by, event.change) for event in of(BondChanged, events)]


def adopt(line, strength, at):
    line.idle()
    line.run.battle.proposal = Proposal(line.spell(3, strength, at), "attack", "finish", "crowd")
    return line.send(c.Adopt())


def test_only_a_proposal_that_comes_off_earns_it_and_once_in_a_battle():
    line = Lineage(foe(hp=10), foe(hp=10), foe())
    line.begin()
    assert gains(adopt(line, 5, line.foe)) == []
    assert gains(adopt(line, 5, line.foe)) == [("proposal", 2)]
    assert gains(adopt(line, 10, line.foes[1])) == []


def test_a_master_earns_it_by_taking_a_blow_in_front():
    for rank, earned in ((1, []), (2, [("shielding", 1)])):
        line = Lineage(foe())
        line.send(c.SetFormation("apprentice", rank))
        line.begin()
        assert gains(line.next_round() + line.next_round()) == earned


def test_and_by_a_real_heal():
    line = Lineage(foe())
    line.begin()
    line.apprentice.hp = 40
    assert gains(line.cast(4, 1, at=line.apprentice)) == []
    assert gains(line.cast(4, 20, at=line.apprentice)) == []
    assert gains(line.cast(4, 20, at=line.apprentice)) == [("healing", 3)]


def test_wanderers_bring_none():
    line = Lineage(foe())
    line.foe.wanderer = True
    line.begin()
    line.apprentice.hp = 40
    assert gains(line.cast(4, 20, at=line.apprentice)) == []


def test_fleeing_and_coming_back_earns_nothing_more_until_a_victory():
    line = Lineage(foe())

    def healed():
        line.begin()
        line.apprentice.hp = 40
        return gains(line.cast(4, 20, at=line.apprentice))

    assert healed() == [("healing", 3)]
    line.send(c.Flee())
    assert healed() == []
    line.foe.hp = 1
    line.cast(3)
    line.add("foe0")
    assert healed() == [("healing", 3)]
