"""A paper score pad, worked out from the rules page alone and with none of the engine."""

from collections import Counter
from itertools import combinations_with_replacement

ROLLS = list(combinations_with_replacement(range(1, 7), 5))
UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def pays(rules, box, dice, joker=False):
    count, american = Counter(dice), rules == "american"
    pairs = sorted((face for face in count if count[face] >= 2), reverse=True)
    if box in UPPER:
        return count[UPPER.index(box) + 1] * (UPPER.index(box) + 1)
    if box.endswith("of_a_kind"):
        alike = 3 if box.startswith("three") else 4
        face, most = count.most_common(1)[0]
        return (sum(dice) if american else alike * face) * (most >= alike)
    if box == "full_house":
        return (25 if american else sum(dice)) * (joker or sorted(count.values()) == [2, 3])
    if box.endswith("straight"):
        small = box.startswith("small")
        if rules == "nordic":
            return (15 if small else 20) * (set(dice) == set(range(2 - small, 7 - small)))
        runs = (set(range(low, low + 5 - small)) for low in (1, 2, 3))
        return (30 if small else 40) * (joker or any(run <= set(dice) for run in runs))
    return {
        "one_pair": 2 * sum(pairs[:1]),
        "two_pairs": 2 * sum(pairs) * (len(pairs) == 2),
        "chance": sum(dice),
        "yatzy": 50 * (len(count) == 1),
    }[box]


class Paper:
    def __init__(self, rules, names):
        self.rules, self.boxes, self.jokers = rules, dict.fromkeys(names), set()

    def options(self, dice):
        """For each box that the dice may go into: what it would hold, and whether by a joker."""
        boxes, alike = self.boxes, len(set(dice)) == 1
        free = [box for box in boxes if boxes[box] is None]
        joker = alike and self.rules == "american" and "yatzy" not in free
        if joker:
            own = [UPPER[dice[0] - 1]] if UPPER[dice[0] - 1] in free else []
            free = own or [box for box in free if box not in UPPER] or free
        options = {box: (pays(self.rules, box, dice, joker), joker) for box in free}
        if alike and free and self.rules == "reload" and boxes["yatzy"]:
            options["yatzy"] = (boxes["yatzy"] + 100, False)
        return options

    def write(self, box, points, joker):
        self.boxes[box] = points
        self.jokers = self.jokers | {box} if joker else self.jokers - {box}

    def total(self):
        upper = sum(self.boxes[box] or 0 for box in UPPER)
        bonus = (50 if self.rules == "nordic" else 35) * (upper >= 63)
        extra = 100 * len(self.jokers) * bool(self.boxes["yatzy"])
        return sum(filter(None, self.boxes.values())) + bonus + extra
