"""What the coach says of a player's move in a game: a warning, or the tutor's word."""

from __future__ import annotations

from yatzy.coach.advice import NEAR_TIE
from yatzy.ui.coaching import contrast_line, contrast_of, move_words
from yatzy.ui.words import decimal, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play.session import Session
    from yatzy.rules.game import Game, Move, Verdict
    from yatzy.ui.status_line import StatusLine


def warn(line: StatusLine, session: Session, game: Game, move: Move, verdict: Verdict) -> None:
    """Before the move is made."""
    question = (
        f"COSTS {decimal(tenths(verdict.cost))}! {'ROLL' if move.box is None else 'SCORE'} ANYWAY?"
    )
    parts = (question, "BETTER: " + move_words(game, verdict.better))
    line.say(*parts, more=lambda: parts + _why(session, game, move, verdict))


def comment(line: StatusLine, session: Session, game: Game, move: Move, verdict: Verdict) -> None:
    """It shows after the move, under new dice, so each part says what it is about."""
    if verdict.cost <= NEAR_TIE:
        line.say("THAT WAS A NEAR TIE: FINE" if verdict.cost else "THAT WAS THE BEST MOVE")
        return
    better = move_words(game, verdict.better)
    parts = (f"THAT MOVE LOST {decimal(tenths(verdict.cost))}", "BEST WAS " + better)
    line.say(*parts, more=lambda: parts + _why(session, game, move, verdict))


def _why(session: Session, game: Game, move: Move, verdict: Verdict) -> tuple[str, ...]:
    advice = session.advice(game.card)
    if not advice:
        return ()
    return (contrast_line(game.card, contrast_of(advice, game, verdict.better, move), "WHY: "),)
