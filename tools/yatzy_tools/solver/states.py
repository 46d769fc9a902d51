"""The states between turns: a card's number, and its upper total up to the bonus.

A card's number has bit n set when box n is used. Where extra Yatzys pay, a Yatzy box that paid
sets the next bit up in place of its own. This is the numbering of `yatzy.coach.value_table`.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from yatzy.coach.value_table import UPPER_SETS, card_count
from yatzy.rules.card import Card
from yatzy.rules.sets import BONUS_AT, UPPER_BOXES, Rules

TOTALS = BONUS_AT + 1


def open_boxes(rules: Rules) -> NDArray[np.bool_]:
    """[card, box]: whether the box is open."""
    cards = np.arange(card_count(rules))
    is_open: NDArray[np.bool_] = cards[:, None] >> np.arange(len(rules.boxes)) & 1 == 0
    is_open[:, rules.yatzy] = cards >> rules.yatzy == 0
    return is_open


def sample_card(rules: Rules, number: int) -> Card:
    """A card with this number, to ask the engine about."""
    boxes: list[int | None] = [0 if number >> box & 1 else None for box in range(rules.yatzy)]
    return Card(rules, [*boxes, (None, 0, rules.boxes[rules.yatzy].pays)[number >> rules.yatzy]])


@cache
def reachable_totals(used: int) -> list[int]:
    """The upper totals that this set of used number boxes can have."""
    totals = {0}
    for face in range(1, UPPER_BOXES + 1):
        if used >> face - 1 & 1:
            totals = {min(total + face * n, BONUS_AT) for total in totals for n in range(6)}
    return sorted(totals)


def hopeless_below(used: int) -> int:
    """The lowest upper total from which the bonus can still be reached."""
    most_to_come = sum(5 * (box + 1) for box in range(UPPER_BOXES) if not used >> box & 1)
    return max(0, BONUS_AT - most_to_come)


@cache
def standing_totals() -> NDArray[np.intp]:
    """[used number boxes, upper total]: the total that is solved in this one's place.

    Once the bonus is won or out of reach, the total no longer matters and one state serves.
    """
    standing = np.tile(np.arange(TOTALS), (UPPER_SETS, 1))
    for used in range(UPPER_SETS):
        standing[used, : hopeless_below(used)] = BONUS_AT
    return standing


def to_solve() -> NDArray[np.bool_]:
    """[used number boxes, upper total]: whether the state is reachable and stands for itself."""
    wanted = np.zeros((UPPER_SETS, TOTALS), bool)
    for used in range(UPPER_SETS):
        wanted[used, standing_totals()[used, reachable_totals(used)]] = True
    return wanted
