"""A player's session in memory, in which things are locked and feats are earned."""

from integer_spell.storage.in_force import InForce
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from integer_spell.ui.app import launch
from tests.support.saves import corridor
from tests.support.screen import RecordingSound


def attach(ui, session):
    session.settings.language = "en"
    launch.attach(ui.window, session)
    ui.window.sound = RecordingSound()
    return session


def players_session(ui, content=None):
    return attach(ui, Session(Store(), InForce(None, content, [corridor()]), autosave=True))


def earn(session, *feats):
    session.profile.feats |= dict.fromkeys(feats, 1)


def flaws(ui):
    return ui.audit(draw=False) + ui.overlaps() + ui.cut_texts()
