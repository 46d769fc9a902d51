"""What the colour displays share."""

from __future__ import annotations

from yatzy_device.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

INK, GLASS, CASE = 0xD6F0FF, 0x060A14, 0x1A8086


class BacklitPanel(Panel):
    nap_ms = 3  # it is slower to draw on, and the backlight takes far more current anyway

    def __init__(self, display: BusDisplay) -> None:
        self._display = display

    def set_brightness(self, brightness: float) -> None:
        try:
            self._display.brightness = brightness and max(brightness, 0.08)  # less would look off
        except RuntimeError:  # it has no backlight pin
            pass

    def close(self) -> None:
        self.set_brightness(1.0)
