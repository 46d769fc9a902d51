"""Where a move leads, if the rest of its turn is played perfectly.

The value of a score splits exactly in three: its points, less the box's usual worth, plus the
change in what the bonus is worth. A keep has the mean of each, over the scores that it ends in.
"""

from __future__ import annotations

from yatzy.coach.keeps import CERTAIN, FIRST_ROLL, KEEPS, STOP
from yatzy.coach.value_table import POINT, box_bit, card_number
from yatzy.rules.sets import BONUS_AT, UPPER_BOXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from yatzy.coach.advice import Advice
    from yatzy.coach.keeps import Workspace
    from yatzy.rules.game import Game, Move

    Ending = tuple[int, int, int, int]  # a box, its points, any joker's bonus, and the chance

_SLACK = POINT // 16  # the value table is not exact to this


class Prospect:
    """Chances are out of CERTAIN, and all else is in 1/POINT of a point."""

    def __init__(self, advice: Advice, game: Game, move: Move) -> None:
        card, boxes = game.card, len(game.card.boxes)
        self.move = move
        # By box, and last of all for a zero in any: the chance of ending there, and its share
        # of the move's value.
        self.chances, self.shares = [0] * (boxes + 1), [0] * (boxes + 1)
        self.wins_bonus = 0  # the chance of that, in this turn
        self.points = self.usual = 0
        now = advice.box_values(game.dice)
        if move.box is None:
            endings: Iterable[Ending] = _endings(advice, game, move.held)
            self.value = advice.keep_values(game.dice, game.rolls_left)[move.held]
        else:
            paid = (card.offers(game.dice)[move.box] or 0, card.joker_bonus(game.dice))
            endings, self.value = [(move.box,) + paid + (CERTAIN,)], now[move.box]
        self.least = self.value  # that of the worst score that it can end in
        number = card_number(card)
        usual: dict[int, int] = {}
        with advice.value_table.open() as file:
            plain = advice.value_table.plain_value(file, number, card.upper)
            for box, points, extra, chance in endings:
                bit = box_bit(card.rules, box, points) if card.boxes[box] is None else 0
                if bit not in usual:
                    usual[bit] = plain - advice.value_table.plain_value(
                        file, number + bit, card.upper
                    )
                value = advice.worth(box, points) + extra * POINT
                self.least = min(self.least, value)
                self.chances[box if points else boxes] += chance
                self.shares[box if points else boxes] += part(value, chance)
                self.points += part((points + extra) * POINT, chance)
                self.usual += part(usual[bit], chance)
                if box < UPPER_BOXES and card.upper < BONUS_AT <= card.upper + points:
                    self.wins_bonus += chance
        self.bonus = self.value - advice.before - self.points + self.usual
        # A roll is free if there is a good score to be had now, and it cannot end in a worse one.
        sure = max(now, key=lambda box: now[box])
        pattern = card.rules.boxes[sure].groups or card.rules.boxes[sure].runs
        is_good = now[sure] >= advice.before or bool(pattern and card.offers(game.dice)[sure])
        self.is_free = move.box is None and is_good and self.least >= now[sure] - _SLACK


def part(value: int, chance: int) -> int:
    return (value * chance + CERTAIN // 2) // CERTAIN


def _endings(advice: Advice, game: Game, held: int) -> Iterator[Ending]:
    workspace = advice.workspace
    chances, ended = workspace.borrow()
    for keep in range(KEEPS):
        chances[keep] = ended[keep] = 0
    chances[workspace.keeps_of(game.dice)[held]] = CERTAIN
    _throw(workspace, chances)
    if game.rolls_left > 1:
        for roll in range(FIRST_ROLL, KEEPS):
            if chance := chances[roll]:
                chances[roll], keep = 0, workspace.best_keeps[roll]
                if keep == STOP:
                    ended[roll] = chance
                else:
                    chances[keep] += chance
        _throw(workspace, chances)
    jokers = advice.joker_rolls()
    extra = game.card.joker_bonus((1,) * 5)
    by_box: list[dict[int, int]] = [{} for _ in game.card.boxes]  # one dict would be a large block
    for roll in range(FIRST_ROLL, KEEPS):
        if chance := chances[roll] + ended[roll]:
            at = roll - FIRST_ROLL
            box, points = workspace.best_boxes[at], workspace.best_points[at]
            if extra and roll in jokers:
                yield box, points, extra, chance
            else:
                by_box[box][points] = by_box[box].get(points, 0) + chance
    for box, by_points in enumerate(by_box):
        for points, chance in by_points.items():
            yield box, points, 0, chance


def _throw(workspace: Workspace, chances: list[int]) -> None:
    """Move each keep's chance on to the rolls that it can become, a die at a time."""
    larger = workspace.larger
    for keep in range(FIRST_ROLL):
        if share := chances[keep] // 6:
            chances[keep] = 0
            for link in range(keep * 6, keep * 6 + 6):
                chances[larger[link]] += share
