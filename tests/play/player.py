"""Plays the real game in a real window, with real key presses.

A script is a generator that yields how long to wait. It is stepped by the game's own clock, so it
can look at the screen and the run between frames. It only looks: every change comes from a key.
"""

import sys
import time
import traceback

import arcade
import pyglet

from integer_spell.arithmetic.conditions import answers
from integer_spell.cli.main import main
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.dungeon.travel import path_exploring, path_to_any, path_to_stairs
from integer_spell.rules.state.cells import mask_of, spread
from integer_spell.rules.state.plan import RuneDoor
from tests.play import keyboard

PATIENCE = 600 if sys.platform == "win32" else 200  # Wine draws slowly.


class Player:
    def __init__(self, pause=0.03):
        self.pause = pause
        self._releases = 0

    @property
    def window(self):
        return arcade.get_window()

    @property
    def game(self):
        return self.window.session.game

    @property
    def screen(self):
        return type(self.window.top).__name__

    def on_key_release(self, symbol, modifiers):
        self._releases += 1

    def begin(self):
        self.window.push_handlers(self.on_key_release)
        keyboard.aim_at(self.window)
        yield 0.3

    def press(self, *keys):
        for key in keys:
            before = self._releases
            keyboard.tap(key)
            while self._releases == before:
                yield 0
            yield self.pause

    def type(self, text):
        yield from self.press(*({" ": "space", "-": "minus"}.get(letter, letter) for letter in text))

    def press_until(self, key, screen):
        while self.screen != screen:
            yield from self.press(key)

    def aim_at(self, unit):
        while self.window.top.orders.menu.value != unit.id:
            yield from self.press("Down")
        yield from self.confirm()

    def confirm(self):
        """Go ahead, even if warned that one of the pair would fall."""
        yield from self.press("Return")
        if self.screen == "Confirm":
            yield from self.press("Left", "Return")

    def cast(self, entry, strength, target):
        yield from self.press("c")
        yield from self.type(entry)
        yield from self.press("Return")
        yield from self.type(str(strength))
        yield from self.aim_at(target)

    def struggle(self):
        targets = struggle_targets(self.game, self.game.actor)
        yield from self.press("f" if targets else "g")
        if targets:
            yield from self.aim_at(targets[0])

    def step_towards(self, goals=0):
        """One step to the nearest goal; else to the stairs and up them; else into the unknown."""
        game, floor = self.game, self.game.run.floor
        if not goals and floor.plan.tile(floor.cell) == "stairs":
            yield from self.press("Return")
            return
        path = path_to_any(game, goals) if goals else path_to_stairs(game)
        path = path or path_exploring(game)
        doors = [f.thing for f in floor.fixtures if isinstance(f.thing, RuneDoor) and not f.used]
        if not path and (door := next((each for each in doors if floor.within_touch(each.cell)), None)):
            yield from self.press("Return")
            yield from self.type(str(answers(door.condition)[0]))
            yield from self.press("Return", "1", "Return")
            return
        path = path or path_to_any(game, spread(mask_of(door.cell for door in doors)))
        yield from self.press(path[0].capitalize() if path else "z")

    def hunt(self):
        # The cell underfoot is never a goal, so with no monster in sight this explores.
        cells = [self.game.run.floor.cell, *(monster.cell for monster in visible_monsters(self.game))]
        yield from self.step_towards(mask_of(cells))

    def play_until(self, done, walk, fight):
        """Walk and fight, and accept whatever else comes up."""
        while not done():
            if self.screen == "ExploreScreen":
                yield from walk()
            elif self.screen == "BattleScreen" and self.game.run.phase == "battle":
                yield from fight()
            elif self.screen == "BattleScreen" and self.game.run.phase == "aftermath":
                yield from self._give_up()
            elif self.screen == "LecternScreen":
                yield from self.press("Down", "Return")  # Passes, so that it does not open again.
            else:
                yield from self.press("Return")

    def _give_up(self):
        while self.screen == "BattleScreen" and self.window.top.orders.menu.value != "give_up":
            yield from self.press("Down")
        if self.screen == "BattleScreen":
            yield from self.press("Return", "Left", "Return")


def play(script, player, *arguments):
    """Run the game with these command-line arguments until the script ends. Gives the exit status."""
    steps = (wait for part in (player.begin(), script(player)) for wait in part)
    deadline, outcome = time.monotonic() + PATIENCE, []

    def advance(_):
        try:
            assert time.monotonic() < deadline, f"still on {player.screen} after {PATIENCE} seconds"
            pyglet.clock.schedule_once(advance, max(next(steps), 0.005))
            return
        except StopIteration:
            outcome.append(0)
        except Exception:
            traceback.print_exc()
        player.window.quit()

    pyglet.clock.schedule_once(advance, 0)
    return main(list(map(str, arguments))) or int(outcome != [0])
