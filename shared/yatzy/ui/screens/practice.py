"""Practice: one position at a time, on dice and cards of its own."""

from __future__ import annotations

from yatzy.input import actions
from yatzy.profile.drill import Drill
from yatzy.profile.mistakes import game_at
from yatzy.rules.dice import Dice
from yatzy.ui import Screen, tunes
from yatzy.ui.quiz import Quiz

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.profile import Profile
    from yatzy.rules.game import Game
    from yatzy.ui import Console


class Practice(Screen):
    name = "practice"

    def __init__(self, console: Console, session: Session, profile: Profile) -> None:
        super().__init__(console)
        self.quiz = Quiz(console, session, self._note_answer, self._ask)
        self.field = self.quiz.field
        self._session = session
        self._profile = profile
        self._drill = Drill(profile, session.match)
        self._puzzles: Iterator[Game | None] | None = None
        self._found: Game | None = None

    def enter(self) -> None:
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
        if game:
            self._found = self._found if own else None
            self.quiz.ask(game, "FROM YOUR GAME: YOUR MOVE" if own else "YOUR MOVE", self._streak())
        self.subject, self.verdict = self.quiz.match, None

    def _note_answer(self, right: bool) -> None:
        self._drill.note_answer(right)
        self.verdict, self.quiz.score = self.quiz.verdict, f"STREAK {self._profile.streak}"

    def _streak(self) -> str:
        return f"STREAK {self._profile.streak}, BEST {self._profile.best_streak}"

    def intercept(self, action: int) -> bool:
        return self.quiz.intercept(action)

    def awaits(self, action: int) -> bool:
        return self.quiz.awaits(action)

    def act(self, action: int) -> bool:
        if action != actions.OPEN_MENU:
            return self.quiz.act(action)
        self.switch(self.routes.title, tune=tunes.RETREAT)
        return True

    def wake_at(self) -> int:
        return self.field.wake_at()

    def busy_until(self) -> int:
        return self.quiz.busy_until

    def tick(self) -> None:
        self.field.tick()

    def work(self) -> bool:
        if self.quiz.work():
            return True
        return bool(self.verdict) and not (self._drill.has_next() or self._found) and self._search()

    def refresh(self) -> None:
        no_coach = "NO COACH, SO NO PRACTICE", self.console.layout.say("{menu}: LEAVE")
        self.field.line.refresh(() if self.field.seat.game.dice else no_coach)

    def status(self) -> str:
        return self.field.status()

    def draw(self, canvas: Canvas) -> None:
        self.quiz.draw(canvas)
