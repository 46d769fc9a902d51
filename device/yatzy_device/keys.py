"""The buttons, scanned in the background so that no press is lost while the game is busy."""

from __future__ import annotations

import keypad
from supervisor import ticks_ms

from yatzy_device.wiring import BUTTON_KEYS, WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy_device.wiring import Wiring

SCAN_MS = 2


class Keys:
    """After `poll` returns True, `button`, `down` and `time` describe the oldest change."""

    def __init__(self, wiring: Wiring) -> None:
        self.button = self.time = 0
        self.down = False
        self.held = 0  # a bit for each button that is down, as of the last change polled
        self.buttons = [button for button, key in enumerate(BUTTON_KEYS) if key in wiring.pins]
        self.pins = [wiring.pins[BUTTON_KEYS[button]] for button in self.buttons]
        self.active_high = wiring.active_high
        self._event = keypad.Event()
        try:
            self.scan()
        except ValueError as error:  # such as "GP25 in use"
            raise WiringError(f"a button cannot be read: {error}") from None

    def scan(self) -> None:
        # The pull is always on, so a button cannot float.
        self._keys = keypad.Keys(
            self.pins, value_when_pressed=self.active_high, pull=True, interval=SCAN_MS / 1000
        )
        self._keys.reset()  # report the buttons that are down already
        self.events = self._keys.events

    def poll(self) -> bool:
        event = self._event
        if not self.events.get_into(event):
            return self.events.overflowed and self._catch_up()
        self.button, self.down = self.buttons[event.key_number], event.pressed
        self.time = event.timestamp
        self.held = self.held & ~(1 << self.button) | self.down << self.button
        return True

    def _catch_up(self) -> bool:
        """A full queue has dropped changes. Release, one by one, the buttons that are up by now."""
        self._keys.reset()
        stuck = self.held
        while self.events.get_into(self._event):
            stuck &= ~(self._event.pressed << self.buttons[self._event.key_number])
        for button in self.buttons:
            if stuck >> button & 1:
                self.held ^= 1 << button
                self.button, self.down, self.time = button, False, ticks_ms()
                return True
        self.events.clear()
        return False

    def drop_presses(self) -> None:
        while self.poll():
            pass

    def close(self) -> None:
        self._keys.deinit()
