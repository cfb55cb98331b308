"""Synthesise the sound effects into assets/sounds/.

Run `python scripts/make_sounds.py [FOLDER]`. Every run gives the same sounds.
Pitches are MIDI numbers from the C major pentatonic scale, so that effects
which overlap in play still agree with each other.
"""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path

Signal = list[float]

RATE = 22_050
LOUDNESS = 0.14  # RMS of the loudest window, as a share of full scale
LOUDNESS_WINDOW = 0.1  # seconds
PEAK_LIMIT = 0.6  # leaves room for effects that overlap
# Effects heard many times a minute sit below the others, by these decibels.
QUIETER = {"click": 6, "count": 5, "select": 3, "card": 3, "flip": 3, "draw": 3, "chat": 3}
VOICES_QUIETER = 3

C3, G3, A3 = 48, 55, 57
C4, D4, E4, G4, A4 = 60, 62, 64, 67, 69
C5, D5, E5, G5, A5 = 72, 74, 76, 79, 81
C6, D6, E6, G6, A6 = 84, 86, 88, 91, 93
C7 = 96


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - A4) / 12)


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def ease(share: float) -> float:
    return math.sin(math.pi / 2 * min(share, 1.0)) ** 2


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Start and end at silence, which is what keeps a sound from clicking."""
    last = len(signal) - 1
    return [
        sample * ease(index / (attack * RATE)) * ease((last - index) / (release * RATE))
        for index, sample in enumerate(signal)
    ]


def gain(signal: Signal, factor: float) -> Signal:
    return [sample * factor for sample in signal]


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals, each from its own starting second."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = [0.0] * max(offset + len(signal) for offset, signal in placed)
    for offset, signal in placed:
        for index, sample in enumerate(signal, offset):
            total[index] += sample
    return total


def struck(pitch: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck object, whose modes are (frequency ratio, strength, speed of decay)."""
    base = hertz(pitch)
    audible = [mode for mode in modes if base * mode[0] < RATE * 0.4]
    ring = [
        sum(
            strength * math.sin(math.tau * base * ratio * t) * math.exp(-5 * decay * t / seconds)
            for ratio, strength, decay in audible
        )
        for t in times(seconds)
    ]
    return faded(ring, 0.004, seconds / 4)


def marimba(pitch: float, seconds: float = 0.36) -> Signal:
    return struck(pitch, seconds, [(1, 1, 1), (2, 0.08, 2), (4, 0.22, 4), (9.9, 0.03, 9)])


def bell(pitch: float, seconds: float = 0.7) -> Signal:
    modes = [(1, 0.6, 1), (1.004, 0.2, 1), (2, 0.18, 1.6), (2.76, 0.08, 3), (5.4, 0.03, 5)]
    return struck(pitch, seconds, modes)


def wood(pitch: float, seconds: float = 0.1) -> Signal:
    return struck(pitch, seconds, [(1, 1, 1), (1.58, 0.4, 1.6), (2.57, 0.28, 2.2), (4.2, 0.1, 3)])


def glide(pitches: Sequence[float], seconds: float, brightness: float = 0.15) -> Signal:
    """A soft voice that slides through two or more pitches."""
    signal, phase = [], 0.0
    for t in times(seconds):
        step, share = divmod(t / seconds * (len(pitches) - 1), 1)
        start, end = pitches[int(step)], pitches[int(step) + 1]
        phase += math.tau * hertz(start + (end - start) * ease(share)) / RATE
        signal.append(0.6 * sum(brightness**k * math.sin((k + 1) * phase) for k in range(4)))
    return faded(signal, seconds * 0.15, seconds * 0.6)


def bubble(pitch: float) -> Signal:
    return glide([pitch - 7, pitch, pitch + 3], 0.08, 0.05)


def rustle(start_hertz: float, end_hertz: float, seconds: float, strength: float = 0.5) -> Signal:
    """Noise through a sweeping band-pass filter: paper, cloth, leaves or water."""
    noise = random.Random(round(start_hertz + end_hertz))
    signal, low, band, smooth = [], 0.0, 0.0, 0.0
    for t in times(seconds):
        centre = start_hertz + (end_hertz - start_hertz) * t / seconds
        tuning = 2 * math.sin(math.pi * centre / RATE)
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - 0.6 * band)
        smooth += 0.4 * (band - smooth)
        signal.append(smooth * strength)
    return faded(signal, seconds * 0.35, seconds * 0.6)


def call(
    pitches: Sequence[float], seconds: float, vowel: tuple[float, float], flutter: float = 0, rasp: float = 0
) -> Signal:
    """A throat that slides through pitches, in a mouth whose resonance moves between the two hertz of `vowel`.

    `rasp` is how much of the sound is chopped away, `flutter` times a second.
    """
    signal, phase = [], 0.0
    for t in times(seconds):
        step, share = divmod(t / seconds * (len(pitches) - 1), 1)
        start, end = pitches[int(step)], pitches[int(step) + 1]
        wobble = math.sin(math.tau * flutter * t)
        tone = hertz(start + (end - start) * ease(share) + rasp * wobble)
        phase += math.tau * tone / RATE
        mouth = vowel[0] + (vowel[1] - vowel[0]) * t / seconds
        sample = 0.0
        for harmonic in range(1, int(5000 / tone) + 1):
            distance = math.log2(harmonic * tone / mouth)
            strength = 0.25 / harmonic**1.5 + math.exp(-5 * distance**2) / math.sqrt(harmonic)
            sample += strength * math.sin(harmonic * phase)
        signal.append(sample * (1 - rasp * (1 + wobble) / 2))
    return faded(signal, seconds * 0.12, seconds * 0.4)


def run(voice: Callable[[float], Signal], pitches: Sequence[float], gap: float) -> Signal:
    return mix(*((index * gap, voice(pitch)) for index, pitch in enumerate(pitches)))


def interface_effects() -> dict[str, Signal]:
    fanfare = mix(
        (0, run(marimba, [C5, E5, G5, C6], 0.11)),
        (0.55, run(marimba, [A5, G5], 0.12)),
        (0, marimba(C4, 0.6)),
        (0.55, gain(marimba(G3), 0.7)),
        *((0.82, gain(marimba(pitch, 1.1), 0.5)) for pitch in (C4, G4, E5)),
        (0.82, bell(C6, 1.3)),
        (1.0, gain(run(bell, [E6, G6, C7], 0.09), 0.3)),
    )
    return {
        "click": wood(G5, 0.06),
        "select": mix((0, gain(wood(E5), 0.5)), (0.035, marimba(A5, 0.2))),
        "refuse": mix((0, marimba(D4, 0.16)), (0.11, marimba(A3, 0.26))),
        "undo": mix((0, glide([G5, C5], 0.15)), (0.11, gain(marimba(G4, 0.2), 0.7))),
        "count": marimba(C6, 0.11),
        "chat": run(bubble, [G5, C6], 0.08),
        "hint": run(bell, [A5, D6, G6], 0.08),
        "join": mix((0, run(marimba, [C5, E5], 0.09)), (0.18, bell(A5, 0.5))),
        "turn": mix((0, bell(G5)), (0.15, bell(C6, 0.9)), (0.15, gain(marimba(C5), 0.4))),
        "round": mix((0, run(marimba, [G4, C5, D5], 0.12)), (0.36, run(bell, [G5, C5], 0))),
        "last-round": mix((0, run(bell, [A5, E5, A5, E5], 0.2)), (0.8, bell(A4, 1.1)), (0.8, marimba(A3, 0.9))),
        "win": fanfare,
    }


def zoo_effects() -> dict[str, Signal]:
    toot = mix((0, glide([E4, G4, G4, G4], 0.15, 0.5)), (0, glide([A4, C5, C5, C5], 0.15, 0.4)))
    engine = gain(run(wood, [C3, G3] * 4, 0.065), 0.6)
    return {
        "draw": mix((0, rustle(600, 1500, 0.2, 1)), (0.04, gain(run(wood, [D5, A4, G5], 0.055), 0.4))),
        "flip": mix((0, rustle(900, 2400, 0.1, 0.8)), (0.07, gain(wood(A5, 0.08), 0.7))),
        "land": mix((0, wood(C4, 0.18)), (0, gain(wood(C5), 0.4)), (0.07, gain(wood(G4), 0.2))),
        "truck": mix((0, toot), (0.17, toot), (0.24, engine)),
        "coin": mix((0, bell(D6, 0.16)), (0.065, bell(G6, 0.45))),
        "baby": mix((0, run(bubble, [E5, A5], 0.1)), (0.2, gain(run(bell, [C6, E6, D6, G6], 0.11), 0.7))),
        "bonus": mix((0, run(marimba, [C5, E5, G5], 0.06)), (0.18, run(bell, [C6, E6], 0.06))),
        "discard": mix((0, rustle(1800, 400, 0.24)), (0.02, gain(glide([E5, E4], 0.22), 0.5))),
        "build": mix((0, run(wood, [G4, G4, A4], 0.13)), (0.4, gain(run(bell, [C5, G5], 0), 0.45))),
        "swap": mix((0, glide([C5, G5], 0.13)), (0.12, glide([A5, D5], 0.15))),
    }


def jungle_effects() -> dict[str, Signal]:
    munch = mix((0, rustle(1500, 700, 0.08)), (0.01, glide([A4, D4], 0.09, 0.35)))
    return {
        "card": mix((0, rustle(2000, 800, 0.15, 0.9)), (0.11, gain(wood(E4), 0.6))),
        "sleep": mix((0, glide([E5, G5, C5, G4], 0.45)), (0.3, gain(marimba(C4, 0.45), 0.5))),
        "wake": mix((0, glide([G4, C5, G5], 0.16, 0.25)), (0.14, bell(C6, 0.35))),
        "food": mix((0, run(bubble, [G4, C5], 0.07)), (0.15, marimba(E5, 0.28))),
        "gold": mix((0, gain(wood(C5), 0.5)), (0.01, run(bell, [E6, C6, A6], 0.055))),
        "field": mix((0, rustle(900, 350, 0.16, 1)), (0.04, wood(G3)), (0.12, marimba(G4, 0.25))),
        "river": mix((0, rustle(700, 1600, 0.55, 0.3)), (0.02, run(bubble, [C5, G5, E5, C6, A5, D6], 0.07))),
        "hire": run(marimba, [G4, C5], 0.08),
        "sell": mix((0, run(wood, [C5, G4], 0.05)), (0.12, gain(run(bell, [C6, G6], 0.01), 0.6))),
        "feed": mix((0, munch), (0.14, munch), (0.28, munch), (0.43, gain(marimba(G5), 0.7))),
        "hunger": mix((0, glide([A4, G4, G4], 0.22, 0.4)), (0.22, glide([G4, E4, G4, D4, C4], 0.45, 0.4))),
    }


def voices() -> dict[str, Signal]:
    """One for each species of both games."""
    honk = call([E4, A4, G4], 0.13, (1300, 1700), 70, 0.25)
    hoot = call([G4, D5, C5], 0.11, (500, 700))
    screech = call([D5, A5, G5], 0.14, (1100, 1700))
    bark = call([D5, A4], 0.11, (1500, 900), 45, 0.4)
    tut = mix((0, wood(E5, 0.04)), (0, rustle(2400, 1800, 0.03)))
    chirp = call([A5, D6, C6], 0.06, (2000, 2400))
    calls = {
        "camel": call([C3, G3, C3, C3 - 3], 0.55, (450, 800), 17, 0.7),
        "elephant": call([C4, A4, C5, C5, A4], 0.6, (1100, 1900), 38, 0.3),
        "flamingo": mix((0, honk), (0.17, honk)),
        "kangaroo": mix((0, tut), (0.08, tut), (0.17, call([G3, G4, E4, G4], 0.3, (400, 1000), 14, 0.5))),
        "leopard": call([G3, D4, A3, C3], 0.45, (1400, 600), 31, 0.8),
        "monkey": mix((0, hoot), (0.14, hoot), (0.29, screech), (0.45, screech)),
        "panda": call([G4, C5, A4, A4], 0.42, (900, 1500), 11, 0.55),
        "zebra": mix((0, call([A4, A5, E5], 0.24, (1000, 1800), 16, 0.6)), (0.25, bark), (0.39, bark)),
        "kitten": call([D5, A5, A5, G5, D5], 0.42, (2300, 900)),
        "tiger": call([C3 - 5, G3, C3, C3 - 8], 0.6, (900, 450), 26, 0.85),
        "buffalo": call([C3 - 3, C3, C3 + 2, C3, C3 - 3], 0.6, (260, 620)),
        "beaver": mix((0, run(wood, [A4, G4] * 2, 0.055)), (0.24, call([E4, A4, G4], 0.22, (500, 900)))),
        "raccoon": mix(*((0.065 * index, gain(chirp, 1 - 0.1 * index)) for index in range(6))),
    }
    return {f"voice-{species}": signal for species, signal in calls.items()}


def loudness(signal: Signal) -> float:
    window = round(LOUDNESS_WINDOW * RATE)
    energy = [0.0] * window + list(accumulate(sample * sample for sample in signal))
    return math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


def levelled(signal: Signal, decibels_down: float) -> Signal:
    target = LOUDNESS * math.pow(10, -decibels_down / 20)
    return gain(signal, min(target / loudness(signal), PEAK_LIMIT / max(map(abs, signal))))


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The wave module takes samples in the machine's own byte order.
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(s * 32767) for s in signal)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the sound effects.")
    default = Path(__file__).resolve().parent.parent / "assets" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=default)
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in (interface_effects() | zoo_effects() | jungle_effects()).items():
        write(folder / f"{name}.wav", levelled(signal, QUIETER.get(name, 0)))
    for name, signal in voices().items():
        write(folder / f"{name}.wav", levelled(signal, VOICES_QUIETER))


if __name__ == "__main__":
    main()
