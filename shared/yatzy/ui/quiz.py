"""The part of a screen that sets a position, judges the answer, and can show why."""

from __future__ import annotations

from yatzy.coach.advice import NEAR_TIE, hundredths
from yatzy.input import actions
from yatzy.play import Match, Seat
from yatzy.ui import DOUBLE_TAP_MS, tunes
from yatzy.ui.playfield import Playfield
from yatzy.ui.views import draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yatzy.coach.reasons import Contrast
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.rules.game import Game, Move, Verdict
    from yatzy.ui import Console
    from yatzy.ui.views import Page


class Quiz:
    """`answered` is told whether each answer was right. `onward` sets the next position."""

    def __init__(
        self,
        console: Console,
        session: Session,
        answered: Callable[[bool], None],
        onward: Callable[[], None],
    ) -> None:
        self.match = Match([Seat(session.next_rules)])
        self.field = Playfield(console, self.match.seat)
        self.verdict: Verdict | None = None
        self.busy_until = console.opened_at + DOUBLE_TAP_MS
        self.score = ""  # such as a streak, for the last line of the why page
        self._console = console
        self._session = session
        self._answered = answered
        self._onward = onward
        self._why: Page | None = None
        self._compared: Contrast | None = None

    def ask(self, game: Game, *words: str) -> None:
        self.match = Match([Seat(game.card.rules, game=game)])
        self.verdict = self._why = self._compared = None
        self.field.show(self.match.seat)
        self.field.cover()
        self.field.line.say(*words)

    def intercept(self, action: int) -> bool:
        if action in (actions.THROW, actions.CHOOSE) and self._console.now < self.busy_until:
            return True  # a double tap neither answers nor skips the verdict
        self.busy_until = 0
        if not self.verdict:
            self.field.interrupt()
        return False

    def awaits(self, action: int) -> bool:
        return action == actions.OPEN_MENU if self.verdict else self.field.awaits(action)

    def act(self, action: int) -> bool:
        if not self.verdict:
            move = self.field.move_for(action) if self.match.game.dice else None
            return self._judge(move) if move else self.field.arrange(action)
        if action == actions.THROW:
            self._onward()
            self._console.sound.play(tunes.RATTLE)
            self.busy_until = self._console.now + DOUBLE_TAP_MS
        elif action in actions.REPEATING or action == actions.CHOOSE:
            self._why = None if self._why else self._explain()
            self.field.view.forget()
            self._console.sound.play(tunes.STEP)
        else:
            return False
        return True

    def _judge(self, move: Move) -> bool:
        field, game = self.field, self.match.game
        advice = self._session.advice(game.card)
        if not advice:
            field.line.say("NO COACH, SO NO VERDICT")
            return False
        self.verdict = verdict = advice.judge(game, move)
        self._made, right = move, verdict.cost <= NEAR_TIE
        self._answered(right)
        if not right:
            field.set_up(verdict.better)
        field.view.hiding_cursor = (move if right else verdict.better).box is None
        field.line.say("RIGHT" if right else "THIS IS BETTER", more=self._reason)
        self._console.sound.play(tunes.POINTS if right else tunes.ZERO)
        self.busy_until = self._console.now + DOUBLE_TAP_MS
        return True

    def _contrast(self) -> Contrast | None:
        """The best move is set against the runner-up. It is kept, since the coach will move on."""
        from yatzy.ui.coaching import contrast_of

        game, verdict = self.match.game, self.verdict
        if not self._compared and verdict and (advice := self._session.advice(game.card)):
            better, other = verdict.better, self._made
            if not verdict.cost:
                better, other = self._made, advice.runner_up(game, self._made)
            self._compared = contrast_of(advice, game, better, other)
        return self._compared

    def _reason(self) -> tuple[str, ...]:
        from yatzy.ui.coaching import contrast_line

        contrast = self._contrast()
        if not contrast:
            return ()
        if hundredths(contrast.better.value - contrast.other.value) <= NEAR_TIE:
            return ("RIGHT: A NEAR TIE",)
        lead = "BETTER: " if self.verdict and self.verdict.cost else "RIGHT: "
        return (contrast_line(self.match.game.card, contrast, lead),)

    def _explain(self) -> Page | None:
        from yatzy.ui.why import why_page

        contrast = self._contrast()
        if not contrast:
            return None
        other = "YOURS" if self.verdict and self.verdict.cost else "NEXT BEST"
        page = why_page(self.match.game, contrast, other)
        page.keys, page.way_out = self.score, "{roll}:NEXT"
        return page

    def page(self) -> Page | None:
        """If one covers the position."""
        return self._why

    def work(self) -> bool:
        """Until the answer it studies the position, and then it works out the reason."""
        if self.verdict:
            return self.field.line.work()
        return self._session.think(self.match.game.card)

    def draw(self, canvas: Canvas) -> None:
        verdict, layout = self.verdict, self._console.layout
        if self._why:
            draw_page(canvas, layout, self._why)
        elif not verdict:
            self.field.draw(canvas, self.field.status())
        else:
            corner = ("RIGHT!" if verdict.cost <= NEAR_TIE else "WRONG", "<> WHY")
            self.field.draw(canvas, self.field.status(), corner, (layout.say("{roll}"), "=NEXT"))
