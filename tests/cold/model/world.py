"""The clock and the player. Time passes only while the board sleeps, and the script runs then.

    down BUTTON, up BUTTON, wait MS, unplug
    await           until the game has started, which is when it asks for its seed
    fail NAME       the keypad's driver raises that exception, once
    look            report what is imported, and whether the board is asleep

Each signal to the outside is a line, `KIND SIZE WORDS`, and then SIZE bytes.
"""

import builtins
import sys

TICKS_AT_POWER_ON = (1 << 29) - 65_536
LONGEST_START_MS = 60_000


class SwitchedOff(BaseException):
    """The script is over."""


class World:
    def __init__(self, board, script, signals):
        self.now = 0
        self.closed = set()  # the pins whose switches are closed
        self.on_usb = True
        self.sleep = "awake"
        self.keys = None  # the scanner that is running
        self.fault = None
        self.started = False
        self.lines_done = 0
        self._board = board
        self._script = script
        self._signals = signals
        self._due = 0
        self._awaiting = False

    def ticks_ms(self):
        return (TICKS_AT_POWER_ON + self.now) % (1 << 29)

    def signal(self, kind, words="", data=b""):
        self._signals.write(f"{kind} {len(data)} {words}\n".encode())
        self._signals.write(data)

    def nap(self, ms):
        """A switch cuts it short, so that the game meets each at the same time as the desktop."""
        end = self.now + ms
        while not self._is_held_up() and self._due < end:
            self.now = self._due
            if self._obey(*self._script.readline().split()):
                return
        self.now = end

    def _is_held_up(self):
        if self._awaiting and self.started:
            self._awaiting = self.started = False
            self._due = self.now
            self.lines_done += 1
        if self._awaiting and self.now > self._due + LONGEST_START_MS:
            raise SystemExit("the game has not started")
        return self._awaiting

    def _obey(self, verb="", argument=""):
        """True if the board has something to notice."""
        if verb in ("down", "up"):
            pin = self._board.buttons[argument]
            (self.closed.add if verb == "down" else self.closed.discard)(pin)
            if self.keys:
                self.keys.notice(pin)
        elif verb == "wait":
            self._due += int(argument)
        elif verb == "await":
            self._awaiting = True
        elif verb == "unplug":
            self.on_usb = False
        elif verb == "fail":
            self.fault = getattr(builtins, argument)("made by the model")
        elif verb == "look":
            for name in sys.modules:
                if name.startswith("yatzy"):
                    self.signal("module", name)
            self.signal("look", self.sleep)
        else:
            raise SwitchedOff
        self.lines_done += not self._awaiting
        return verb in ("down", "up", "fail")
