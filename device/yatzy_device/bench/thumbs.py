"""A player for the benchmark: presses that reach the loop as late as a real scan would let them."""

from __future__ import annotations

from supervisor import ticks_ms

from yatzy_device import ticks_after, ticks_between
from yatzy_device.keys import SCAN_MS, Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy_device.loop import Loop

TAP_MS = 60


class Thumbs(Keys):
    """Stands in for the buttons, and is its own event queue. The real scan goes on beside it."""

    def __init__(self) -> None:
        self.events = self  # type: ignore[assignment]
        self.pressed_at = self.held = 0
        self._pending = False

    def __bool__(self) -> bool:
        return self._pending and ticks_between(self.time, ticks_ms()) >= 0

    def poll(self) -> bool:
        due = bool(self)
        if due:
            self._pending, self.held = False, self.down << self.button
        return due

    def change(self, loop: Loop, button: int, down: bool, delay: int) -> int:
        """Move a switch after a delay. Returns the milliseconds from then to the answer."""
        self.pressed_at = ticks_after(ticks_ms(), delay)
        self.button, self.down, self.time = button, down, ticks_after(self.pressed_at, SCAN_MS)
        self._pending = True
        while self._pending:
            loop.rest()
            loop.step()
        return ticks_between(self.pressed_at, ticks_ms())

    def press(self, loop: Loop, button: int, delay: int, down_ms: int = TAP_MS) -> tuple[int, int]:
        return self.change(loop, button, True, delay), self.change(loop, button, False, down_ms)

    def wait(self, loop: Loop, ms: int) -> None:
        # Letting go of a button that is not down does nothing, but it ends the loop's rest.
        self.change(loop, 0, False, max(ms, 0))
