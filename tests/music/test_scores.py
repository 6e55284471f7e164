"""The notation, and the rules of composition that can be checked without an ear."""

import pytest

from winjack.modes.look import STYLES
from winjack.music.notes import Chord, hertz, pitch_of
from winjack.music.score import Part, Score, Section, load_score
from winjack.resources import resource

TUNES = sorted(path.stem for path in resource("assets", "music").glob("*.toml"))


def score_of(chords, line, **options):
    parts = {"solo": Part("piano", lowest="C3")}
    return Score("Test", "C", 120, 2, 2, ["A"], parts, {"A": Section(chords, {"solo": line})}, **options)


def played(chords, line):
    return [(note.pitch, note.start, note.length) for note in score_of(chords, line).notes()]


def test_pitches_are_midi_numbers_tuned_to_a_440():
    assert [pitch_of(name) for name in ("C4", "A4", "F#5", "Bb2", "Cb4", "E#4")] == [60, 69, 78, 46, 59, 65]
    assert [round(hertz(pitch), 2) for pitch in (69, 60, 33)] == [440, 261.63, 55]


def test_notes_rests_ties_and_repeats():
    assert played("C | % \n C | C", "C4:2 - E4 | ~:3 G4") == [
        *((60, 0, 2), (64, 3, 4), (67, 7, 1)),
        *((60, 8, 2), (64, 11, 4), (67, 15, 1)),
    ]


def test_a_held_chord_follows_the_harmony_and_a_seventh_leaves_out_its_root():
    assert played("Am G7", "chord:4") == [
        *((48, 0, 2), (52, 0, 2), (57, 0, 2)),
        *((50, 2, 2), (53, 2, 2), (59, 2, 2)),
    ]


def test_an_arpeggio_climbs_into_the_next_octave():
    assert [pitch for pitch, *_ in played("F", "1 2 3 4")] == [48, 53, 57, 60]


def test_the_bass_walks_to_each_new_chord_and_begins_it_on_its_bass_note():
    notes = played("C | F G/B", "root third fifth approach")
    assert [pitch for pitch, *_ in notes] == [48, 52, 55, 52, 53, 57, 59, 47]


def test_swing_delays_every_second_step():
    score = score_of("C", "C4:4", swing=2 / 3)
    assert [score.seconds(step) for step in range(4)] == pytest.approx([0, 1 / 3, 1 / 2, 5 / 6])


@pytest.mark.parametrize(
    ("chords", "line", "words"),
    [
        ("C | C", "C4:4 | C4:3", "Test, section A, solo: bar 2 has 3 steps, not 4"),
        ("C | C | C", "C4:4 | C4:4", "2 bars do not fill 3"),
        ("Cadd2", "C4:4", "Cadd2 is not a chord"),
    ],
)
def test_a_slip_in_a_score_is_named(chords, line, words):
    with pytest.raises(ValueError, match=words):
        played(chords, line)


def test_every_place_has_a_tune_with_its_own_key():
    assert set(TUNES) == {*STYLES, "title", "map", "lower-floors", "upper-floors", "shop", "boss"}
    assert len({load_score(name).key for name in TUNES}) == len(TUNES)


@pytest.fixture(params=TUNES, scope="module")
def score(request):
    return load_score(request.param)


def part(score, name):
    return [note for note in score.notes() if note.part == name]


def belongs(pitch, chord):
    return any((pitch - note) % 12 == 0 for note in chord.notes)


def test_it_has_a_second_section_a_bass_line_and_harmony(score):
    first, second = score.section("A"), score.section("B")
    assert {"A", "B"} <= set(score.form)
    assert first.chords != second.chords and first.lines["melody"] != second.lines["melody"]
    bars = set(range(len(score.harmony()) // score.bar))
    others = [note for note in score.notes() if note.pitch and note.part not in ("melody", "bass")]
    for notes in (part(score, "bass"), others):
        assert {note.start // score.bar for note in notes} == bars


def test_the_melody_and_the_bass_keep_to_their_ranges(score):
    assert all(pitch_of("G3") <= note.pitch <= pitch_of("E6") for note in part(score, "melody"))
    assert all(pitch_of("B1") <= note.pitch <= pitch_of("E4") for note in part(score, "bass"))


def test_each_bar_of_the_melody_begins_on_a_note_of_its_chord(score):
    harmony = score.harmony()
    on_downbeats = [note for note in part(score, "melody") if note.start % score.bar == 0]
    assert len(on_downbeats) >= 12
    assert [note for note in on_downbeats if not belongs(note.pitch, harmony[note.start])] == []


def test_no_two_notes_are_held_a_minor_second_or_ninth_apart(score):
    sounding = {}
    for note in score.notes():
        for step in range(note.start, note.start + note.length) if note.pitch else ():
            sounding.setdefault(step, []).append(note)
    pairs = {(a, b) for notes in sounding.values() for a in notes for b in notes if a.pitch > b.pitch}

    def overlap(*notes):
        end = min(note.start + note.length for note in notes)
        return score.seconds(end) - score.seconds(max(note.start for note in notes))

    assert [(a, b) for a, b in pairs if (a.pitch - b.pitch) % 12 == 1 and overlap(a, b) > 0.3] == []


def test_it_ends_at_home_or_on_the_chord_that_leads_there(score):
    home, harmony = Chord.named(score.key).notes[0], score.harmony()
    assert harmony[0].notes[0] == home
    assert (harmony[-1].notes[0] - home) % 12 in (0, 7)
