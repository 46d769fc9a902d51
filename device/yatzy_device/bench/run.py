"""The board's benchmark. `yatzy flash --benchmark` installs it; it prints to the console."""

from __future__ import annotations

import time

from supervisor import ticks_ms

_START = ticks_ms()

from yatzy_device import start, ticks_between  # noqa: E402 - the game needs them, so they are timed
from yatzy_device.heap import free_bytes, take_heap  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy_device.display import Display
    from yatzy_device.keys import Keys
    from yatzy_device.piezo import Piezo


def benchmark(profile: str = "pico", games: int = 10) -> None:
    _heap = take_heap()
    display = _time_the_start(profile)
    free = free_bytes()
    from yatzy_device.bench.measure import measure

    measure(display, free, games)


def _time_the_start(profile: str) -> Display:
    from yatzy_device.power_on import open_display, show_logo

    display = open_display(profile)
    show_logo(display)
    picture = ticks_between(_START, ticks_ms())
    opened: list[Keys | Piezo] = []
    loop = start.assemble(display, opened)
    loop.step()
    title = ticks_between(_START, ticks_ms())
    while not loop.app.idle_ms():
        loop.step()
    ready = ticks_between(_START, ticks_ms())
    time.sleep(0.1)
    print("start: logo", picture, "ms; whole title", title, "ms; all loaded", ready, "ms")
    for part in opened:
        part.close()
    return display
