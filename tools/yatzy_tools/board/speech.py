"""Print in the middle of work that must be finished, whether or not anyone is still reading."""

import contextlib
from collections.abc import Iterable

from yatzy_common.errors import tell

# USB does not wake a board from deep sleep.
PLUG_IN = "press a button in case it is asleep, plug the board in with a cable that carries data"


def say(*lines: str) -> None:
    with contextlib.suppress(OSError):  # a closed pipe is EPIPE, but EINVAL on Windows
        for line in lines:
            print(line, flush=True)


def warn(messages: Iterable[str]) -> None:
    with contextlib.suppress(OSError):
        for message in messages:
            tell(message)
