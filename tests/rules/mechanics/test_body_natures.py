"""Natures that do not care which integer is cast."""

from fractions import Fraction as F

import pytest

from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.state.commands import Struggle, UseItem
from integer_spell.rules.state.events.battle import NatureWoke
from tests.support.arena import hp_changes, of
from tests.support.powers import give
from tests.support.skirmish import Skirmish, foe, nature

# For each way: what makes it cover, and what makes it not.
COVERINGS = {
    "always": (lambda fight: None, lambda fight: give(fight.foe, "stunned")),
    "while_sound": (lambda fight: setattr(fight.foe, "hp", 51), lambda fight: setattr(fight.foe, "hp", 50)),
    "while_guarding": (lambda fight: give(fight.foe, "guard"), lambda fight: None),
    "if_wounded": (lambda fight: setattr(fight.foes[1], "hp", 99), lambda fight: None),
    "if_casting": (lambda fight: fight.intend(9, by=fight.foes[1]), lambda fight: None),
    "if_rearmost": (lambda fight: setattr(fight.foes[1], "rank", 3), lambda fight: None),
}


def against(mechanic, *allies, **columns):
    return Skirmish(foe(nature=nature(mechanic, **columns)), *allies)


@pytest.mark.parametrize("covers", [True, False])
@pytest.mark.parametrize("how", MECHANICS["cover"].ways)
def test_one_takes_what_is_aimed_behind_it(how, covers):
    fight = against("cover", foe(rank=2), how=how)
    COVERINGS[how][not covers](fight)
    before = [each.hp for each in fight.foes]
    assert bool(of(NatureWoke, fight.cast(9, 10, at=fight.foes[1]))) == covers
    assert [hp - each.hp for hp, each in zip(before, fight.foes, strict=True)] == [
        10 * covers,
        10 * (not covers),
    ]


def test_it_covers_against_items_and_landing_chants_but_not_its_own_rank():
    fight = against("cover", foe(rank=2), foe(), how="always")
    fight.party.items["bomb"] = 1
    fight.cast(9, 50, at=fight.foes[1])
    fight.send(UseItem("bomb", fight.foes[1].id))
    fight.cast(9, 10, at=fight.foes[2])
    assert [each.hp for each in fight.foes] == [30, 100, 90]


def test_a_forecast_names_the_cover_only_once_it_is_known():
    fight = against("cover", foe(rank=2), how="always")
    fight.learn(9)
    front, behind = fight.foes

    def hit():
        return forecast(fight.game, fight.master, fight.spell(9, at=behind), behind).change.unit

    assert (hit(), fight.study() and hit()) == (behind.id, front.id)


def test_thorns_hurt_whoever_hurts_it_from_the_front_rank():
    fight = against("thorns", amount=F(1, 2))
    fight.apprentice.rank = 2
    actions = (fight.spell(9), fight.spell(9), Struggle(fight.foe.id), fight.spell(9), fight.spell(4))
    assert [hp_changes(fight.send(action), "thorns") for action in actions] == [[-5], [], [-5], [], []]


@pytest.mark.parametrize(("mechanic", "amount", "healed"), [("regrow", F(1, 5), 20), ("leech", F(3, 2), 15)])
def test_one_heals_with_its_turn_but_shows_nothing_while_unhurt(mechanic, amount, healed):
    fight = against(mechanic, amount=amount)
    assert not of(NatureWoke, fight.next_round())
    fight.foe.hp = 10
    assert hp_changes(fight.next_round(), mechanic) == [healed]


@pytest.mark.parametrize(
    ("mechanic", "falling", "enraged"),
    [("avenge", 1, [0]), ("avenge", 0, []), ("bequeath", 0, [1, 2]), ("bequeath", 1, [])],
)
def test_a_fall_gives_a_power(mechanic, falling, enraged):
    fight = against(mechanic, foe(), foe(), gives="enraged")
    fight.foes[falling].hp = 1
    fight.cast(9, at=fight.foes[falling])
    assert [at for at, each in enumerate(fight.foes) if each.held("enraged")] == enraged


def test_a_burst_hurts_the_front_rank_even_as_the_battle_is_won():
    fight = against("burst", amount=F(3, 2))
    fight.apprentice.rank, fight.foe.hp = 2, 1
    fight.cast(9)
    assert (fight.master.hp, fight.apprentice.hp, fight.run.phase) == (85, 100, "explore")


def test_a_burst_that_fells_both_is_a_defeat():
    fight = against("burst", amount=F(10))
    fight.foe.hp = 1
    fight.cast(9)
    assert fight.run.phase == "fallen"


def test_one_rises_once_however_hard_it_fell_and_has_lost_its_chant():
    fight = against("rise", amount=F(1, 4))
    fight.intend(9, 30)
    fight.next_round()
    fight.foe.hp = 1
    fight.cast(9, 40)
    assert (fight.foe.hp, fight.foe.chant) == (25, None)
    fight.cast(9, 25)
    assert fight.run.phase == "explore"


def test_one_inspires_its_foremost_ally():
    fight = against("inspire", foe(rank=3, reach=3), foe(rank=2, reach=3), gives="enraged")
    assert sorted(hp_changes(fight.next_round())) == [-15, -10, -10]
    assert [bool(each.held("enraged")) for each in fight.foes] == [False, False, True]


@pytest.mark.parametrize(("hp", "blow"), [(51, 10), (50, 20)])
def test_fury_begins_at_half_hp_and_a_threat_counts_it_once_seen(hp, blow):
    fight = against("fury", amount=F(2))
    fight.foe.hp = hp
    assert fight.threat().harm == 10
    assert (hp_changes(fight.next_round()), fight.threat().harm) == ([-blow], blow)


@pytest.mark.parametrize("how", MECHANICS["deflect"].ways)
def test_one_deflects_chanted_or_quick_spells(how):
    fight = against("deflect", how=how, amount=F(1, 2))
    fight.cast(9, 42)
    assert hp_changes(fight.cast(9, 40), "spell") == {"chanted": [-40, -21], "quick": [-20, -42]}[how]
