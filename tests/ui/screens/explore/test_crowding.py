import pytest

from integer_spell.rules.state.plan import SYMBOLS
from integer_spell.ui.map.file import file_of
from integer_spell.ui.map.world import CELL
from tests.support.explore import enter


@pytest.mark.parametrize(("ground", "leaves_the_cell"), [("floor", True), ("pit", False)])
def test_a_follower_who_is_crowded_out_stands_only_on_ground(ui, ground, leaves_the_cell):
    run = enter(ui, f"{SYMBOLS[ground]}.@.>").run
    ui.press("left")
    _, follower = file_of(run.floor, run.party, [run.floor.follower_cell])
    assert (follower.aside[0] < -CELL / 2) == leaves_the_cell
