"""A costly move, shown again as it was on the play screen, and why another was better."""

from __future__ import annotations

from yatzy.play import Seat
from yatzy.profile.mistakes import game_at, position_of
from yatzy.ui.coaching import contrast_of, move_words
from yatzy.ui.playfield import Playfield
from yatzy.ui.views import Page
from yatzy.ui.why import why_page
from yatzy.ui.words import decimal, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.review import Slip
    from yatzy.play.session import Session
    from yatzy.rules.card import Card
    from yatzy.ui import Console


class Replay:
    """`card` is the finished one."""

    def __init__(self, console: Console, session: Session, card: Card, slip: Slip) -> None:
        self.field = Playfield(console, Seat(card.rules, game=game_at(position_of(slip, card))))
        self._session = session
        self._slip = slip

    def show(self, name: str) -> None:
        """The move that was made."""
        slip, game = self._slip, self.field.seat.game
        self._side = name, "WHY>"
        self.field.set_up(slip.made)
        self.field.view.hiding_cursor = slip.made.box is None
        self.field.line.say(
            f"{move_words(game, slip.made)} LOST {decimal(tenths(slip.verdict.cost))}",
            "BEST WAS " + move_words(game, slip.verdict.better),
        )

    def why(self, whose: str) -> Page:
        slip, game = self._slip, self.field.seat.game
        advice = self._session.advice(game.card)
        if not advice:
            return Page("WHY", ("", "BEST WAS " + move_words(game, slip.verdict.better)))
        return why_page(game, contrast_of(advice, game, slip.verdict.better, slip.made), whose)

    def work(self) -> bool:
        return self._session.think(self.field.seat.game.card)

    def draw(self, canvas: Canvas) -> None:
        self.field.draw(canvas, self.field.status(), None, self._side)
