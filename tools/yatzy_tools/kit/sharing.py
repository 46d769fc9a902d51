"""Linux and macOS let two programs read one port, and each then gets part of what arrives."""

import contextlib
import glob
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import serial


@contextlib.contextmanager
def kept_from_others(port: serial.Serial) -> Iterator[None]:
    """pyserial's `exclusive` is a lock that only the programs that ask for it heed."""
    _set_exclusive(port, True)
    try:
        yield
    finally:
        _set_exclusive(port, False)


def _set_exclusive(port: serial.Serial, on: bool) -> None:
    if sys.platform != "win32":
        import fcntl
        import termios

        with contextlib.suppress(OSError):  # the board may have gone
            fcntl.ioctl(port.fileno(), termios.TIOCEXCL if on else termios.TIOCNXCL)


def other_holders(name: str) -> list[str]:
    """The programs that had the port open before us. Only Linux tells, and only of one's own."""
    device, holders = os.path.realpath(name), set()
    for link in glob.glob("/proc/[0-9]*/fd/*"):
        process = Path(link).parents[1]
        with contextlib.suppress(OSError):  # it may have ended
            if os.readlink(link) == device and int(process.name) != os.getpid():
                program = (process / "comm").read_text(errors="replace").strip()
                holders.add(f"{program} (process {process.name})")
    return sorted(holders)


def was_read_by_another(port: serial.Serial, error: OSError) -> bool:
    """pyserial has one error for that and for a pulled cable, after which the port is dead."""
    try:
        return "multiple access" in str(error) and port.in_waiting >= 0
    except OSError:
        return False
