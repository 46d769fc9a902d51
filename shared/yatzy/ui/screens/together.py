"""The play screen at a table of several: whose turn it is, hand-overs, and the computers' turns.

Between two people's moves it runs by itself, a step at a time, each after a pause.
"""

from __future__ import annotations

from yatzy import const
from yatzy.input import actions
from yatzy.rules.game import Verdict
from yatzy.ui import Screen, sooner, tunes
from yatzy.ui.moves import Moves
from yatzy.ui.playfield import Playfield
from yatzy.ui.views import draw_page
from yatzy.ui.views.play import ROLL_MS
from yatzy.ui.views.seats import hand_over, lead_tag, name_of
from yatzy.ui.words import scoring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from yatzy.gfx.canvas import Canvas
    from yatzy.play import Seat
    from yatzy.play.session import Session
    from yatzy.profile import Profile
    from yatzy.rules.card import Card
    from yatzy.ui import Console
    from yatzy.ui.cursor import Cursor

_THINKING = const(0)  # in place of a pause: the next step is more thought
_SCORE_MS = const(700)  # a card shows its new score
_READING_MS = const(1800)  # or the tutor's word on it
_HAND_OVER_MS = const(1300)
_QUIET_MS = const(700)  # a hand-over lasts until `roll` has been left alone for this long
_MOVE_MS = const(380)  # a computer's holds or box show before it acts
_HURRIED_MS = const(90)


class Together(Screen):
    name = "play"

    def __init__(
        self, console: Console, session: Session, profile: Profile, cursor: Cursor
    ) -> None:
        super().__init__(console)
        self._session = session
        self._match = session.match
        self.field = Playfield(console, session.match.seat, cursor)
        self._moves = Moves(self, self.field, session, profile)
        self.hint_wanted = False
        # The tag and the name in the corners, which change only with the card that is shown.
        self._corners: tuple[Card, str, str] | None = None

    def enter(self) -> None:
        self.field.cover()
        self._moves.enter()
        self._begin(None)
        if self.hint_wanted and not self._steps and not self._moves.hint():
            self.sound.play(tunes.NOPE)
        self.hint_wanted = False

    def _begin(self, scorer: Seat | None) -> None:
        self.field.show(scorer or self._match.seat)
        self._handing_over = self._hurried = self._thinking = False
        self._step_at, self._corners = self.console.now, None
        self._steps = self._run(scorer) if scorer or self._match.seat.level else None
        self.tick()

    def _run(self, scorer: Seat | None) -> Iterator[int]:
        """From one score until a person has the dice. It yields the pause after each step."""
        match, field = self._match, self.field
        while not match.over:
            if scorer and scorer is not match.seat:
                pause = _READING_MS if field.line.message and not scorer.level else _SCORE_MS
                yield max(pause, self._moves.busy_until - self.console.now)
                field.line.say()
                field.show(match.seat)
                if not (scorer.level and match.seat.level):
                    self._handing_over = True
                    self.sound.play(tunes.HAND_OVER)
                    yield _HAND_OVER_MS
                    self._handing_over = False
                    field.view.forget()
            elif scorer and scorer.level:  # the other cards are full
                yield _SCORE_MS
            scorer = match.seat
            if not scorer.level:
                return
            field.line.say()
            if not (yield from self._computers_turn()):
                field.line.say("NO COACH, SO NO COMPUTER", "MENU: START A NEW GAME")
                return

    def _computers_turn(self) -> Generator[int, None, bool]:
        """False if it cannot be played, for want of the coach."""
        from yatzy.play.computer import decide

        game, field = self._match.game, self.field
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
            if self._hurried and (self._match.seat.level or self.field.seat.level):
                pause = min(pause, _HURRIED_MS)
            self._thinking, self._step_at = pause == _THINKING, self.console.now + pause
            return
        self._steps, self._thinking, self._moves.busy_until = None, False, 0

    def _is_waiting(self) -> bool:
        return bool(self._steps or self._match.seat.level)

    def intercept(self, action: int) -> bool:
        if not self._is_waiting():
            return self._moves.intercept(action)
        too_soon = action == actions.THROW and not self._match.seat.level
        if too_soon or self._match.last_score:  # an undo takes a moment too
            self._step_at = max(self._step_at, self.console.now + _QUIET_MS)
        return too_soon

    def awaits(self, action: int) -> bool:
        allowed = action in (actions.OPEN_MENU, actions.UNDO) or not self._is_waiting()
        return allowed and self._moves.awaits(action)

    def act(self, action: int) -> bool:
        match, waiting = self._match, self._is_waiting()
        if waiting and action not in (actions.OPEN_MENU, actions.UNDO):
            if match.seat.level:
                self._hurried, self._step_at = True, self.console.now
                self.tick()
            return True
        if action in (actions.PREVIOUS, actions.NEXT) and not match.game.dice:
            self.open(self.routes.cards, actions.direction_of(action))
            return True
        seat, card = match.seat, match.game.card
        acted = self._moves.act(action)
        if action == actions.UNDO and acted:
            self._moves.busy_until = 0
            self.field.view.forget()
            self._begin(None)
        elif seat.game.card is not card and not match.over:
            self._begin(seat)
        return acted

    def wake_at(self) -> int:
        step_at = self._step_at if self._steps and not self._thinking else 0
        return sooner(step_at, self.field.wake_at())

    def busy_until(self) -> int:
        return max(self._step_at, self.console.now + 1) if self._steps else self._moves.busy_until

    def tick(self) -> None:
        if self._steps and self.console.now >= self._step_at and not self._thinking:
            self._step()
        self.field.tick()

    def work(self) -> bool:
        if not self._thinking:
            return self._moves.work()
        self._step()
        if not self._thinking:
            self.console.needs_drawing = True
        return True

    def refresh(self) -> None:
        match, seat, prompt = self._match, self.field.seat, ""
        if seat is not match.seat:
            prompt = "HOLD {score} TO UNDO" if match.last_score else ""
        elif seat.level:
            prompt = "ANY BUTTON: HURRY"
        elif not seat.game.dice:
            prompt = name_of(match, seat) + ": {roll}  <> CARDS"
        self.field.line.refresh((self.console.layout.say(prompt),) if prompt else ())
        if not self._corners or self._corners[0] is not seat.game.card:
            self._corners = seat.game.card, lead_tag(match), name_of(match, seat, short=True)

    def status(self) -> str:
        if self._handing_over:
            return name_of(self._match, self._match.seat) + " TO PLAY"
        return self.field.status()

    def draw(self, canvas: Canvas) -> None:
        if self._handing_over:
            draw_page(canvas, self.console.layout, hand_over(self._match, self.status()))
        elif self._corners:
            self.field.draw(canvas, self.status(), self._corners[1], self._corners[2])
