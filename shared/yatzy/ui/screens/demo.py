"""The coach plays by itself, in silence, with its own dice and no journal."""

from __future__ import annotations

from yatzy import const
from yatzy.play import Match, Seat
from yatzy.rules.dice import Dice
from yatzy.rules.game import Move
from yatzy.ui import Screen, sooner
from yatzy.ui.playfield import Playfield

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.ui import Console

_BEAT_MS = const(750)


class Demo(Screen):
    """Each beat shows a move being set up, or makes it."""

    name = "demo"

    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self._session = session
        # Hashed by the generator, so these tell nothing of the player's rolls to come.
        self._dice = Dice(~session.dice.seed + console.now)
        self._beat_at = 0
        self._deal()

    def _deal(self) -> None:
        self._match = Match([Seat(self._session.match.rules, "perfect")])
        self._move: Move | None = Move()
        self._field = Playfield(self.console, self._match.seat)

    def enter(self) -> None:
        self.tick()

    def intercept(self, action: int) -> bool:
        self.go_dark()
        return True

    def go_dark(self) -> None:
        self.close(())

    def wake_at(self) -> int:
        return sooner(self._field.wake_at(), self._beat_at)

    def tick(self) -> None:
        now = self.console.now
        if now >= self._beat_at:
            if self._match.over:
                self._deal()
            self._beat()
            self._beat_at = now + _BEAT_MS * (5 if self._match.over else 1)
        self._field.tick()

    def _beat(self) -> None:
        match, move = self._match, self._move
        if move:
            match.make(move, self._dice, None)
            self._field.show(match.seat)
            self._move = None if match.game.dice else Move()
            if match.game.dice:
                self._field.view.start_roll(match.game, self.console.now)
        elif advice := self._session.advice(match.game.card):
            self._move = advice.best(match.game)
            self._field.set_up(self._move)
        else:
            self.go_dark()

    def work(self) -> bool:
        return self._session.think(self._match.game.card)

    def status(self) -> str:
        return "DEMO: PRESS ANY BUTTON"

    def draw(self, canvas: Canvas) -> None:
        self._field.draw(canvas, self.status())
