"""The name plate on the rail at each seat, which shows who sits there and with how much."""

from pygame import Rect

from winjack.modes.cast import cast
from winjack.ui.graphics import BLACK, WHITE, Canvas, art


def draw_seat_card(canvas: Canvas, plate: Rect, seat: int, mine: bool, words: str, gain: int) -> None:
    """Draw a name plate, with `words` under the name.

    `gain` is what the seat has won in the round on view, which decides the look on a computer player's face.
    """
    paper, ink = (canvas.theme.note, BLACK) if mine else (BLACK, WHITE)
    canvas.box(plate, paper, BLACK if mine else canvas.theme.lettering)
    room, name = plate.inflate(-2, -2), f"{seat + 1} You"
    if not mine:
        regular = cast().players[seat]
        face = art.face(canvas.mode, regular.look, "glad" if gain > 0 else "glum" if gain else "plain")
        name, place = regular.name, canvas.blit(face, face.get_rect(midleft=room.midleft))
        room = Rect(place.right, room.y, room.right - place.right, room.h)
    top = Rect(room.topleft, (room.w, room.h // 2 if words else room.h))
    small = not mine or top.h < canvas.font.height
    canvas.text(name, top, ink if mine else canvas.theme.lettering, "center", small=small)
    canvas.text(words, top.move(0, top.h), ink, "center", small=True)
