"""What a keep is for, and what makes one move better than another."""

from __future__ import annotations

from yatzy.coach.keeps import CERTAIN
from yatzy.coach.prospects import part
from yatzy.coach.value_table import POINT
from yatzy.rules.sets import UPPER_BOXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.coach.prospects import Prospect

# The measures. The first three are chances, and the others are the parts of a move's value.
ENDS_IN_BOX, ENDS_IN_ZERO, WINS_BONUS, POINTS, USUAL_WORTH, BONUS_WORTH = range(6)
_LIKELY = CERTAIN // 10
_NOTICEABLE = CERTAIN // 50  # a smaller difference of chances explains nothing


def purpose(keep: Prospect) -> int | None:
    """Of the boxes that it is likely to end in, the one that adds most to its worst outcome."""
    chances = keep.chances[:-1]
    likely = [box for box, chance in enumerate(chances) if chance >= _LIKELY]
    if not likely:
        return chances.index(max(chances)) if any(chances) else None
    return max(
        likely, key=lambda box: (keep.shares[box] - part(keep.least, chances[box]), chances[box])
    )


def is_for_the_bonus(keep: Prospect) -> bool:
    return keep.wins_bonus >= max(_LIKELY, max(keep.chances[:-1]) // 2)


class Contrast:
    """The `measure` that accounts for most of the gap between two moves. It favours the better.

    `figures` are the better move's and the other's. For ENDS_IN_BOX, `box` says which.
    """

    def __init__(self, better: Prospect, other: Prospect, bonus: int) -> None:
        self.better = better
        self.other = other
        gap = better.value - other.value
        parts = [
            (better.points - other.points, POINTS, 0, better.points, other.points),
            (other.usual - better.usual, USUAL_WORTH, 0, better.usual, other.usual),
            (better.bonus - other.bonus, BONUS_WORTH, 0, better.bonus, other.bonus),
        ]
        parts.sort(reverse=True)
        # The part that comes second, if it is worth a mention.
        self.also = parts[1][1] if 4 * parts[1][0] >= gap else None
        # A chance is easier to act on, so it is given where it lies behind the largest part.
        behind = {POINTS: (ENDS_IN_BOX, ENDS_IN_ZERO), BONUS_WORTH: (WINS_BONUS,)}.get(
            parts[0][1], ()
        )
        chances = self._chances(bonus) if None in (better.move.box, other.move.box) else []
        telling = [one for one in chances if one[1] in behind and 5 * one[0] >= 2 * gap]
        _, self.measure, self.box, ours, theirs = max(telling or parts)
        self.figures = ours, theirs

    def saved_box(self) -> int | None:
        """The box that the other move is far more likely to use up, if there is one."""
        if self.other.move.box is not None:
            return self.other.move.box
        leads = [theirs - ours for ours, theirs in zip(self.better.chances, self.other.chances)]
        most = max(leads[UPPER_BOXES:-1])
        return leads.index(most, UPPER_BOXES) if most >= _LIKELY else None

    def _chances(self, bonus: int) -> list[tuple[int, int, int, int, int]]:
        """Each with the value that it accounts for, its measure, its box and its figures."""
        better, other = self.better, self.other
        found, zero = [], len(better.chances) - 1
        for box, (ours, theirs) in enumerate(zip(better.chances, other.chances)):
            lead = theirs - ours if box == zero else ours - theirs
            gain = better.shares[box] - part(other.value, ours)
            is_good = box == zero or gain > 0
            gain -= other.shares[box] - part(other.value, theirs)
            if lead >= _NOTICEABLE and is_good:
                found.append(
                    (gain, ENDS_IN_ZERO if box == zero else ENDS_IN_BOX, box, ours, theirs)
                )
        lead = better.wins_bonus - other.wins_bonus
        if lead >= _NOTICEABLE and better.bonus > other.bonus:
            gain = part(bonus * POINT, lead)
            found.append((gain, WINS_BONUS, 0, better.wins_bonus, other.wins_bonus))
        return found
