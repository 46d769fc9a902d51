"""The save in `microcontroller.nvm`. A file would risk the whole drive at every power cut."""

from __future__ import annotations

import sys

import microcontroller

from yatzy.saves.storage import BLANK, Storage, StorageError
from yatzy_device.heap import WRITE_BUFFER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from nvm import ByteArray


def open_nvm(can_erase: Callable[[], bool] = lambda: True) -> Storage | None:
    nvm = getattr(microcontroller, "nvm", None)
    return Nvm(nvm, can_erase) if nvm is not None and len(nvm) >= Storage.capacity else None


class Nvm(Storage):
    def __init__(self, nvm: ByteArray, can_erase: Callable[[], bool]) -> None:
        super().__init__()
        self._nvm = nvm
        self._can_erase = can_erase
        # Only these chips write to blank bytes without erasing first.
        self.appends = sys.platform.upper().startswith("RP2")

    def read(self) -> bytes:
        return bytes(self._nvm[: self.capacity])

    def can_erase(self) -> bool:
        return self._can_erase()

    def append(self, offset: int, data: bytes | bytearray) -> None:
        try:
            self._nvm[offset : offset + len(data)] = data
        except (OSError, RuntimeError) as error:
            raise StorageError("CANNOT SAVE", f"nvm cannot be written: {error}") from None

    def rewrite(self, data: bytes) -> None:
        self.rewrite_from((data,))

    def rewrite_from(self, records: Iterable[bytes]) -> None:
        image = WRITE_BUFFER
        image[:] = b""
        for piece in records:
            image += piece
        while len(image) < self.capacity:
            image += BLANK * min(128, self.capacity - len(image))
        # One write: the chip erases and at once programs the first pages, where the data is.
        self.append(0, image)
