"""`yatzy console`: show what a board prints. It sends nothing, so the game is not disturbed."""

import argparse
import re
import sys
from collections.abc import Iterator

import serial

from yatzy_common.errors import tell
from yatzy_tools.kit.ports import BUSY_SECONDS, add_port, open_port, receive
from yatzy_tools.kit.sharing import other_holders, was_read_by_another

# CircuitPython sets the terminal's title and moves its cursor, which would litter a log.
_FOR_A_TERMINAL = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0b-\x1f]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port(parser)
    parser.epilog = "Ctrl-C ends it, and the game goes on."


def run(arguments: argparse.Namespace) -> None:
    opening = open_port(arguments.port)
    while True:
        with opening as port:
            tell(f"listening to {port.port}; Ctrl-C ends this, and the game goes on")
            for piece in _pieces(port):
                _show(piece)
        tell(f"the board has gone; waiting {BUSY_SECONDS} seconds for it to come back")
        opening = open_port(arguments.port, BUSY_SECONDS)


def _pieces(port: serial.Serial) -> Iterator[bytes]:
    """Until the port fails. A piece ends at a line or a silence, so never inside a character."""
    pending = b""
    if shared := other_holders(str(port.port)):
        _tell_shared(port, shared)
    while True:
        try:
            news = receive(port)
        except OSError as error:
            if not was_read_by_another(port, error):
                yield pending
                return
            if not shared:
                _tell_shared(port, shared := ["another program"])
            continue
        pending += news
        end = pending.rfind(b"\n") + 1 if news else len(pending)
        yield pending[:end]
        pending = pending[end:]


def _tell_shared(port: serial.Serial, holders: list[str]) -> None:
    tell(f"{port.port} is shared with {', '.join(holders)}; close that, or lines may be missing")


def _show(piece: bytes) -> None:
    if text := _FOR_A_TERMINAL.sub("", piece.decode(errors="replace")):
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)
