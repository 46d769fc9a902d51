"""A costly move, shown again as it was on the play screen: the move made, or the better one."""

from __future__ import annotations

from yatzy.play import Seat
from yatzy.profile.mistakes import game_at, position_of
from yatzy.ui.coaching import move_words, reason_for
from yatzy.ui.playfield import Playfield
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

    def show(self, better: bool, page: str) -> None:
        slip, game = self._slip, self.field.seat.game
        move = slip.verdict.better if better else slip.made
        self._tag = "BEST" if better else "YOU"
        self.field.set_up(move)
        self.field.view.hiding_cursor = move.box is None
        words, cost = move_words(game, move), decimal(tenths(slip.verdict.cost))
        self.field.line.say(
            f"BEST: {words}" if better else f"{words} COSTS {cost}",
            more=lambda: (
                reason_for(self._session, game, move) + (f"TURN {slip.turn}   <> PAGE {page}",)
            ),
        )

    def draw(self, canvas: Canvas) -> None:
        self.field.draw(canvas, self.field.status(), self._tag)
