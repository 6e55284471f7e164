"""A hand's score, counted out step by step on the display between the dealer's cards and the player's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from winjack.analysis.arcade.scores import HandScore, Step, number_text, short_number
from winjack.engine import is_blackjack, total
from winjack.match.view import Scene
from winjack.ui.features.arcade.dashboard import LEFT, RIGHT, score_text, with_short_numbers
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.graphics import WHITE, Box, Color
from winjack.ui.parts.animation import Pause
from winjack.ui.parts.flashing import BEAT_TICKS

DISPLAY = Box(LEFT + 4, 177, RIGHT - LEFT - 8, 61)
_CARD_TICKS, _CHARM_TICKS, _QUICKEST_TICKS, _TOTAL_TICKS = 14, 38, 9, 40


@dataclass(frozen=True, slots=True)
class Counting(Pause):
    """The moment in which one card or charm lights up and adds its part."""

    hand: int = 0
    number: int = 0  # Which of that hand's steps this is.


@dataclass(frozen=True, slots=True)
class Totaling(Pause):
    """The moment in which the round's score runs onto the scoreboard."""


def scoring_steps(results: Sequence[HandScore], pace: float, may_flash: bool) -> Iterator[Pause]:
    """The steps come ever faster, which builds excitement and keeps a long count short.

    A card lights up only once, but the display does so for every charm. A charm's step therefore lasts a beat
    at any `pace`, and so does every step for a user who wants no flashing.
    """
    beat = ceil(BEAT_TICKS / pace) if pace else 0
    for hand, result in enumerate(results):
        for number, step in enumerate(result.steps):
            ticks = _CARD_TICKS if step.source == "card" else _CHARM_TICKS
            least = 0 if step.source == "card" and may_flash else beat
            yield Counting(max(_QUICKEST_TICKS, least, round(ticks * 0.95**number)), hand, number)
    if any(result.score for result in results):
        yield Totaling(_TOTAL_TICKS)


def multiplies(step: Step) -> bool:
    return step.text.startswith(("x", "×"))


def step_text(step: Step) -> str:
    return with_short_numbers("×" + step.text[1:] if multiplies(step) else step.text)


def verdict(result: HandScore, scene: Scene, hand: int) -> str:
    """How a hand ended, in a word or two."""
    hands, dealer = scene.seats[0].hands, scene.dealer_shows
    cards = hands[hand].cards
    if result.result == "push":
        return "Push"
    if result.result == "loss":
        if total(cards).points > 21:
            return "Bust"
        return "Dealer blackjack" if is_blackjack(tuple(dealer)) else "Dealer wins"
    if len(hands) == 1 and is_blackjack(tuple(cards)):
        return "Blackjack!"
    return "Dealer busts!" if total(dealer).points > 21 else "You win!"


def _begin(painter: Painter, caption: str, color: Color) -> None:
    x, y, width, _ = DISPLAY
    painter.panel(painter.rect(*DISPLAY))
    painter.small(caption, painter.rect(x + 8, y + 2, width - 16), color, "center")


def draw_product(
    painter: Painter,
    caption: str,
    chips: int,
    mult: Fraction,
    stake: int,
    score: int | None,
    *,
    bright: bool = False,
    swell: Mapping[str, int] = {},
) -> None:
    """Draw chips × multiplier = score. `swell` enlarges the box of "Chips" or "Mult" by so many pixels."""
    colors, (x, y, width, _) = painter.colors, DISPLAY
    _begin(painter, "", WHITE)
    factors = (
        (x + 7, "Chips", short_number(chips), colors.chips),
        (x + 127, "Mult", number_text(mult) if mult < 10**5 else short_number(int(mult)), colors.multiplier),
    )
    for left, name, text, paper in factors:
        painter.small(name, painter.rect(left, y + 2, 100), colors.quiet, "center")
        box = painter.rect(left, y + 17, 100, 41)
        painter.canvas.rounded(
            box.inflate(grown := swell.get(name, 0), round(grown / painter.canvas.aspect)), paper, paper
        )
        painter.headline(text, box, colors.on_color, top=colors.on_color)
    painter.canvas.text("×", painter.rect(x + 107, y + 17, 20, 41), WHITE, "center")
    sign = painter.rect(x + 230, y + 17, 12 if stake == 1 else 32, 41)
    painter.canvas.text("=" if stake == 1 else f"×{stake}=", sign, WHITE, "center")
    painter.small(
        caption, painter.rect(x + 232, y + 2, width - 238), colors.gold if bright else colors.quiet, "right"
    )
    if score is not None:
        place = painter.rect(x + 262, y + 17, width - 270, 41)
        color = colors.gold if bright else colors.quiet
        painter.headline(score_text(score, 18), place, color, "right", WHITE if bright else color)


def draw_message(painter: Painter, caption: str, words: str, color: Color) -> None:
    x, y, width, _ = DISPLAY
    _begin(painter, caption, painter.colors.quiet)
    painter.headline(words, painter.rect(x + 8, y + 17, width - 16, 41), color)
