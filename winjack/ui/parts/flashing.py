"""The rule for whatever blinks, twinkles or shakes. It all takes its rhythm from here.

More than three flashes in a second can bring on a seizure (WCAG 2.3.1), where a flash is a change to lighter
and back, or to darker and back. So such things change only on a beat, and not at all for a user who has asked
for no flashing.
"""

from winjack.ui.graphics import Canvas

# A flash takes two beats, which makes two and a half flashes a second. That leaves room for a late frame.
BEAT_TICKS, TICKS_A_SECOND = 12, 60
BEAT_SECONDS = BEAT_TICKS / TICKS_A_SECOND


def allowed(canvas: Canvas) -> bool:
    """Whether to draw what is only for show, and flickers or shakes."""
    return not canvas.comfort.no_flashing


def beat(canvas: Canvas, ticks: float) -> int:
    """The number of the beat after so many ticks. Where flashing is not allowed, it stays at 0."""
    return int(ticks // BEAT_TICKS) if allowed(canvas) else 0


def is_lit(canvas: Canvas, ticks: float, beats_on: int, beats_off: int) -> bool:
    """Whether something that blinks is on. Where flashing is not allowed, it stays on."""
    return beat(canvas, ticks) % (beats_on + beats_off) < beats_on


def shown_share(canvas: Canvas, share: float) -> float:
    """How far a motion is shown to have come, from 0 to 1.

    Sliding cards and rolling digits flicker, so where flashing is not allowed a motion is shown at its end.
    It still takes its time, so that one thing can be read after another.
    """
    return share if allowed(canvas) else 1
