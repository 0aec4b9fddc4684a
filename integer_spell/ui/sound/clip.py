"""A finished sound, and the shares of full volume that music and effects may use."""

from dataclasses import dataclass

RATE = 24_000
BLOCK = RATE // 20

# Shares of full scale. What they leave over covers the overshoot of the device's resampling.
MUSIC_ROOM = 0.35
EFFECTS_ROOM = 0.6


@dataclass(frozen=True)
class Clip:
    pcm: memoryview  # Mono, 16 bits.
    peaks: tuple[float, ...]  # For each block, the highest level from there to the end.

    @property
    def seconds(self) -> float:
        return len(self.pcm) / 2 / RATE

    def peak_after(self, seconds: float) -> float:
        block = max(0, int(seconds * RATE / BLOCK))
        return self.peaks[block] if block < len(self.peaks) else 0.0


def gain_of(volume: int) -> float:
    """A setting from 0 to 10 as a factor, curved so that the steps sound about even."""
    return (volume / 10) ** 1.5
