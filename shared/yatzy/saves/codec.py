"""The bytes of a save: a header, then checksummed records of whole numbers. See docs/saves.md."""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MAGIC = b"RYTZ"
VERSION = 1
CHECK_SIZE = 3
HEADER_SIZE = len(MAGIC) + 1 + CHECK_SIZE

# The kinds of record.
NUMBERED_MOVE = FIRST_KIND = 0x80  # read, and no longer written
INITIALS = 0x81
SETTINGS = 0x82  # the first field of each kind from here on is a rule set's code
RECORDS = 0x83
GAME = 0x84
FINISHED = 0x85
LAST_GAME = 0x86
SEAT = 0x87  # a table's seats come just before it, and count only with it
TABLE = 0x88
PRACTICE = 0x89  # it has no rule set
LESSONS = 0x8A  # nor have these
PEOPLE = 0x8C
TALLY = 0x8D
PAD = 0x8E
PAD_CHANGE = 0x8F
PAD_CLOSED = 0x90
LAST_PAD = 0x91
AT_PAD = 0x92
# A move's kind is MOVE plus its code. The codes of rolls and scores are the engine's numbers.
MOVE = 0xB0
UNDO = 64
COACHED = 65
HOLDS = 66


def check(data: bytes) -> bytes:
    # The last byte is below 0x80, so a record whose end was never written cannot pass.
    return (crc32(data) & 0x7FFFFF).to_bytes(CHECK_SIZE, "little")


def header(version: int = VERSION) -> bytes:
    start = MAGIC + bytes([version])
    return start + check(start)


def version_of(data: bytes) -> int:
    """The format's version, or 0 if the header is not whole."""
    version = data[len(MAGIC)] if len(data) >= HEADER_SIZE else 0
    return version if data[:HEADER_SIZE] == header(version) else 0


def record(kind: int, fields: Iterable[int]) -> bytes:
    body = bytearray((kind, 0))
    for number in fields:
        while number > 0x7F:
            body.append(number & 0x7F | 0x80)
            number >>= 7
        body.append(number)
    body[1] = len(body) - 2
    return bytes(body) + check(bytes(body))
