"""How any of the tour's people is put together: a face, two arms, and whatever they wear."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from pygame import Surface

from scripts.art.canvas import Pixels, Point, box, grown, sprites
from scripts.art.dealer import ARMS, EDGE, FACES, HEIGHT, MIDDLE, WIDTH
from scripts.art.easel import Easel, Ink, covered
from scripts.art.maps import mirrored
from winjack.ui.graphics.art import Mood, Pose
from winjack.ui.graphics.modes import VideoMode


class Skin(NamedTuple):
    plain: Ink
    shade: Ink
    line: Ink
    cheek: Ink


class Face(NamedTuple):
    """The names are those of maps in faces.txt and features.txt."""

    skin: Skin
    jaw: str  # the right half, from the ear to the chin
    eyes: str
    iris: Ink
    brows: Ink
    nose: str = "nose"
    lips: Ink = ""  # those who wear no lipstick have thick brows and a firm mouth
    lids: Ink = ""


class Sleeve(NamedTuple):
    ink: Ink
    shade: Ink
    length: float = 2  # 1 reaches the elbow, and 2 the wrist
    cuff: Ink = "w"
    stripes: Ink = ""
    garter: Ink = ""
    gloves: bool = False


class Person(NamedTuple):
    """Each painter measures from the top of the picture, above the nose."""

    face: Face
    behind: Callable[[Easel], None]  # the head
    before: Callable[[Easel, Pixels], None]  # over the face, which it is given
    clothes: Callable[[Easel], None]
    sleeve: Sleeve
    build: float = 1


def draw_skull(e: Easel, face: Face) -> Pixels:
    skin, width = face.skin, float(face.jaw.partition(",")[0])
    for side in e.sides():
        side.oval(width + 0.5, 33, 2.6, 4.6, skin.shade, "#")
    pixels = e.whole(f"0,8 ({width * 0.7},8 {width},15) {face.jaw}", skin.plain, "#")
    e.shade(pixels, skin.shade)
    for side in e.sides():
        side.oval(width - 6.5, 38.5, 3.4, 2, skin.cheek)
    return pixels


def draw_features(e: Easel, face: Face, eye: str, brow: str, mouth: str) -> None:
    parts, skin = sprites("faces", e.mode) | sprites("features", e.mode), face.skin
    inks = {"d": skin.shade, "n": skin.line, "J": skin.line, "p": skin.cheek, "e": face.iris, "l": face.lips}
    inks["R"] = "700818 4 0 0"
    brows = parts[f"{'brow' if face.lips else 'thick'}-{brow}"]
    for side in e.sides():
        # Eyes that look aside both look the same way.
        eyes, left = parts[f"{face.eyes}-{eye}"], side is not e
        if face.lids:
            side.oval(9, 27.5, 5, 2.4, face.lids)
        side.stamp(eyes if left or eye == "aside" else mirrored(eyes), 8.4, 30, inks)
        side.stamp(brows if left else mirrored(brows), 8.4, 24, dict.fromkeys("HJ#", face.brows))
    e.stamp(parts[face.nose], 0, 36.5, inks)
    e.stamp(parts[f"{'mouth' if face.lips else 'firm'}-{mouth}"], -0.5, 45.7, inks)


def head(mode: VideoMode, person: Person, mood: Mood) -> Surface:
    e = Easel(mode, WIDTH, HEIGHT).at(MIDDLE)
    person.behind(e)
    face = draw_skull(e, person.face)
    draw_features(e, person.face, *FACES[mood])
    person.before(e, face)
    return e.surface


def _arm(e: Easel, person: Person, elbow: Point, wrist: Point) -> None:
    sleeve, skin, build = person.sleeve, person.face.skin, person.build
    shoulder, elbow = (27 * build, 66), (elbow[0] * (1 + build) / 2, elbow[1])

    def along(share: float) -> Point:
        (x, y), (a, b), share = (shoulder, elbow, share) if share <= 1 else (elbow, wrist, share - 1)
        return x + (a - x) * share, y + (b - y) * share

    def beyond(length: float, aside: float = 0) -> Point:
        across, down = ((b - a) / dist(elbow, wrist) for a, b in zip(elbow, wrist, strict=True))
        return wrist[0] + across * length - down * aside, wrist[1] + down * length + across * aside

    def band(share: float, width: float) -> Pixels:
        (x, y), (a, b) = along(share - 0.01), along(share + 0.01)
        far = 10 / dist((x, y), (a, b))
        return e.trace(
            [(x - (b - y) * far, y + (a - x) * far), (x + (b - y) * far, y - (a - x) * far)], width
        )

    if sleeve.length < 2:
        bare = e.trace([shoulder, elbow], 11 * build) | e.trace([elbow, beyond(2)], 9 * build)
        e.shade(e.paint(bare, skin.plain, "#"), skin.shade, 2, 2)
    cloth = e.trace([shoulder, along(min(1, sleeve.length))], 15.5 * build)
    if sleeve.length > 1:
        cloth |= e.trace([elbow, beyond(-2)], 12.4 * build)
    e.shade(e.paint(cloth, sleeve.ink, "#"), sleeve.shade, 2, 2)
    if sleeve.stripes:
        e.paint({(x, y) for x, y in cloth if x % 6 < 2 + (build > 1)}, sleeve.stripes)
    if sleeve.garter:
        e.paint(band(0.5, 4), sleeve.garter, on=cloth)
    if sleeve.length == 2:
        e.line([beyond(-1), beyond(0)], sleeve.cuff, 10.8, "#")
    elif sleeve.cuff:
        e.line([beyond(0, -4), beyond(0, 4)], sleeve.cuff, 2.4, "#")
    ink = "w" if sleeve.gloves else skin.plain
    e.line([beyond(4, 3), beyond(8, 8)], ink, 3.4, "#")
    palm = e.line([beyond(4), beyond(7)], ink, 9.2, "#")
    for aside in (-3.3, 0, 3.3):
        finger = e.trace([beyond(8, aside), beyond(13.5 - abs(aside) / 3, aside)], 3)
        e.paint(grown(finger) - palm, "#")
        e.paint(finger, ink)


def trunk(e: Easel, build: float, ink: Ink) -> Pixels:
    return e.whole(
        f"0,55 8,55 ({20 * build},56) {29 * build},60 ({26 * build},72) {25 * build},{EDGE} 0,{EDGE}",
        ink,
        "#",
    )


def body(mode: VideoMode, person: Person, pose: Pose) -> Surface:
    e = Easel(mode, WIDTH, HEIGHT).at(MIDDLE)
    for side, (elbow, wrist) in zip(e.sides(), ARMS[pose], strict=True):
        _arm(side, person, elbow, wrist)
    arms = e.surface.copy()
    e.whole(f"0,44 {6.5 * person.build**2},44 {7 * person.build**2},60 0,60", person.face.skin.shade, "#")
    person.clothes(e)
    # A forearm that deals passes in front of the chest.
    top = e.pixel(0, 79)[1]
    e.surface.blit(arms, (0, top), (0, top, *arms.size))
    if not mode.colorful:
        # Black hair and black coats would be lost on a dark wall.
        solid = covered(e.surface) | covered(head(mode, person, "calm"))
        e.paint(grown(solid) - solid - e.inside(box(-30, EDGE, 30, HEIGHT)), "w")
    return e.surface
