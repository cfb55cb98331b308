"""Render the score into assets/music/.

Run `python scripts/music/render.py [PIECE ...]`. It needs `pip install ".[music]"` and Debian's fluidsynth,
vorbis-tools and musescore-general-soundfont-small.
"""

import argparse
import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from mido import Message, MetaMessage, MidiFile, MidiTrack, bpm2tempo
from playing import BARS, CHORDS, DRUMS, LEAD, LOW, SECOND, bar_length, notes
from score import PIECES, Piece

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "music"
BANK = "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3"
RATE = 32_000
TICKS = 240  # in a quaver
TAIL = 8  # quavers in which the last notes ring out
# RMS in decibels below full scale. Every section is brought to these, whichever instruments play it.
MELODY_LEVEL, BAND_LEVEL = -28.5, -29.5
_PAN, _REVERB = 10, 91  # MIDI controllers
_PLACES = {LEAD: 68, CHORDS: 44, LOW: 64, SECOND: 86, DRUMS: 72}


def midi(piece: Piece, channels: set[int]) -> MidiFile:
    hand, span = Random(1), BARS * bar_length(piece)
    events = [(0, MetaMessage("set_tempo", tempo=bpm2tempo(piece.tempo)))]
    for channel in channels:
        events.append((0, Message("control_change", channel=channel, control=_PAN, value=_PLACES[channel])))
        events.append((0, Message("control_change", channel=channel, control=_REVERB, value=60)))
    for number, section in enumerate(piece.sections):
        for note in notes(piece, section):
            if note.channel not in channels:
                continue
            start, end = (
                round((number * span + at + piece.swing * (1 - abs(at % 2 - 1))) * TICKS)
                for at in (note.start, note.start + note.length)
            )
            # No hand is quite even.
            start, strength = start + hand.randrange(6), note.strength + hand.randint(-4, 4)
            events += [
                (start, Message("program_change", channel=note.channel, program=note.instrument)),
                (start, Message("note_on", channel=note.channel, note=note.pitch, velocity=strength)),
                (end - 1, Message("note_off", channel=note.channel, note=note.pitch)),
            ]
    events.append(((len(piece.sections) * span + TAIL) * TICKS, MetaMessage("end_of_track")))
    track, now = MidiTrack(), 0
    for tick, message in sorted(events, key=lambda event: event[0]):
        track.append(message.copy(time=tick - now))
        now = tick
    return MidiFile(ticks_per_beat=2 * TICKS, tracks=[track])


def recorded(piece: Piece, channels: set[int], level: float) -> np.ndarray:
    """One time round the loop, in stereo."""
    with TemporaryDirectory() as folder:
        score, sound = Path(folder, "score.mid"), Path(folder, "sound.raw")
        midi(piece, channels).save(score)
        options = ["-niq", "-C0", "-r", str(RATE), "-T", "raw", "-O", "float", "-o", "synth.dynamic-sample-loading=1"]
        subprocess.run(["fluidsynth", *options, "-F", sound, BANK, score], check=True)
        samples = np.fromfile(sound, np.float32).reshape(-1, 2)
    span = round(BARS * bar_length(piece) * 30 / piece.tempo * RATE)
    length = span * len(piece.sections)
    gains = [10 ** (level / 20) / np.sqrt(np.mean(part**2)) for part in np.split(samples[:length], len(piece.sections))]
    # The gain moves in the last quarter second of each section, where the melody rests.
    corners = [at for start in range(0, length, span) for at in (start, start + span - RATE // 4)]
    samples *= np.interp(np.arange(len(samples)), corners, np.repeat(gains, 2))[:, None]
    # What rings on past the end is heard over the beginning, so that the loop has no seam.
    loop, tail = samples[:length], samples[length:]
    loop[: len(tail)] += tail
    return loop


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the music.")
    parser.add_argument("pieces", nargs="*", default=PIECES, help=", ".join(PIECES))
    for name in parser.parse_args().pieces:
        piece = PIECES[name]
        mix = recorded(piece, {LEAD}, MELODY_LEVEL) + recorded(piece, {CHORDS, LOW, SECOND, DRUMS}, BAND_LEVEL)
        encoder = ["oggenc", "-Q", "-r", "-R", str(RATE), "-q", "0", "--serial", "1", "-o", FOLDER / f"{name}.ogg", "-"]
        subprocess.run(encoder, input=(mix * 32767).astype("<i2").tobytes(), check=True)


if __name__ == "__main__":
    main()
