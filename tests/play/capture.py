"""Records the README's animations in a real window. A bot climbs to a good fight, and then plays it by keys.

xvfb-run -a -s "-screen 0 1280x720x24" uv run python -m tests.play.capture [en|ja]
"""

import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from PIL import Image, ImageGrab

from integer_spell.bots.skilled import Skilled
from integer_spell.rules.state.commands import Adopt, Cast, Move
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.session import Session
from tests.play.player import Player, play

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
SIZE, FRAME_SECONDS = (854, 480), 0.1
STEPS_FILMED, TURNS_FILMED = 10, 3


class Camera:
    """Films the X screen from a thread, so that the game runs at its own pace."""

    def __init__(self):
        self.rolling, self.shots = False, []
        threading.Thread(target=self._film, daemon=True).start()

    def _film(self):
        while True:
            due = time.monotonic() + FRAME_SECONDS
            if self.rolling:
                self.shots.append(ImageGrab.grab())
            time.sleep(max(0, due - time.monotonic()))

    def save(self, path):
        frames = [shot.convert("RGB").resize(SIZE, Image.Resampling.BOX) for shot in self.shots]
        # One palette for all frames, so that what stands still is stored once.
        samples = frames[:: max(1, len(frames) // 16)]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for row, frame in enumerate(samples):
            strip.paste(frame, (0, row * SIZE[1]))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
        first.save(path, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


@cache
def locked_at_first():
    """The film is played from a new save folder, and must be offered the same theorems."""
    with tempfile.TemporaryDirectory() as folder, Session.open(Path(folder)) as session:
        session.start(0, lesson=False)
        return session.run.locked


def commands_to_a_good_fight():
    """The skilled bot's commands up to a band of three deep in the Tower, and the walk that ends in it."""
    for seed in range(100):
        session, bot, sent = Session.in_memory(), Skilled(), []
        session.start(seed, lesson=False)
        run = session.run
        run.locked = locked_at_first()
        while run.phase != "fallen" and run.depth < 15:
            walking = run.phase == "explore"
            with suppress(Refused):
                session.send(command := bot.choose(session.game))
                sent.append(command)
            foes = run.battle.monsters if walking and run.battle else []
            steps = sent[-STEPS_FILMED:]
            fresh = run.party.master.mp > 0.7 * run.party.master.max_mp and not (
                run.battle and run.battle.proposal
            )
            crowd = len(foes) >= 3 and len(run.party.theorems) >= 4 and run.depth > 5
            if crowd and fresh and all(isinstance(step, Move) for step in steps):
                return seed, sent[:-STEPS_FILMED], steps
    raise LookupError("no run meets such a crowd")


def script(camera, walk, player):
    yield from player.press_until("Return", "ExploreScreen")
    yield 5
    camera.rolling, player.pause = True, 0.12
    yield from player.press(*(step.direction.capitalize() for step in walk))
    player.pause, game, bot = 0.28, player.game, Skilled()
    for _ in range(TURNS_FILMED):
        yield 1
        while player.screen == "BattleScreen" and player.window.top.playback.busy:
            yield 0.1
        if game.run.phase != "battle":
            break
        yield 0.7
        action = bot.fight(game)
        if isinstance(action, Cast):
            yield from player.cast(
                action.entry, min(action.strength, game.actor.mp * 10 // 11), game.unit(action.target)
            )
        elif isinstance(action, Adopt):
            yield from player.press("Return")
        else:
            yield from player.struggle()
    yield 2.5
    camera.rolling = False


if __name__ == "__main__":
    language, camera = (sys.argv[1:] or ["en"])[0], Camera()
    seed, before, walk = commands_to_a_good_fight()
    with tempfile.TemporaryDirectory() as folder:
        with Session.open(Path(folder)) as session:
            session.start(seed, language=language, lesson=False)
            for command in before:
                session.send(command)
        if status := play(partial(script, camera, walk), Player(), "--lang", language, "--save-dir", folder):
            sys.exit(status)
    camera.save(IMAGES / f"play-{language}.gif")
