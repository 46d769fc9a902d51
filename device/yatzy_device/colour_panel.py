"""Any colour display, through displayio. Each byte of the canvas is a tile of 1 by 8 pixels."""

from __future__ import annotations

import displayio

from yatzy.gfx.canvas import HEIGHT, PAGES, WIDTH
from yatzy_device.backlit import CASE, GLASS, INK, BacklitPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from yatzy.gfx.canvas import Canvas
    from yatzy_device.wiring import Wiring

_BEZEL = 2  # pixels of the canvas


def _palette(*colours: int) -> displayio.Palette:
    palette = displayio.Palette(len(colours))
    for index, colour in enumerate(colours):
        palette[index] = colour
    return palette


def _slab(colour: int, x: int, y: int, width: int, height: int) -> displayio.TileGrid:
    """A rectangle made of one small tile, since a bitmap of its size would fill the heap."""
    tile = displayio.Bitmap(width, 1, 1)
    return displayio.TileGrid(tile, pixel_shader=_palette(colour), height=height, x=x, y=y)


class ColourPanel(BacklitPanel):
    def __init__(self, display: BusDisplay, wiring: Wiring, canvas: Canvas) -> None:
        super().__init__(display, wiring)
        self._rotation = display.rotation
        display.rotation = (display.rotation + 180 * wiring.upside_down) % 360
        sheet = displayio.Bitmap(256, 8, 2)
        for byte in range(256):
            for row in range(8):
                sheet[byte, row] = byte >> row & 1
        scale = min(display.width // WIDTH, display.height // HEIGHT)
        across, down = -(-display.width // scale), -(-display.height // scale)
        x, y = (across - WIDTH) // 2, (down - HEIGHT) // 2
        self._tiles = displayio.TileGrid(
            sheet,
            pixel_shader=_palette(GLASS, INK),
            width=WIDTH,
            height=PAGES,
            tile_width=1,
            tile_height=8,
            x=x,
            y=y,
        )
        group = displayio.Group(scale=scale)
        group.append(_slab(CASE, 0, 0, across, down))
        group.append(_slab(GLASS, x - _BEZEL, y - _BEZEL, WIDTH + 2 * _BEZEL, HEIGHT + 2 * _BEZEL))
        group.append(self._tiles)
        display.root_group = group
        self.show(canvas)

    def show(self, canvas: Canvas) -> None:
        super().show(canvas)
        self._display.refresh()

    def write(self, page: int, column: int, columns: memoryview) -> None:
        tiles = self._tiles
        for at, byte in enumerate(columns, page * WIDTH + column):
            if tiles[at] != byte:
                tiles[at] = byte

    def close(self) -> None:
        self._display.rotation = self._rotation
        super().close()
