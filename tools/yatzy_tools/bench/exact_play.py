"""The exact value of each move, worked out apart from the coach so that it can judge the coach.

It uses only the engine, the solver's state values and plain probabilities.
"""

from itertools import product

import numpy as np

from yatzy.coach.value_table import card_number
from yatzy.rules.card import Card
from yatzy.rules.game import ALL_HELD
from yatzy.rules.sets import BONUS_AT, Rules
from yatzy_tools.solver.exact import Values
from yatzy_tools.solver.keeps import FACES, FIRST_ROLL, KEEPS, NUMBER, ROLLS


def keep_number(dice: tuple[int, ...], held: int) -> int:
    return NUMBER[tuple(sorted(face for index, face in enumerate(dice) if held >> index & 1))]


class ExactPlay:
    def __init__(self, rules: Rules, values: Values) -> None:
        self._values = values
        self._chances = np.zeros((FIRST_ROLL, len(ROLLS)))
        for number, keep in enumerate(KEEPS[:FIRST_ROLL]):
            for thrown in product(FACES, repeat=5 - len(keep)):
                roll = NUMBER[tuple(sorted(keep + thrown))] - FIRST_ROLL
                self._chances[number, roll] += 6.0 ** -len(thrown)
        self._keeps = np.array([[keep_number(r, held) for held in range(ALL_HELD)] for r in ROLLS])
        # For each box: the distinct points that it pays, and which of them each roll gets.
        points = np.array([Card(rules).offers(roll) for roll in ROLLS])
        self._outcomes = [np.unique(column, return_inverse=True) for column in points.T]

    def study(self, card: Card) -> None:
        self._card = card
        scored = np.zeros(len(ROLLS))
        for box in (box for box, points in enumerate(card.boxes) if points is None):
            # Rolls that pay the same lead to the same card, but for five alike, mended below.
            payouts, of_roll = self._outcomes[box]
            cards = ([*card.boxes[:box], p, *card.boxes[box + 1 :]] for p in payouts.tolist())
            finals = [
                self._final_total(Card(card.rules, boxes, card.yatzy_bonus)) for boxes in cards
            ]
            np.maximum(scored, np.array(finals)[of_roll], out=scored)
        for face in FACES if card.boxes[card.rules.yatzy] is not None else ():
            scored[ROLLS.index((face,) * 5)] = max(self.boxes((face,) * 5).values())
        last = self._chances @ scored
        first = self._chances @ np.maximum(scored, last[self._keeps].max(axis=1))
        self._keep_values = (last, first)

    def boxes(self, dice: tuple[int, ...]) -> dict[int, float]:
        """The expected final total after scoring each legal box."""
        card = self._card
        return {box: self._final_total(card.scored(box, dice)) for box in card.legal_boxes(dice)}

    def keeps(self, dice: tuple[int, ...], rolls_left: int) -> list[float]:
        """The same after rolling, by each mask of held dice."""
        masks = range(ALL_HELD if rolls_left else 0)
        return [float(self._keep_values[rolls_left - 1][keep_number(dice, m)]) for m in masks]

    def _final_total(self, card: Card) -> float:
        return card.total + float(self._values[card_number(card), min(card.upper, BONUS_AT)])
