"""The arcade's sound effects."""

from winjack.ui.platform.sound import Effect, Notes

_REST = 0
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_HIGHEST_STEP = 18


def _run(pitches: tuple[int, ...], milliseconds: int) -> Notes:
    return tuple((pitch, milliseconds) for pitch in pitches)


COIN = Effect(((988, 60), (1319, 220)), "chime")
BUY = Effect(((1568, 35), (_REST, 20), (2093, 35), (_REST, 20), (2637, 110)), "chime")
SELL = Effect(((2093, 35), (_REST, 20), (1568, 90)), "chime")
REROLL = Effect(_run((330, 494, 392, 587, 494, 740), 28), "synth pluck")
TRICK = Effect(_run((1760, 1319, 1976, 1480, 2217, 2637), 32), "bell")
CLEARED = Effect((*_run((523, 659, 784, 1047, 784, 1047), 70), (1319, 260)), "bugle")
LIFE_LOST = Effect((*_run((494, 466, 440, 415, 392, 370), 85), (185, 300)), "buzzer")
GAME_OVER = Effect(
    ((392, 240), (_REST, 30), (311, 240), (_REST, 30), (262, 240), (247, 160), (262, 520)), "bugle"
)
ELEVATOR = Effect((*_run(tuple(range(200, 620, 30)), 40), (_REST, 60), (1319, 130), (1047, 320)), "chime")
BOSS = Effect(((147, 170), (_REST, 40), (147, 170), (_REST, 40), (175, 170), (139, 420)), "buzzer")


def scoring_note(step: int, multiplies: bool) -> Notes:
    """Each step of a score is one note higher up the scale. One that multiplies is a quick chord."""
    octave, degree = divmod(min(step, _HIGHEST_STEP), len(_MAJOR_SCALE))
    pitch = 392 * 2 ** (octave + _MAJOR_SCALE[degree] / 12)
    if multiplies:
        return _run(tuple(round(pitch * ratio) for ratio in (1, 1.25, 1.5, 2)), 32)
    return ((round(pitch), 70),)
