"""The spots for side bets, as both tables have them, and the marker for a free stake."""

from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import Rect

from winjack.engine import Profile, Rules, Stakes
from winjack.engine.side_bets import SIDE_BET_RULES
from winjack.match.currency import money_for
from winjack.match.view import SeenSeat
from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.parts.chips import draw_chips, most_chips, pile_of
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.house_words import side_bet_name, side_results

_SPOTS_PER_SIDE = 4  # Each side of the table holds four spots, two by two.
_CORNERS = ("topright", "topleft", "bottomright", "bottomleft")


def spot_places(rules: Rules, left: Rect, right: Rect) -> dict[str, Rect]:
    """Place each side bet's spot. The first four lie at the outer edge of `right`, and the rest in `left`."""
    names, places = list(rules.side_bets.offered), {}
    for room, group in ((right, names[:_SPOTS_PER_SIDE]), (left, names[_SPOTS_PER_SIDE:])):
        rows, (width, height) = min(2, len(group)), (room.w // 2, room.h // 2)
        x = room.x + width if room is right and len(group) <= 2 else room.x
        for number, name in enumerate(group):
            column, row = divmod(number, 2)
            y = room.centery - rows * height // 2 + row * height
            places[name] = Rect(x + column * width, y, width, height)
    return places


def uncovered_spots(
    covered: Sequence[Rect], places: dict[str, Rect], stakes: Stakes, sides: Sequence[Rect]
) -> dict[str, Rect]:
    """The spots that no hand covers.

    A covered spot that has a stake moves to a free place, if there is one.
    """
    clear = {name: place for name, place in places.items() if place.collidelist(covered) < 0}
    for name in (name for name in stakes if name not in clear):
        taken = [*covered, *(clear[other] for other in stakes if other in clear)]
        cells = (
            places[name].move_to(**{corner: getattr(side, corner)})
            for side in sides[::-1]
            for corner in _CORNERS
        )
        if cell := next((cell for cell in cells if cell.collidelist(taken) < 0), None):
            clear = {other: place for other, place in clear.items() if not place.colliderect(cell)}
            clear[name] = cell
    return clear


def next_spot(rules: Rules, chosen: str | None, step: int) -> str | None:
    """The next spot in a cycle of the side bets and the main bet. None stands for the main bet."""
    spots = [None, *rules.side_bets.offered]
    return spots[(spots.index(chosen) + step) % len(spots)]


def spot_at(places: dict[str, Rect], pos: tuple[int, int]) -> str | None:
    return next((name for name, place in places.items() if place.collidepoint(pos)), None)


def spot_prompt(name: str) -> str:
    return str(SIDE_BET_RULES[name].help)


def staked(seats: Sequence[SeenSeat]) -> Stakes:
    """The total stake on each side bet, over all these seats."""
    return staked_by([seat.side_bets for seat in seats])


def staked_by(side_bets: Sequence[Stakes]) -> Stakes:
    return sum(map(Counter, side_bets), Counter[str]())


def draw_spots(
    canvas: Canvas,
    places: dict[str, Rect],
    profile: Profile,
    stakes: Stakes,
    *,
    settled: Sequence[SeenSeat] = (),
    chosen: str | None = None,
) -> None:
    """Draw the spots. Each shows its best payoff while empty, then its stake, and then its result."""
    theme, money, results = canvas.theme, money_for(profile.chips), side_results(settled)
    for name, place in places.items():
        label = Rect(place.x + 1, place.y, place.w - 2, canvas.small.height + (1 if canvas.aspect < 2 else 0))
        ring = Rect(place.x + 1, label.bottom + 1, place.w - 2, place.h - label.h - 1 - canvas.down(3))
        gains = [result.gain for result in results if result.name == name]
        lit, letters = sum(gains) > 0, (ring.w - 6) // canvas.small.width
        paper, ink = (theme.lettering, BLACK) if name == chosen else (canvas.felt.plate, theme.lettering)
        canvas.fill(label, paper)
        canvas.text(side_bet_name(name), label, ink, "center", small=True)
        pygame.draw.ellipse(canvas.surface, theme.note if lit else canvas.felt.plate, ring)
        pygame.draw.ellipse(
            canvas.surface, theme.lettering, ring, 2 if name == chosen and canvas.aspect < 2 else 1
        )
        if gains:
            words = amount_text(money, sum(gains), letters, signed=True)
            canvas.text(words, ring, BLACK if lit else WHITE, "center", small=True)
        elif stake := stakes.get(name):
            _draw_stake(canvas, ring, profile, stake)
        else:
            best = max(rate for _, rate in profile.rules.side_bets.offered[name])
            words = f"{best.numerator}:{best.denominator}"
            canvas.text(words if len(words) <= letters else "", ring, theme.lettering, "center", small=True)


def _draw_stake(canvas: Canvas, ring: Rect, profile: Profile, stake: int) -> None:
    """Draw a stake's amount, beside a stack of its largest chips if there is room for both."""
    chips, width = profile.chips, 18
    words = amount_text(money_for(chips), stake, (ring.w - width - 2) // canvas.small.width)
    counts = [(chip, count) for chip, count in enumerate(pile_of(chips, stake).counts) if count]
    used = len(words) * canvas.small.width
    if counts and used + width + 2 <= ring.w:
        (chip, count), x = counts[-1], ring.centerx - (used + width + 2) // 2
        count = min(count, most_chips(canvas, width, ring.h * 2 // 3))
        foot = x + width // 2, ring.centery + canvas.down(5 + 2 * count)
        draw_chips(canvas, foot, width, chip, chips.types[chip].color, count)
        ring = Rect(x + width + 2, ring.y, used, ring.h)
    canvas.text(words, ring, WHITE, "center", small=True)


def draw_free_markers(canvas: Canvas, middle: tuple[int, int], count: int) -> None:
    """Draw a stack of the house's markers, one for each free stake that it has put up."""
    disc = Rect(0, 0, 4 * canvas.small.width + 12, canvas.small.height + 2 * canvas.down(5) + 1)
    disc.center = middle[0], middle[1] + min(count - 1, 2) * canvas.down(3)
    for _ in range(min(count, 4)):
        pygame.draw.ellipse(canvas.surface, canvas.theme.note, disc)
        pygame.draw.ellipse(canvas.surface, BLACK, disc, 1)
        disc.y -= canvas.down(4)
    if count:
        canvas.text("FREE", disc.move(0, canvas.down(4)), BLACK, "center", small=True)
