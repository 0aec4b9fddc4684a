"""Events on stage: in order, skippable, true to the run, and all put into words."""

from random import Random

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.heroes import hold_inscriptions
from integer_spell.rules.state.commands import Adopt, Cast, Flee, Guard, Struggle, UseItem
from integer_spell.rules.state.events import battle, magic, party
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.theorems import OfferMade
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.effects.symbols import BackwardClock, Flare, RisingNumber
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.animation.animator import EventAnimator
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.sound.names import EFFECT_NAMES
from tests.support.battles import cast, meet, set_out, sturdy, watch
from tests.support.graves import raise_guest
from tests.support.powers import give, power_row, statuses_on


def test_a_cast_flares_and_sounds_before_its_number_shows(ui):
    master = set_out(ui).run.party.master
    master.mp = master.max_mp = 120
    screen = meet(ui, "ink_slime", hp=99, max_hp=99)
    cast(ui, -25, 20)
    ui.press("enter")
    assert ("chord", -25) in ui.window.sound.heard
    assert [each.colour for each in screen.scene.effects.visuals if isinstance(each, Flare)] == [theme.VIOLET]
    assert ui.sees("99 / 99")
    watch(ui)
    assert ui.sees("89 / 99") and ui.sees("20 × (1 − 0.5 dark) = 10")


def test_a_discovery_is_announced_even_when_skipped(ui):
    set_out(ui).run.party.apprentice = None  # A proposal's note would take the banner's room.
    sturdy(ui)
    cast(ui, 9, 1)
    ui.press("enter", "z")
    assert not ui.top.playback.busy
    ui.wait(0.3)
    assert ui.sees("Discovered: 9")
    ui.press("h")
    assert ui.sees("Ada spends 2 MP.")


def test_a_rewind_takes_wounds_back_latest_first(ui):
    run = set_out(ui).run
    run.party.apprentice = None
    dummy = sturdy(ui)
    screen, history = ui.top, [dummy.hp]
    for strength in (10, 20):
        cast(ui, 9, strength)
        ui.press("enter")
        history.append(dummy.hp)
    cast(ui, 6, 1)
    ui.press("down", "enter")
    shown, visuals = [], []
    while screen.playback.busy:
        shown.append(screen.scene.roster.units[dummy.id].hp)
        visuals += screen.scene.effects.visuals
        ui.step(seconds=0.05)
    assert list(dict.fromkeys(shown)) == history[::-1]
    assert any(isinstance(each, BackwardClock) for each in visuals)
    assert any(isinstance(each, RisingNumber) and each.backwards for each in visuals)


@pytest.mark.parametrize("skipped", [False, True])
def test_an_ambush_that_ends_the_run_is_shown_before_game_over(ui, skipped):
    run = set_out(ui).run
    for hero in run.party.heroes:
        hero.hp = 1
    screen = meet(ui, *["ash_bear"] * 3, initiative="monsters", mp=0, ability=500)
    ui.step()
    assert run.phase == "fallen" and ui.top is screen and ui.sees(f"1 / {hero.max_hp}")
    ui.press("enter") if skipped else watch(ui)
    assert type(ui.top).__name__ == "GameOverScreen"


def test_settings_are_honoured(ui):
    set_out(ui)
    ui.configure(shake=False, flashes=False)
    screen = meet(ui, "ash_bear", initiative="monsters", mp=0, ability=20)
    while screen.playback.busy:
        ui.step(seconds=0.05)
        assert ui.window.effects.offset == (0, 0) and not ui.window.effects.cover
    ui.configure(animation_speed="instant")
    ui.press("g")
    assert not screen.playback.busy and not screen.scene.effects.visuals


def test_an_ordinary_fight_is_animated_within_half_a_minute(ui):
    run = set_out(ui).run
    screen = meet(ui, "ink_slime", "bookworm")
    seconds = watch(ui)
    for _ in range(30):
        if run.phase != "battle":
            break
        if not run.battle.proposal:
            # The Bookworm eats the last digit, and 17 still hurts it.
            cast(ui, 175, 24) if run.party.master.mp > 1 else ui.press("f")
        ui.press("enter")
        seconds += watch(ui)
    assert seconds < 30 and ui.window.stack[0] is screen and ui.sees("Victory")


def test_victory_shows_experience_levels_and_finds(ui):
    run = set_out(ui).run
    run.party.master.experience = ui.window.session.content.tuning.level_experience - 1
    meet(ui, "vellum_stag", hp=1, ability=1)
    ui.press("f", "enter", "enter")
    game_meat = ui.window.tr.name(
        ui.window.session.content.kitchen.ingredients[next(iter(reversed(run.party.pantry)))]
    )
    assert ui.sees("experience") and ui.sees("Level up! Lv") and ui.sees(f"Found: {game_meat}")
    assert ui.audit() == []


# These never follow a command given in battle.
ELSEWHERE = {
    "Aged",
    "ApprenticeJoined",
    "BookClosed",
    "CandidatesCame",
    "FormationChanged",
    "GearChanged",
    "GuestRose",
    "LastTheoremCast",
    "LastWordsSaid",
    "SlotChanged",
    "Synthesised",
    "Taught",
    "Won",
}
TELLING = (1, 4, 5, 6, 8, -8, 9, -9, 10, 11, 17, 57, 79, 210, 666, 999, 1001, 1395, 0)


def wild_command(game, luck):
    target, dice = luck.choice(game.units).id, luck.random()
    if any(hero.down for hero in game.run.party.heroes) and dice < 0.3:
        return Flee()
    if dice < 0.65:
        return Cast(luck.randint(1, 12), target, entry=str(luck.choice(TELLING)))
    return luck.choice(
        [Struggle(target), Struggle(target), Guard(), UseItem(luck.choice(list(game.content.items)), target)]
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_words_and_the_stage_keeps_true_to_the_run(ui, language):
    """Wild battles, until every kind of event has been staged."""
    ui.configure(language=language)
    kinds = (kind for module in (battle, magic, party) for kind in vars(module).values())
    unseen = {
        kind.__name__ for kind in kinds if isinstance(kind, type) and Event in kind.__bases__
    } - ELSEWHERE
    for seed in range(100):
        luck, session = Random(seed), set_out(ui, seed)
        run, game = session.run, session.game
        run.party.mood, run.party.bond = luck.choice((10, 70)), 90
        run.party.theorems = (Theorem("noether"),) * (seed % 2)
        run.party.items = dict.fromkeys(game.content.items, 9)
        run.party.master.gear["right_hand"] = "leyland_blade"
        hold_inscriptions(game.content, run.party.master)
        egg = power_row("egg", "hatch", monster="ink_slime")
        # A boss with no game, as in older tables, raises wards instead.
        rows = game.content.monsters | {"nautilus": replace(game.content.monsters["nautilus"], nature="")}
        content = replace(game.content, powers=game.content.powers | {"egg": egg}, monsters=rows)
        game.enter_world(World(content, game.world.plans))
        if seed % 2:
            raise_guest(game)
            run.party.guest.hp = 1 if seed % 4 == 1 else run.party.guest.hp
        for hero in run.party.heroes:
            hero.mp = hero.max_mp = 400
        foes = luck.sample(sorted(game.content.monsters), 3)
        screen = meet(ui, *foes, wards=[(Condition("between", (5, 60)),)])
        events, scene = list(screen.arrival), screen.scene
        for apprentice in (run.party.apprentice, scene.roster.apprentice):
            give(apprentice, "egg", 1 + seed % 3)
        director = EventAnimator(scene)
        while True:
            for event in events:
                assert all(seconds >= 0 for seconds in director.play(event))
                assert is_wordless(game, event) or scene.narrator.line(event), event
                unseen.discard(type(event).__name__)
            if run.phase != "battle":
                break
            assert vitals(scene.roster) == vitals(Roster(game))
            command = wild_command(game, luck)
            adopted = run.battle.proposal and luck.random() < 0.3
            events = (
                [] if objection(game, game.actor, command) else session.send(Adopt() if adopted else command)
            )
        if not unseen and seed > 4:
            break
    assert unseen == set() and ui.window.tr.missing == set()
    assert {call[1] for call in ui.window.sound.heard if call[0] == "play"} <= set(EFFECT_NAMES)


def is_wordless(game, event):
    """A nature that only takes a note has a line of its own when it wakes."""
    if isinstance(event, battle.PowerChanged):
        return game.content.powers[event.held.id].kind != "game"
    return isinstance(event, SceneReached | OfferMade)


def vitals(roster):
    return [
        (unit.hp, unit.mp, unit.rank, unit.ward, set(statuses_on(unit))) for unit in roster.units.values()
    ]
