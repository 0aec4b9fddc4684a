"""Records the README's animations in a real window. A bot finds a good fight, and keys play it again.

xvfb-run -a -s "-screen 0 1280x720x24" uv run python -m tests.play.capture [en|ja]
"""

import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

from PIL import Image, ImageGrab

from integer_spell.rules.state.commands import Adopt
from integer_spell.storage.session import Session
from tests.play.good_fight import good_fight, hp_of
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


def await_menu(player):
    yield 0.5
    while player.screen == "BattleScreen" and player.window.top.playback.busy:
        yield 0.1
    yield 0.7


def script(camera, fight, player):
    yield from player.press_until("Return", "ExploreScreen")
    yield 5
    camera.rolling, player.pause = True, 0.12
    yield from player.press(*(step.direction.capitalize() for step in fight.walk))
    player.pause, game = 0.28, player.game
    yield 0.5
    for turn in fight.turns:
        yield from await_menu(player)
        if isinstance(turn, Adopt):
            yield from player.press("Return")
        elif turn.slot is None:
            yield from player.cast(turn.entry, turn.strength, game.unit(turn.target))
        else:
            yield from player.type(f"{turn.slot + 1}{turn.strength}")
            yield from player.aim_at(game.unit(turn.target))
    assert hp_of(game.run) == fight.hp_after, "the keys did not play the fight that was chosen"
    yield from await_menu(player)
    yield 1.5
    camera.rolling = False


if __name__ == "__main__":
    language, camera = (sys.argv[1:] or ["en"])[0], Camera()
    fight = good_fight()
    flourish = "with" if fight.has_flourish else "without"
    print(
        f"Seed {fight.seed}: {fight.turns[-1].entry} fires {fight.theorems} theorems, {flourish} a flourish"
    )
    with tempfile.TemporaryDirectory() as folder:
        with Session.open(Path(folder)) as session:
            session.start(fight.seed, language=language, lesson=False)
            for command in fight.before:
                session.send(command)
            for news in list(session.feats.tidings):  # Or their toasts would be in the film.
                session.note_told(news)
        if status := play(partial(script, camera, fight), Player(), "--lang", language, "--save-dir", folder):
            sys.exit(status)
    camera.save(IMAGES / f"play-{language}.gif")
