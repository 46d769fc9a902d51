"""Fair dice that a seed replays on every interpreter."""

from __future__ import annotations

from yatzy.rules.box import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_64_BITS = (1 << 64) - 1


class Dice:
    """The SplitMix64 generator. Any `loaded` faces come first, for tests and bug reports."""

    def __init__(self, seed: int, loaded: Sequence[int] = ()) -> None:
        tally(loaded)  # it refuses any that is not a face
        self.seed = seed
        self._state = seed & _64_BITS
        self._loaded = list(loaded)
        self._loaded.reverse()

    def face(self) -> int:
        if self._loaded:
            return self._loaded.pop()
        while True:
            self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _64_BITS
            mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
            mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _64_BITS
            # Three bits give eight values. Folding the last two into faces would favour those.
            value = mixed >> 61
            if value < 6:
                return value + 1

    def throw(self, dice: tuple[int, ...], held: int) -> tuple[int, ...]:
        """The five dice after those not held are thrown, left to right."""
        return tuple([dice[index] if held >> index & 1 else self.face() for index in range(5)])
