"""A finished game: its outcome, and on the pages after that its cards and the coach's review."""

from __future__ import annotations

from yatzy import const
from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.cheer import Cheer
from yatzy.gfx.text import big, centred, gap, spread, text
from yatzy.input import actions
from yatzy.ui import DOUBLE_TAP_MS, sooner, tunes
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.views.play import CHEER_FRAME_MS, CHEER_MS
from yatzy.ui.words import figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.profile import Profile, Result
    from yatzy.ui import Console
    from yatzy.ui.debrief import Debrief

    class Outcome(Protocol):
        """The first page."""

        result: Result
        onward: str  # what `roll` does
        cheer_width: int

        def status(self) -> str: ...

        def page(self) -> Page: ...

        def draw(self, canvas: Canvas, cheer: bytes) -> None:
            """What is not words. The `cheer` is a picture, or nothing."""


_PAUSE_MS = const(1000)  # `roll` is ignored for this long, so that habit does not skip the results
_TOTAL_WIDTH = const(46)


class Results(Framed):
    """A game that has just ended comes with the word that its last score earned, or ""."""

    name = "results"
    count = 2  # until the debrief has counted its pages

    def __init__(
        self,
        console: Console,
        session: Session,
        profile: Profile,
        outcome: Outcome,
        word: str | None,
    ) -> None:
        super().__init__(console)
        self.subject = outcome.result.match
        self._session = session
        self._profile = profile
        self._outcome = outcome
        self.debrief: Debrief | None = None
        self._fresh = word is not None
        self._ended_at = console.now if self._fresh else -_PAUSE_MS
        if self._fresh and outcome.result.was_record:
            word = "RECORD!"
            self.sound.play(tunes.RECORD)
        self._cheer = Cheer(word, outcome.cheer_width) if word else None
        self._busy_until = self._ended_at + (CHEER_MS if word else _PAUSE_MS)
        self._frame_at = console.now + CHEER_FRAME_MS

    def _open_debrief(self) -> Debrief:
        if not self.debrief:
            from yatzy.ui.debrief import Debrief

            self.debrief = Debrief(self.console, self._session, self._outcome.result.match)
            self.count = 1 + self.debrief.count
        return self.debrief

    def intercept(self, action: int) -> bool:
        pause = {actions.THROW: _PAUSE_MS, actions.CHOOSE: DOUBLE_TAP_MS}.get(action, 0)
        return self.console.now - self._ended_at < pause

    def act(self, action: int) -> bool:
        result, profile = self._outcome.result, self._profile
        if action == actions.THROW:
            self.console.thrown_at = self.console.now
            self.switch(self.routes.game)
        elif action == actions.OPEN_MENU and self._fresh:
            self.open(self.routes.menu)
        elif action == actions.CHOOSE and result.place:
            caption = f"NO.{result.place} WITH {figure(result.total, 6)} POINTS"
            self.open(self.routes.initials, caption, profile.initials, profile.sign, result.match)
        elif action == actions.CHOOSE:
            if result.match.lineup():
                self.go_to(1 + self._open_debrief().next_seat(self.index - 1))
                self.sound.play(tunes.STEP)
            return bool(result.match.lineup())
        else:
            if action in actions.REPEATING:
                self._open_debrief()
            return super().act(action)
        self.index, self.debrief = 0, None  # the next screen needs its room
        return True

    def go_to(self, index: int) -> None:
        self.index, self._shown = index, None
        if index:
            self._open_debrief().turn_to(index - 1, self.page_number(), self._outcome.onward)

    def wake_at(self) -> int:
        leaf = self.debrief.wake_at() if self.debrief and self.index else 0
        return sooner(leaf, min(self._frame_at, self._busy_until) if self._cheer else 0)

    def busy_until(self) -> int:
        return self._busy_until

    def tick(self) -> None:
        self._frame_at = self.console.now + CHEER_FRAME_MS
        if self._cheer and self.console.now >= self._busy_until:
            self._cheer = self._shown = None
        if self.debrief:
            self.debrief.tick()

    def work(self) -> bool:
        """The debrief is made ready once all is quiet."""
        return not (self._cheer or self.sound.due) and self._open_debrief().work()

    def status(self) -> str:
        return self.debrief.status() if self.debrief and self.index else self._outcome.status()

    def page(self) -> Page:
        if self.debrief and self.index:
            return self.debrief.page()
        page = self._outcome.page()
        page.keys, page.way_out = "<> REVIEW", self._outcome.onward
        return page

    def draw(self, canvas: Canvas) -> None:
        if self.debrief and self.index:
            self.debrief.draw(canvas)
            return
        if not (self._cheer and self._shown):
            super().draw(canvas)
        frame = (self.console.now - self._ended_at) // CHEER_FRAME_MS
        self._outcome.draw(canvas, self._cheer.picture(frame) if self._cheer else gap(0))


class Total:
    """The outcome of solitaire."""

    onward = "{roll}:PLAY"
    cheer_width = WIDTH - _TOTAL_WIDTH

    def __init__(self, profile: Profile, result: Result) -> None:
        self.result = result
        self._profile = profile

    def status(self) -> str:
        return ""

    def page(self) -> Page:
        result, match = self.result, self.result.match
        records = self._profile.records[match.rules.code]
        coached = "* HELPED: NO HIGH SCORE" if match.seat.coached else ""
        verdict = (
            "NEW HIGH SCORE!"
            if result.was_record
            else f"THE HIGH SCORE IS {figure(records.high_score, 6)}"
        )
        signed = (
            f"NO.{result.place} {records.top()[result.place - 1].initials}" if result.place else ""
        )
        rows = (None, None, None, coached, verdict, signed and signed + "  {score}:RENAME")
        return Page(match.rules.name.upper() + " RESULTS", rows)

    def draw(self, canvas: Canvas, cheer: bytes) -> None:
        card, width = self.result.match.game.card, self.cheer_width
        total = big(figure(card.total, 4)) + [text("POINTS")]
        canvas.stack(1, 0, [centred(strip, _TOTAL_WIDTH) for strip in total])
        if cheer:
            canvas.blit(1, _TOTAL_WIDTH, cheer, 2)
            canvas.put(3, _TOTAL_WIDTH, gap(width))
            return
        bonuses = card.upper_bonus + card.yatzy_bonus
        sums = (
            ("UPPER", card.upper),
            ("BONUS", bonuses),
            ("LOWER", card.total - card.upper - bonuses),
        )
        parts = [
            spread(gap(14) + text(name), text(f"{figure(part, 6)}  "), width) for name, part in sums
        ]
        canvas.stack(1, _TOTAL_WIDTH, parts)
