"""A score pad: a table whose dice are real, and whose entries are typed in.

Between screens and in saves it is the bytes that `packed` gives. docs/saves.md has their layout.
"""

from __future__ import annotations

import struct

from yatzy.play import Match, Seat
from yatzy.play.review import Review
from yatzy.rules.card import Card
from yatzy.rules.game import ROLLS, Game
from yatzy.rules.sets import EXTRA_YATZY, RULE_SETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.rules.game import Verdict
    from yatzy.rules.sets import Rules

MOST_SEATS = 6
_TABLE = "<BBB5sB"  # whether it is over, the rules, rolls left, the dice, the holds
_SEAT = "<6sBBBHH"  # name, every move judged, a hold entered, coached, points lost, jokers


class Pad:
    """An illegal entry raises ValueError. Whose turn it is follows from the cards."""

    def __init__(self, rules: Rules, names: tuple[str, ...]) -> None:
        self.rules = rules
        self.seats = [Seat(rules, name) for name in names]
        self.jokers = [0] * len(names)  # for each seat, a bit for each box that took one
        self.rerolled = [False] * len(names)
        self.match = Match(self.seats)

    def write(self, player: int, box: int, points: int | None, joker: bool = False) -> None:
        """Put a figure in a box, in place of what is there. None rubs it out."""
        seat = self.seats[player]
        boxes = seat.game.card.boxes[:]
        boxes[box], jokers = points, self.jokers[player] & ~(1 << box) | joker << box
        seat.game, self.jokers[player] = Game(_card(self.rules, boxes, jokers)), jokers
        seat.review = Review(False)
        self._find_the_player()

    def throw(
        self, held: int, faces: tuple[int, ...], rolls_left: int, verdict: Verdict | None
    ) -> None:
        """With `rolls_left`, a turn's first entry may be of a later throw."""
        match = self.match
        self.rerolled[match.player] |= bool(match.game.dice)
        match.roll(held, faces, verdict)
        if rolls_left < match.game.rolls_left:
            match.game.rolls_left, match.seat.review = rolls_left, Review(False)

    def retype(self) -> None:
        """Forget this turn's dice. Choices that were judged on them cannot be judged again."""
        seat = self.match.seat
        if seat.game.rolls_left < ROLLS - 1:
            seat.review = Review(False)
        seat.game = Game(seat.game.card)
        self._find_the_player()

    def score(self, box: int, verdict: Verdict | None) -> None:
        """The dice that were entered."""
        match, player, game = self.match, self.match.player, self.match.game
        joker = game.card.is_joker(game.dice)
        match.score(box, game.held, verdict)
        self.jokers[player] |= joker << box
        self._find_the_player()
        self.match.last_score = match.last_score

    def undo(self) -> None:
        """Take back a `score`, dice and all."""
        last = self.match.last_score
        self.match.undo()
        if last:
            self.jokers[last.player] &= ~(1 << last.box)

    def is_judged(self, player: int) -> bool:
        """Whoever never entered a second throw has been entering last throws as first ones."""
        return self.seats[player].review.complete and self.rerolled[player]

    def _find_the_player(self) -> None:
        """The first of those with the fewest turns behind them. Another's dice are dropped."""
        cards = [seat.game.card for seat in self.seats]
        player = min([(card.full, card.turn(), at) for at, card in enumerate(cards)])[2]
        for at, seat in enumerate(self.seats):
            if seat.game.dice and at != player:
                seat.game, seat.review = Game(seat.game.card), Review(False)
        self.match = Match(self.seats, 0, player)

    def packed(self) -> bytes:
        game = self.match.game
        turn = game.rolls_left, bytes(game.dice), game.held
        parts = [struct.pack(_TABLE, self.match.over, self.rules.code, *turn)]
        for seat, rerolled, jokers in zip(self.seats, self.rerolled, self.jokers):
            marks = seat.review.complete, rerolled, seat.coached, min(seat.review.lost, 0xFFFF)
            parts.append(struct.pack(_SEAT, seat.name.encode(), *(marks + (jokers,))))
            boxes = [0 if points is None else points + 1 for points in seat.game.card.boxes]
            if boxes[-1] > 1:  # the Yatzy box, which can pass 255, as a count
                boxes[-1] = 2 + boxes[-1] // EXTRA_YATZY
            parts.append(bytes(boxes))
        return b"".join(parts)


def unpack_pad(packed: bytes) -> Pad:
    """Raises ValueError if no pad could have given these bytes."""
    start, marks = struct.calcsize(_TABLE), struct.calcsize(_SEAT)
    if len(packed) < start or packed[1] >= len(RULE_SETS):
        raise ValueError("this is no score pad")
    _, code, rolls_left, dice, held = struct.unpack_from(_TABLE, packed)
    rules = RULE_SETS[code]
    size = marks + len(rules.boxes)
    places = range(start, len(packed), size)
    if (len(packed) - start) % size or not 0 < len(places) <= MOST_SEATS or rolls_left > ROLLS:
        raise ValueError("this is no score pad")
    pad = Pad(rules, tuple([packed[at : at + 6].rstrip(b"\0").decode() for at in places]))
    for player, at in enumerate(places):
        _, complete, rerolled, coached, lost, jokers = struct.unpack_from(_SEAT, packed, at)
        boxes = [mark - 1 if mark else None for mark in packed[at + marks : at + size]]
        if yatzys := boxes[-1]:
            boxes[-1] = rules.boxes[-1].pays + EXTRA_YATZY * (yatzys - 1)
        seat = pad.seats[player]
        seat.game, seat.coached = Game(_card(rules, boxes, jokers)), bool(coached)
        seat.review = Review(bool(complete), lost)
        pad.jokers[player], pad.rerolled[player] = jokers, bool(rerolled)
    pad._find_the_player()
    if rolls_left < ROLLS:
        pad.match.roll(0, tuple(dice), None)
        pad.match.game.rolls_left, pad.match.game.held = rolls_left, held & 0b11111
    return pad


def _card(rules: Rules, boxes: list[int | None], jokers: int) -> Card:
    """Jokers earn their hundreds only while the Yatzy box has paid."""
    card = Card(rules, boxes, EXTRA_YATZY * bin(jokers).count("1") if boxes[-1] else 0)
    card.check()
    return card
