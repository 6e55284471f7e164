"""What is printed on the felt, and the words for totals and results."""

from fractions import Fraction
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from winjack.engine import Card, Outcome, Rules, total
from winjack.engine import events as ev
from winjack.match.currency import Money
from winjack.match.view import SeenHand
from winjack.ui.graphics import WHITE, Canvas, Color
from winjack.ui.graphics.font import Font

SHORT_OUTCOMES = {"win": "Won", "blackjack": "BJ", "push": "Push", "surrender": "Surr"}


def _pays(rate: Fraction) -> str:
    return f"{'PAYS' if rate >= 0 else 'LOSES'} {abs(rate.numerator)} TO {rate.denominator}"


def lettering(rules: Rules) -> tuple[str, str, str]:
    """The three lines that are printed on the felt: the blackjack payoff, the dealer's rule and insurance."""
    hard, soft = rules.dealer.hard_stand, rules.dealer.soft_stand
    if hard == soft:
        dealer = f"Dealer draws to {hard - 1} and stands on all {hard}s"
    elif soft == hard + 1:
        dealer = f"Dealer stands on hard {hard} and hits soft {hard}"
    else:
        dealer = f"Dealer stands on hard {hard} and soft {soft}"
    hidden_under_ace = not rules.dealer.exposes_hole(Card("A"))
    insurance = f"INSURANCE {_pays(rules.house.insurance_pays)}" if hidden_under_ace else "NO INSURANCE"
    return f"BLACKJACK {_pays(rules.house.payoffs.blackjack)}", dealer, insurance


def _rise(across: float, half: float, rise: int) -> int:
    return round(rise * (across / half) ** 2)


@lru_cache(maxsize=16)
def _arc(middle: tuple[int, int], half: int, rise: int) -> list[tuple[int, int]]:
    """A shallow arc, lowest in the middle and `rise` higher at `half` pixels to either side."""
    return [(middle[0] + x, middle[1] - _rise(x, half, rise)) for x in range(-half, half + 1, half // 16)]


@lru_cache(maxsize=16)
def _letters(
    face: Font, text: str, middle: tuple[int, int], half: int, rise: int, color: Color
) -> list[tuple[Surface, tuple[int, int]]]:
    spaced = text.isupper() and len(text) * (face.width + 1) < 1.8 * half
    pitch = face.width + 1 if spaced else face.width
    lefts = range(-len(text) * pitch // 2, len(text) * pitch // 2, pitch)
    return [
        (face.render(letter, color), (middle[0] + x, middle[1] - _rise(x + pitch / 2, half, rise)))
        for letter, x in zip(text, lefts, strict=True)
    ]


def draw_arched(
    canvas: Canvas,
    text: str,
    middle: tuple[int, int],
    half: int,
    rise: int,
    color: Color,
    small: bool = False,
) -> None:
    """Draw text along a shallow arc.

    `middle` is the top of the middle letter, and the arc is `rise` higher at `half` pixels to either side.
    """
    face = canvas.small if small else canvas.font
    letters = _letters(face, text, middle, half, rise, color)
    canvas.surface.fblits(letters)
    left = letters[0][1][0]
    canvas.written.append((text, Rect(left, middle[1], 2 * (middle[0] - left), face.height)))


def draw_lettering(canvas: Canvas, rect: Rect, rules: Rules) -> None:
    """Draw the felt's three lines from the top of `rect` down. The last is in a band as wide as `rect`."""
    blackjack, dealer, insurance = lettering(rules)
    half, ink, x = rect.w // 2, canvas.theme.lettering, rect.centerx
    # On a screen of 200 lines an arc would break words into steps, so the lines are straight.
    rise, gap = canvas.down(16) if canvas.aspect < 2 else 0, canvas.down(3)
    draw_arched(canvas, blackjack, (x, rect.y), half, rise, ink)
    y = rect.y + canvas.font.height + gap
    draw_arched(canvas, dealer, (x, y), half, rise, WHITE, small=True)
    y += canvas.small.height + 2 * gap
    band = canvas.font.height + 2 * gap + 1
    draw_arched(canvas, insurance, (x, y + gap + 1), half, rise, ink)
    for edge in (y, y + band):
        pygame.draw.lines(canvas.surface, ink, False, _arc((x, edge), half - half % 16, rise))
    for side in (x - half + half % 16, x + half - half % 16):
        canvas.line((side, y - rise), (side, y + band - rise), ink)


def total_text(cards: list[Card]) -> str:
    points, soft = total(cards)
    return f"{points} ({points - 10})" if soft else str(points)


def outcome_text(result: ev.HandSettled, bust: bool, dealer_bust: bool) -> str:
    if bust:
        return "Bust"
    if result.bonus:
        return f"{result.bonus.name}!"
    return {
        Outcome.BLACKJACK: "Blackjack!",
        Outcome.WIN: "Dealer busts" if dealer_bust else "You win",
        Outcome.PUSH: "Push",
        Outcome.LOSE: "You lose",
        Outcome.DEALER_BLACKJACK: "Dealer has blackjack",
        Outcome.SURRENDER: "Surrendered",
    }[result.outcome]


def amount_text(money: Money, units: int, room: int, signed: bool = False) -> str:
    """The amount in full if it fits in `room` characters, or else as a chip would show it."""
    text = money.text(units, signed, trim=True)
    if len(text) <= room:
        return text
    return ("-" if units < 0 else "+" if signed else "") + money.chip_label(abs(units))


def stake_text(money: Money, hand: SeenHand, room: int) -> str:
    """The player's own stake on a hand, and whether the house has put one up."""
    if not hand.free:
        return amount_text(money, hand.wager, room)
    if not hand.wager:
        return "Free"
    own = amount_text(money, hand.wager, room - 2)
    return f"{own}+free" if len(own) + 5 <= room else f"{own}+F"


def exact_amount_text(money: Money, units: int, room: int) -> str:
    """The amount with its decimals if it fits in `room` characters, or else in a shorter form."""
    text = money.text(units)
    return text if len(text) <= room else amount_text(money, units, room)


def gain_text(money: Money, result: ev.HandSettled | ev.InsuranceSettled) -> str:
    return money.text(result.gain, signed=True) + (" (rounded)" if result.rounded else "")
