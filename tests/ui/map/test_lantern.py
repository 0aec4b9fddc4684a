from integer_spell.rules.dungeon.sight import visible
from integer_spell.ui.map.lighting import DETAIL, Lighting
from tests.support.battles import set_out


def test_the_lantern_is_warm_except_in_the_limit(ui):
    game = set_out(ui).game
    floor = game.run.floor

    def warmth(region):
        floor.region = region
        lighting = Lighting(floor)
        lighting.relight(floor, visible(game), 6, 1)
        red, _, blue, _ = lighting.after[floor.cell[1] * DETAIL + 1, floor.cell[0] * DETAIL + 1].tolist()
        return red / blue

    assert warmth("limit") < 1.1 < 1.4 < warmth("library")
