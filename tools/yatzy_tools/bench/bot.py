"""A player who makes the coach's moves with the buttons, in as few presses as it can."""

import functools
from typing import Any

from yatzy.coach import Coach
from yatzy.files import DATA_FOLDER
from yatzy.rules.card import Card
from yatzy.rules.game import Game, Move
from yatzy.rules.sets import RULE_SETS
from yatzy.ui.buttons import LEFT, RIGHT, ROLL, SCORE
from yatzy_emulator.simulation import Simulation

_coach = functools.cache(lambda rules: Coach(DATA_FOLDER))


class Bot:
    """It sees only what `state` shows."""

    def __init__(self, simulation: Simulation) -> None:
        self.presses = 0  # a long press counts as one
        self.turns = 0
        self._simulation = simulation
        self._state: dict[str, object] = {}  # as of the last press

    def presses_a_turn(self, turns: int) -> float:
        """Play on, through as many games as it takes, until this many turns have been played."""
        while self.turns < turns:
            if self._simulation.app.screen != "play":
                self._simulation.press(ROLL)
            self.play_turn()
        return self.presses / self.turns

    def play_turn(self) -> None:
        self._state = {}
        rules = next(rules for rules in RULE_SETS if rules.name == self._sees("rules"))
        game = Game(Card(rules, list(self._sees("boxes").values()), self._sees("yatzy_bonus")))
        advice = _coach(rules).advice(game.card)
        if not advice:
            raise RuntimeError("the coach is off")
        move = Move()
        while move.box is None:
            self._hold(game, move.held)
            self._press(ROLL)
            game.roll(game.held, tuple(self._sees("dice")))
            move = advice.best(game)
        self._point_at(game, move.box)
        self._press(SCORE)
        self.turns += 1

    def _point_at(self, game: Game, wanted: int) -> None:
        rules = game.card.rules
        boxes = [rules.names[box] for box in game.card.legal_boxes(game.dice)]
        rightward = boxes.index(rules.names[wanted]) - boxes.index(self._sees("cursor"))
        direction = RIGHT if rightward % len(boxes) <= len(boxes) // 2 else LEFT
        while self._sees("cursor") != rules.names[wanted]:
            self._press(direction)

    def _hold(self, game: Game, wanted: int) -> None:
        for die, face in enumerate(game.dice):
            if (wanted ^ game.held) >> die & 1:
                alike = sum(1 << other for other in range(5) if game.dice[other] == face)
                missing = alike & ~game.held
                self._press(die, long=not alike & ~wanted and missing.bit_count() > 1)
                game.held = sum(held << other for other, held in enumerate(self._sees("held")))

    def _sees(self, key: str) -> Any:
        self._state = self._state or self._simulation.app.state()
        return self._state[key]

    def _press(self, button: int, long: bool = False) -> None:
        self.presses += 1
        self._state = {}
        self._simulation.press(button, long)
