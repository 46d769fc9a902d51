"""What the colour displays share."""

from __future__ import annotations

import time

from micropython import const

from yatzy_device.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from yatzy_device.wiring import Wiring

INK, GLASS, CASE = 0xD6F0FF, 0x060A14, 0x1A8086
_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)


class BacklitPanel(Panel):
    nap_ms = 3  # it is slower to draw on, and the backlight takes far more current anyway
    _asleep = False

    def __init__(self, display: BusDisplay, wiring: Wiring) -> None:
        self._display = display
        # Only this one's controller is known, and to another the commands may mean anything.
        self._bus: Any = display.bus if wiring.panel == "PICOSYSTEM" else None

    def set_brightness(self, brightness: float) -> None:
        """An ST7789 needs 5 ms after going to sleep or waking, and 120 ms from waking to sleep."""
        if self._asleep and brightness:
            self._set_asleep(False)
            self._bus.send(_DISPLAY_ON, b"")
        try:
            self._display.brightness = brightness and max(brightness, 0.08)  # less would look off
        except RuntimeError:  # it has no backlight pin
            pass
        if self._bus and not (brightness or self._asleep):
            self._bus.send(_DISPLAY_OFF, b"")
            time.sleep(0.125)  # here, in the dark, where nobody waits for it
            self._set_asleep(True)

    def _set_asleep(self, asleep: bool) -> None:
        self._asleep = asleep
        self._bus.send(_SLEEP_IN if asleep else _SLEEP_OUT, b"")
        time.sleep(0.007)  # the clock's ticks can cut a sleep short by one

    def close(self) -> None:
        self.set_brightness(1.0)
