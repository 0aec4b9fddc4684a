"""Runs brought to their turning points, for the views that tell of them."""

from integer_spell.rules.engine.death import lose_the_fallen
from integer_spell.rules.state.commands import SetSlot
from integer_spell.storage.session import Session
from tests.support.saves import corridor

WIDEST_NAME = "鬱" * 16
WIDEST_INTEGER = -(2**63)


def corridor_session():
    return Session.in_memory(plans=[corridor()])


def fill_slots(session, name="Spell", integer=17):
    for slot in range(len(session.run.book.slots)):
        session.send(SetSlot(slot, name, str(integer + slot * 9)))


def succeed(session):
    """The master dies, and the events of it."""
    game = session.game
    game.run.party.master.hp, game.events = -3, []
    lose_the_fallen(game)
    return game.events
