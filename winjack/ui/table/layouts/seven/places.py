"""Where each part of the seven-seat table lies."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts.cards import index_height, rows_needed, size_that_fits
from winjack.ui.parts.room import Wall, ribbon_height

# The end seats are this much higher than the middle one, measured in the width of a pixel.
_RISE = 62
_MOST_TAGS_IN_A_ROW = 5  # Each of these has just room for a total.
_MOST_CARDS_BESIDE_A_TAG = 3


class SeatPlace(NamedTuple):
    """Where the parts of one seat lie."""

    room: Rect  # The area that its hands may fill.
    spot: Rect  # The ring for its bet, at the bottom of that area.
    plate: Rect  # The name plate on the rail.
    button: Rect  # The place of the button that bets on this seat.


class HandPlace(NamedTuple):
    """Where one hand lies."""

    rect: Rect  # This holds both the cards and the tag.
    tag: Rect  # The tag lies under the cards, or overlaps them where height is short.
    size: art.CardSize | None  # It is None where there is room only for the tag.
    rows: int = 1  # A long hand takes several rows of cards.

    def moved(self, down: int) -> "HandPlace":
        return self._replace(rect=self.rect.move(0, down), tag=self.tag.move(0, down))


class Places:
    """The places of the seats, the dealer's cards, the shoe and the tray.

    The tray and the shoe stand in from the corners, since the end seats need the full height. A `plain` table
    is that of Strict 1988, which has no dealer and no faces.
    """

    def __init__(self, canvas: Canvas, area: Rect, plain: bool = False) -> None:
        self.plain, self.wall = plain, Wall(canvas, area)
        self.canvas = canvas
        self.area = area
        mode, column = canvas.mode, (area.w - 12) // MOST_SEATS
        top, plate_height = area.y + canvas.down(3), canvas.font.height + canvas.down(8)
        self.rail_thickness = plate_height + 2 * canvas.down(4)
        # On 200 rows the shoe and the tray stand further back, to keep clear of the nearest seats' cards.
        low = 0 if plain else self.wall.rect.bottom - top - canvas.down(24 if canvas.aspect > 2 else 14)
        if not plain:
            plate_height = art.face(mode, "cowboy", "plain").height + 2
        self.tray = art.discard_tray(mode, 0).get_rect(topleft=(area.x + column + 10, top + low))
        self.shoe = art.shoe(mode, 1).get_rect(topright=(area.right - column - 10, top + low))
        self.dealer = Rect(self.tray.right + 6, top + canvas.down(5), 0, art.card_size(mode, "medium")[1])
        if not plain:
            self.dealer.y = self.wall.rect.bottom + (canvas.down(6) if canvas.aspect < 2 else 0)
        self.dealer.w = self.shoe.x - 6 - self.dealer.x
        self._rail_foot = area.bottom - (
            self.rail_thickness // 2 + canvas.down(4) if plain else plate_height // 2 + 1
        )
        self._end_seat = column * (MOST_SEATS // 2)
        self.seats: list[SeatPlace] = []
        for seat in range(MOST_SEATS):
            x = area.centerx + (seat - MOST_SEATS // 2) * column
            plate = Rect(0, 0, column - (10 if plain else 3), plate_height)
            plate.center = x, self.rail(x)
            ceiling = top if seat in (0, MOST_SEATS - 1) else self.tray.bottom
            if not plain:
                ceiling = self.dealer.bottom + 1 if abs(seat - MOST_SEATS // 2) < 2 else self.wall.rect.bottom
            room = Rect(x - column // 2 + 2, ceiling, column - 4, plate.y - canvas.down(2) - ceiling)
            spot = Rect(0, 0, column * 2 // 3, canvas.down(30))
            # The rail climbs under the outer side of the ring.
            spot.midbottom = x, min(self.rail(x - spot.w // 3), self.rail(x + spot.w // 3))
            spot.y -= self.rail_thickness // 2 + canvas.down(4)
            button = plate
            if not plain:
                spot = Rect(plate.x, 0, plate.w // 2 + 1, canvas.down(26) + (1 if canvas.aspect > 2 else 0))
                spot.bottom = plate.y - canvas.down(2)
                button = Rect(spot.right + 2, spot.y, plate.right - spot.right - 3, spot.h).inflate(
                    0, -2 if canvas.aspect < 2 else 0
                )
            self.seats.append(SeatPlace(room, spot, plate, button))
        width, height = 2 * (8 * canvas.small.width + 3), canvas.down(84) + (3 if canvas.aspect > 2 else 0)
        side = Rect(area.x + 2, self.wall.edge + canvas.down(14), width, height)
        self.sides = side, side.move_to(right=area.right - 2)  # The side bets' spots lie in these two areas.
        self.lettering = Rect(
            0,
            0,
            3 * column + (32 if canvas.aspect < 1.2 else 0),
            2 * canvas.font.height + canvas.small.height,
        )
        self.lettering.h += canvas.down(16)
        above = self.hands(MOST_SEATS // 2, [2])[0].rect.y
        self.lettering.center = area.centerx, (self.tray.bottom + above) // 2 - canvas.down(8)
        if not plain:
            self.lettering = Rect(
                0,
                max(self.dealer.bottom, self.tray.bottom - canvas.down(3)) + 2,
                4 * column + 44,
                ribbon_height(canvas),
            )
            self.lettering.centerx = area.centerx

    def placard(self) -> Rect:
        """The area for the placard of house rules that leaves the ribbon in its place."""
        if self.canvas.aspect > 2:
            return self.dealer
        return self._down_to_the_bets(self.lettering, self.lettering.bottom + self.canvas.down(3))

    def large_placard(self) -> Rect:
        """The area for a placard that takes the ribbon's place too."""
        return self._down_to_the_bets(self.lettering, self.shoe.bottom - self.canvas.down(4))

    def pay_table(self) -> tuple[Rect, Rect]:
        """The area for a side bet's pay table between the tray and the shoe, and a wider one in reserve."""
        top = self.dealer.y if self.canvas.aspect > 2 else self.lettering.y - self.canvas.down(12)
        return self._down_to_the_bets(self.dealer, top), self._down_to_the_bets(self.lettering, top)

    def _down_to_the_bets(self, columns: Rect, top: int) -> Rect:
        return Rect(columns.x, top, columns.w, self.hands(1, [2])[0].tag.y - 1 - top)

    def rail(self, x: int) -> int:
        """The y coordinate of the middle of the curved rail at `x`."""
        out = (x - self.area.centerx) / self._end_seat
        return self._rail_foot - round(self.canvas.down(_RISE if self.plain else _RISE - 22) * out**2)

    def hands(self, seat: int, cards: Sequence[int], shown: int = 0) -> list[HandPlace]:
        """Place a seat's hands from the top down. `cards` has the number of cards in each hand.

        A long hand takes several rows. When the hands do not all fit, those furthest from the hand `shown`
        shrink to their tags.
        """
        canvas, (room, spot, _, _) = self.canvas, self.seats[seat]
        gap, count = canvas.down(2), len(cards)
        rows = [rows_needed(canvas, room.w, each) for each in cards]
        more = [(each - 1) * index_height(canvas) for each in rows]
        if count == 1:
            size = size_that_fits(canvas, room.w, cards[0], "medium")
            tag = Rect(room.x, 0, room.w, canvas.font.height + 1)
            tag.bottom = spot.y - gap
            height = art.card_size(canvas.mode, size)[1] + more[0] + gap
            return [HandPlace(Rect(room.x, tag.y - height, room.w, height + tag.h), tag, size, rows[0])]
        card, line = art.card_size(canvas.mode, "small")[1], canvas.small.height + 1
        roomy, least = card + line + 2 * gap, card + gap
        # A long hand leaves no room for its tag beside it, so it keeps a line for it under the cards.
        is_long = [each > _MOST_CARDS_BESIDE_A_TAG and not self.plain for each in cards]
        more = [extra + line * long for extra, long in zip(more, is_long, strict=True)]

        def opened(whole: int) -> range:
            """The hands whose cards are shown, if there is room for `whole` of them."""
            first = max(0, min(count - whole, shown - (whole - 1) // 2))
            return range(first, first + whole)

        def left(whole: int) -> int:
            """The height that is left once those hands have their extra rows of cards."""
            return room.h - sum(more[hand] for hand in opened(whole))

        whole = next((n for n in range(count, 1, -1) if n * least + (count - n) * line <= left(n)), 1)
        line_pitch = min(line, (left(whole) - whole * least) // max(1, count - whole))
        pitch = min(roomy, (left(whole) - (count - whole) * line_pitch) // whole)
        heights = {hand: (least if is_long[hand] else pitch) + more[hand] for hand in opened(whole)}
        height = sum(heights.values()) + (count - whole) * line_pitch
        y = (spot.y if spot.y - height >= room.y else room.bottom) - height
        places = []
        for hand in range(count):
            if hand in opened(whole):
                rect = Rect(room.x, y, room.w, heights[hand] - gap)
                places.append(
                    HandPlace(rect, Rect(rect.x, rect.bottom - line, rect.w, line), "small", rows[hand])
                )
                y += rect.h + gap
            else:
                rect = Rect(room.x, y, room.w, line_pitch)
                places.append(HandPlace(rect, rect, None))
                y += line_pitch
        return places

    def hands_within_room(self, seat: int, cards: Sequence[int], shown: int = 0) -> list[HandPlace]:
        """Place hands as `hands` does, but never above the seat's room, however low that is.

        Where even their tags do not fit one above another, those stand side by side over the hand `shown`.
        """
        places, room, line = (
            self.hands(seat, cards, shown),
            self.seats[seat].room,
            self.canvas.small.height + 1,
        )
        opened = places[shown]
        card = art.card_size(self.canvas.mode, "small")[1]
        height = (
            card
            + (opened.rows - 1) * index_height(self.canvas)
            + line * (cards[shown] > _MOST_CARDS_BESIDE_A_TAG)
        )
        if len(cards) > 1 and (opened.rect.h < height or any(place.rect.h < line for place in places)):
            rect = opened.rect.move_to(h=max(height, opened.rect.h))
            opened = opened._replace(rect=rect, tag=opened.tag.move_to(bottom=rect.bottom))
            rows = max(ceil((len(cards) - 1) / _MOST_TAGS_IN_A_ROW), (room.h - opened.rect.h - 1) // line)
            columns = ceil((len(cards) - 1) / rows)
            width = room.w // columns
            cells = (divmod(number, columns) for number in range(len(cards) - 1))
            tags = [Rect(room.x + x * width, room.y + y * line, width - 1, line) for y, x in cells]
            places = [HandPlace(tag, tag, None) for tag in tags]
            places.insert(shown, opened.moved(tags[-1].bottom + 1 - opened.rect.y))
        overshoot = max(0, room.y - min(place.rect.y for place in places))
        return [place.moved(overshoot) for place in places]

    def seat_at(self, pos: tuple[int, int]) -> int | None:
        columns = (place.room.union(place.plate) for place in self.seats)
        return next((seat for seat, column in enumerate(columns) if column.collidepoint(pos)), None)
