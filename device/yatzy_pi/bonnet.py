"""From the command to the boards' own loop, and from each failure to its cure."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from yatzy.app import App
from yatzy_common.errors import UserError
from yatzy_device import ticks_ms
from yatzy_device.loop import Loop
from yatzy_device.wiring import Wiring, WiringError
from yatzy_pi.ending import Ending


class _PiLoop(Loop):
    """A Pi has memory to spare."""

    def tidy_heap(self) -> None:
        pass


def play(app: App, wiring: Wiring) -> None:
    """Until a signal or an error, either of which saves the game and blanks the panel."""
    ending = Ending()
    with ExitStack() as closing:
        with cures():
            from yatzy_device.piezo import Piezo
            from yatzy_pi.keys import ScannedKeys
            from yatzy_pi.panel import BonnetDisplay

            # Whoever has the pins has the panel, so they are taken first and given up last.
            keys: Any = ScannedKeys(wiring)
            closing.callback(keys.close)
            piezo = Piezo(wiring)
            closing.callback(piezo.close)
            display = BonnetDisplay(wiring)
            try:
                display.panel = display.open_panel(app.canvas)
            except WiringError:
                cure = "run 'sudo raspi-config nonint do_i2c 0'"
                raise UserError(f"I2C is off; {cure}") from None
            except PermissionError:
                raise
            except OSError:
                cure = "switch off, and push the Bonnet fully onto the header"
                raise UserError(f"no panel answers at 0x3C; {cure}") from None
            closing.callback(display.blank)
        closing.callback(app.suspend)
        loop = _PiLoop(app, display, keys, piezo, None, ticks_ms())
        while not ending.signal:
            loop.step()
            ending.cut_short(loop.rest)
    if ending.signal == signal.SIGINT:
        raise KeyboardInterrupt


@contextmanager
def cures() -> Iterator[None]:
    try:
        yield
    except PermissionError:
        cure = "run 'sudo usermod -aG i2c,gpio $USER', then log in again"
        raise UserError(f"you have no permission to use I2C or the pins; {cure}") from None
    except (ImportError, RuntimeError, WiringError) as error:  # Blinka names what to install
        raise UserError("the Bonnet cannot be used: " + " ".join(str(error).split())) from None
