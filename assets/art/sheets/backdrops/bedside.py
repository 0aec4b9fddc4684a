"""Inside the tent at night: a sleeper, a staff put by, and one candle that is nearly out."""

import numpy as np

from assets.art.sheets.backdrops import outdoors
from assets.art.sheets.backdrops.scene import BRASS, FIRE, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, box, grown, line, oval, polygon, reach, strokes
from assets.art.sheets.backdrops.textures import chance, clouds, noise, skyline

GROUND = 124
CANDLE_X, CANDLE_Y = 150, 116


def tent(scene: Scene) -> None:
    outdoors.night_sky(scene, 130)
    outdoors.stars(scene, Y < 105, 0.02)
    outdoors.mountains(scene, skyline(110, 12, 40, 6), NIGHT, 1)
    flap = polygon((322, 46), (329, 90), (352, GROUND), (304, GROUND), (316, 92))
    # The cloth hangs in folds that spread from the ridge.
    spread = (X - CENTRE) / (Y + 70)
    folds = noise(spread * 13, Y / 90, 2) * 0.9 - (spread * 3.2 % 1 < 0.025) * 0.7
    gable = abs(X - CENTRE) < 62 + Y * 1.05
    scene.paint(~flap, WOOD, 0.35 + folds + gable * 0.4)
    scene.paint(grown(grown(flap)) & ~flap, NIGHT, 2.2)
    for side in (-1, 1):
        scene.solid(line((CENTRE + side * 60, -2), (CENTRE + side * 193, GROUND), width=4), WOOD, 1.3)
    scene.paint(Y >= GROUND, WOOD, 0.3 + clouds(9, 2) * 0.8)
    scene.paint(polygon((304, GROUND), (352, GROUND), (412, 170), (330, 170)), NIGHT, 2.2 - (Y - GROUND) / 28)
    rug = reach(200, 152, 122, 19)
    scene.paint(rug < 1, FIRE, 0.9 + (rug * 5 % 1 > 0.6) * 0.7)


def bed(scene: Scene) -> None:
    scene.shade(oval(240, 146, 72, 5), -1.5)
    scene.solid(strokes([((x, 130), (x, 146)) for x in (180, 294)], 4) | box(174, 127, 126, 5), WOOD, 1.8)
    scene.solid(oval(191, 121, 15, 6), STONE, 3)
    scene.solid(oval(192, 114, 8, 7), STONE, 3.6 - (X + Y) % 3 * 0.3)
    scene.paint(oval(195, 112, 5, 4) | box(196, 106, 2, 2), WOOD, 3.6)
    scene.paint(line((193, 109), (193, 111)), WOOD, 0)
    swell = 109 + (X - 210).clip(0) * 0.1 - np.exp(-(((X - 284) / 7) ** 2)) * 6 + np.sin(X / 9) * 1.2
    quilt = box(202, 0, 96, 138) & (swell + (207 - X).clip(0) + (X - 292).clip(0) * 2 < Y)
    quilt &= 135 + np.sin(X / 4) * 1.5 > Y
    across, down = (X + (Y - swell) * 0.3) / 11, (Y - swell) / 8
    patches = (np.floor(across) + np.floor(down)) % 2
    scene.solid(quilt, WATER, 1.9 + patches * 0.6 - down * 0.3)
    scene.paint(quilt & (across < 19.4), STONE, 3.4 - down * 0.3)
    scene.solid(oval(224, 115, 4, 1.5), WOOD, 3.8)


def belongings(scene: Scene) -> None:
    scene.solid(line((92, 138), (108, 62), width=2), WOOD, 1.8)
    scene.solid(oval(109, 57, 5) & ~oval(109, 57, 3), BRASS, 3)
    for place, (ramp, width) in enumerate(((FIRE, 18), (WATER, 16), (WOOD, 17))):
        left, top = 112 + int(chance(place, 3) * 4), 144 - place * 5
        scene.solid(box(left, top, width, 4), ramp, 1)
        scene.paint(box(left + 2, top + 1, width - 2, 2), WOOD, 3.4)


def candle(scene: Scene) -> None:
    x, y = CANDLE_X, CANDLE_Y
    scene.solid(strokes([((x + lean * 7, y + 8), (x + lean * 11, y + 29)) for lean in (-1, 1)], 3), WOOD, 0.4)
    scene.solid(oval(x, y + 6, 14, 3), WOOD, 0.8)
    scene.solid(oval(x, y + 4, 7, 1), BRASS, 2.4)
    scene.light(x, y - 6, (135, 85), 2.1)
    scene.light(x, y - 6, (22, 24), 1.6)
    scene.paint(box(x - 2, y - 1, 5, 5) | box(x - 4, y + 3, 10, 1), WOOD, 6.6 - (x < X) * 0.9)
    scene.paint(oval(x, y - 5, 1.5, 2) | box(x, y - 10, 1, 4), FIRE, 5.4)
    scene.paint(box(x, y - 6, 1, 3), FIRE, 7)
    scene.paint(box(x, y - 2, 1, 1), WOOD, 1)
    scene.shade(line(*((x + np.sin(up / 6) * up / 9, y - 13 - up) for up in range(40))), 0.7)


def draw() -> Scene:
    scene = Scene()
    tent(scene)
    belongings(scene)
    bed(scene)
    candle(scene)
    scene.vignette(0.8)
    return scene
