"""From a save's bytes to numbers, names and dice. What cannot be true raises ValueError."""

from __future__ import annotations

from binascii import crc32

from yatzy import const
from yatzy.play import LEVELS
from yatzy.play.review import move_numbered
from yatzy.profile.records import LETTERS, MORE_LETTERS
from yatzy.rules.game import SCORE, Move, Verdict
from yatzy.saves.codec import CHECK_SIZE, FIRST_KIND
from yatzy.saves.storage import BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yatzy.rules.sets import Rules

_MOST_BITS = const(28)  # no game makes a larger number, and a board would box it


def spans(data: bytes, at: int) -> Iterator[tuple[int, int]]:
    """Where each whole record starts and ends. After damage it finds the next by its checksum."""
    size = len(data)
    while at + 2 < size:
        end = at + 2 + data[at + 1]
        if FIRST_KIND <= data[at] < 0xFF and end + CHECK_SIZE <= size:
            # This is `codec.check`, written out: a full save has 500 records to get through.
            check = data[end] | data[end + 1] << 8 | data[end + 2] << 16
            if crc32(data[at:end]) & 0x7FFFFF == check:
                yield at, end + CHECK_SIZE
                at = end + CHECK_SIZE
                continue
        at += 1


def scan(data: bytes, at: int) -> list[bytes]:
    return [data[start:end] for start, end in spans(data, at)]


def is_torn(gap: bytes) -> bool:
    """Whether this is just a record that a power cut left unfinished, and the blanks after it."""
    return 0 < len(gap.rstrip(BLANK)) == len(gap) - CHECK_SIZE


class Fields:
    """Takes a record's numbers in order."""

    def __init__(self, record: bytes) -> None:
        self._left: list[int] = []  # the next one is last
        number = shift = 0
        for byte in record[2:-CHECK_SIZE]:
            number |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                self._left.append(number)
                number = shift = 0
            elif shift > _MOST_BITS:
                raise ValueError("a number is too long")
        self._left.reverse()

    def more(self) -> bool:
        return bool(self._left)

    def take(self, below: int = 1 << _MOST_BITS) -> int:
        if not self._left or self._left[-1] >= below:
            raise ValueError("a field is missing or out of range")
        return self._left.pop()

    def later(self, below: int = 1 << _MOST_BITS) -> int:
        """A field that an earlier release did not write."""
        return self.take(below) if self._left else 0

    def flag(self) -> bool:
        return bool(self.take(2))

    def dice(self) -> tuple[int, ...]:
        code = self.take(6**5)
        return tuple([code // place % 6 + 1 for place in (1296, 216, 36, 6, 1)])

    def initials(self) -> str:
        base = len(LETTERS)
        code = self.take(base**3)
        return "".join([LETTERS[code // place % base] for place in (base * base, base, 1)])

    def spelt(self, name: str) -> str:
        """A name that was read in plain letters, with the others put back."""
        code = self.later(1 if name in LEVELS else 6 ** len(name))
        digits = [code // 6**at % 6 for at in range(len(name))]
        return "".join([(letter + MORE_LETTERS)[digit] for letter, digit in zip(name, digits)])

    def lineup(self) -> tuple[str, ...]:
        text = bytes([self.take(128) for _ in range(self.later(32))]).decode()
        names = tuple(text.split(",")) if text else ()
        people = [name for name in names if name not in LEVELS]
        unfit = [name for name in people if name.strip(LETTERS) or not 0 < len(name) <= 3]
        if names and (unfit or not people or not 2 <= len(names) <= 4):
            raise ValueError("no table has such seats")
        return names

    def move(self, rules: Rules) -> Move:
        return move_numbered(self.take(SCORE + len(rules.boxes)))

    def verdict(self, rules: Rules) -> Verdict | None:
        if not self._left:
            return Verdict(0, Move())
        cost = self.take()
        return Verdict(cost, self.move(rules)) if cost else None
