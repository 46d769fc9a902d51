"""The installed page's icon: one of the game's own dice, on the case's plastic."""

import io

from yatzy.gfx import dice
from yatzy.gfx.canvas import Canvas
from yatzy_emulator.picture import surface
from yatzy_emulator.window.case import PLASTIC, PRINT

import pygame  # isort: skip - after the emulator's package has silenced its greeting

SIZES = (192, 512)
_FACE = 5


def icon(size: int) -> bytes:
    """The die keeps to the middle, since a launcher may cut the picture to a circle."""
    canvas = Canvas()
    dice.draw_sprite(canvas, 0, 0, dice.HELD + _FACE)
    screen = surface(canvas.pixels, PLASTIC, PRINT)
    screen.set_colorkey(PLASTIC)
    die = screen.subsurface(screen.get_bounding_rect())
    die = pygame.transform.scale_by(die, round(0.55 * size / die.width))
    picture, file = pygame.Surface((size, size)), io.BytesIO()
    picture.fill(PLASTIC)
    picture.blit(die, die.get_rect(center=picture.get_rect().center))
    pygame.image.save(picture, file, "png")
    return file.getvalue()
