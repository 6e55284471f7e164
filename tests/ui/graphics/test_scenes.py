import gc
import weakref

import pygame
import pytest

from scripts.art.scenes import make_scene
from winjack.modes.look import SCENES
from winjack.ui.graphics.modes import MODES
from winjack.ui.graphics.scenes import scene

NAMES = (*SCENES, "map", "ending", "tower", "roof")
SIZES = {
    "vga": (640, 420),
    "ega": (640, 306),
    "cga": (640, 175),
    "cga-mono": (640, 175),
    "hercules": (720, 304),
}


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_scene_fits_the_mode(mode):
    for name in NAMES:
        picture = scene(mode, name)
        assert picture.get_size() == SIZES[mode.name], name
        colors = {tuple(value.to_bytes(4, "little")) for value in set(memoryview(pixels(picture)).cast("I"))}
        assert {color[3] for color in colors} == {255}, name
        if mode.palette:
            assert {color[:3] for color in colors} <= set(mode.palette), name
        else:
            assert len(colors) <= 150, name


def test_only_the_last_few_scenes_stay_in_memory():
    vga = MODES["vga"]
    first = weakref.ref(scene(vga, "map"))
    assert scene(vga, "map") is first()
    for name in SCENES[:3]:
        scene(vga, name)
    gc.collect()
    assert first() is None


@pytest.mark.parametrize(("name", "mode"), list(zip(NAMES, [*MODES] * 3, strict=False)))
def test_the_shipped_scenes_are_what_the_sources_make(name, mode):
    """Each in one mode, since making them all takes half a minute."""
    assert pixels(scene(MODES[mode], name)) == pixels(make_scene(MODES[mode], name))
