"""One game's state and its moves. An illegal move raises ValueError and changes nothing.

A set of held dice is a bit mask, with the leftmost die in bit 0.
"""

from __future__ import annotations

from yatzy.rules.box import check_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.rules.card import Card

ROLLS = 3
ALL_HELD = 0b11111
SCORE = 32  # for programs that number their moves: a mask below it rolls, SCORE + n scores box n


class Move:
    """A choice: to score a `box` or, with none, to roll all but the `held` dice."""

    def __init__(self, held: int = 0, box: int | None = None) -> None:
        self.held = held
        self.box = box


class Verdict:
    """What a move `cost`, in hundredths of a point, against the `better` one."""

    def __init__(self, cost: int, better: Move) -> None:
        self.cost = cost
        self.better = better


class Game:
    def __init__(self, card: Card, dice: tuple[int, ...] = (), rolls_left: int = ROLLS) -> None:
        if dice:
            check_dice(dice)
        self.card = card
        self.dice = dice  # empty before a turn's first roll
        self.held = 0
        self.rolls_left = rolls_left
        # The card, dice, holds and rolls left before the last score, while it can be taken back.
        self.before_score: tuple[Card, tuple[int, ...], int, int] | None = None

    def started(self) -> bool:
        return bool(self.dice) or self.card.boxes.count(None) < len(self.card.boxes)

    def can_roll(self) -> bool:
        return self.rolls_left > 0 and self.held != ALL_HELD and not self.card.full

    def can_hold(self) -> bool:
        return 0 < self.rolls_left < ROLLS

    def roll(self, held: int, dice: tuple[int, ...]) -> None:
        """Keep the `held` dice and let the rest fall as `dice`, which lists all five."""
        check_dice(dice)
        if self.card.full or not self.rolls_left or not 0 <= held < (ALL_HELD if self.dice else 1):
            raise ValueError("no such roll is possible now")
        for index, face in enumerate(self.dice):
            if held >> index & 1 and dice[index] != face:
                raise ValueError("a held die cannot change")
        self.dice = dice
        self.held = held
        self.rolls_left -= 1
        self.before_score = None

    def score(self, box: int, held: int = 0) -> None:
        """Score a box. The `held` dice come back held if the score is undone."""
        if not self.dice:
            raise ValueError("nothing has been rolled")
        if not 0 <= held <= ALL_HELD:
            raise ValueError("five dice cannot be held so")
        card = self.card.scored(box, self.dice)
        before = (self.card, self.dice, held, self.rolls_left)
        self.before_score = None if card.full else before
        self.card, self.dice, self.held, self.rolls_left = card, (), 0, ROLLS

    def undo(self) -> None:
        if not self.before_score:
            raise ValueError("there is no score to take back")
        self.card, self.dice, self.held, self.rolls_left = self.before_score
        self.before_score = None
