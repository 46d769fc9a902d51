"""The PicoSystem's colours, and the case that is drawn around the canvas. Play needs neither."""

from __future__ import annotations

import struct

from micropython import const

from yatzy.gfx.text import centred, text
from yatzy_device.backlit import CASE, GLASS, INK
from yatzy_device.picosystem import LEFT, TOP, PicoSystemPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from yatzy.gfx.canvas import Canvas
    from yatzy_device.wiring import Wiring

_SIDE = const(240)
_PRINT = const(0xF4EEDE)


def open_picosystem(display: BusDisplay, wiring: Wiring, canvas: Canvas) -> PicoSystemPanel:
    panel = PicoSystemPanel(display, wiring, _by_digit(INK, GLASS))
    panel.fill(_pixel(CASE) * _SIDE, 0, 0, _SIDE)
    for x, y in ((4, TOP - 8), (3, TOP - 7), (2, TOP - 6)):  # a bezel with rounded corners
        panel.fill(_pixel(GLASS) * (_SIDE - 2 * x), x, y, _SIDE - 2 * y)
    lettering = _by_digit(_PRINT, CASE)
    keys = [f"{wiring.label(key)}:{key}" for key in ("ROLL", "SCORE", "MENU")]
    panel.paint(lettering, LEFT, 17, centred(text("R E L O A D   Y A T Z Y")))
    panel.paint(lettering, LEFT, 209, centred(text("   ".join(keys))))
    panel.show(canvas)
    return panel


def _pixel(ink: int, paper: int = 0, quarters: int = 4) -> bytes:
    """In 5, 6 and 5 bits."""
    red, green, blue = [
        ((ink >> at & 255) * quarters + (paper >> at & 255) * (4 - quarters)) // 4
        for at in (16, 8, 0)
    ]
    return struct.pack(">H", red >> 3 << 11 | green >> 2 << 5 | blue >> 3)


def _by_digit(ink: int, paper: int) -> list[bytes]:
    """Four pixels become seven. One that two share is shaded, so that all strokes look as wide."""
    shades = [_pixel(ink, paper, quarters) for quarters in range(5)]
    pieces = []
    for bits in range(16):
        lit = [bits >> 3 - quarter // 7 & 1 for quarter in range(28)]
        pieces.append(b"".join([shades[sum(lit[at : at + 4])] for at in range(0, 28, 4)]))
    return pieces
