"""A bot's battles against every shipped band and boss, on the real screen."""

from contextlib import suppress
from itertools import product

import pytest

from integer_spell.bots.skilled import Skilled
from integer_spell.content.library import load_content
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.commands import Adopt, Cast
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.store import Store
from integer_spell.storage.viewing import Viewing
from integer_spell.ui.modes.replay.screen import ReplayScreen
from integer_spell.ui.screens.battle.screen import BattleScreen
from tests.support.battles import cast, know_natures, meet, resume, set_out
from tests.support.saves import open_session

CONTENT = load_content()
BANDS = [row.members for row in CONTENT.encounters.values()]
BOSSES = [(row.id, *row.escort) for row in CONTENT.monsters.values() if row.kind == "boss"]
LOOKS = list(product(LANGUAGES, (False, True)))


def situation(screen):
    """All that is shown of what will happen next."""
    scene = screen.scene
    standing = [unit.id for unit in scene.roster.units.values() if not unit.down]
    units = [(scene.stage.plates[each].plan, scene.stage.figures[each].game) for each in standing]
    return scene.board.lines, scene.board.cells, scene.strip.chips, units


def faults(ui):
    ui.window.stack[0].scene.banner.dismiss()  # It lies over the stage on purpose, and passes.
    return [*ui.audit(draw=False), *ui.cut_texts(), *ui.overlaps()]


def play(ui, members, seed, turns):
    session = set_out(ui, seed)
    game, bot = session.game, Skilled()
    know_natures(session)
    for hero in game.run.party.heroes:
        hero.hp = hero.max_hp = hero.mp = hero.max_mp = 90
    screen = meet(ui, *members)
    for _ in range(turns):
        ui.step()
        if game.run.phase != "battle":
            return
        assert faults(ui) == [], members
        assert screen.scene.board.lines or screen.scene.board.cells
        action = bot.fight(game)
        if isinstance(action, Adopt):
            ui.press("enter")
        elif isinstance(action, Cast) and action.slot is None:
            cast(ui, action.entry, action.strength)
            assert faults(ui) == [], members
            while screen.orders.menu.value != action.target:
                ui.press("down")
            ui.press("enter")
        else:
            screen.show_outcome(session.send(action))
        if type(ui.top).__name__ == "Confirm":
            ui.press("left", "enter")
    ui.step()
    if game.run.phase == "battle":
        screen.scene.try_out(None)
        shown, resumed = situation(screen), resume(ui)
        resumed.scene.try_out(None)
        assert situation(resumed) == shown, members


@pytest.mark.parametrize(("language", "larger"), LOOKS)
def test_every_band_and_boss_fits_while_it_is_fought_and_is_the_same_when_resumed(ui, language, larger):
    """Each band is met in both languages, at one of the two sizes in each."""
    ui.configure(language=language, larger_text=larger, animation_speed="instant")
    for seed, members in list(enumerate(BANDS))[larger ^ (language == "ja") :: 2]:
        play(ui, members, seed, turns=2)
    for seed, members in enumerate(BOSSES):
        play(ui, members, seed + 10 * larger, turns=4)


def test_a_watched_replay_shows_what_the_player_saw(ui, tmp_path):
    ui.configure(animation_speed="instant")
    seen, bot = {}, Skilled()
    with open_session(tmp_path, autosave=False) as session:
        ui.window.session = session
        session.start(1, lesson=False)
        sent = 0
        while len(seen) < 8 and session.run.phase != "fallen":
            if session.run.phase == "battle":
                seen[sent] = situation(resume(ui))
            with suppress(Refused):
                session.send(bot.choose(session.game))
                sent += 1
        ui.window.leave_all()
        session.abandon()
    ui.window.session = viewing = Viewing(
        read_replay(tmp_path / "replays/000001.jsonl"), Store(), InForce(tmp_path)
    )
    viewer, watched = ui.open(ReplayScreen(viewing.playback)), {}
    while not viewer.playback.finished:
        ui.press("right")
        screen = ui.window.stack[0]
        if isinstance(screen, BattleScreen) and not screen.busy and screen.run.phase == "battle":
            watched[viewer.playback.position] = situation(screen)
    assert len(seen) > 4 and seen.items() <= watched.items()
