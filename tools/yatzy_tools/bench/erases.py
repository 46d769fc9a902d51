"""How often a Pico erases its log, for people who play as the `medium` computer does."""

import itertools
import random
from typing import NamedTuple

from yatzy.coach import Coach
from yatzy.coach.habits import give_in
from yatzy.files import DATA_FOLDER
from yatzy.play.computer import LIMITS
from yatzy.play.session import Session
from yatzy.rules.card import Card
from yatzy.rules.dice import Dice
from yatzy.rules.game import Game, Move, Verdict
from yatzy.rules.sets import RULE_SETS, Rules
from yatzy.saves import Save
from yatzy.saves.storage import BLANK, Storage

NAMES = ("ANN", "BOB", "CAT", "DAN")
Step = tuple[Move, Verdict | None, list[int]]  # with the faces that a roll throws


class Erases(NamedTuple):
    in_all: int
    in_mid_game: int
    largest_snapshot: int  # bytes
    mean_game: int  # bytes


class _Flash(Storage):
    def __init__(self) -> None:
        super().__init__()
        self.snapshots: list[int] = []
        self.appended = 0

    def append(self, offset: int, data: bytes) -> None:
        self.data = self.data.ljust(offset, BLANK) + data
        self.appended += len(data)

    def rewrite(self, data: bytes) -> None:
        self.data = data
        self.snapshots.append(len(data))


def recorded_cards(rules: Rules, count: int) -> list[list[Step]]:
    """The coach is slow, so a few cards are played once and then dealt again and again."""
    coach, dice, cards = Coach(DATA_FOLDER), Dice(1), []
    for _ in range(count):
        game, steps = Game(Card(rules)), list[Step]()
        while advice := coach.advice(game.card):
            move = give_in(game, advice, LIMITS["medium"]) if game.dice else Move()
            verdict = advice.judge(game, move) if game.dice else None
            if move.box is None:
                game.roll(move.held, dice.throw(game.dice, move.held))
            else:
                game.score(move.box)
            steps.append(
                (move, verdict, [f for d, f in enumerate(game.dice) if ~move.held >> d & 1])
            )
        cards.append(steps)
    return cards


def count_erases(
    cards: dict[Rules, list[list[Step]]], rules: Rules, seats: int, games: int
) -> Erases:
    """From full records under every rule set, and eight people in the family's."""
    flash, chance = _Flash(), random.Random(1)
    save = Save(flash, print)
    session = Session(Dice(1), save, save.profile.count, DATA_FOLDER, print)
    session.open(save.match, rules)

    def play() -> int:
        match, in_mid_game = session.match, 0
        hands = [iter(chance.choice(cards[match.rules])) for _ in match.seats]
        while session.match is match:
            move, verdict, faces = next(hands[match.player])
            before, started, session.dice = len(flash.snapshots), match.started(), Dice(1, faces)
            session.make(move, verdict)
            in_mid_game += started * (len(flash.snapshots) - before)
        return in_mid_game

    for other, _ in itertools.product(RULE_SETS, range(20)):
        session.new_game(other)
        play()
    for lineup in (("EVA", "FIN", "GUS", "ÅSA"), NAMES):
        session.new_game(rules, lineup)
        for _ in range(20):
            play()
    session.new_game(rules, NAMES[:seats] if seats > 1 else ())
    flash.snapshots, flash.appended = [], 0
    in_mid_game = sum(play() for _ in range(games))
    return Erases(len(flash.snapshots), in_mid_game, max(flash.snapshots), flash.appended // games)
