"""The same commands give the same events, unless the rules' version says otherwise."""

from functools import cache

import pytest

from integer_spell.content.editions import CURRENT, FIRST
from integer_spell.rules.state.events.magic import StatusEnded, StatusGained
from integer_spell.rules.state.run import RULES_VERSION
from tests.support.recorded_runs import DUNGEONS, Generations, load

RECORD_AGAIN = "if play was meant to change, see tests/support/recorded_runs.py"


@cache
def replayed(edition, dungeon):
    """The digests, and one example of each kind of event, of each status gained and of each ending."""
    generations = Generations(edition)
    digests = [generations.replay(run) for run in load(edition).lines[dungeon]]
    kinds = {(type(e), getattr(e, "status", None), getattr(e, "why", None)): e for e in generations.events}
    return digests, list(kinds.values())


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_the_first_edition_plays_as_it_was_released(dungeon):
    assert replayed(FIRST, dungeon)[0] == [run.digests for run in load(FIRST).lines[dungeon]]


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_the_shipped_game_plays_as_this_version_of_the_rules_did(dungeon):
    recorded = load(CURRENT)
    assert recorded.rules == RULES_VERSION, RECORD_AGAIN
    assert replayed(CURRENT, dungeon)[0] == [run.digests for run in recorded.lines[dungeon]], RECORD_AGAIN


def test_the_recorded_runs_meet_every_status_and_every_way_to_lose_one():
    events = [event for dungeon in DUNGEONS for event in replayed(FIRST, dungeon)[1]]
    assert len({event.status for event in events if isinstance(event, StatusGained)}) == 16
    endings = {event.why for event in events if isinstance(event, StatusEnded)}
    assert endings == {"time", "dispel", "purify", "woke", "thawed", "cured"}
    kinds = {type(event).__name__ for event in events}
    assert kinds >= {"Rewound", "Rescued", "Redirected", "InscriptionFlared", "WardRaised", "CorpseRead"}
