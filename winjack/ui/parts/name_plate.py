"""A plate with someone's face and name."""

from pygame import Rect

from winjack.ui.graphics import BLACK, WHITE, Canvas, art


def short_name(name: str, letters: int) -> str:
    """A name that is too long for a plate goes by the start of its first word."""
    return name if len(name) <= letters else name.split()[0][:letters]


def name_plate_size(canvas: Canvas, letters: int) -> tuple[int, int]:
    """The size of a plate with room for so many letters beside the face."""
    face = art.face(canvas.mode, "cap", "plain")
    return face.width + letters * canvas.small.width + (4 if letters else 2), face.height + 2


def draw_name_plate(
    canvas: Canvas, plate: Rect, face: str, gain: int, name: str, words: str = "", *, lit: bool = False
) -> None:
    """`words` go under the name. `gain` is what the round on view has won, which shows in the face."""
    paper, ink = (canvas.theme.note, BLACK) if lit else (BLACK, WHITE)
    canvas.box(plate, paper, BLACK if lit else canvas.theme.lettering)
    room = plate.inflate(-2, -2)
    picture = art.face(canvas.mode, face, "glad" if gain > 0 else "glum" if gain else "plain")
    left = canvas.blit(picture, picture.get_rect(midleft=room.midleft)).right
    top = Rect(left, room.y, room.right - left, room.h // 2 if words else room.h)
    name = short_name(name, top.w // canvas.small.width)
    canvas.text(name, top, ink if lit else canvas.theme.lettering, "center", small=True)
    canvas.text(words, top.move(0, top.h), ink, "center", small=True)
