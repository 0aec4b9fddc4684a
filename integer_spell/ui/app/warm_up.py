"""What a launch leaves for later: the screens of play, the floor to continue on, the story and the pool."""

import gc
from collections.abc import Iterator

import arcade

from integer_spell.content.library import check_shipped
from integer_spell.storage.session import Session
from integer_spell.ui.app.window import GameWindow
from integer_spell.ui.base.chores import LATER
from integer_spell.ui.render.shaders import release_compiler


def warm_up(window: GameWindow) -> None:
    # What is loaded by now stays to the end, and a full collection would spend three frames looking at it.
    gc.freeze()
    gc.enable()
    window.chores.add("warm up", chores_of(window))


def chores_of(window: GameWindow) -> Iterator[object]:
    session = window.session
    yield from _screens_of_play()
    yield from _last_shaders(window.ctx)
    yield from _ground_to_continue_on(session)
    check_shipped()
    yield None
    yield from session.in_force.story_reading.steps()
    yield session.story
    from integer_spell.ui.screens.new_generation.screen import NewGenerationScreen

    # A run keeps its own floors, so only the next run needs them read.
    while session.can_continue and not isinstance(window.top, NewGenerationScreen):
        yield LATER
    yield session.in_force.table_set
    yield session.in_force.fingerprint
    yield from session.in_force.pool.read_ahead()


def _last_shaders(context: arcade.ArcadeContext) -> Iterator[object]:
    from integer_spell.ui.map.ground import ground_program
    from integer_spell.ui.map.overlay import overlay_program

    yield ground_program(context)
    yield overlay_program(context)
    release_compiler(context)


def _ground_to_continue_on(session: Session) -> Iterator[None]:
    from integer_spell.ui.shared.floor.memory import memory_of

    if session.can_continue and (memory := memory_of(session)).scene is None:
        has_left_the_floor = session.run.phase in ("camp", "summit")
        plan = session.plan_ahead() if has_left_the_floor else session.run.floor.plan
        yield from memory.groundwork.prepare(plan, session.art)


def _screens_of_play() -> Iterator[object]:
    from integer_spell.ui.shared.casting.screen import CastScreen

    yield CastScreen
    from integer_spell.ui.screens.explore.screen import ExploreScreen

    yield ExploreScreen
    from integer_spell.ui.screens.battle.screen import BattleScreen

    yield BattleScreen
    from integer_spell.ui.screens.spellbook.screen import SpellbookScreen

    yield SpellbookScreen
    from integer_spell.ui.screens.party.screen import PartyScreen

    yield PartyScreen
    from integer_spell.ui.screens.kitchen.screen import KitchenScreen

    yield KitchenScreen
    from integer_spell.ui.screens.camp.screen import CampScreen

    yield CampScreen
    from integer_spell.ui.screens.story.screen import StoryScreen

    yield StoryScreen
