"""What a keep is going for, and the exact chance of getting it."""

from __future__ import annotations

from yatzy import const
from yatzy.coach.keeps import CERTAIN, FIRST_ROLL, KEEPS, kept_faces
from yatzy.coach.value_table import POINT
from yatzy.rules.box import tally
from yatzy.rules.game import ALL_HELD
from yatzy.rules.sets import EXTRA_YATZY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.coach.advice import Advice
    from yatzy.rules.box import Box
    from yatzy.rules.game import Game

_MARGIN = const(4)  # points by which an outcome may fall short of the keep's worth, and be its aim


def aim_of(advice: Advice, game: Game, held: int) -> tuple[int, int]:
    """A box, and the least points that are wanted there. For a pattern, any will do.

    It is the box that uses most of the kept dice, and of those the one with the most to gain for
    its likelihood. That is only estimated here.
    """
    card, kept = game.card, kept_faces(game, held)
    rules, free = card.rules, 5 - len(kept)
    floor = advice.keep_values(game.dice, game.rolls_left)[held] - _MARGIN * POINT
    options = []
    for box, filled in enumerate(card.boxes):
        if filled is None or (filled and box == rules.yatzy and rules.yatzy_repeats):
            counts = tally(kept)
            used, missing = _complete(rules.boxes[box], counts)
            total = sum([face * count for face, count in enumerate(counts)]) + 4 * (free - missing)
            points = EXTRA_YATZY if filled else rules.boxes[box].points(counts, total)
            gain = max(advice.worth(box, points) - floor, POINT // 16)
            appeal = gain * _likelihood(missing, free, game.rolls_left)
            least = points if rules.boxes[box].face else 1
            long_shot = used == 2 and missing == 3  # nobody keeps a pair with Yatzy in mind
            options.append((missing <= free, used, not long_shot, appeal, box, least))
    return max(options)[4:]


def _complete(box: Box, counts: list[int]) -> tuple[int, int]:
    """Add to a tally the dice that it lacks for a box. Gives how many were of use, and lacking."""
    if box.runs:
        lacks = [[f for f in range(low, high + 1) if not counts[f]] for low, high in box.runs]
        lacking = min(lacks, key=len)
        for face in lacking:
            counts[face] = 1
        return box.runs[0][1] - box.runs[0][0] + 1 - len(lacking), len(lacking)
    if box.face:
        used = counts[box.face]
        counts[box.face] = max(3, used + 1)
        return used, counts[box.face] - used
    if not box.groups:  # high dice suit Chance, but dice that are alike have a better use
        return sum(counts[4:]) - (max(counts) > 1), 0
    faces = sorted(range(1, 7), key=lambda face: -8 * counts[face] - face)
    used = 0
    for size, face in zip(box.groups, faces):
        used += min(size, counts[face])
        counts[face] = max(size, counts[face])
    return used, sum(box.groups) - used


def _likelihood(missing: int, free: int, rolls: int) -> int:
    """Roughly, out of 256."""
    tries, odds = free * rolls, 256
    for found in range(missing):
        odds = odds * max(0, tries - found) // (tries + 4 + 4 * found)
    return odds


def chance_of(advice: Advice, game: Game, held: int, box: int, least: int) -> int:
    """Out of CERTAIN: of at least these points in a box, with the turn played for it."""
    workspace = advice.workspace
    values, _ = workspace.borrow()
    for roll in range(FIRST_ROLL, KEEPS):
        values[roll] = 0
    with advice.value_table.open() as file:
        for points, rolls in advice.value_table.paying_rolls(file, box):
            for roll in rolls if points >= least else b"":
                values[FIRST_ROLL + roll] = CERTAIN
    for face in range(1, 7) if game.card.is_joker((1,) * 5) else ():
        dice = (face,) * 5
        pays = game.card.offers(dice)[box] or 0
        values[workspace.keeps_of(dice)[ALL_HELD]] = CERTAIN * (pays >= least)
    for roll in range(game.rolls_left):
        for _ in workspace.choose(values) if roll else ():
            pass
        for _ in workspace.average(values):
            pass
    return values[workspace.keeps_of(game.dice)[held]]
