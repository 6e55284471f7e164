"""What is printed in the middle of each of the tour's felts: the house's sign over its name."""

from pygame import Surface

from scripts.art.easel import Easel, covered
from scripts.art.motifs import MOTIFS
from winjack.ui.graphics.felts import felt_for
from winjack.ui.graphics.modes import BLACK, MODES, VideoMode

_NAMES = {
    "kitchen": "AUNT VI'S", "riverboat": "MAGNOLIA BELLE", "saloon": "THE GLASS EYE", "neon": "SILVER COMET",
    "pier": "STARFISH PIER", "liner": "S.S. LARGESSE", "villa": "VILLA NARANJA", "harbor": "TWIN LANTERNS",
    "summit": "GRAND AURORA",
}  # fmt: skip


def emblem(style: str, mode: VideoMode) -> Surface:
    felt = felt_for(MODES["vga"], style)
    ink, ground = f"{bytes(felt.lettering).hex()} E B F", f"{bytes(felt.plate).hex()} 0 0 0"
    e = Easel(mode, 132, 84).at(66)
    # On 200 rows the name is taller, and the dealer's hands reach further over the felt.
    middle, zoom, top = (36, 0.74, 58) if e.low else (37, 0.94, 65)
    e.at(0, middle, zoom).oval(0, 2, 44, 33, ground, ink)
    e.whole(f"0,{top} 64,{top} 59,{(top + 82) / 2} 64,82 0,82", ground, ink)
    e.write(_NAMES[style], 0, (top + 84) / 2, ink)
    # It is printed in one ink, so the sign is drawn in full colour and its outlines are left bare.
    sign = Easel(mode._replace(name="vga", palette=None), 132, 84)
    MOTIFS[style](sign.at(66, middle, zoom))
    e.paint({pixel for pixel in covered(sign.surface) if sign.surface.get_at(pixel)[:3] != BLACK}, ink)
    return e.surface
