"""One box of the score card: the pattern that it needs and what it pays."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What a box pays, when that is not a fixed number of points.
MATCHED_DICE = -1
ALL_DICE = -2
FACES = (1, 2, 3, 4, 5, 6)


def check_dice(dice: Sequence[int]) -> None:
    """Raise ValueError unless these are the faces of five dice."""
    if len(dice) != 5 or not all([face in FACES for face in dice]):
        raise ValueError(f"five dice cannot show {dice}")


def tally(dice: Sequence[int]) -> list[int]:
    """How many dice show each face, at indexes 1 to 6."""
    counts = [0, 0, 0, 0, 0, 0, 0]
    for face in dice:
        if face not in FACES:
            raise ValueError(f"a die cannot show {face}")
        counts[face] += 1
    return counts


class Box:
    """Needs one `face`, or `groups` of dice alike (largest first), or one of some `runs`."""

    def __init__(
        self,
        name: str,
        pays: int = MATCHED_DICE,
        face: int = 0,
        groups: tuple[int, ...] = (),
        runs: tuple[tuple[int, int], ...] = (),
    ) -> None:
        self.name = name
        self.pays = pays
        self.face = face
        self.groups = groups
        self.runs = runs  # each is (lowest face, highest face)

    def points(self, counts: list[int], total: int, joker: bool = False) -> int:
        """What dice with this tally and sum pay. A joker fits any pattern but a face."""
        if self.face:
            return counts[self.face] * self.face
        matched = total if joker else self._match(counts, total)
        if not matched or self.pays == MATCHED_DICE:
            return matched
        return total if self.pays == ALL_DICE else self.pays

    def _match(self, counts: list[int], total: int) -> int:
        """The sum of the dice that make the pattern, or 0 if they don't."""
        if self.runs:
            for low, high in self.runs:
                if all(counts[low : high + 1]):
                    return total
            return 0
        matched = taken = 0
        for size in self.groups:
            face = 6
            while face and (counts[face] < size or face == taken):
                face -= 1
            if not face:
                return 0
            matched += size * face
            taken = face
        return matched or total

    def can_pay(self, points: int) -> bool:
        """Whether any roll pays exactly this."""
        if points == 0:
            return bool(self.face or self.groups or self.runs)
        if self.face:
            return points % self.face == 0 and 0 < points <= 5 * self.face
        if self.pays == ALL_DICE:
            return 5 <= points <= 30
        if self.pays != MATCHED_DICE:
            return points == self.pays
        for face in range(1, 7):
            rest = points - self.groups[0] * face
            if len(self.groups) == 1:
                if rest == 0:
                    return True
            elif rest % self.groups[1] == 0:
                other = rest // self.groups[1]
                if 1 <= other <= 6 and other != face:
                    return True
        return False
