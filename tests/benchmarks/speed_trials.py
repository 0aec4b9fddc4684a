"""What is played and timed. Each trial has a process of its own, and begins on the title screen."""

from itertools import cycle
from time import perf_counter

from integer_spell.rules.state.cells import EVERYWHERE
from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.theorems import Theorem
from tests.benchmarks.speed_pilot import SKIP
from tests.benchmarks.speed_probe import resident_megabytes

WALK_SECONDS = 4
BATTLE_SECONDS = 7
PLAY_SECONDS = 30
IDLE_SECONDS = 2.5
FLOORS = 200
# Spellbook, party, codex, message history, pause menu, spell dialog and help.
_DIALOG_KEYS = ("b", "p", "k", "h", "escape", "c", "f1")
_STEPS_BETWEEN_DIALOGS = 12
_FIVE_THEOREMS = (
    *map(Theorem, ("mirror_lemma", "doublet", "odd_company", "ouroboros")),
    Theorem("sand_reckoner", 4),
)


def continuing(pilot):
    floor = pilot.run.floor
    start, direction = floor.cell, pilot.path_anywhere()[0]
    yield from pilot.resume()
    yield from pilot.time_key(direction, lambda: floor.cell != start)
    pilot.probe.results["ready_at"] = pilot.probe.ticked_at


def walking(pilot):
    """To and fro on a floor that has all been seen, so that all of it is drawn."""
    floor = pilot.run.floor
    floor.seen = EVERYWHERE
    yield from pilot.resume()
    yield from pilot.probe.wait(1)
    end, path = perf_counter() + WALK_SECONDS, []
    while perf_counter() < end:
        for monster in floor.monsters:
            monster.dazed = 2
        path = path or pilot.path_anywhere()
        pilot.probe.label = "walking"
        yield from pilot.step(path.pop(0))
        pilot.probe.label = None
        if pilot.screen != "Explore":
            yield from pilot.fight(watching=False)
            path = []


def battle(pilot):
    yield from _full_battle(pilot, ("35", "1395", "7", "64"))


def battle_with_theorems(pilot):
    """Each of these integers proves all five, so it is echoed and spread over the other monsters."""
    yield from _full_battle(pilot, ("1331", "7997", "3113", "1771"), _FIVE_THEOREMS)


def _full_battle(pilot, entries, theorems=()):
    """Only the frames in which the turns of nine monsters and the pair's spells are playing."""
    pilot.run.party.theorems = theorems
    yield from pilot.resume()
    pilot.refresh_pair()
    yield from pilot.meet(9, hp=9999)
    yield from pilot.tap(SKIP)
    pilot.pause, end = 0, perf_counter() + BATTLE_SECONDS
    for entry in cycle(entries):
        yield from pilot.cast(entry)
        assert {e.theorem for e in pilot.game.events if isinstance(e, TheoremFired)} >= set(theorems)
        pilot.probe.label = "battle"
        yield from pilot.watch(until=end)
        pilot.probe.label = None
        assert sum(not monster.down for monster in pilot.run.battle.monsters) == 9
        if perf_counter() > end:
            return


def playing(pilot):
    """At a quick player's pace: walk to the stairs, look in the books, and fight once on each floor."""
    probe, run = pilot.probe, pilot.run
    yield from pilot.resume()
    dialogs, steps, opened, fought_at = cycle(_DIALOG_KEYS), 0, 0, 0
    end = perf_counter() + PLAY_SECONDS
    while perf_counter() < end:
        pilot.refresh_pair()
        prey = [monster.cell for monster in run.floor.monsters] if fought_at != run.depth else []
        path = pilot.path_to(prey) or pilot.path_to(run.floor.plan.cells_of("stairs"))
        if pilot.screen == "Lectern":
            probe.label = "dialog"
            yield from pilot.dismiss()
        elif pilot.screen != "Explore":
            probe.label, fought_at = "battle", run.depth
            yield from pilot.fight()
        elif not path:
            probe.label = "stairs"
            yield from pilot.take_stairs()
        elif (steps := steps + 1) % _STEPS_BETWEEN_DIALOGS:
            probe.label = "walking"
            yield from pilot.step(path[0])
        else:
            probe.label, opened = "dialog", opened + 1
            yield from pilot.press(next(dialogs))
            yield from pilot.dismiss()
    probe.results["done"] = {
        "steps": steps - opened, "dialogs": opened, "battles": run.battles,
        "first casts": pilot.casts, "floor changes": run.depth - 1,
    }  # fmt: skip
    note_memory(pilot)


def stairs(pilot):
    yield from pilot.resume()
    waits = pilot.probe.results["waits"] = []
    for _ in range(5):
        yield from pilot.probe.wait(1)
        waits.append((yield from pilot.take_stairs()))


def endurance(pilot):
    """As fast as it will go: a walk, a battle with a cast and a dialog on every floor, and the camps."""
    yield from pilot.resume()
    pilot.pause, sizes, dialogs = 0, [], cycle(_DIALOG_KEYS)
    for _ in range(1 + FLOORS):
        yield from pilot.hurry(pilot.path_to(pilot.run.floor.plan.cells_of("stairs"))[:-1])
        yield from pilot.press(next(dialogs))
        yield from pilot.back_to_the_floor()
        pilot.refresh_pair()
        yield from pilot.meet(2, hp=1)
        yield from pilot.fight(watching=False)
        yield from pilot.take_stairs()
        if not sizes:
            yield from pilot.probe.wait(1)
        sizes.append(resident_megabytes())
    pilot.probe.results["sizes"] = sizes
    note_memory(pilot)


def waiting(pilot):
    """The title has the most motion of any menu. Each wait begins once the screen has settled."""
    probe = pilot.probe

    def measure(name):
        yield from probe.wait(1)
        probe.results[name] = yield from probe.load_over(IDLE_SECONDS)

    yield from measure("title")
    yield from pilot.resume()
    yield [("on_deactivate",)]
    yield from measure("unfocused")
    yield [("on_activate",)]
    yield from pilot.meet(9, hp=9999)
    yield from pilot.tap(SKIP)
    yield from measure("battle")


def note_memory(pilot):
    mixer = pilot.window.sound.mixer
    assert mixer, "no sound was played: install OpenAL (libopenal1)"
    pilot.probe.results["memory"] = resident_megabytes("VmHWM")
