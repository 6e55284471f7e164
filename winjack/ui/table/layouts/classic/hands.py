"""The player's hands side by side, each with its tag."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import Rect

from winjack.match.currency import Money
from winjack.match.view import SeenHand
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.parts import felt, room
from winjack.ui.parts.cards import Fan, fan_width, index_height

_STEPS: dict[art.CardSize, int] = {"large": 52, "medium": 30, "small": 16}
_GAP = 6
_NARROWEST = 56
_TAG = 76  # This is the width of a tag that stands beside large cards.


class Spread(NamedTuple):
    """Where one hand's cards and its tag lie."""

    fan: Fan
    cards: Rect
    tag: Rect


def most_hands(band: Rect) -> int:
    """How many hands fit side by side in a band of the felt."""
    return band.w // (_NARROWEST + _GAP)


def spread(canvas: Canvas, band: Rect, counts: Sequence[int]) -> list[Spread]:
    """Lay hands side by side, in the largest cards that leave every rank and suit in view.

    `counts` has the number of cards in each hand.
    """
    choices: list[tuple[art.CardSize, int]] = [
        ("large", 1),
        ("medium", 1),
        *(("small", n) for n in (1, 2, 3)),
    ]
    for size, rows in choices:
        beside = _TAG * (size == "large")
        least = [
            max(_NARROWEST, fan_width(canvas, size, ceil(max(2, n) / rows))) + beside + _GAP for n in counts
        ]
        if sum(least) <= band.w and (size != "large" or len(counts) < 3):
            break
    slack = (band.w - sum(least)) // len(counts)
    # A lone hand's cards are centred, and its tag stands off to their left.
    widths = [n + min(slack, 400 if len(counts) == 1 else 90) for n in least]
    x, spreads = band.centerx - (sum(widths) + beside * (len(counts) == 1)) // 2, []
    for width, count in zip(widths, counts, strict=True):
        own_rows = rows if fan_width(canvas, size, count) > width - beside - _GAP else 1
        height = art.card_size(canvas.mode, size)[1] + (own_rows - 1) * index_height(canvas)
        cards = Rect(x + beside + _GAP // 2, band.y, width - beside - _GAP, height)
        tag = Rect(cards.x, 0, cards.w, 2 * canvas.small.height + 3 + (canvas.aspect < 2))
        if beside:
            tag.size = _TAG - 8, canvas.font.height + (len(counts) > 1) * canvas.small.height + 4
            tag.centery = band.centery
        else:
            tag.w = min(tag.w, 74)
            tag.midbottom = cards.centerx, band.bottom
            cards.bottom = tag.y - 1
        spreads.append(Spread(Fan(canvas, cards, cards.centerx, size, _STEPS[size], own_rows), cards, tag))
        x += width
    return spreads


def draw_tag(
    canvas: Canvas, rect: Rect, hand: SeenHand, money: Money, *, points: bool, alone: bool, lit: bool
) -> None:
    """Draw a hand's total. Where there are several hands, add its stake or how it ended."""
    total = hand.total.points
    heading = felt.total_text(hand.cards) if points and hand.cards else ""
    letters = (rect.w - 4) // canvas.small.width
    amount = felt.stake_text(money, hand, letters)
    if hand.result or total > 21:
        heading = str(total) * points
    if hand.result and not alone:
        word = "Bust" if total > 21 else felt.SHORT_OUTCOMES.get(hand.result.outcome, "Lost")
        word = "Bonus" if hand.result.bonus else word
        heading, rounded = f"{heading} {word}".strip(), "*" * hand.result.rounded
        amount = felt.amount_text(money, hand.result.gain, letters - len(rounded), signed=True) + rounded
    if alone and not heading:
        return
    if alone:
        width = len(heading) * canvas.font.width + 8
        rect = Rect(rect.right - width, rect.y, width, rect.h)
    lit = lit or bool(not alone and hand.result and hand.result.gain > 0)
    if lit:
        canvas.box(rect, canvas.theme.note)
    else:
        room.draw_plate(canvas, rect)
    ink, top = BLACK if lit else WHITE, rect.inflate(-4, -2)
    if not alone:
        top.h -= canvas.small.height
        canvas.text(amount, Rect(top.x, top.bottom, top.w, canvas.small.height), ink, "center", small=True)
    small = top.h < canvas.font.height or len(heading) * canvas.font.width > top.w
    canvas.text(heading, top, ink, "center", small=small or (canvas.aspect > 2 and top.h < 10 and not alone))
