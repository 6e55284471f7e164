"""Where each part of the seven-seat table lies."""

from typing import NamedTuple

from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.ui.graphics import Canvas, art

# How much higher the end seats are than the middle one, in pixels across.
_RISE = 62


class SeatPlace(NamedTuple):
    """One seat."""

    room: Rect  # all that its hands may fill
    spot: Rect  # the ring for its bet, at the foot of that room
    plate: Rect  # on the rail, for its name or its button


class HandPlace(NamedTuple):
    rect: Rect  # the cards and the tag together
    tag: Rect  # under the cards, or over their foot where height is short
    size: art.CardSize | None  # None where there is room for the tag alone


class Layout:
    """The tray and the shoe stand in from the corners, since the end seats need the full height."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas = canvas
        self.area = area
        mode, column = canvas.mode, (area.w - 12) // MOST_SEATS
        top, plate_height = area.y + canvas.down(3), canvas.font.height + canvas.down(8)
        self.tray = art.discard_tray(mode, 0).get_rect(topleft=(area.x + column + 10, top))
        self.shoe = art.shoe(mode, 1).get_rect(topright=(area.right - column - 10, top))
        self.dealer = Rect(self.tray.right + 6, top + canvas.down(5), 0, art.card_size(mode, "medium")[1])
        self.dealer.w = self.shoe.x - 6 - self.dealer.x
        self.rail_thickness = plate_height + 2 * canvas.down(4)
        self._rail_foot = area.bottom - self.rail_thickness // 2 - canvas.down(4)
        self._end_seat = column * (MOST_SEATS // 2)
        self.seats: list[SeatPlace] = []
        for seat in range(MOST_SEATS):
            x = area.centerx + (seat - MOST_SEATS // 2) * column
            plate = Rect(0, 0, column - 10, plate_height)
            plate.center = x, self.rail(x)
            ceiling = top if seat in (0, MOST_SEATS - 1) else self.tray.bottom
            room = Rect(x - column // 2 + 2, ceiling, column - 4, plate.y - canvas.down(2) - ceiling)
            spot = Rect(0, 0, column * 2 // 3, canvas.down(30))
            # The rail climbs under the outer side of the ring.
            spot.midbottom = x, min(self.rail(x - spot.w // 3), self.rail(x + spot.w // 3))
            spot.y -= self.rail_thickness // 2 + canvas.down(4)
            self.seats.append(SeatPlace(room, spot, plate))
        self.lettering = Rect(
            0, 0, 3 * column + 32 * (canvas.aspect < 1.2), 2 * canvas.font.height + canvas.small.height
        )
        self.lettering.h += canvas.down(16)
        above = self.hands(MOST_SEATS // 2, 1)[0].rect.y
        self.lettering.center = area.centerx, (self.tray.bottom + above) // 2 - canvas.down(8)

    def rail(self, x: int) -> int:
        """The height of the middle of the rail."""
        out = (x - self.area.centerx) / self._end_seat
        return self._rail_foot - round(self.canvas.down(_RISE) * out**2)

    def hands(self, seat: int, count: int, shown: int = 0, cards: int = 2) -> list[HandPlace]:
        """A seat's hands from the top down. `cards` is how many an unsplit hand holds.

        When they do not all fit, those furthest from the hand `shown` shrink to their tags.
        """
        canvas, (room, spot, _) = self.canvas, self.seats[seat]
        gap = canvas.down(2)
        if count == 1:
            width, index = art.card_size(canvas.mode, "medium")[0], art.index_width(canvas.mode, "medium")
            fits = width + (cards - 1) * index
            size: art.CardSize = "medium" if fits <= room.w else "small"
            tag = Rect(room.x, 0, room.w, canvas.font.height + 1)
            tag.bottom = spot.y - gap
            height = art.card_size(canvas.mode, size)[1] + gap
            return [HandPlace(Rect(room.x, tag.y - height, room.w, height + tag.h), tag, size)]
        card, line = art.card_size(canvas.mode, "small")[1], canvas.small.height + 1
        roomy, least = card + line + 2 * gap, card + gap
        whole = next((n for n in range(count, 1, -1) if n * least + (count - n) * line <= room.h), 1)
        line_pitch = min(line, (room.h - whole * least) // max(1, count - whole))
        pitch = min(roomy, (room.h - (count - whole) * line_pitch) // whole)
        height = whole * pitch + (count - whole) * line_pitch
        y = (spot.y if spot.y - height >= room.y else room.bottom) - height
        first = max(0, min(count - whole, shown - (whole - 1) // 2))
        places = []
        for hand in range(count):
            if first <= hand < first + whole:
                rect = Rect(room.x, y, room.w, pitch - gap)
                places.append(HandPlace(rect, Rect(rect.x, rect.bottom - line, rect.w, line), "small"))
                y += pitch
            else:
                rect = Rect(room.x, y, room.w, line_pitch)
                places.append(HandPlace(rect, rect, None))
                y += line_pitch
        return places

    def seat_at(self, pos: tuple[int, int]) -> int | None:
        columns = (place.room.union(place.plate) for place in self.seats)
        return next((seat for seat, column in enumerate(columns) if column.collidepoint(pos)), None)
