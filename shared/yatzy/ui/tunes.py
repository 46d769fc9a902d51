"""Tunes for one piezo, and what plays them."""

from __future__ import annotations

from yatzy import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.profile import Profile

    Tune = tuple[int, ...]  # hertz and milliseconds in turn

_REST = const(0)
# Below 1.9 kHz, CircuitPython on a Pico can sound only 30,518 Hz divided by a whole number. That
# puts some concert pitches 2% out, but a just scale a quarter-tone flat falls right on them.
_G3 = const(191)
_G4 = const(381)
_C5 = const(509)
_D5 = const(565)
_E5 = const(636)
_G5 = const(763)
_A5 = const(848)
_B5 = const(954)
_C6 = const(1017)
_D6 = const(1130)
_E6 = const(1272)
_G6 = const(1526)
_A6 = const(1695)
_C7 = const(2035)

HELLO = (_G5, 70, _C6, 70, _E6, 70, _D6, 70, _G6, 160)
STEP = (_G6, 15)
ONWARD = (_C6, 35, _G6, 45)
RETREAT = (_G6, 35, _C6, 45)
NOPE = (_G3, 60, _REST, 30, _G3, 80)
HOLD = (_A5, 25, _E6, 35)
FREE = (_E6, 25, _A5, 35)
RATTLE = (_G4, 20, _REST, 20, _D5, 20, _REST, 20, _G4, 20, _REST, 40, _E5, 20, _REST, 60, _C5, 20)
FIVE_ALIKE = (_C6, 45, _E6, 45, _G6, 45, _C7, 110)
POINTS = (_E5, 50, _A5, 50, _E6, 110)
ZERO = (_E5, 80, _C5, 80, _G4, 160)
TAKEN_BACK = (_E6, 50, _A5, 50, _E5, 110)
ADVICE = (_D6, 60, _REST, 30, _A6, 110)
HAND_OVER = (_G5, 70, _REST, 30, _G5, 70, _C6, 140)
WARNING = (_E6, 80, _B5, 80, _E6, 80, _B5, 80)
YATZY: Tune = (_C5, 80, _G5, 80, _E5, 80, _C6, 80, _G5, 80, _E6, 160, _REST, 40)
YATZY += (_D6, 80, _E6, 80, _G6, 360)
BONUS = (_G5, 80, _B5, 80, _D6, 80, _REST, 40, _B5, 80, _E6, 80, _G6, 280)
GAME_OVER = (_E6, 120, _C6, 120, _D6, 120, _G5, 120, _A5, 120, _B5, 120, _C6, 320)
RECORD: Tune = (_G5, 90, _A5, 90, _C6, 180, _A5, 90, _C6, 90, _E6, 180)
RECORD += (_D6, 90, _E6, 90, _G6, 180, _C7, 420)


class Sound:
    """Steps through a tune without ever waiting for it."""

    def __init__(self, settings: Profile) -> None:
        self.tone = 0  # hertz, or 0 for silence
        self.due = 0  # when the note ends, or 0 if no tune is playing
        self._settings = settings
        self._tune: Tune = ()
        self._next = 0

    def play(self, tune: Tune) -> None:
        """Start at the next `advance`, so that slow work before it costs the tune nothing."""
        if tune and self._settings.sound:
            self._tune, self._next, self.due = tune, 0, 1

    def advance(self, now: int) -> None:
        # One note at most: a late host stretches a tune, and never drops a part of it.
        if self.due and (self.due <= now or not self._next):
            if self._next < len(self._tune):
                self.tone = self._tune[self._next]
                self.due = now + self._tune[self._next + 1]
                self._next += 2
            else:
                self.tone = self.due = 0
