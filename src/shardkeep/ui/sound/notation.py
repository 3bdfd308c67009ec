"""Reads note names, chords and whole scores. The top of music.toml explains the notation.

A pitch is a MIDI number: semitones, with middle C at 60.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from shardkeep.ui.sound.recipes import Player, Score, Section, mix

STEPS_PER_BEAT = 2
HOLD, REST, HIT, SOFT_HIT, WHOLE_CHORD = "-", ".", "x", "o", "*"
CHORD_TONES = ("1", "3", "5", "8", "10", "12")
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


class Note(NamedTuple):
    player: Player
    pitch: int
    start: float  # seconds
    hold: float  # seconds
    gain: float  # decibels


def duration(score: Score) -> float:
    """The seconds that one turn of the loop lasts."""
    return _seconds(score, sum(len(_chords(score, section)) for section in score.sections))


def notes(score: Score) -> Iterator[Note]:
    first_step = 0
    for section in score.sections:
        chords = _chords(score, section)
        for player, line in section.play.items():
            signs = _signs(score, line, len(chords))
            yield from _part(score, score.players[player], signs, chords, first_step)
        first_step += len(chords)


def _part(
    score: Score, player: Player, signs: list[str], chords: list[str], first_step: int
) -> Iterator[Note]:
    touch = mix().touch
    onsets = [step for step, sign in enumerate(signs) if sign != HOLD]
    for step, end in zip(onsets, [*onsets[1:], len(signs)], strict=True):
        start = _seconds(score, first_step + step)
        hold = _seconds(score, first_step + end) - start
        gain = player.gain
        if signs[step] == SOFT_HIT:
            gain += touch.soft_hit
        if step % STEPS_PER_BEAT:
            gain += touch.off_beat
        for note in _pitches(signs[step], chords[step], pitch(player.lowest)):
            # Rounded so that notes of one written length are equal, and synthesised once.
            yield Note(player, note, start, round(hold, 3), gain)


def _pitches(sign: str, chord: str, lowest: int) -> list[int]:
    if sign == REST:
        return []
    if sign in (HIT, SOFT_HIT):
        return [lowest]
    if sign == WHOLE_CHORD:
        return [lift(note, lowest) for note in triad(chord, lowest)]
    if sign in CHORD_TONES:
        tones = triad(chord, lowest)
        octaves, tone = divmod(CHORD_TONES.index(sign), len(tones))
        return [tones[tone] + octaves * OCTAVE]
    return [pitch(sign)]


def _chords(score: Score, section: Section) -> list[str]:
    """The chord in force at each step of a section."""
    steps = score.beats * STEPS_PER_BEAT
    bars = _bars(section.chords)
    return [bar[step * len(bar) // steps] for bar in bars for step in range(steps)]


def _signs(score: Score, line: str, count: int) -> list[str]:
    """A line, repeated to fill `count` steps."""
    bars = _bars(score.lines[line])
    steps = score.beats * STEPS_PER_BEAT
    for number, bar in enumerate(bars, start=1):
        if len(bar) != steps:
            raise ValueError(f"bar {number} of {line} has {len(bar)} steps, not {steps}")
    if count % (len(bars) * steps):
        raise ValueError(f"the {len(bars)} bars of {line} do not fit a section of {count // steps}")
    return list(islice(cycle(sign for bar in bars for sign in bar), count))


def _bars(text: str) -> list[list[str]]:
    return [bar.split() for line in text.strip().splitlines() for bar in line.split("|")]


def _seconds(score: Score, step: int) -> float:
    late = score.swing if step % STEPS_PER_BEAT else 0
    return (step + late) / STEPS_PER_BEAT * 60 / score.tempo
