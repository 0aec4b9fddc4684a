"""Noise and stonework. Chance comes from an integer hash, so every build gives the same picture."""

import numpy as np

from assets.art.sheets.backdrops.shapes import CENTRE, Field, Mask, X, Y, shifted

FLOOR_TOP = 85
FLOOR = Y >= FLOOR_TOP
# Where each pixel of the floor lies on the ground, which vanishes at the top of the screen.
GROUND_X = (X - CENTRE + 0.5) * 100 / (Y + 1)
GROUND_Y = 330 - 28380 / (Y + 1)


def chance(a: Field | int, b: Field | int = 0, seed: int = 0) -> Field:
    """A fixed number from 0 to 1 for each pair of whole numbers."""
    mixed = (np.int64(a) * 374761393 + np.int64(b) * 668265263 + seed * 1442695041) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0x7FFFFFFF
    return np.asarray(((mixed ^ (mixed >> 16)) & 0xFFFF) / 0x10000)


def noise(u: Field, v: Field, seed: int = 0) -> Field:
    """Smooth noise from 0 to 1, with features about one unit wide."""
    column, row = np.floor(u), np.floor(v)
    s, t = (part * part * (3 - 2 * part) for part in (u - column, v - row))
    upper = chance(column, row, seed) * (1 - s) + chance(column + 1, row, seed) * s
    lower = chance(column, row + 1, seed) * (1 - s) + chance(column + 1, row + 1, seed) * s
    return upper * (1 - t) + lower * t


def clouds(across: float, down: float, seed: int = 0) -> Field:
    """Noise with finer noise on it."""
    octaves = [noise(X * scale / across, Y * scale / down, seed + scale) / scale for scale in (1, 2, 4)]
    return np.sum(octaves, axis=0) / 1.75


def skyline(height: float, swing: float, span: float, seed: int) -> Field:
    """For each column, the row at which a range of hills begins."""
    return height + swing * (clouds(span, 1e9, seed) - 0.5) * 2


def blocks(u: Field, v: Field, stagger: float = 0.5) -> Field:
    """Number the stones of a wall or floor whose courses are one unit high."""
    row = np.floor(v)
    return np.floor(u + row * stagger) + row * 1000


def cobbles(u: Field, v: Field, seed: int = 0) -> Field:
    """Number irregular stones: each pixel belongs to the nearest of some scattered points."""
    nearest, stones = np.full(X.shape, 9.0), np.zeros(X.shape)
    for step in range(9):
        column, row = np.floor(u) + step % 3 - 1, np.floor(v) + step // 3 - 1
        gap = (column + chance(column, row, seed) - u) ** 2 + (row + chance(column, row, seed + 1) - v) ** 2
        stones = np.where(gap < nearest, column + row * 1000, stones)
        nearest = np.minimum(gap, nearest)
    return stones


def joints(stones: Field) -> Mask:
    return (stones != shifted(stones, -1, 0)) | (stones != shifted(stones, 0, -1))


def relief(stones: Field, variety: float = 0.6, depth: float = 1.0) -> Field:
    """Light and shade for numbered stones: dark joints, lit top edges, wear, and a tone for each."""
    mortar = joints(stones)
    edge = shifted(mortar, 0, 1) & (noise(X / 5, Y / 2, 3) > 0.3)
    pitted = noise(X / 2.5, Y / 1.3, 8) > 0.86
    face = (chance(stones) - 0.5) * variety + (edge * 0.55 - pitted * 0.4) * depth
    return np.where(mortar, -depth, face)
