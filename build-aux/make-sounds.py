#!/usr/bin/env python3
"""Make the game's sounds, as WAV files: make-sounds.py FOLDER

The build runs this. Everything with a pitch is in C major, so any sounds that overlap agree.
The files are loud: the game plays them at an eighth of their level.
"""

from __future__ import annotations

import functools
import math
import random
import struct
import sys
import wave
from collections.abc import Iterable
from pathlib import Path

RATE = 48000  # as in src/gui/feedback/mixer.h

Samples = list[float]

# Each partial has its frequency, its level and its length, as multiples of the note's.
Timbre = list[tuple[float, float, float]]
MARIMBA: Timbre = [(1, 1, 1), (2, 0.08, 0.6), (4, 0.2, 0.3), (9.9, 0.03, 0.1)]
CHIME: Timbre = [(1, 1, 1), (1.003, 0.25, 1), (2, 0.16, 0.6), (3, 0.06, 0.35), (5.4, 0.03, 0.12)]
SHARD: Timbre = [(1, 1, 1), (1.47, 0.6, 0.7), (2.09, 0.35, 0.5)]

C4, G4, C5, E5, G5, C6, E6, G6, C7 = (440 * 2 ** (semitones / 12)
                                      for semitones in (-9, -2, 3, 7, 10, 15, 19, 22, 27))


@functools.cache
def envelope(seconds: float, attack: float) -> Samples:
    """A strike that dies away. It starts and ends at nothing, so that neither end clicks."""
    count, rise = round(seconds * RATE), round(attack * RATE)
    heights = [math.exp(-4.5 * n / count) for n in range(count)]
    for n in range(rise):
        heights[n] *= math.sin(math.pi / 2 * n / rise) ** 2
    for n in range(count // 4):
        heights[-1 - n] *= math.sin(math.tau * n / count) ** 2
    return heights


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Add up sounds, each given with its start in seconds and its level."""
    total: Samples = []
    for seconds, level, samples in parts:
        start = round(seconds * RATE)
        end = start + len(samples)
        total += [0.0] * (end - len(total))
        total[start:end] = [old + level * new for old, new in zip(total[start:end], samples)]
    return total


def strike(timbre: Timbre, hertz: float, seconds: float, attack: float = 0.003) -> Samples:
    def partial(ratio: float, length: float) -> Samples:
        turn = math.tau * hertz * ratio / RATE
        return [height * math.sin(turn * n)
                for n, height in enumerate(envelope(seconds * length, attack))]

    return mix((0, level, partial(ratio, length)) for ratio, level, length in timbre)


def crack(chance: random.Random, seconds: float) -> Samples:
    """A burst of noise, without its rumble or its sharpest hiss."""
    samples, fast, slow = [], 0.0, 0.0
    for height in envelope(seconds, 0.001):
        fast += 0.45 * (chance.uniform(-1, 1) - fast)
        slow += 0.2 * (fast - slow)
        samples.append(height * (fast - slow))
    return samples


def breaking_glass() -> Samples:
    """A knock and a crack, then shards that come fewer and fainter as they fall."""
    chance = random.Random(1)
    parts = [(0.0, 0.5, strike(MARIMBA, C4 / 2, 0.12)), (0.0, 3.0, crack(chance, 0.14)),
             (0.045, 1.1, crack(chance, 0.25))]
    for shard in range(36):
        late = (shard / 36) ** 2
        ring = strike(SHARD, chance.uniform(2200, 5200), chance.uniform(0.07, 0.2), 0.001)
        parts.append((0.5 * late + chance.uniform(0, 0.02),
                      chance.uniform(0.15, 0.35) * (1 - 0.8 * late), ring))
    return mix(parts)


def fanfare(run: list[float], chord: list[float], seconds: float) -> Samples:
    """A run of short notes up to a chord, which is rolled from the top and rings for `seconds`."""
    beat = 0.09
    notes = [(beat * n, 0.8, strike(MARIMBA, hertz, 0.35)) for n, hertz in enumerate(run)]
    held = [(beat * len(run) + 0.012 * n, 0.4 if n else 0.7, strike(CHIME, hertz, seconds))
            for n, hertz in enumerate(chord)]
    return mix(notes + held)


def write(path: Path, peak: float, samples: Samples) -> None:
    scale = peak * 32767 / max(abs(sample) for sample in samples)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(scale * s) for s in samples)))


def main(folder: Path) -> None:
    write(folder / "up.wav", 0.75, strike(MARIMBA, G5, 0.38))
    write(folder / "down.wav", 0.85, strike(MARIMBA, C5, 0.38))
    write(folder / "break.wav", 1, breaking_glass())
    write(folder / "fanfare.wav", 1, fanfare([C5, E5, G5], [C6, E5, G4, C4], 1.0))
    write(folder / "flawless.wav", 1, fanfare([C5, E5, G5, C6, E6], [G6, C6, E5, G4, C4, C7], 1.3))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
