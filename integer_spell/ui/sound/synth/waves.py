"""Oscillators, noise, envelopes and reverberation: what every sound is built from. Times are in seconds."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random  # Importing numpy's generators would cost megabytes.

import numpy as np
from numpy.typing import NDArray

from integer_spell.ui.sound.clip import BLOCK, RATE, Clip

Wave = NDArray[np.float32]
Samples = NDArray[np.int16]  # Half the memory of a wave, for a whole theme.
Partial = tuple[float, float, float]  # Frequency ratio, level, and how fast it dies away per second.

SINE: Sequence[Partial] = ((1, 1, 0),)
HOLLOW: Sequence[Partial] = tuple((k, 1 / k, 0) for k in (1, 3, 5, 7))
BUZZ: Sequence[Partial] = tuple((k, 1 / k, 0) for k in range(1, 9))

_HIGHEST = RATE * 0.45  # Partials above this would fold back as false notes.
_PIECE = 8192


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def tone(
    pitch: float | Sequence[float],
    seconds: float,
    partials: Iterable[Partial] = SINE,
    *,
    vibrato: float = 0.0,
    vibrato_rate: float = 5.2,
) -> Wave:
    """A sum of partials. Given several frequencies, it glides through them."""
    stops = np.atleast_1d(pitch)
    audible = [partial for partial in partials if stops.max() * partial[0] < _HIGHEST]
    wave = np.zeros(round(seconds * RATE), dtype=np.float32)
    cycles_so_far = 0.0
    for piece, time in _pieces(wave):
        frequency = np.full(len(time), stops[0], dtype=np.float64)
        if len(stops) > 1:
            frequency = np.exp(np.interp(time, np.linspace(0, seconds, len(stops)), np.log(stops)))
        if vibrato:
            frequency *= 1 + vibrato * np.minimum(time * 4, 1) * np.sin(2 * np.pi * vibrato_rate * time)
        cycles = np.cumsum(frequency) + cycles_so_far
        cycles_so_far = cycles[-1]
        for ratio, level, decay in audible:
            # Whole turns are dropped first: single precision is fast, but too coarse for large angles.
            turns = cycles * (ratio / RATE)
            turns -= np.floor(turns)
            sine = np.sin(turns.astype(np.float32) * (2 * np.pi))
            piece += sine * (level * np.exp(np.maximum(-decay * time, -30)) if decay else level)
    return wave


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two frequencies, the same every time, with its peak at 1."""
    count = round(seconds * RATE)
    size = _fast_size(count)
    bytes_of_phase = np.frombuffer(Random(seed).randbytes(size // 2 + 1), np.uint8)
    # In single precision throughout: a room's worth of doubles is megabytes.
    spectrum = np.exp(np.arange(256) * (2j * np.pi / 256)).astype(np.complex64)[bytes_of_phase]
    frequency = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32) + 1
    spectrum /= np.sqrt((1 + (low / frequency) ** 6) * (1 + (frequency / high) ** 6))
    wave = np.fft.irfft(spectrum, size)[:count]
    return (wave / np.abs(wave).max()).astype(np.float32)


def shaped(wave: Wave, attack: float = 0.003, release: float = 0.02, decay: float = 0.0) -> Wave:
    """Apply an envelope: fade in and out, and decay at `decay` per second in between."""
    wave = wave.astype(np.float32)
    end = np.float32(len(wave) - 1) / np.float32(RATE)
    for piece, time in _pieces(wave):
        piece *= np.minimum(time / attack, 1) * np.minimum((end - time) / release, 1)
        if decay:
            piece *= np.exp(np.maximum(-decay * time, -30))
    return wave


def tremolo(wave: Wave, rate: float) -> Wave:
    return (wave * (0.55 - 0.45 * np.cos(2 * np.pi * rate * times(len(wave) / RATE)))).astype(np.float32)


def mix(*layers: Wave | tuple[float, Wave]) -> Wave:
    """Add waves together. One paired with a time starts then."""
    timed = [layer if isinstance(layer, tuple) else (0.0, layer) for layer in layers]
    placed = [(round(start * RATE), wave) for start, wave in timed]
    total = np.zeros(max(start + len(wave) for start, wave in placed), dtype=np.float32)
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def reverb(wave: Wave, seconds: float, wet: float = 0.3) -> Wave:
    """The wave with reverberation that lasts so many seconds."""
    heard = np.pad(wave, (0, round(seconds * RATE)))
    add_echoes(heard, seconds, wet)
    return heard


def add_to(wave: Wave | Samples, more: Wave) -> None:
    """`more` is rounded in place if it is added to samples."""
    if wave.dtype != more.dtype:
        np.rint(more, out=more)
    np.add(wave, more, out=wave, casting="unsafe")


def add_echoes(wave: Wave | Samples, seconds: float, wet: float = 0.3) -> Wave:
    """Put a wave in a room, in place. Gives what still rings after its end.

    The echoes are worked out a piece at a time, so a whole theme needs no more memory than one note.
    """
    room = _room(seconds)
    ringing = np.zeros((len(room) + 1) * _PIECE, dtype=np.float32)
    for start in range(0, len(wave), _PIECE):
        piece = wave[start : start + _PIECE]
        if piece.any():
            spectrum = np.fft.rfft(np.float32(wet) * piece, 2 * _PIECE)
            for delay, response in enumerate(room):
                ringing[delay * _PIECE : (delay + 2) * _PIECE] += np.fft.irfft(spectrum * response)
        add_to(piece, ringing[: len(piece)])
        ringing[: -len(piece)] = ringing[len(piece) :]
        ringing[-len(piece) :] = 0
    return ringing[: round(seconds * RATE)]


def to_clip(wave: Wave | Samples, peak: float) -> Clip:
    """Scale a wave to this peak and pack it. Samples are used up, to spare a copy of a whole theme."""
    gain = np.float32(peak * 32767 / max(wave.max(), -wave.min()))
    samples = wave if wave.dtype == np.int16 else np.empty(len(wave), np.int16)
    for start in range(0, len(wave), RATE):
        samples[start : start + RATE] = wave[start : start + RATE] * gain
    blocks = np.arange(0, len(wave), BLOCK)
    peaks = np.maximum(np.maximum.reduceat(samples, blocks), -np.minimum.reduceat(samples, blocks)) / 32767
    return Clip(samples.data.cast("B"), tuple(np.maximum.accumulate(peaks[::-1])[::-1].tolist()))


def _pieces(wave: Wave) -> Iterator[tuple[Wave, Wave]]:
    """Stretches of a wave with their times. Working on a long note whole would take megabytes."""
    for start in range(0, len(wave), _PIECE):
        piece = wave[start : start + _PIECE]
        yield piece, np.arange(start, start + len(piece), dtype=np.float32) / np.float32(RATE)


@lru_cache(maxsize=2)
def _room(seconds: float) -> list[NDArray[np.complex64]]:
    """The echoes of one click, as the spectrum of each piece of them."""
    echoes = shaped(noise(seconds, 180, 3200, seed=7), 0.03, seconds / 4, decay=5 / seconds)
    echoes /= np.sqrt(np.square(echoes).sum())
    return [np.fft.rfft(piece, 2 * _PIECE).astype(np.complex64) for piece, _ in _pieces(echoes)]


def _fast_size(count: int) -> int:
    """The least length from `count` up, among those that the Fourier transform is quick at."""
    return min(odd << (-(-count // odd) - 1).bit_length() for odd in (1, 3, 5))
