"""What happens at a table between two people's moves: hand-overs, and the computers' turns.

It runs by itself, a step at a time, each after a pause.
"""

from __future__ import annotations

from yatzy import const
from yatzy.rules.game import Verdict
from yatzy.ui import tunes
from yatzy.ui.views.play import ROLL_MS
from yatzy.ui.words import scoring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from yatzy.play import Seat
    from yatzy.play.session import Session
    from yatzy.ui import Console
    from yatzy.ui.moves import Moves
    from yatzy.ui.playfield import Playfield

_THINKING = const(0)  # in place of a pause: the next step is more thought
_SCORE_MS = const(700)  # a card shows its new score
_READING_MS = const(1800)  # or the tutor's word on it
_HAND_OVER_MS = const(1300)
_QUIET_MS = const(700)  # a hand-over lasts until `roll` has been left alone for this long
_MOVE_MS = const(380)  # a computer's holds or box show before it acts
_HURRIED_MS = const(90)


class Interlude:
    def __init__(self, console: Console, session: Session, field: Playfield, moves: Moves) -> None:
        self._console = console
        self._session = session
        self._match = session.match
        self._field = field
        self._moves = moves

    def begin(self, scorer: Seat | None) -> None:
        """After a score or, with no `scorer`, from wherever the game stands."""
        self._field.show(scorer or self._match.seat)
        self.handing_over = self._hurried = self._thinking = False
        self._step_at = self._console.now
        self._steps = self._run(scorer) if scorer or self._match.seat.level else None
        self.tick()

    def is_on(self) -> bool:
        return bool(self._steps or self._match.seat.level)

    def linger(self) -> None:
        self._step_at = max(self._step_at, self._console.now + _QUIET_MS)

    def hurry(self) -> None:
        self._hurried, self._step_at = True, self._console.now
        self.tick()

    def wake_at(self) -> int:
        return self._step_at if self._steps and not self._thinking else 0

    def busy_until(self) -> int:
        return max(self._step_at, self._console.now + 1) if self._steps else 0

    def tick(self) -> None:
        if self._steps and self._console.now >= self._step_at and not self._thinking:
            self._step()

    def work(self) -> bool:
        if not self._thinking:
            return False
        self._step()
        if not self._thinking:
            self._console.needs_drawing = True
        return True

    def _run(self, scorer: Seat | None) -> Iterator[int]:
        """From one score until a person has the dice. It yields the pause after each step."""
        match, field = self._match, self._field
        while not match.over:
            if scorer and scorer is not match.seat:
                pause = _READING_MS if field.line.message and not scorer.level else _SCORE_MS
                yield max(pause, self._moves.busy_until - self._console.now)
                field.line.say()
                field.show(match.seat)
                if not (scorer.level and match.seat.level):
                    self.handing_over = True
                    self._console.sound.play(tunes.HAND_OVER)
                    yield _HAND_OVER_MS
                    self.handing_over = False
                    field.view.forget()
            elif scorer and scorer.level:  # the other cards are full
                yield _SCORE_MS
            scorer = match.seat
            if not scorer.level:
                return
            field.line.say()
            if not (yield from self._computers_turn()):
                way_out = self._console.layout.say("{menu}: NEW GAME")
                field.line.say("NO COACH, SO NO COMPUTER", way_out)
                return

    def _computers_turn(self) -> Generator[int, None, bool]:
        """False if it cannot be played, for want of the coach."""
        from yatzy.play.computer import decide

        game, field = self._match.game, self._field
        while True:
            move = None
            for move in decide(self._match, self._session):
                if not move:
                    yield _THINKING
            if not move:
                return False
            field.set_up(move)
            if move.box is not None:
                field.line.say(scoring(game.card, move.box, field.cursor.offers[move.box] or 0))
            yield _MOVE_MS
            self._moves.make(move, Verdict(0, move))
            if move.box is not None:
                return True
            yield ROLL_MS + _MOVE_MS // 2

    def _step(self) -> None:
        for pause in self._steps or ():
            # A person's own hand-over is never hurried, or the same press could roll their dice.
            if self._hurried and (self._match.seat.level or self._field.seat.level):
                pause = min(pause, _HURRIED_MS)
            self._thinking, self._step_at = pause == _THINKING, self._console.now + pause
            return
        self._steps, self._thinking, self._moves.busy_until = None, False, 0
