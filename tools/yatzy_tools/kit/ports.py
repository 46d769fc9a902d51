"""Find and open a board's serial port, or say what would cure it."""

import argparse
import contextlib
import errno
import re
import sys
import time
from collections.abc import Iterable, Iterator

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from yatzy_common.errors import UserError
from yatzy_tools.board.speech import PLUG_IN
from yatzy_tools.kit.sharing import kept_from_others

BUSY_SECONDS = 60
READ_SECONDS = 0.1  # how long a read waits for its first byte
_SETTLE_SECONDS = 3  # a new port takes a moment to appear, and the system may probe it first
_BAUD = 115_200  # USB ignores it, except that 1,200 would start the boot loader

_ADAFRUIT = 0x239A  # most Picos use this vendor's number too
# The Pico 2, the Picopad and the PicoSystem.
_OTHER_BOARDS = {(0x2E8A, 0x000B), (0x2E8A, 0x1063), (0x16D0, 0x08C8)}


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="PORT", help="such as /dev/ttyACM0 or COM3 (default: look for it)"
    )


@contextlib.contextmanager
def open_port(name: str | None, seconds: float = _SETTLE_SECONDS) -> Iterator[serial.Serial]:
    """The named port, or with None the only board's. It keeps trying for `seconds`."""
    with _wait_for(name, seconds) as port, kept_from_others(port):
        yield port


def _wait_for(name: str | None, seconds: float) -> serial.Serial:
    deadline = time.monotonic() + seconds
    while True:
        try:
            return _open(_find() if name is None else name)
        except UserError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(0.25)


def receive(port: serial.Serial) -> bytes:
    """All that has arrived; nothing if the board stays quiet for READ_SECONDS."""
    return port.read(port.in_waiting or 1)


def _find() -> str:
    ports = [port for port in list_ports.comports() if port.vid is not None]
    boards = sorted(_consoles(ports))
    if len(boards) == 1:
        return boards[0]
    if boards:
        raise UserError(f"several boards are plugged in; choose with --port: {', '.join(boards)}")
    others = ", ".join(sorted(port.device for port in ports))
    raise UserError(
        f"no CircuitPython board found; {PLUG_IN}, or name its port with --port"
        + (f" (other USB ports: {others})" if others else "")
    )


def _consoles(ports: Iterable[ListPortInfo]) -> Iterator[str]:
    """One for each board, though a boot.py can add a data port after the console."""
    boards: dict[object, list[ListPortInfo]] = {}
    for port in filter(_is_circuitpython, ports):
        boards.setdefault((port.vid, port.pid, port.serial_number or port.device), []).append(port)
    for own in boards.values():
        # Windows names neither port, and macOS gives both the name of one.
        first = min(own, key=lambda p: (_is_data(p), _numbers(p.location), _numbers(p.device)))
        if len(own) > 1 or not _is_data(first):
            yield first.device


def _is_data(port: ListPortInfo) -> bool:
    return "CDC2" in (port.interface or "")


def _numbers(text: str | None) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text or "")]


def _is_circuitpython(port: ListPortInfo) -> bool:
    """Never a mere guess, since a stranger's device would be sent Ctrl-C."""
    if port.interface:
        return port.interface.startswith("CircuitPython")
    # Windows does not give the interface's name.
    return port.vid == _ADAFRUIT or (port.vid, port.pid) in _OTHER_BOARDS


def _open(name: str) -> serial.Serial:
    try:
        return serial.Serial(name, _BAUD, timeout=READ_SECONDS, write_timeout=10, exclusive=True)
    except (OSError, ValueError) as error:
        raise UserError(_cure(name, error)) from None


def _cure(name: str, error: Exception) -> str:
    # On Windows pyserial gives only the text of the error, and "denied" there means "taken".
    code, text = getattr(error, "errno", None), str(error)
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError(" in text:
        return f"there is no port {name}; {PLUG_IN}, or leave out --port to look for it"
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in text:
        return f"{name} is in use; close the program that has it, such as Thonny, Mu or a console"
    if code in (errno.EACCES, errno.EPERM):
        cure = "give your user the right to use it"
        if sys.platform == "linux":
            cure = "run 'sudo usermod -aG dialout $USER' (on Arch, uucp) and log in again"
        return f"no permission to open {name}; {cure}"
    return f"{name} does not open as a serial port ({text}); leave out --port to look for the board"
