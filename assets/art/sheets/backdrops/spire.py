"""The endless tower: a tapering drum with a gallery that winds up and out of the picture."""

from dataclasses import dataclass

import numpy as np

from assets.art.sheets.backdrops.scene import BRASS, FIRE, STONE, WOOD, Scene
from assets.art.sheets.backdrops.shapes import Field, Mask, X, Y, arch, grown, shifted
from assets.art.sheets.backdrops.textures import blocks, chance, relief

BAYS_PER_RADIAN = 2.6


@dataclass(frozen=True)
class Spire:
    x: int
    foot: int
    radius: float
    top_radius: float

    @property
    def radii(self) -> Field:
        return self.top_radius + (self.radius - self.top_radius) * (Y / self.foot) ** 1.25

    def surface(self, widen: float) -> tuple[Mask, Field, Field]:
        """A drum's mask, the angle round it, and the height up it in turns of the gallery."""
        radii = self.radii * widen
        angle = np.arcsin(np.clip((X - self.x) / radii, -1, 1))
        # Storeys shrink with the radius, which makes the top look far away.
        climbed = np.cumsum(1 / self.radii[::-1], axis=0)[::-1] * 1.02
        turns = climbed - climbed[self.foot, 0] - angle / 6.3 - np.cos(angle) * 0.2
        return (abs(X - self.x) <= radii) & (self.foot > Y), angle, turns

    def draw(self, scene: Scene, level: float) -> None:
        self.drum(scene, level)
        self.gallery(scene, level)
        half = self.radius * 0.17
        top = self.foot - half * 3.4
        scene.solid(arch(self.x - 4, top - 5, half + 4, self.foot, pointed=True), STONE, level + 0.5)
        door = arch(self.x - 4, top, half, self.foot, pointed=True)
        scene.paint(grown(door), WOOD, 1)
        scene.paint(door, FIRE, 4.2 + (Y - top) / half * 0.7)
        scene.light(self.x - 4, self.foot - half * 2, (half * 4, half * 4), 1.2, warmth=1.2)

    def drum(self, scene: Scene, level: float) -> None:
        drum, angle, turns = self.surface(1)
        height = turns % 1
        bay = angle * BAYS_PER_RADIAN + np.floor(turns) * 0.37
        across = abs(bay % 1 - 0.5)
        stone = relief(blocks(angle * 6, turns * 9), 0.5, 0.6) * np.clip(self.radii / 32, 0, 1)
        eaves = np.clip((height - 0.72) * 6, 0, 1.1)
        scene.paint(grown(drum), STONE, 0)
        scene.paint(drum, STONE, level + moonlit(angle) + stone - eaves + (across > 0.42) * 0.6)
        windows = drum & (turns > 0.75) & (across < 0.19) & (height > 0.42) & (height < 0.76 - across**2 * 3)
        windows &= abs(angle) < 1.25
        lit = chance(np.floor(bay), np.floor(turns), 4) < 0.68
        halo = np.clip(1 - np.hypot(across / 0.55, (height - 0.55) / 0.36), 0, 1) * lit * drum * (turns > 0.9)
        scene.warmth += halo * 1.5
        scene.shade(drum, halo)
        scene.paint(grown(windows), STONE, 0.6)
        scene.paint(windows & lit, BRASS, 6.6 - (height - 0.42) * 6)
        scene.paint(windows & lit & (across < 0.03) & (self.radii > 30), FIRE, 4)

    def gallery(self, scene: Scene, level: float) -> None:
        drum, angle, turns = self.surface(1.17)
        height = turns % 1
        drum &= turns > 0.8
        posts = angle * 9 % 1 < 0.5
        deck = drum & (height < 0.11)
        rail = drum & (height >= 0.11) & (height < 0.27) & (posts | (height > 0.21))
        corbels = drum & (height > 0.9) & (angle * 5 % 1 < 0.45) & (abs(angle) < 1.2)
        gallery = deck | rail | corbels
        scene.paint(grown(gallery), STONE, 0.4)
        scene.warmth[gallery] = 0
        scene.paint(
            gallery, STONE, level + moonlit(angle) + ~shifted(gallery, 0, 1) * 1.1 + 0.4 - corbels * 1.2
        )


def moonlit(angle: Field) -> Field:
    return np.cos(angle + 0.95) * 1.5 - 0.7 + (angle > 1.15) * 1.2
