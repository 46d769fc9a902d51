"""What the coach says in a game: a hint, a warning, and the tutor's word on a move."""

from __future__ import annotations

from yatzy.rules.game import Game
from yatzy.ui.coaching import RIGHT_WITHIN, Reason, move_words, reason_for
from yatzy.ui.words import decimal, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.coach.advice import Advice
    from yatzy.play.session import Session
    from yatzy.rules.game import Move, Verdict
    from yatzy.ui.playfield import Playfield


def hint(field: Playfield, advice: Advice) -> None:
    game = field.seat.game
    move = advice.best(game)
    field.set_up(move)
    words = "ROLL: " * (move.box is None) + Reason(advice, game, move).words
    field.line.say(words, f"EXPECT {decimal(tenths(advice.expected(game)))} IN ALL")


def warn(field: Playfield, session: Session, move: Move, verdict: Verdict) -> None:
    game, better = field.seat.game, verdict.better
    field.line.say(
        f"COSTS {decimal(tenths(verdict.cost))}! {'ROLL' if move.box is None else 'SCORE'} ANYWAY?",
        f"BETTER: {move_words(game, better)}",
        more=lambda: reason_for(session, game, better),
    )


def comment(field: Playfield, session: Session, move: Move, verdict: Verdict) -> None:
    """On a move that is about to be made. It shows afterwards, until the next press."""
    if verdict.cost <= RIGHT_WITHIN:
        field.line.say("BEST")
        return
    now = field.seat.game
    then = Game(now.card, now.dice, now.rolls_left)
    field.line.say(
        f"{decimal(-tenths(verdict.cost))} BEST: {move_words(then, verdict.better)}",
        more=lambda: reason_for(session, then, verdict.better),
    )
