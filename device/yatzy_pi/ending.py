"""The signals that end the game. They act only while it rests, so never in mid-move or mid-save."""

import signal
from collections.abc import Callable
from contextlib import suppress


class _Woken(BaseException):
    pass


class Ending:
    def __init__(self) -> None:
        self.signal = 0  # the first that came
        self._resting = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._note)

    def cut_short(self, rest: Callable[[], None]) -> None:
        with suppress(_Woken):
            try:
                self._resting = True
                if not self.signal:
                    rest()
            finally:
                self._resting = False

    def _note(self, number: int, _: object) -> None:
        self.signal = self.signal or number
        if self._resting:
            self._resting = False
            raise _Woken
