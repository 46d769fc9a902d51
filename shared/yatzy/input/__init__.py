"""From switch contacts to actions: debouncing, long presses and repeats."""

from __future__ import annotations

from yatzy.input import actions
from yatzy.input.layouts import LEFT, NAMES, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from yatzy.input.layouts import Layout

    class Listener(Protocol):
        def rouse(self, action: int) -> bool:
            """A button is going down. True takes the whole press, so that it does nothing else."""

        def awaits(self, action: int) -> bool:
            """Whether a long press could do this now."""

        def act(self, meanings: tuple[int, ...]) -> bool:
            """False if that led to another screen, which the rest of the press must not touch."""


BOUNCE_MS = 20
LONG_MS = 400
REPEAT_MS = 110


class Buttons:
    def __init__(self, layout: Layout, listener: Listener) -> None:
        self._layout = layout
        self._listener = listener
        self._closed = 0  # a bit for each switch, as last reported
        self._down = 0  # the same, debounced
        self._steady_at = [0] * len(NAMES)
        # Only the latest press can become long, so a thumb resting on another button does nothing.
        self._latest = 0
        self._long = 0  # what it would do then
        self._long_at = 0  # 0 if it cannot
        self._on_release: tuple[int, ...] = ()  # what it does unless it becomes long first

    def report(self, button: int, closed: bool, now: int) -> None:
        bit = 1 << button
        self._closed = self._closed | bit if closed else self._closed & ~bit
        self._follow(button, now)

    def cancel(self) -> None:
        """The press that is going on does nothing more."""
        self._on_release, self._long_at = (), 0

    def due(self) -> int:
        """When `advance` next has something to do, or 0."""
        due = self._long_at
        if self._closed != self._down:
            for button, steady_at in enumerate(self._steady_at):
                if (self._closed ^ self._down) >> button & 1 and not 0 < due < steady_at:
                    due = steady_at
        return due

    def advance(self, now: int) -> None:
        if self._closed != self._down:
            for button in range(len(NAMES)):
                self._follow(button, now)
        if 0 < self._long_at <= now:
            self.cancel()
            if self._long in actions.REPEATING:
                self._long_at = now + REPEAT_MS
            if not self._listener.act((self._long,)):
                self.cancel()

    def _follow(self, button: int, now: int) -> None:
        """Act on the first edge at once, and let the contact rattle unheard after it."""
        if not (self._closed ^ self._down) >> button & 1 or now < self._steady_at[button]:
            return
        self._down ^= 1 << button
        self._steady_at[button] = now + BOUNCE_MS
        going_down = self._down >> button & 1
        chord = going_down and self._long_at and {button, self._latest} == {LEFT, RIGHT}
        if chord and self._layout.jumps:  # its first half has acted already, and would repeat
            self.cancel()
            self._listener.act((actions.JUMP,) + self._layout.meanings[button].tap)
            return
        if going_down or button == self._latest:
            tap = self._on_release
            self.cancel()
            if tap:
                self._listener.act(tap)
        pressed = going_down and button in self._layout.meanings and self._press(button, now)
        if pressed and not self._listener.act(self._layout.meanings[button].tap):
            self.cancel()

    def _press(self, button: int, now: int) -> bool:
        """True if its tap is to act now, and not at the release or never."""
        meanings = self._layout.meanings[button]
        if self._listener.rouse(meanings.tap[0]):
            return False
        self._latest = button
        for action in meanings.long:
            if self._listener.awaits(action):
                self._long, self._long_at = action, now + LONG_MS
                if action in actions.IN_PLACE_OF_A_TAP:
                    self._on_release = meanings.tap
                    return False
                break
        return True
