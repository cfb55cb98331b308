"""The music, as tunes of eight bars and the order in which a band plays them.

Tunes are written in C, and each piece says how far to move them. The pieces end up in C, F or G, all of which hold the
five notes of the sound effects.

In a melody, `E5:3` lasts three quavers, a bare `E5` lasts one, and `r` is a rest. In a pattern each sign is a quaver:
a digit is that note of the chord from the bottom, `x` is the chord, `-` holds and `.` rests.
"""

from typing import NamedTuple

# General MIDI programs, from 0.
PIANO, CELESTA, VIBRAPHONE, MARIMBA, GUITAR, BASS = 0, 8, 11, 12, 24, 32
PIZZICATO, HARP, STRINGS, HORN, OBOE, BASSOON, CLARINET = 45, 46, 49, 60, 68, 70, 71
FLUTE, PAN_FLUTE, OCARINA, KOTO, KALIMBA = 73, 75, 79, 107, 108
# General MIDI drums.
KICK, RIM, TAMBOURINE, HIGH_CONGA, LOW_CONGA, SHAKER, WOOD_BLOCK = 36, 37, 54, 63, 64, 70, 77


class Tune(NamedTuple):
    chords: str  # one a bar, or two with a comma between
    melody: str


class Band(NamedTuple):
    instrument: int
    pattern: str
    bass: str  # 0 is the root and 2 the fifth
    drums: tuple[tuple[int, str], ...] = ()


class Section(NamedTuple):
    tune: Tune
    band: Band
    lead: int
    second: int | None = None  # holds a slow line under the melody
    octave: int = 0


class Piece(NamedTuple):
    tempo: int  # crotchets a minute
    semitones: int
    sections: list[Section]
    swing: float = 0  # how late every second quaver comes, in quavers


# The menu: "Opening Time", a waltz.

GATE = Tune(
    "C Em F C Dm7 Am Dm7 G",
    "G4:2 C5:2 D5:2 | E5:3 D5 B4:2 | A4:2 C5:2 F5:2 | E5:6 | F5:3 E5 D5:2 | E5:2 C5:2 A4:2 | D5:3 C5 A4:2 | B4:4 r:2",
)
GATE_ANSWER = Tune(
    "C Em F A7 Dm7 G7 C C",
    "G4:2 C5:2 D5:2 | E5:3 F5 G5:2 | A5:3 G5 F5:2 | E5:4 C#5:2 | D5:2 F5:2 A4:2 | B4:3 C5 D5:2 | C5:6 | r:6",
)
LANTERNS = Tune(
    "Am Em F C Dm Am F E7",
    "E5:4 A5:2 | G5:4 E5:2 | F5 G5 A5:2 F5:2 | E5:4 C5:2 | D5:4 F5:2 | E5:4 C5:2 | A4 B4 C5:2 D5:2 | B4:4 r:2",
)
LANTERNS_ANSWER = Tune(
    "F G Em Am Dm7 Fm G G7",
    "C5:4 A5:2 | G5:4 D5:2 | E5:2 G5:2 B4:2 | C5:4 E5:2 | F5:3 E5 D5:2 | C5:4 Ab4:2 | G4:2 B4:2 D5:2 | F5:4 r:2",
)
DOZING = Tune(
    "Fmaj7 Fmaj7 C C Bb F Dm7 G",
    "A4:4 C5:2 | E5:6 | r:2 D5:2 C5:2 | G4:6 | F4:2 Bb4:2 D5:2 | C5:4 A4:2 | F4:2 A4:2 C5:2 | D5:4 r:2",
)
RIPPLE = Band(HARP, "012321", "0-----")
WALTZ = Band(GUITAR, "..x-x-", "0---..")
HUSH = Band(HARP, "0-2-3-", "0-----")
MENU = [
    Section(GATE, RIPPLE, CELESTA),
    Section(GATE_ANSWER, RIPPLE, CELESTA, STRINGS),
    Section(GATE, WALTZ, FLUTE),
    Section(GATE_ANSWER, WALTZ, FLUTE, CLARINET),
    Section(LANTERNS, RIPPLE, CLARINET, octave=-1),
    Section(LANTERNS_ANSWER, RIPPLE, OBOE, STRINGS),
    Section(DOZING, HUSH, VIBRAPHONE),
    Section(DOZING, RIPPLE, HORN, STRINGS, octave=-1),
    Section(LANTERNS, WALTZ, PIANO),
    Section(LANTERNS_ANSWER, WALTZ, FLUTE, HORN),
    Section(GATE, WALTZ, PIANO, STRINGS),
    Section(GATE_ANSWER, RIPPLE, FLUTE, STRINGS),
    Section(DOZING, HUSH, PIANO),
]

# Zooloretto: "A Stroll Past the Pens", with a light swing.

STROLL = Tune(
    "C C F C Am D7 Dm7 G7",
    """E4 G4 r A4 G4:2 E4:2 | C5:2 B4 A4 G4:4 | A4 C5 r D5 C5:2 A4:2 | G4:2 E4 D4 E4:4 |
    E4 A4 r B4 C5:2 A4:2 | F#4:2 A4 C5 D5:4 | C5 A4 F4 A4 C5:2 A4:2 | G4:4 r:4""",
)
STROLL_ANSWER = Tune(
    "C C7 F Fm C,A7 Dm7,G7 C C",
    """E4 G4 r A4 G4:2 E4:2 | C5:2 D5 C5 Bb4:4 | A4 C5 r D5 F5:2 C5:2 | D5:2 C5 Ab4 F4:4 |
    E4 G4 C5:2 C#5:2 A4:2 | D5:2 A4:2 B4 G4 D5:2 | C5:6 r:2 | r:8""",
)
FLAMINGOS = Tune(
    "F G Em Am Dm7 G7 C C7",
    """A4:3 C5 F5:3 E5 | D5:4 B4:2 G4:2 | G4:3 B4 E5:3 D5 | C5:4 A4:2 E4:2 |
    F4:3 A4 D5:3 C5 | B4:2 A4 B4 D5:2 F4:2 | E4:2 G4:2 C5:2 D5:2 | E5:4 r:4""",
)
FLAMINGOS_ANSWER = Tune(
    "F G E7 Am D7 D7 Dm7 G7",
    """A4:3 C5 F5:3 E5 | D5:4 B4:2 D5:2 | E5:3 D5 B4:2 G#4:2 | A4:4 C5:2 E5:2 |
    D5:3 C5 A4:2 F#4:2 | r:2 A4 B4 C5:2 D5:2 | F5:2 E5 D5 C5:2 A4:2 | B4:2 G4:2 r:4""",
)
ELEPHANTS = Tune(
    "Am Am E7 Am Dm Am F G7",
    """A4 r A4 B4 C5 r A4 r | E5:3 C5 A4:4 | G#4 r G#4 A4 B4 r E4 r | C5:3 B4 A4:4 |
    D5 r D5 E5 F5 r D5 r | E5:3 C5 A4:4 | F4:2 A4:2 C5:2 A4:2 | B4:2 D5:2 r:4""",
)
AMBLE = Band(GUITAR, "..x-..x-", "0--.2--.")
BRUSHED = AMBLE._replace(drums=((SHAKER, "x.xxx.xx"),))
PICKING = Band(GUITAR, "0-2-1-3-", "0-----2-")
TIPTOE = Band(PIZZICATO, "..x...x.", "0-..2-..", ((WOOD_BLOCK, "......x."),))
PARADE = Band(PIANO, "..x..xx.", "0-1-2-1-", ((KICK, "x...x..."), (RIM, "..x...x."), (SHAKER, "x.xxx.xx")))
FULL_PARADE = PARADE._replace(drums=(*PARADE.drums, (TAMBOURINE, "..x...x.")))
ZOO = [
    Section(STROLL, AMBLE, CLARINET),
    Section(STROLL_ANSWER, BRUSHED, CLARINET),
    Section(FLAMINGOS, PICKING, FLUTE),
    Section(FLAMINGOS_ANSWER, PICKING, FLUTE, STRINGS),
    Section(STROLL, BRUSHED, VIBRAPHONE),
    Section(STROLL_ANSWER, BRUSHED, VIBRAPHONE, CLARINET),
    Section(ELEPHANTS, TIPTOE, BASSOON, octave=-2),
    Section(ELEPHANTS, TIPTOE, MARIMBA, BASSOON),
    Section(FLAMINGOS, PICKING, PIANO),
    Section(FLAMINGOS_ANSWER, BRUSHED, CLARINET, STRINGS, octave=-1),
    Section(STROLL_ANSWER, AMBLE, PIANO, HORN),
]
ZOO_LAST_ROUND = [
    Section(FLAMINGOS_ANSWER, PARADE, FLUTE, STRINGS),
    Section(STROLL, FULL_PARADE, CLARINET, HORN),
    Section(STROLL_ANSWER, FULL_PARADE, FLUTE, HORN),
    Section(ELEPHANTS, PARADE, MARIMBA, STRINGS),
    Section(FLAMINGOS, PARADE, HORN, STRINGS, octave=-1),
    Section(FLAMINGOS_ANSWER, FULL_PARADE, OBOE, STRINGS),
    Section(STROLL, PARADE, VIBRAPHONE, CLARINET),
    Section(STROLL_ANSWER, FULL_PARADE, VIBRAPHONE, STRINGS),
    Section(ELEPHANTS, PARADE, BASSOON, octave=-2),
    Section(ELEPHANTS, FULL_PARADE, CLARINET, HORN),
    Section(STROLL_ANSWER, FULL_PARADE, FLUTE, STRINGS),
    Section(FLAMINGOS, PARADE, MARIMBA, STRINGS),
]

# Jungle Rumble: "Rice and Rivers", whose melodies keep to five notes.

VILLAGE = Tune(
    "Am7 Fmaj7 C G Am7 Fmaj7 Dm7 Em7",
    """E4:3 G4 A4:2 C5:2 | A4:3 G4 A4:4 | G4:3 E4 G4 A4 G4 E4 | D4:6 r:2 |
    E4:3 G4 A4:2 C5:2 | D5:3 C5 E5:4 | D5 C5 A4:2 C5 A4 G4:2 | E4:6 r:2""",
)
VILLAGE_ANSWER = Tune(
    "Am7 Fmaj7 C G F G C C",
    """E4:3 G4 A4:2 C5:2 | A4:3 C5 E5:4 | G5:3 E5 D5 E5 D5 C5 | D5:6 r:2 |
    C5:3 A4 G4:2 A4:2 | D5:3 E5 D5:2 G4:2 | C5:6 r:2 | r:8""",
)
KITTENS = Tune(
    "F C Dm7 Am F C G G",
    """r C5 C5 D5 C5:2 A4:2 | r G4 G4 A4 G4:2 E4:2 | D4 E4 G4 A4 C5:3 D5 | A4:6 r:2 |
    r C5 C5 D5 C5:2 A4:2 | r E5 E5 G5 E5:2 C5:2 | D5:3 E5 D5 C5 A4:2 | G4:6 r:2""",
)
KITTENS_ANSWER = Tune(
    "F G Em7 Am Dm7 Em7 Fmaj7 G",
    """r C5 C5 D5 C5:2 A4:2 | r D5 D5 E5 D5:2 G4:2 | E5:3 G5 E5:2 D5:2 | C5:2 A4:4 r:2 |
    D5:3 C5 A4:4 | G4:3 A4 G4:2 E4:2 | A4:2 C5:2 E5:4 | D5:6 r:2""",
)
RIVER = Tune(
    "Dm7 Dm7 Am7 Am7 Bb F Gsus G",
    "A4:6 C5:2 | D5:8 | E5:4 D5:2 C5:2 | A4:6 r:2 | D5:6 C5:2 | A4:4 G4:2 A4:2 | G4:4 C5:4 | D5:6 r:2",
)
_CONGAS = (LOW_CONGA, "x.....x."), (HIGH_CONGA, "...x....")
PADDY = Band(MARIMBA, "0.23.21.", "0-----2-")
PADDING = Band(MARIMBA, "0.23.21.", "0--2--0-", _CONGAS)
PLAYING = Band(KALIMBA, "02130213", "0--2--0-", (*_CONGAS, (SHAKER, ".x.x.x.x")))
FLOWING = Band(HARP, "01234321", "0-------")
HARVEST = Band(
    MARIMBA, "x.2x.2x1", "0-.0-.2-", ((LOW_CONGA, "x..x..x."), (HIGH_CONGA, "..x..x.x"), (SHAKER, "xxxxxxxx"))
)
FULL_HARVEST = HARVEST._replace(drums=(*HARVEST.drums, (KICK, "x...x..."), (WOOD_BLOCK, "...x..x.")))
JUNGLE = [
    Section(VILLAGE, PADDY, PAN_FLUTE),
    Section(VILLAGE_ANSWER, PADDING, PAN_FLUTE, STRINGS),
    Section(KITTENS, PLAYING, KOTO),
    Section(KITTENS_ANSWER, PLAYING, FLUTE),
    Section(RIVER, FLOWING, OCARINA, STRINGS),
    Section(VILLAGE, FLOWING, KALIMBA),
    Section(VILLAGE_ANSWER, PADDING, KOTO, CLARINET),
    Section(KITTENS_ANSWER, PLAYING, MARIMBA, STRINGS),
    Section(RIVER, PADDY, FLUTE),
]
JUNGLE_LAST_ROUND = [
    Section(KITTENS, HARVEST, FLUTE, STRINGS),
    Section(KITTENS_ANSWER, FULL_HARVEST, FLUTE, STRINGS),
    Section(VILLAGE, FULL_HARVEST, PAN_FLUTE, HORN),
    Section(VILLAGE_ANSWER, FULL_HARVEST, PAN_FLUTE, STRINGS),
    Section(RIVER, HARVEST, HORN, STRINGS, octave=-1),
    Section(KITTENS, PLAYING, KOTO),
    Section(KITTENS_ANSWER, HARVEST, KOTO, CLARINET),
    Section(VILLAGE, HARVEST, OCARINA, STRINGS),
    Section(VILLAGE_ANSWER, FULL_HARVEST, FLUTE, HORN),
    Section(RIVER, PLAYING, PAN_FLUTE, STRINGS),
    Section(VILLAGE_ANSWER, FULL_HARVEST, KOTO, STRINGS),
]

# By their names in assets/music. A last round is quicker, a tone higher, and has drums.
PIECES = {
    "menu": Piece(100, 0, MENU),
    "zooloretto": Piece(104, 5, ZOO, swing=0.25),
    "zooloretto-last-round": Piece(124, 7, ZOO_LAST_ROUND, swing=0.25),
    "jungle-rumble": Piece(88, 5, JUNGLE),
    "jungle-rumble-last-round": Piece(112, 7, JUNGLE_LAST_ROUND),
}
