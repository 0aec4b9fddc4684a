"""Sprites that are drawn in one call, in an order that may change."""

from collections.abc import Sequence

import arcade


class SpriteLayer:
    def __init__(self) -> None:
        self._order: Sequence[arcade.BasicSprite] = []
        self._sprites = arcade.SpriteList[arcade.BasicSprite](lazy=True)

    def draw(self, back_to_front: Sequence[arcade.BasicSprite]) -> None:
        if back_to_front != self._order:
            pairs = enumerate(zip(back_to_front, self._order, strict=False))
            kept = next((place for place, (new, old) in pairs if new is not old), len(back_to_front))
            while len(self._sprites) > kept:
                self._sprites.pop()
            self._sprites.extend(back_to_front[len(self._sprites) :])
            self._order = list(back_to_front)
        self._sprites.draw(pixelated=True)
