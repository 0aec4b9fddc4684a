"""One key brings the pair back to full after a fight."""

import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.dungeon.passing_time import steps_until_wanderer
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import Cast, Wait
from integer_spell.rules.state.plan import MonsterSpot
from tests.support.explore import enter
from tests.support.schools import forget_school


def worn_out(ui, row="@....>", things=(), knows_a_heal=True):
    screen = enter(ui, row, things=things)
    forget_school(screen.game)
    if knows_a_heal:
        discover(screen.game, 4)
    for hero in screen.run.party.heroes:
        hero.max_hp, hero.hp, hero.mp = 60, 1, 3
    screen.refresh()
    return screen


def last_message(screen):
    return screen.journal.latest(screen.tr)[-1].text


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_key_heals_more_than_a_full_store_of_mp_could_and_tells_the_cost(ui, language):
    ui.configure(language=language, larger_text=True)
    screen = worn_out(ui)
    heroes, first_step, spent, send = screen.run.party.heroes, screen.run.floor.steps, [], screen.session.send

    def counting(command):
        before = sum(hero.mp for hero in heroes)
        events = send(command)
        spent.append(before - sum(hero.mp for hero in heroes) if isinstance(command, Cast) else 0)
        return events

    screen.session.send = counting
    ui.click(screen.tr("explore.heal.and_rest"))
    assert all((hero.hp, hero.mp) == (hero.max_hp, hero.max_mp) for hero in heroes)
    assert sum(spent) > sum(hero.max_mp for hero in heroes)
    assert ui.sees(screen.tr("explore.heal.whole", count=screen.run.floor.steps - first_step, mp=sum(spent)))
    assert not ui.sees(screen.tr("explore.heal.and_rest")) and ui.audit(draw=False) == []


def test_it_stops_when_a_wanderer_comes(ui):
    screen = worn_out(ui, "@" + "." * 24 + ">")
    game, floor = screen.game, screen.run.floor
    while steps_until_wanderer(game) > 3:
        game.send(Wait())
    for hero in screen.run.party.heroes:
        hero.mp = 0
    first_step = floor.steps
    ui.press("r")
    assert floor.steps - first_step == 3 and "stop short" in last_message(screen)


def test_it_does_not_begin_a_second_rest_that_would_bring_a_wanderer_until_asked_again(ui):
    screen = worn_out(ui)
    floor = screen.run.floor
    floor.steps += steps_until_wanderer(screen.game) - 150
    ui.press("r")
    assert not floor.wanderers_come and "stop short" in last_message(screen)
    steps = floor.steps
    ui.press("r")
    assert floor.steps > steps


def test_nothing_is_spent_with_a_hunter_near(ui):
    screen = worn_out(ui, things=[MonsterSpot(cell=(3, 1), id="ink_slime", movement="chase")])
    ui.press("r")
    assert [(hero.hp, hero.mp) for hero in screen.run.party.heroes] == [(1, 3), (1, 3)]
    assert ui.sees(screen.tr("refusal.danger_near"))


def test_with_no_heal_known_it_rests_and_says_what_is_lacking(ui):
    screen = worn_out(ui, knows_a_heal=False)
    ui.press("r")
    assert screen.run.party.has_full_mp and "no harmless heal" in last_message(screen)


def test_a_rest_keeps_mp_in_hand_for_whatever_cuts_it_short(ui):
    screen = worn_out(ui)
    heroes, send, shares = screen.run.party.heroes, screen.session.send, []
    for hero in heroes:
        hero.hp, hero.mp = hero.max_hp // 3 + 1, hero.max_mp * 3 // 4

    def watching(command):
        events = send(command)
        shares.extend(hero.mp / hero.max_mp for hero in heroes)
        return events

    screen.session.send = watching
    ui.press("r")
    assert min(shares) >= 2 / 3 and all(hero.hp == hero.max_hp for hero in heroes)
