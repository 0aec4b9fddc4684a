from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

from integer_spell.rules.state import events
from integer_spell.rules.state.events.base import Event
from integer_spell.storage.replays.frames import AnyEvent


def test_a_replay_can_hold_every_kind_of_event():
    for module in iter_modules(events.__path__):
        import_module(f"{events.__name__}.{module.name}")
    assert set(get_args(AnyEvent)) == set(Event.__subclasses__())
