"""The words for the decision that changed a challenge's chance most."""

from collections.abc import Callable, Sequence

from winjack.engine import Card, Play, Situation, total
from winjack.modes.tour.attempt import PlayedHand
from winjack.modes.tour.challenges import Challenge

_DEEDS = {
    Play.HIT: "hitting",
    Play.STAND: "standing",
    Play.DOUBLE: "doubling",
    Play.SPLIT: "splitting",
    Play.SURRENDER: "surrendering",
    Play.INSURE: "insuring",
    Play.DECLINE: "playing on",
    Play.SWITCH: "switching",
    Play.KEEP: "keeping them",
}


def _points(cards: Sequence[Card]) -> str:
    points, soft = total(cards)
    return f"soft {points}" if soft and points < 21 else str(points)


def _hand_words(situation: Situation) -> str:
    held, first = _points(situation.cards), situation.cards[0].value
    if situation.switching:
        held += f" and {_points(situation.other)}"
    elif Play.SPLIT in situation.plays:
        held = "two aces" if first == 1 else f"two {first}s"
    elif situation.doubled or situation.from_split:
        held += " after a double" if situation.doubled else " after a split"
    up, hole = situation.up, situation.hole
    return f"{held} against {_points((up, hole)) if hole else 'an ace' if up.value == 1 else up.value}"


def best_chance(challenge: Challenge) -> float:
    """This is the slow part of a review, and is kept once it has been worked out."""
    from winjack.modes.tour.chances import chances_of

    return chances_of(challenge).at_the_start


def review_words(challenge: Challenge, hands: Sequence[PlayedHand], money: Callable[[int], str]) -> str:
    """This is slow, and belongs on another thread."""
    from winjack.modes.tour.review import review

    if not (lesson := review(challenge, hands)):
        return (
            "Well judged: each of your decisions was the best one, or close to it. The best play wins this "
            f"challenge about {best_chance(challenge):.0%} of the time."
        )

    def deed(choice: Play | int) -> str:
        if choice is Play.DECLINE and lesson.situation and lesson.situation.insurance:
            return "not insuring"
        return _DEEDS[choice] if isinstance(choice, Play) else f"betting {money(choice)}"

    hand = f", with {_hand_words(lesson.situation)}" if lesson.situation else ""
    better = lesson.chance > lesson.other_chance
    return (
        f"{'Your best move' if better else 'Your worst slip'} was in {challenge.unit} {lesson.hand}{hand}: "
        f"{deed(lesson.chosen)} left you a chance of about {lesson.chance:.0%}. "
        f"{deed(lesson.other).capitalize()} would have {'left only' if better else 'given you'} "
        f"{lesson.other_chance:.0%}."
    )
