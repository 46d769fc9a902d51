"""Practice: one position at a time, on dice and cards of its own."""

from __future__ import annotations

from yatzy.input import actions
from yatzy.play import Match, Seat
from yatzy.profile.drill import Drill
from yatzy.profile.mistakes import game_at
from yatzy.rules.dice import Dice
from yatzy.ui import DOUBLE_TAP_MS, Screen, tunes
from yatzy.ui.playfield import Playfield
from yatzy.ui.words import decimal, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.profile import Profile
    from yatzy.rules.game import Game, Move
    from yatzy.ui import Console


class Practice(Screen):
    name = "practice"

    def __init__(self, console: Console, session: Session, profile: Profile) -> None:
        super().__init__(console)
        self.field = Playfield(console, Seat(session.next_rules))
        self._session = session
        self._profile = profile
        self._drill = Drill(profile, session.match)
        self._puzzles: Iterator[Game | None] | None = None
        self._found: Game | None = None

    def enter(self) -> None:
        self._busy_until = self.console.opened_at + DOUBLE_TAP_MS
        self._ask()

    def _search(self) -> bool:
        """A slice of the search for a new position. False when it is over."""
        if not self._puzzles:
            from yatzy.play.puzzles import puzzles

            # Hashed by the generator, so these tell nothing of the player's rolls to come.
            dice = Dice(~self._session.dice.seed - self.console.now)
            self._puzzles = puzzles(self._session, self._session.next_rules, dice)
        for found in self._puzzles:
            self._found = found
            return not found
        return False

    def _ask(self) -> None:
        own = self._drill.take_next()
        while not (own or self._found) and self._search():
            pass
        game = game_at(own) if own else self._found
        self.subject = Match(
            [Seat(game.card.rules if game else self._session.next_rules, game=game)]
        )
        self._found, self.verdict, self._reason, self._tag = None, None, "", ""
        self.field.show(self.subject.seat)
        self.field.interrupt()
        if game:
            self.field.line.say("FROM YOUR GAME: YOUR MOVE" if own else "YOUR MOVE", self._streak())

    def _streak(self) -> str:
        return f"STREAK {self._profile.streak}, BEST {self._profile.best_streak}"

    def _no_coach(self) -> tuple[str, ...]:
        return "NO COACH, SO NO PRACTICE", self.console.layout.say("{menu}: LEAVE")

    def intercept(self, action: int) -> bool:
        if action in (actions.THROW, actions.CHOOSE) and self.console.now < self._busy_until:
            return True  # a double tap neither answers nor skips the verdict
        self._busy_until = 0
        if not self.verdict:
            self.field.interrupt()
        return False

    def awaits(self, action: int) -> bool:
        return action == actions.OPEN_MENU if self.verdict else self.field.awaits(action)

    def act(self, action: int) -> bool:
        if action == actions.OPEN_MENU:
            self.switch(self.routes.title, tune=tunes.RETREAT)
        elif not self.verdict:
            move = self.field.move_for(action) if self.field.seat.game.dice else None
            return self._answer(move) if move else self.field.arrange(action)
        elif action == actions.THROW:
            self._ask()
            self.sound.play(tunes.RATTLE)
            self._busy_until = self.console.now + DOUBLE_TAP_MS
        return action in (actions.OPEN_MENU, actions.THROW)

    def _answer(self, move: Move) -> bool:
        from yatzy.ui.coaching import RIGHT_WITHIN, Reason, move_words

        field, game, say = self.field, self.field.seat.game, self.console.layout.say
        advice = self._session.advice(game.card)
        if not advice:
            field.line.say(*self._no_coach())
            return False
        self.verdict = verdict = advice.judge(game, move)
        right = verdict.cost <= RIGHT_WITHIN
        self._drill.note_answer(right)
        cost, best = decimal(-tenths(verdict.cost)), move_words(game, verdict.better)
        if not right:
            field.set_up(verdict.better)
        field.view.hiding_cursor = (move if right else verdict.better).box is None
        self._tag = "RIGHT" if right else cost
        reason = self._reason or Reason(advice, game, verdict.better).words
        outcome = "RIGHT! " + best if right else f"{cost} BEST: {best}"
        lead = "BEST: " * (verdict.better.box is None)
        field.line.say(
            lead + reason, outcome, self._streak(), say("{roll}: NEXT"), say("{menu}: LEAVE")
        )
        self.sound.play(tunes.POINTS if right else tunes.ZERO)
        self._busy_until = self.console.now + DOUBLE_TAP_MS
        return True

    def wake_at(self) -> int:
        return self.field.wake_at()

    def busy_until(self) -> int:
        return self._busy_until

    def tick(self) -> None:
        self.field.tick()

    def work(self) -> bool:
        game = self.field.seat.game
        if self.verdict:
            return not (self._drill.has_next() or self._found) and self._search()
        if self._session.think(game.card):
            return True
        advice = self._session.advice(game.card)
        if advice and game.dice and not self._reason and not self.sound.due:
            from yatzy.ui.coaching import Reason

            self._reason = Reason(advice, game, advice.best(game)).words
        return False

    def refresh(self) -> None:
        self.field.line.refresh(() if self.field.seat.game.dice else self._no_coach())

    def status(self) -> str:
        return self.field.status()

    def draw(self, canvas: Canvas) -> None:
        self.field.draw(canvas, self.status(), self._tag)
