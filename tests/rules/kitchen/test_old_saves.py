import msgspec

from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import MoveOn
from integer_spell.rules.state.run import Run
from integer_spell.storage.session import Session
from tests.support.phases import pitch_camp


def test_a_run_saved_with_none_of_the_kitchens_fields_opens_and_goes_on():
    session = Session.in_memory()
    session.start(1, lesson=False)
    pitch_camp(session.game)
    saved = msgspec.json.decode(msgspec.json.encode(session.run))
    del saved["camp"]["puzzle"], saved["party"]["pantry"], saved["party"]["meal"]
    run = msgspec.json.decode(msgspec.json.encode(saved), type=Run)
    Game(session.game.world, run).send(MoveOn())
    assert (run.phase, run.party.pantry) == ("explore", {})
