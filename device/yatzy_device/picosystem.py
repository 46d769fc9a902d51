"""The PicoSystem's 240x240 ST7789, written directly, which is far quicker than displayio.

A block is 8 by 8 pixels of the canvas, and 14 by 16 of the panel. Its rows are looked up four
pixels at a time, since a table for eight would take 12 KB. It makes little garbage, or a collection
would fall in mid-frame.
"""

from __future__ import annotations

import struct
from array import array

from micropython import const

from yatzy.gfx.canvas import PAGES, WIDTH
from yatzy.gfx.text import centred, text
from yatzy_device.backlit import CASE, GLASS, INK, BacklitPanel
from yatzy_device.heap import WRITE_BUFFER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from yatzy.gfx.canvas import Canvas
    from yatzy_device.wiring import Wiring

_SIDE = const(240)
_LEFT = const(8)
_TOP = const(56)
_PRINT = const(0xF4EEDE)
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_WRITE = const(0x2C)
_WRITE_ON = const(0x3C)
_LINE_BYTES = const(448)
# For each byte of the canvas, its upper four pixels and its lower four, one to a hexadecimal digit.
# Shifting four neighbours together gives a square of 4 by 4, with a digit for each row.
_NIBBLES = [int(f"{bits:b}", 16) for bits in range(16)]
_HALVES = [array("H", [_NIBBLES[byte >> half & 15] for byte in range(256)]) for half in (0, 4)]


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


class PicoSystemPanel(BacklitPanel):
    def __init__(self, display: BusDisplay, wiring: Wiring, canvas: Canvas) -> None:
        super().__init__(display, wiring)
        self._shown = memoryview(bytearray(WIDTH * PAGES))
        # These keep their room when emptied. New ones for each line would fill the heap.
        self._line, self._lines = bytearray(_LINE_BYTES), WRITE_BUFFER
        self._draw_surround(wiring)
        self._pieces = _by_digit(INK, GLASS)
        self.show(canvas)

    def _draw_surround(self, wiring: Wiring) -> None:
        self._fill(CASE, 0, 0, _SIDE, _SIDE)
        for x, y in ((4, _TOP - 8), (3, _TOP - 7), (2, _TOP - 6)):  # a bezel with rounded corners
            self._fill(GLASS, x, y, _SIDE - 2 * x, _SIDE - 2 * y)
        lettering = _by_digit(_PRINT, CASE)
        keys = [f"{wiring.label(key)}:{key}" for key in ("ROLL", "SCORE", "MENU")]
        self._paint(lettering, _LEFT, 17, centred(text("R E L O A D   Y A T Z Y")))
        self._paint(lettering, _LEFT, 209, centred(text("   ".join(keys))))

    def _fill(self, colour: int, x: int, y: int, width: int, height: int) -> None:
        self._window(x, y, width, height)
        row = _pixel(colour) * width
        for at in range(height):
            self._bus.send(_WRITE_ON if at else _WRITE, row)

    def _window(self, x: int, y: int, width: int, height: int) -> None:
        self._bus.send(_COLUMNS, struct.pack(">HH", x, x + width - 1))
        self._bus.send(_ROWS, struct.pack(">HH", y, y + height - 1))

    def show(self, canvas: Canvas) -> None:
        """On each page, only from the first block that differs to the last."""
        shown, pixels = self._shown, memoryview(canvas.pixels)
        for page in range(PAGES):
            if canvas.ends[page]:
                at = page * WIDTH
                start, end = at + (canvas.starts[page] & ~7), at + (canvas.ends[page] + 7 & ~7)
                while start < end and shown[start : start + 8] == pixels[start : start + 8]:
                    start += 8
                while start < end and shown[end - 8 : end] == pixels[end - 8 : end]:
                    end -= 8
                if start < end:
                    shown[start:end] = blocks = bytes(pixels[start:end])
                    x = _LEFT + (start - at) // 8 * 14
                    self._paint(self._pieces, x, _TOP + 16 * page, blocks)
        canvas.mark_shown()

    def _paint(self, pieces: list[bytes], x: int, y: int, blocks: bytes) -> None:
        self._window(x, y, len(blocks) // 8 * 14, 16)
        inked = len(blocks.rstrip(b"\0")) + 3 & ~3
        margin = pieces[0] * ((len(blocks) - inked) // 4)
        line, lines = self._line, self._lines
        for command, half in zip((_WRITE, _WRITE_ON), _HALVES):
            squares = [
                half[blocks[at]] << 3
                | half[blocks[at + 1]] << 2
                | half[blocks[at + 2]] << 1
                | half[blocks[at + 3]]
                for at in range(0, inked, 4)
            ]
            lines[:] = b""
            for shift in (0, 4, 8, 12):
                line[:] = b""
                for square in squares:
                    line += pieces[square >> shift & 15]
                line += margin
                lines += line
                lines += line
            self._bus.send(command, lines)
