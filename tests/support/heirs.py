"""A line at its turning points: an old master, a legacy, and a full hand of theorems."""

from integer_spell.rules.engine.age import burn_candle
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.theorems import LEGACY
from integer_spell.ui.screens.story.screen import StoryScreen

MILOS_LEMMA = Theorem(LEGACY, 63, boost=55, author="Milo")


def grow_old(game, floors_left):
    """Where the pair stand, with that many floors of candle, this one included."""
    game.run.party.candle_ends = game.run.depth + floors_left - 1
    burn_candle(game)
    game.events = []


def hold_everything(game):
    """Five studied theorems with different rewards, a legacy, a school's rule, a gift and armaments."""
    party, content = game.run.party, game.content
    by_reward = {row.reward: row for row in content.theorems.values() if row.weight and row.when != "guard"}
    rows = [by_reward[reward] for reward in ("times", "echo", "refund", "grow", "spread")]
    party.theorems = tuple(Theorem(row.id, max(row.rolls, default=0), boost=20) for row in rows)
    party.bosses_beaten, party.legacy, party.school_rule = 2, MILOS_LEMMA, "school_primes"
    for hero in party.pair:
        hero.gift = "mimic"
        hero.gear |= {row.slot: row.id for row in content.armaments.values() if row.theorem}


def pass_scenes(ui):
    """Skip the story's scenes that are on top, and say how many there were."""
    passed = 0
    while isinstance(ui.top, StoryScreen):
        ui.press("escape")
        passed += 1
    return passed


def pass_moment(ui):
    """The first key ends a moment's animation, and the second leaves it."""
    moment = ui.top
    ui.press("enter")
    assert ui.top is moment
    ui.press("enter")
