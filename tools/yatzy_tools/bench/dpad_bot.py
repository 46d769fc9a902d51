"""The same perfect player on a D-pad. It searches for the shortest way to set up each move."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from yatzy.input.layouts import Layout
from yatzy.rules.game import Game
from yatzy.ui.buttons import DOWN, LEFT, RIGHT, SCORE, UP
from yatzy.ui.cursor import Cursor
from yatzy_tools.bench.bot import Bot

_DICE = ("die1", "die2", "die3", "die4", "die5")


class Press(NamedTuple):
    button: int
    long: bool = False


class Setup(NamedTuple):
    place: int
    held: int


class DpadBot(Bot):
    def _point_at(self, game: Game, wanted: int) -> None:
        self._reach(game, lambda setup: setup.place == wanted)

    def _hold(self, game: Game, wanted: int) -> None:
        def faces(held: int) -> list[int]:
            return sorted(face for die, face in enumerate(game.dice) if held >> die & 1)

        if game.dice:
            self._reach(game, lambda setup: faces(setup.held) == faces(wanted))

    def _reach(self, game: Game, will_do: Callable[[Setup], bool]) -> None:
        start, cursor = self._setup(game), Cursor(Layout("dpad"))
        cursor.follow(game)
        ways: dict[Setup, list[Press]] = {start: []}
        queue = deque([start])
        while not will_do(setup := queue.popleft()):
            for press, following in _next_setups(game, cursor, setup):
                if following not in ways:
                    ways[following] = [*ways[setup], press]
                    queue.append(following)
        for press in ways[setup]:
            self._press(*press)
        if self._setup(game) != setup:
            raise RuntimeError("the presses did not do what was planned")
        game.held = setup.held

    def _setup(self, game: Game) -> Setup:
        held = sum(held << die for die, held in enumerate(self._sees("held")))
        return Setup((game.card.rules.names + _DICE).index(self._sees("cursor")), held)


def _next_setups(game: Game, cursor: Cursor, setup: Setup) -> Iterator[tuple[Press, Setup]]:
    for button in (LEFT, RIGHT, UP, DOWN):
        cursor.place = setup.place
        move = cursor.step if button in (LEFT, RIGHT) else cursor.climb
        move(game, 1 if button in (RIGHT, DOWN) else -1)
        yield Press(button), setup._replace(place=cursor.place)
    if (die := setup.place - len(game.card.boxes)) >= 0:
        alike = sum(1 << other for other in range(5) if game.dice[other] == game.dice[die])
        yield Press(SCORE), setup._replace(held=setup.held ^ 1 << die)
        yield Press(SCORE, long=True), setup._replace(held=setup.held | alike)
