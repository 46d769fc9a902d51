"""The score card. A card never changes: scoring gives a new one, so undo keeps the old."""

from __future__ import annotations

from yatzy.rules.box import check_dice, tally
from yatzy.rules.sets import BONUS_AT, EXTRA_YATZY, UPPER_BOXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yatzy.rules.sets import Rules


class Card:
    def __init__(
        self, rules: Rules, boxes: list[int | None] | None = None, yatzy_bonus: int = 0
    ) -> None:
        self.rules = rules
        self.boxes: list[int | None] = boxes or [None] * len(rules.boxes)  # None while open
        self.yatzy_bonus = yatzy_bonus  # hundreds earned by jokers, outside any box
        self.upper = sum(filter(None, self.boxes[:UPPER_BOXES]))
        self.upper_bonus = rules.bonus if self.upper >= BONUS_AT else 0
        self.total = sum(filter(None, self.boxes)) + self.upper_bonus + yatzy_bonus
        self.full = None not in self.boxes

    def is_joker(self, dice: Sequence[int]) -> bool:
        check_dice(dice)  # every other method that takes dice asks this first
        rules = self.rules
        return rules.forced_joker and self.boxes[rules.yatzy] is not None and min(dice) == max(dice)

    def joker_bonus(self, dice: Sequence[int]) -> int:
        """What these dice earn on top of whichever box they go into."""
        return EXTRA_YATZY if self.is_joker(dice) and self.boxes[self.rules.yatzy] else 0

    def legal_boxes(self, dice: Sequence[int]) -> list[int]:
        """The boxes that these dice may go into, in card order."""
        rules = self.rules
        legal = [box for box, points in enumerate(self.boxes) if points is None]
        if self.is_joker(dice):
            if dice[0] - 1 in legal:
                return [dice[0] - 1]
            return [box for box in legal if box >= UPPER_BOXES] or legal
        if rules.yatzy_repeats and legal and self.boxes[rules.yatzy] and min(dice) == max(dice):
            legal.append(rules.yatzy)
        return legal

    def offers(self, dice: Sequence[int], boxes: list[int] | None = None) -> list[int | None]:
        """What each box would gain from these dice, or None where they may not go."""
        joker, counts, total = self.is_joker(dice), tally(dice), sum(dice)
        offers: list[int | None] = [None] * len(self.boxes)
        for box in boxes or self.legal_boxes(dice):
            if self.boxes[box] is None:
                offers[box] = self.rules.boxes[box].points(counts, total, joker)
            else:
                offers[box] = EXTRA_YATZY
        return offers

    def scored(self, box: int, dice: Sequence[int]) -> Card:
        """The card after these dice go into a box."""
        if box not in self.legal_boxes(dice):
            raise ValueError("these dice cannot go into that box")
        boxes = self.boxes[:]
        boxes[box] = (boxes[box] or 0) + (self.offers(dice, [box])[box] or 0)
        return Card(self.rules, boxes, self.yatzy_bonus + self.joker_bonus(dice))

    def yatzys(self) -> int:
        """How many times five alike were paid as a Yatzy."""
        points = self.boxes[self.rules.yatzy]
        return 1 + (points + self.yatzy_bonus) // EXTRA_YATZY if points else 0

    def turn(self) -> int:
        """The number of the turn to be played on this card, from 1."""
        repeats = max(0, self.yatzys() - 1) if self.rules.yatzy_repeats else 0
        return len(self.boxes) - self.boxes.count(None) + repeats + 1

    def check(self) -> None:
        """Raise ValueError, naming the cause, if a box holds what no dice pay."""
        rules = self.rules
        for index, points in enumerate(self.boxes):
            if points is None:
                continue
            box = rules.boxes[index]
            repeated = rules.yatzy_repeats and index == rules.yatzy and points > box.pays
            if not (points % EXTRA_YATZY == box.pays if repeated else box.can_pay(points)):
                raise ValueError(f"{box.name} cannot hold {points} under {rules.name} rules")
        jokers = 0
        if rules.forced_joker and self.boxes[rules.yatzy]:
            jokers = len(self.boxes) - self.boxes.count(None) - 1
        if self.yatzy_bonus % EXTRA_YATZY or not 0 <= self.yatzy_bonus <= jokers * EXTRA_YATZY:
            raise ValueError(f"this card cannot have a yatzy_bonus of {self.yatzy_bonus}")
