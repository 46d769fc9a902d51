"""What is connected where on the Bonnet."""

import os
import re
from types import ModuleType
from typing import Any

from yatzy_common.errors import UserError, quoted
from yatzy_device.wiring import Wiring

PRINTED = ("#6", "#5", "STICK")  # on roll, score and menu, which is a push on the stick
_BUTTONS = {"UP": 17, "DOWN": 22, "LEFT": 27, "RIGHT": 23, "SCORE": 5, "ROLL": 6, "MENU": 4}
_BUS = {"SDA": 2, "SCL": 3}
_NO_PI = "this is not a Raspberry Pi; run 'yatzy play' without --board to play in a window"


def bonnet_wiring(piezo: str | None) -> Wiring:
    numbers = _BUTTONS | _BUS | ({} if piezo is None else {"PIEZO": _piezo_number(piezo)})
    board = _blinka_board()
    wiring = Wiring({key: f"D{number}" for key, number in numbers.items()})
    try:
        wiring.pins = {
            key: getattr(board, key if key in _BUS else name) for key, name in wiring.values.items()
        }
    except AttributeError:
        raise UserError(_NO_PI) from None
    for key, pin in wiring.pins.items():
        if key not in _BUS:
            _require_free(key, pin)
    return wiring


def _require_free(key: str, pin: Any) -> None:
    """Before anything is touched, since the panel and the save may be another copy's."""
    import gpiod

    with gpiod.Chip(f"/dev/gpiochip{pin.chip_index}") as chip:
        line = chip.get_line_info(pin.id)
    # The kernel, which gives no name, may hold the piezo's pin in order to drive it for us.
    if line.used and (line.consumer or key != "PIEZO"):
        holder, cure = line.consumer or "the kernel", "stop that program, or remove its overlay"
        if holder == "adafruit_blinka":
            cure = "if that is another copy of the game, try 'sudo systemctl stop yatzy'"
        raise UserError(f"GPIO {pin.id} is in use by {holder}; {cure}")


def _piezo_number(text: str) -> int:
    found = re.fullmatch(r"(?:board\.)?(?:d|gpio|gp|bcm)? ?([0-9]{1,2})", text.strip().lower())
    if not found or not 0 <= int(found[1]) <= 27:
        raise UserError(f"--piezo takes a GPIO from 0 to 27, such as D18, not {quoted(text)}")
    if int(found[1]) in (_BUTTONS | _BUS).values():
        raise UserError(f"the Bonnet uses GPIO {found[1]} itself; put the piezo on D18")
    return int(found[1])


def _blinka_board() -> ModuleType:
    # Or on a terminal it offers to install packages, for NeoPixels among others.
    os.environ["BLINKA_SKIP_DEPENDENCY_CHECK"] = "1"
    try:
        import board
    except NotImplementedError:
        raise UserError(_NO_PI) from None
    return board
