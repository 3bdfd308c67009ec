import pytest

from shardkeep.ui.sound.notation import duration, notes, pitch, pitch_class, triad
from shardkeep.ui.sound.recipes import Player, Score, Section, scores


def score(line, chords="C", swing=0):
    """Two beats to a bar, and one second to a step."""
    return Score(
        key="C D E F G A B",
        tempo=30,
        beats=2,
        swing=swing,
        loudness=-30,
        reverb=0,
        players={"harp": Player("harp", gain=0, lowest="C4")},
        lines={"tune": line},
        sections=(Section(chords, {"harp": "tune"}),),
    )


def pitches(names):
    return [pitch(name) for name in names.split()]


def test_a_note_lasts_through_its_holds_and_stops_at_a_rest():
    played = notes(score("C4 - . Bb4 | - - F#5 .", chords="C | C"))
    assert [(note.pitch, note.start, note.hold) for note in played] == [
        (60, 0, 2),
        (70, 3, 3),
        (78, 6, 1),
    ]


def test_a_pattern_repeats_and_follows_the_chords():
    played = notes(score("1 3 5 10", chords="C | Am G"))
    assert [note.pitch for note in played] == pitches("C4 E4 G4 E5 A4 C5 D5 B5")


def test_a_whole_chord_stays_within_one_octave():
    assert sorted(note.pitch for note in notes(score("* - - -", "Am"))) == pitches("C4 E4 A4")


def test_swing_delays_only_the_off_beats():
    assert [note.start for note in notes(score("x x x x", swing=0.25))] == [0, 1.25, 2, 3.25]


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="bar 2 of tune has 3 steps, not 4"):
        list(notes(score("1 - - - | 1 - -", chords="C | C")))


def test_a_line_that_would_be_cut_short_is_refused():
    with pytest.raises(ValueError, match="do not fit a section of 3"):
        list(notes(score("1 - - - | 5 - - -", chords="C | C | C")))


@pytest.mark.parametrize("track", scores())
def test_every_track_is_about_a_minute_long_and_in_key(track):
    piece = scores()[track]
    assert 40 <= duration(piece) <= 70
    key = {pitch_class(name) for name in piece.key.split()}
    assert {note.pitch % 12 for note in notes(piece)} <= key


@pytest.mark.parametrize("track", scores())
def test_every_bar_opens_on_a_note_of_its_chord(track):
    piece = scores()[track]
    chords = [bar.split()[0] for section in piece.sections for bar in section.chords.split("|")]
    for note in notes(piece):
        bar, beat = divmod(round(note.start * piece.tempo / 60, 3), piece.beats)
        if beat == 0 and note.player.instrument not in ("drum", "shaker"):
            assert note.pitch % 12 in {tone % 12 for tone in triad(chords[int(bar)], 0)}, bar + 1
