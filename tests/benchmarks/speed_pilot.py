"""Plays by key presses. Each method is a part of a probe's script, to be used with `yield from`."""

from math import inf
from time import perf_counter

from arcade import key

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.travel import path_to_any
from integer_spell.rules.engine.heroes import refresh_stats
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.engine.monsters import add_monster, draw_kind
from integer_spell.rules.state.cells import EVERYWHERE, mask_of
from integer_spell.ui.shared import flow
from tests.support.phases import start_battle

SKIP = "f9"  # Unbound, so it only skips an animation.
STEP_SECONDS = 0.11  # Taps land on the next tick, which makes this the pace of a held key.
_DIGITS = (1, 2, 2, 3, 4, 6, 9, 18)
_STURDY = 999_999  # Far down, a boss's summons would fell the pair at any level.


def _events_of(name):
    symbol = getattr(key, f"KEY_{name}" if name.isdigit() else name.upper())
    text = [("on_text", name)] if len(name) == 1 else []
    return [("on_key_press", symbol, 0), *text, ("on_key_release", symbol, 0)]


class Pilot:
    def __init__(self, probe):
        self.probe, self.window = probe, probe.window
        self.game = self.window.session.game
        self.run = self.game.run
        self.dice = Dice.seeded(self.run.seed, "pilot")
        self.pause = 0.15  # Between keys, outside walking.
        self.casts = 0

    @property
    def screen(self):
        return type(self.window.top).__name__.removesuffix("Screen")

    def tap(self, *names):
        """All before the next frame."""
        yield [event for name in names for event in _events_of(name)]

    def press(self, *names):
        if not self.pause:
            yield from self.tap(*names)
            return
        for name in names:
            yield from self.tap(name)
            yield from self.probe.wait(self.pause)

    def time_key(self, name, condition):
        """Seconds from the key to the first frame that meets the condition."""
        start = perf_counter()
        yield from self.tap(name)
        if not (self.probe.shown and condition()):
            yield from self.probe.until_shown(condition)
        return self.probe.ticked_at - start

    def resume(self):
        yield from self.time_key("enter", lambda: self.screen == "Explore")

    def path_to(self, cells):
        """As one who knows the floor by heart would go."""
        floor = self.run.floor
        seen, floor.seen = floor.seen, EVERYWHERE
        path = path_to_any(self.game, mask_of(cells))
        floor.seen = seen
        return path

    def path_anywhere(self):
        ground = self.run.floor.plan.cells_of("floor")
        return next(path for _ in ground if (path := self.path_to([self.dice.pick(ground)])))

    def step(self, direction):
        start = perf_counter()
        yield from self.tap(direction)
        yield from self.probe.wait(start + STEP_SECONDS - perf_counter())

    def hurry(self, path):
        """A step in every frame, until something interrupts the walk."""
        self.refresh_pair()
        for direction in path:
            yield from self.tap(direction)
            if self.screen == "Lectern":
                yield from self.tap("escape")
            if self.screen != "Explore":
                yield from self.fight(watching=False)
                return

    def refresh_pair(self):
        """Nothing may end a trial early, so the pair are never short of HP or MP."""
        for hero in self.run.party.heroes:
            hero.level = 99
            refresh_stats(self.game.content, hero, self.run.party.meal)
            hero.hp, hero.max_hp, hero.mp = _STURDY, _STURDY, hero.max_mp
            clear_statuses(self.game, hero)

    def meet(self, count, hp):
        """Start a battle where the pair stand."""
        game, floor = self.game, self.run.floor
        x, y = floor.cell
        floor.monsters.clear()
        for dx, dy in sorted(((dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)), key=any)[:count]:
            monster = add_monster(game, draw_kind(game, self.dice, beasts=False), (x + dx, y + dy), 1)
            monster.hp = monster.max_hp = hp
        game.events = []
        start_battle(game, floor.monsters[0], "party")
        flow.carry_on(self.window, game.events)
        yield from self.probe.until_shown()

    def watch(self, until=inf):
        while self.screen == "Battle" and self.window.top.playback.busy and perf_counter() < until:
            yield

    def cast(self, entry=None):
        """Ad lib, at the target that the game suggests. By default, an integer drawn at random."""
        entry = entry or str(self.dice.roll(10 ** self.dice.pick(_DIGITS)))
        yield from self.press("c")
        if self.screen == "Cast":
            yield from self.press(*entry)
            yield from self.press("enter", "5")
            yield from self.press("enter")
            self.casts += 1

    def strike(self):
        """The next blow fells any monster."""
        for monster in self.run.battle.monsters:
            monster.hp = min(monster.hp, 1)
            monster.drop("ward")
        self.game.actor.reach = 9
        yield from self.press("f", "enter")

    def fight(self, watching=True):
        """One cast, then blows, and back to the floor."""
        has_cast = False
        while self.screen != "Explore":
            if watching:
                yield from self.watch()
            elif self.screen == "Battle" and self.window.top.playback.busy:
                yield from self.tap(SKIP)
            if self.screen == "Battle" and self.run.battle:
                self.refresh_pair()
                yield from self.strike() if has_cast else self.cast()
                has_cast = True
            else:
                yield from self.dismiss()

    def dismiss(self):
        assert not self.run.is_over, f"the pair fell at depth {self.run.depth}"
        yield from self.probe.wait(3 * self.pause)
        if self.screen in ("Battle", "Explore"):
            yield
        else:
            yield from self.press("escape")

    def back_to_the_floor(self):
        while self.screen != "Explore":
            yield from self.dismiss()

    def take_stairs(self):
        """From wherever the pair are, through any camp. Gives the wait for the new floor's first frame."""
        floor, depth = self.run.floor, self.run.depth
        floor.cell, floor.sealed = floor.plan.cells_of("stairs")[0], False
        while True:
            if self.screen == "Lectern":  # A boss has left it on the stairs, so pass.
                yield from self.press("down", "enter")
            if self.screen == "Camp":
                self.window.top.focus(self.window.top.buttons["leave"])
            if self.screen == "Summit":
                yield from self.press("enter")
            if self.screen == "Candidates":
                yield from self.press("enter", "enter")
            if self.screen == "Confirm":  # The camp warns of an evening unspent.
                yield from self.press("left")
            if self.screen in ("Explore", "Camp", "Confirm"):
                wait = yield from self.time_key("enter", lambda: True)
                if self.run.depth > depth and self.run.phase == "explore":
                    break
            else:
                yield from self.dismiss()
        yield from self.back_to_the_floor()
        return wait
