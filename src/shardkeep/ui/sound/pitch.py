"""Names of notes and chords. A pitch is a MIDI number: semitones, with middle C at 60."""

OCTAVE = 12
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
MAJOR, MINOR = (0, 4, 7), (0, 3, 7)
CONCERT_A, CONCERT_HERTZ = 69, 440


def pitch_class(name: str) -> int:
    """The semitones from C up to a note without an octave, such as F#."""
    return (LETTERS[name[0]] + ACCIDENTALS[name[1:]]) % OCTAVE


def pitch(name: str) -> int:
    """The pitch of a note such as Bb4."""
    return pitch_class(name[:-1]) + OCTAVE * (int(name[-1]) + 1)


def hertz(note: float) -> float:
    return CONCERT_HERTZ * 2 ** ((note - CONCERT_A) / OCTAVE)


def lift(note: int, lowest: int) -> int:
    """The same note in the octave that starts at `lowest`."""
    return lowest + (note - lowest) % OCTAVE


def triad(chord: str, lowest: int) -> list[int]:
    """The root, third and fifth of a chord such as Bb or F#m, its root from `lowest` up."""
    root = lift(pitch_class(chord.removesuffix("m")), lowest)
    return [root + interval for interval in (MINOR if chord.endswith("m") else MAJOR)]
