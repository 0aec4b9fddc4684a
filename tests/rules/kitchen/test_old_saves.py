from pathlib import Path

import msgspec

from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import MoveOn
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.run import Run
from integer_spell.storage.migrations import run_with_powers
from integer_spell.storage.session import Session
from tests.support.kitchen import kitchen, station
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


def test_a_dish_that_the_first_release_saved_as_served_has_its_stars():
    saved = msgspec.json.decode((Path(__file__).parents[2] / "storage/samples/run-1.json").read_bytes())
    dish = msgspec.to_builtins(
        kitchen("beef", stations=[station(1)], par=4, moves=4, flavour_goal=3, outcome="served")
    )
    for added in ("rules", "resting_places", "side", "marks", "star_scores", "quality"):
        del dish[added]
    saved["data"]["run"]["camp"] = {"puzzle": dish}
    assert msgspec.convert(run_with_powers(saved["data"])["run"]["camp"]["puzzle"], Puzzle).buff == Meal(
        6, 4, 2
    )
