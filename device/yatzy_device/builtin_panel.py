"""A display that CircuitPython has already started."""

from __future__ import annotations

import board

from yatzy.gfx.canvas import HEIGHT, WIDTH
from yatzy_device.heap import forget
from yatzy_device.panel import SH1106_OFFSET, Panel
from yatzy_device.wiring import WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from yatzy.gfx.canvas import Canvas
    from yatzy_device.wiring import Wiring


def open_builtin(wiring: Wiring, canvas: Canvas) -> Panel:
    display = getattr(board, "DISPLAY", None)
    if not display:
        raise WiringError(wiring.describe("PANEL") + ": this board has no display of its own")
    display.auto_refresh = False
    display.root_group = None
    size = (display.width, display.height)
    if wiring.panel == "BUILTIN" and size == (WIDTH, HEIGHT):
        return BuiltinSH1106(display, wiring, canvas)
    if wiring.panel == "PICOSYSTEM" and size == (240, 240) and not wiring.upside_down:
        from yatzy_device.picosystem_case import open_picosystem

        forget("yatzy_device.picosystem_case")
        return open_picosystem(display, wiring, canvas)
    if display.width < WIDTH or display.height < HEIGHT:
        raise WiringError(wiring.describe("PANEL") + ": the display is smaller than 128x64")
    from yatzy_device.colour_panel import ColourPanel

    return ColourPanel(display, wiring, canvas)


class BuiltinSH1106(Panel):
    """On SPI, as on the MacroPad."""

    offset = SH1106_OFFSET

    def __init__(self, display: BusDisplay, wiring: Wiring, canvas: Canvas) -> None:
        self._bus: Any = display.bus
        self.face(wiring.upside_down)
        self.show(canvas)

    def command(self, commands: bytes) -> None:
        for command in commands:
            self._bus.send(command, b"")

    def write(self, page: int, column: int, columns: memoryview) -> None:
        self._bus.send(0xB0 | page, b"")
        self._bus.send(column & 15, b"")
        self._bus.send(0x10 | column >> 4, columns)

    def close(self) -> None:
        """CircuitPython's console comes back on it, and expects it lit and upright."""
        self.face(False)
        self.set_brightness(1.0)
