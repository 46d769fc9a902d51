"""The save in a browser. It runs on MicroPython, and its bytes cross to the page as base64."""

from __future__ import annotations

from ubinascii import a2b_base64, b2a_base64  # this build's `binascii` does the same in Python

from yatzy.saves.codec import MAGIC
from yatzy.saves.storage import Storage, StorageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Shelf(Protocol):
        """`page/shelf.js`. A write gives one of the troubles below, or "" if it was made."""

        def read(self) -> str: ...

        def trouble(self) -> str: ...

        def write(self, text: str) -> str: ...

        def putAside(self) -> str: ...


_TROUBLES = {
    "taken": ("SAVE IN USE: NOT SAVING", "another tab has the save, so this one is not saving"),
    "refused": (
        "CANNOT SAVE",
        "this browser's storage is full or switched off, so the game is not being saved; "
        "it can still be downloaded, under MORE",
    ),
}


def encoded(data: bytes | bytearray) -> str:
    return str(b2a_base64(data, newline=False), "ascii")


def decoded(text: str) -> bytes:
    return bytes(a2b_base64(text))


class BrowserStorage(Storage):
    def __init__(self, shelf: Shelf) -> None:
        try:
            data = decoded(shelf.read())
        except ValueError:
            data = b"?"
        # Whatever lies under our key was a save once, so have it found damaged and set aside.
        super().__init__(MAGIC + data if data and not data.startswith(MAGIC) else data)
        self._shelf = shelf

    def claim(self) -> None:
        # Storage that is refused is tried again at each move, which keeps `data` up to date.
        if self._shelf.trouble() == "taken":
            _check("taken")

    def set_aside(self) -> str:
        _check(self._shelf.putAside())
        return "can be downloaded, under MORE"

    def rewrite(self, data: bytes) -> None:
        self.data = data
        _check(self._shelf.write(encoded(data)))


def _check(trouble: str) -> None:
    if trouble:
        raise StorageError(*_TROUBLES[trouble])
