"""From the title screen to the next generation's corpse floor, over two launches and both languages.

xvfb-run -a -s "-screen 0 1280x720x24" uv run python -m tests.play.whole_loop
"""

import json
import subprocess
import sys
import tempfile
from functools import partial

from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.cells import mask_of
from tests.play.player import Player, play
from tests.support.powers import statuses_on
from tests.support.screen import Driver

MEMO, LAST_WORDS = "seventeen bites", "mind the stairs"


def fight_well(player):
    game = player.game
    foe = min(game.opponents(game.actor), key=lambda unit: unit.hp)
    strength = min(foe.hp, strongest_affordable(game, game.actor, ad_lib=True))
    if game.battle.proposal:
        yield from player.confirm()
    elif strength and "terrified" not in statuses_on(game.actor):
        yield from player.cast("17", strength, foe)
    else:
        yield from player.struggle()


def fight_to_lose(player):
    actor = player.game.actor
    if strength := min(actor.hp, strongest_affordable(player.game, actor, ad_lib=True)):
        yield from player.cast("9", strength, actor)
    else:
        yield from player.press("g")


def climb(player, depth):
    def arrived():
        return player.screen == "ExploreScreen" and player.game.run.depth == depth

    yield from player.play_until(arrived, player.step_towards, partial(fight_well, player))


def enter(player):
    yield from player.press_until("Return", "ExploreScreen")
    player.window.session.profile.guided = False  # A card would take the keys of whatever comes next.


def first_launch(player):
    yield from enter(player)
    yield from player.press("n", "Return")
    run = player.game.run
    assert run.depth == 1

    def won():
        return player.screen == "ExploreScreen" and run.book.known(17)

    yield from player.play_until(won, player.hunt, partial(fight_well, player))
    yield from player.press("m")
    yield from player.type(MEMO)
    yield from player.press_until("Escape", "ExploreScreen")
    assert any(MEMO in page.memo for page in run.book.pages.values())
    yield from climb(player, 2)


def second_launch(player):
    yield from enter(player)
    fallen = player.game.run
    assert (fallen.generation, fallen.depth) == (1, 2), "Continue did not resume the run"
    yield from player.play_until(
        lambda: player.screen == "GameOverScreen", player.hunt, partial(fight_to_lose, player)
    )
    yield from player.type(LAST_WORDS)
    yield from player.press_until("Return", "ExploreScreen")
    yield from climb(player, 2)
    floor = player.game.run.floor
    assert player.game.run.generation == 2
    assert floor.inherited and floor.plan == fallen.floor.plan
    assert [corpse.cell for corpse in floor.corpses] == [body.cell for body in fallen.floor.bodies]

    master = floor.corpses[0]

    def approach():
        if floor.within_touch(master.cell):
            return player.press("Return")
        return player.step_towards(mask_of([master.cell]))

    yield from player.play_until(
        lambda: player.screen == "CorpseScreen", approach, partial(fight_well, player)
    )
    # The last words are the master's alone.
    if player.window.top.corpse is not master:
        yield from player.press("e")
    yield 2
    screen = Driver(player.window)
    assert screen.sees(LAST_WORDS), screen.texts()
    yield from player.press_until("Return", "CorpseBookScreen")
    for _ in fallen.book.pages:
        yield 0.3
        if screen.sees(MEMO):
            return
        yield from player.press("Down")
    raise AssertionError(f"the memo is not in the corpse's spellbook: {screen.texts()}")


LAUNCHES = {
    "first": (first_launch, "--lang", "en", "--seed", 5),
    "second": (second_launch, "--lang", "ja", "--seed", 6),
}

if __name__ == "__main__":
    if len(sys.argv) == 3:
        script, *arguments = LAUNCHES[sys.argv[1]]
        sys.exit(play(script, Player(), *arguments, "--save-dir", sys.argv[2]))
    with tempfile.TemporaryDirectory(suffix=" 呪文") as folder:
        for launch in LAUNCHES:
            subprocess.run([sys.executable, "-m", "tests.play.whole_loop", launch, folder], check=True)
        listing = [sys.executable, "-m", "integer_spell", "records", "list", "--json", "--save-dir", folder]
        record = json.loads(subprocess.run(listing, check=True, capture_output=True).stdout)
    assert (record["depth"], len(record["corpses"])) == (2, 2), record
    print("The whole loop plays in a real window.")
