"""Turns the score into notes, as a band would play it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from score import BASS, Piece, Section

BARS = 8
LEAD, CHORDS, LOW, SECOND, DRUMS = 0, 1, 2, 3, 9  # MIDI channels
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
}
_LOWEST_BASS, _LOWEST_IN_A_CHORD = 36, 53
_SECONDS_RANGE = range(53, 67)


class Note(NamedTuple):
    """Times are in quavers from the start of its section."""

    channel: int
    instrument: int
    pitch: int
    start: float
    length: float
    strength: int


def bar_length(piece: Piece) -> int:
    return len(piece.sections[0].band.pattern)


def notes(piece: Piece, section: Section) -> Iterator[Note]:
    bar, band = bar_length(piece), section.band
    harmony = [
        _chord(names[quaver * len(names) // bar], piece.semitones)
        for names in (each.split(",") for each in section.tune.chords.split())
        for quaver in range(bar)
    ]
    yield from _melody(section, bar, piece.semitones)
    for start, length, sign in _strokes(band.pattern):
        # Each chord is taken in the inversion that lies in one range, so that its notes move by small steps.
        close = sorted(_from(_LOWEST_IN_A_CHORD, pitch) for pitch in harmony[start])
        for pitch in close if sign == "x" else [[*close, *(pitch + 12 for pitch in close)][int(sign)]]:
            yield Note(CHORDS, band.instrument, pitch, start, length, 52 if sign == "x" else 62)
    for start, length, sign in _strokes(band.bass):
        changed = harmony[start] != harmony[start - 1]
        yield Note(LOW, BASS, _from(_LOWEST_BASS, harmony[start][0 if changed else int(sign)]), start, length, 66)
    for drum, pattern in band.drums:
        for start, length, _ in _strokes(pattern):
            if start < (BARS - 0.5) * bar:  # The drums take a breath before the next tune.
                yield Note(DRUMS, 0, drum, start, length, 38 if start % 2 else 48)
    if section.second is not None:
        yield from _second_line(section.second, harmony)


def _melody(section: Section, bar: int, semitones: int) -> Iterator[Note]:
    start = 0
    for number, written in enumerate(section.tune.melody.split("|"), 1):
        for word in written.split():
            name, _, quavers = word.partition(":")
            length = int(quavers or 1)
            if name != "r":
                pitch = _pitch(name[:-1]) + 12 * (int(name[-1]) + 1 + section.octave) + semitones
                swell = (0, 4, 8, 2)[(number - 1) % 4]  # over each phrase of four bars
                yield Note(LEAD, section.lead, pitch, start, length * 0.95, 68 + swell - 6 * (start % 2))
            start += length
        if start != number * bar:
            raise ValueError(f"this bar does not have {bar} quavers: {written.strip()}")


def _second_line(instrument: int, harmony: list[list[int]]) -> Iterator[Note]:
    """Goes to the nearest note of each chord but its root, which the bass has."""
    changes = [at for at, chord in enumerate(harmony) if at == 0 or chord != harmony[at - 1]]
    pitch = 60
    for start, end in zip(changes, [*changes[1:], len(harmony)], strict=True):
        fitting = [each for each in _SECONDS_RANGE if each % 12 in harmony[start][1:3]]
        pitch = min((abs(each - pitch), each) for each in fitting)[1]
        yield Note(SECOND, instrument, pitch, start, end - start - 0.2, 48)


def _strokes(pattern: str) -> Iterator[tuple[int, int, str]]:
    return ((found.start(), len(found[0]), found[0][0]) for found in re.finditer(r"[\dx]-*", pattern * BARS))


def _pitch(name: str) -> int:
    return _LETTERS[name[0]] + _SIGNS[name[1:]]


def _chord(name: str, semitones: int) -> list[int]:
    root, kind = re.split(r"(?=maj|m|7|sus|$)", name, maxsplit=1)
    return [(_pitch(root) + step + semitones) % 12 for step in _CHORDS[kind]]


def _from(lowest: int, pitch: int) -> int:
    return lowest + (pitch - lowest) % 12
