"""What a host provides to keep a save in."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

BLANK = b"\xff"  # what erased flash reads as


class StorageError(Exception):
    """Its arguments are a few words for the screen and a sentence for the console."""


class Storage:
    """Keeps its bytes in RAM. A host overrides what it needs to make them last."""

    capacity = 4096
    appends = True  # False where every write erases, so that saving each move would wear it out

    def __init__(self, data: bytes = b"") -> None:
        self.data = data

    def read(self) -> bytes:
        return self.data

    def claim(self) -> None:
        """Take the right to write, or raise StorageError."""

    def set_aside(self) -> str:
        """Keep a copy of damaged contents, where that is possible, and say where it went."""
        return ""

    def can_erase(self) -> bool:
        """False while a `rewrite` might not survive, as on a flat battery."""
        return True

    def append(self, offset: int, data: bytes) -> None:
        """Write at a place beyond all that has been written since the last `rewrite`."""
        self.rewrite(self.data + BLANK * (offset - len(self.data)) + data)

    def rewrite(self, data: bytes) -> None:
        """Replace everything."""
        self.data = data

    def rewrite_from(self, records: Iterable[bytes]) -> None:
        """The same, piece by piece, for a host that cannot hold them all in one new block."""
        self.rewrite(b"".join(records))
