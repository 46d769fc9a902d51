"""A panel that may come and go: the game goes on without it, and the picture returns with it."""

from __future__ import annotations

from yatzy_device import ticks_between, ticks_ms
from yatzy_device.heap import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy_device.panel import Panel
    from yatzy_device.wiring import Wiring

RETRY_MS = 500
FULL_BRIGHTNESS = 0.8


class Display:
    def __init__(self, wiring: Wiring) -> None:
        self.panel: Panel | None = None
        self.problem = ""  # why there is no panel
        self.frames = 0  # how often the bus has been used
        self.wiring = wiring
        self._brightness = -1.0
        self._tried_at = 0
        self._showing = bytearray()

    def connect(self, canvas: Canvas) -> bool:
        """Start the panel afresh, with this picture."""
        self.close()
        canvas.touch_all()
        try:
            self.panel = self.open_panel(canvas)
        except OSError as error:
            self.problem = str(error)
        self._brightness, self._tried_at = -1.0, ticks_ms()
        return self.panel is not None

    def open_panel(self, canvas: Canvas) -> Panel:
        if self.wiring.uses_i2c():
            from yatzy_device.i2c_start import open_i2c

            forget("yatzy_device.i2c_start")
            return open_i2c(self.wiring, canvas)
        from yatzy_device.builtin_panel import open_builtin

        forget("yatzy_device.builtin_panel")
        return open_builtin(self.wiring, canvas)

    def show(self, canvas: Canvas, brightness: float = FULL_BRIGHTNESS) -> None:
        """Send what has changed, and nothing if nothing has."""
        if not self.panel and abs(ticks_between(self._tried_at, ticks_ms())) >= RETRY_MS:
            self.connect(canvas)
        panel, self._showing = self.panel, canvas.pixels
        if not panel or not (canvas.changed or brightness != self._brightness):
            return
        self.frames += 1
        try:
            if canvas.changed:
                panel.show(canvas)
            # A panel that is off cannot say whether it has lost its power, so waking assumes so.
            if brightness and (not self._brightness or panel.was_reset()):
                self.connect(canvas)
            if self.panel and brightness != self._brightness:
                self._brightness = brightness
                self.panel.set_brightness(brightness)
        except OSError:
            print("yatzy: the display does not answer; check its four wires. The game goes on.")
            self.close()

    def hand_over(self, canvas: Canvas) -> None:
        """Start a new canvas from the picture that is up, so that only differences are sent."""
        canvas.pixels[:] = self._showing
        canvas.mark_shown()

    def close(self) -> None:
        panel, self.panel = self.panel, None
        if panel:
            panel.close()
