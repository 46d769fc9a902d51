"""Sleep until a button is pressed: deeply on a battery, and otherwise lightly."""

from __future__ import annotations

import sys
import time

import alarm
import board
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.app import App
    from yatzy_device.display import Display
    from yatzy_device.keys import Keys

_SETTLE_SECONDS = 0.03
# A deep sleep ends in a reset, at which a button on one of these would start the boot loader.
_STRAPS = ("BOOT", "BOOTSEL", "BUTTON", "USER_SW")  # as most boards name theirs
_STRAP_OF_BOARD = {"pimoroni_picosystem": "SW_X"}


def sleep_until_press(app: App, display: Display, keys: Keys) -> bool:
    """True after a light sleep, and False if it could not sleep. A deep one never returns."""
    deeply = not supervisor.runtime.usb_connected and app.suspend()
    # A held button would end a light sleep at once. So would any that went high after the last one.
    if not deeply and (keys.held or keys.active_high):
        return False
    keys.close()
    panel, woken = display.panel, False
    names = _STRAPS + (_STRAP_OF_BOARD.get(board.board_id, ""),)
    straps = [getattr(board, name, None) for name in names if deeply]
    # An RP2040 latches an edge, but can miss that a level woke it. Some chips have only levels.
    edges = deeply and sys.platform == "RP2040"
    try:
        alarms = [  # one that is held, as in a pocket, must be let go and pressed again
            alarm.pin.PinAlarm(
                pin, value=keys.active_high, edge=edges or bool(keys.held >> button & 1), pull=True
            )
            for button, pin in zip(keys.buttons, keys.pins)
            if pin not in straps
        ]
        if deeply:
            display.panel = None  # closing it would light a built-in one again
            alarm.exit_and_deep_sleep_until_alarms(*alarms)
        woken = alarm.light_sleep_until_alarms(*alarms) is not None
        time.sleep(_SETTLE_SECONDS)  # so that the scan finds the waking button steadily down
    except (ValueError, NotImplementedError):  # not every pin of every chip can wake it
        display.panel = panel
    held = keys.held
    keys.scan()
    if held:
        keys.drop_presses()  # the new scan reports them again
    return woken
