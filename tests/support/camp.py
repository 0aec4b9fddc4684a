"""Puts a session's run at a camp."""

from integer_spell.ui.screens.camp.screen import CampScreen
from tests.support.heirs import grow_old
from tests.support.phases import pitch_camp

LARDER = {"chicken": 3, "beef": 3, "pork": 3, "pepper": 1, "rosemary": 1, "ginger": 1, "garlic": 1}


def camp_in(ui, session, *, puzzle=None, pantry=LARDER, depth=5, seed=1, alone=False, last=False):
    """Show the camp, with the offered puzzle or with the one given. With `last`, the candle ends tonight."""
    session.start(seed, lesson=False, language=ui.window.tr.language)
    run = session.run
    run.depth, run.party.pantry = depth, dict(puzzle.stock if puzzle else pantry)
    if alone:
        run.party.apprentice = None
    if last:
        grow_old(session.game, 1)
    pitch_camp(session.game)
    session.game.events.clear()
    if puzzle:
        run.camp.puzzle = puzzle
    return ui.show(CampScreen())


def kitchen_in(ui, session, first=False, **camp):
    """With `first`, the player has never served a dish."""
    camp_in(ui, session, **camp)
    session.profile.marks["meals"] = int(not first)
    ui.click(ui.top.buttons["cook"])
    await_hint(ui)
    return ui.top


def await_hint(ui):
    while ui.top.busy:
        ui.step()
