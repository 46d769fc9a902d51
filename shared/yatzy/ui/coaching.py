"""The coach's words: a move, and the reason for it in that position."""

from __future__ import annotations

from yatzy.coach.advice import hundredths
from yatzy.coach.keeps import CERTAIN, kept_faces
from yatzy.coach.reasons import aim_of, chance_of
from yatzy.coach.value_table import POINT
from yatzy.rules.sets import UPPER_BOXES
from yatzy.ui.words import bonus_news, decimal, full_name, in_the_balance, label_of, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.coach.advice import Advice
    from yatzy.play.session import Session
    from yatzy.rules.game import Game, Move

RIGHT_WITHIN = 10  # hundredths of a point


def reason_for(session: Session, game: Game, move: Move) -> tuple[str, ...]:
    advice = session.advice(game.card)
    return (Reason(advice, game, move).words,) if advice else ()


class Reason:
    """A keep that is going for a pattern also has that box as its `aim`, and the `chance` of it."""

    aim: int | None = None
    chance: int | None = None

    def __init__(self, advice: Advice, game: Game, move: Move) -> None:
        if move.box is not None:
            self.words = _for_a_box(advice, game, move.box)
            return
        box, least = aim_of(advice, game, move.held)
        needs, name = game.card.rules.boxes[box], full_name(game.card, box)
        if not (needs.face or needs.groups or needs.runs):
            kept = kept_faces(game, move.held)
            mean = 100 * sum(kept) + (5 - len(kept)) * (425 if game.rolls_left > 1 else 350)
            self.words = f"{name}, MEAN {decimal(tenths(mean))}"
            return
        chance = chance_of(advice, game, move.held, box, least)
        if needs.face:
            name = f"{least // needs.face}{'+' * (least < 5 * needs.face)} {name}"
        else:
            self.aim, self.chance = box, chance
            if len(needs.groups) == 1 and 2 < needs.groups[0] < 5:
                name = f"{needs.groups[0]} OF A KIND"
        self.words = f"{name} {percent(chance)}"


def percent(chance: int) -> str:
    """Never 0 or 100 unless it is."""
    whole = (chance * 100 + CERTAIN // 2) // CERTAIN
    if 0 < whole < 100 or chance in (0, CERTAIN):
        return f"{whole}%"
    fine = max(1, min(9999, (chance * 10_000 + CERTAIN // 2) // CERTAIN))
    return f"{fine // 100}.{fine % 100:02}%"


def _for_a_box(advice: Advice, game: Game, box: int) -> str:
    """Later is the change that this score makes in the points still to be expected."""
    card = game.card
    points = card.offers(game.dice)[box] or 0
    label = label_of(card.rules.names[box])
    if box < UPPER_BOXES and in_the_balance(card) and (news := bonus_news(card, box, points)):
        return f"{label} {points} {news}" if points else "A ZERO " + news
    change = advice.worth(box, points) - points * POINT - advice.before
    later = (hundredths(change) + 50) // 100
    now = f"{label} {points} NOW" if points else "ZERO " + label
    if card.boxes.count(None) == 1 and card.boxes[box] is None:
        return now + ", TO END"
    return f"{now}, {'+' * (later >= 0)}{later} LATER"


def move_words(game: Game, move: Move) -> str:
    if move.box is not None:
        points = game.card.offers(game.dice)[move.box]
        label = label_of(game.card.rules.names[move.box])
        return f"{label} {points}" if points else "ZERO " + label
    faces = " ".join([str(face) for face in kept_faces(game, move.held)])
    return "KEEP " + faces if faces else "ROLL ALL FIVE"
