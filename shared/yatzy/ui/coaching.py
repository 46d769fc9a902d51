"""The coach's words for a move, for its reason, and for what makes it better than another."""

from __future__ import annotations

from yatzy.coach import reasons
from yatzy.coach.keeps import CERTAIN, kept_faces
from yatzy.coach.prospects import Prospect
from yatzy.coach.reasons import Contrast
from yatzy.coach.value_table import POINT
from yatzy.gfx.text import text
from yatzy.rules.sets import UPPER_BOXES
from yatzy.ui.words import bonus_news, decimal, full_name, in_the_balance, label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.coach.advice import Advice
    from yatzy.rules.card import Card
    from yatzy.rules.game import Game, Move

_FAINT = POINT // 32  # the largest part of a cost that is no near tie is never this small
_ROOM = 122  # pixels of the status line, beside the coach's mark


def percent(chance: int) -> str:
    """Never 0 or 100 unless it is."""
    whole = (chance * 100 + CERTAIN // 2) // CERTAIN
    if 0 < whole < 100 or chance in (0, CERTAIN):
        return f"{whole}%"
    return decimal(max(1, min(999, (chance * 1000 + CERTAIN // 2) // CERTAIN))) + "%"


def in_points(value: int, places: int = 0, signed: bool = False) -> str:
    scaled = (value * 10**places + POINT // 2) // POINT
    digits = str(abs(scaled))
    digits = "0" * (places + 1 - len(digits)) + digits
    sign = "-" if scaled < 0 else "+" if signed and scaled else ""
    return sign + (digits[:-places] + "." + digits[-places:] if places else digits)


def short_name(card: Card, box: int) -> str:
    return label_of(card.rules.names[box])


def move_words(game: Game, move: Move) -> str:
    if move.box is not None:
        points = game.card.offers(game.dice)[move.box]
        name = short_name(game.card, move.box)
        return f"{points} IN {name}" if points else "ZERO IN " + name
    faces = " ".join([str(face) for face in kept_faces(game, move.held)])
    return "KEEP " + faces if faces else "ROLL ALL FIVE"


def keep_reason(card: Card, keep: Prospect, brief: bool = False) -> str:
    """The chance is of ending the turn there."""
    if reasons.is_for_the_bonus(keep):
        name = full_name(card, keep.chances.index(max(keep.chances[:UPPER_BOXES])))
        return f"{'' if brief else name + ' FOR '}THE BONUS {percent(keep.wins_bonus)}"
    box = reasons.purpose(keep)
    if box is None:
        return "NOTHING CAN SCORE"
    name, groups = full_name(card, box), card.rules.boxes[box].groups
    if len(groups) == 1 and groups[0] in (3, 4):
        name = f"{groups[0]} OF A KIND"
    if brief and keep.is_free and len(name) > 10:
        name = short_name(card, box)
    return f"{name} {percent(keep.chances[box])}"


def box_reason(game: Game, score: Prospect, box: int) -> str:
    """The larger part of its value, apart from the points themselves."""
    card = game.card
    for_the_bonus = box < UPPER_BOXES and in_the_balance(card)
    if for_the_bonus and (news := bonus_news(card, box, card.offers(game.dice)[box] or 0)):
        return news
    if card.boxes[box] is not None:
        return "USES UP NO BOX"
    if card.boxes.count(None) == 1:
        return "THE LAST BOX"
    if abs(score.bonus) > max(POINT, abs(score.points - score.usual)):
        return "HELPS THE BONUS" if score.bonus > 0 else "HURTS THE BONUS"
    return "USUAL WORTH " + in_points(score.usual)


def advice_line(advice: Advice, game: Game, move: Move) -> str:
    prospect = Prospect(advice, game, move)
    if move.box is not None:
        reason = box_reason(game, prospect, move.box)
        # With nothing good to say of it, it is the best because every other box would waste more.
        if prospect.value < advice.before and game.card.boxes.count(None) > 1:
            reason = reason if prospect.bonus > POINT else "WASTES LEAST"
        words = f"SCORE {game.card.offers(game.dice)[move.box]}: {reason}"
        return words if len(text(words)) <= _ROOM else "SCORE: " + reason
    return ("FREE ROLL: " if prospect.is_free else "ROLL: ") + keep_reason(
        game.card, prospect, True
    )


def contrast_of(advice: Advice, game: Game, better: Move, other: Move) -> Contrast:
    ours, theirs = Prospect(advice, game, better), Prospect(advice, game, other)
    return Contrast(ours, theirs, game.card.rules.bonus)


def figures(measure: int, ours: int, theirs: int) -> tuple[str, str]:
    """With as many digits as it takes to tell them apart."""
    if measure < reasons.POINTS:
        return percent(ours), percent(theirs)
    signed = measure == reasons.BONUS_WORTH
    are_whole = not (ours % POINT or theirs % POINT)
    for places in range(0 if are_whole or abs(ours - theirs) >= 2 * POINT else 1, 3):
        shown = in_points(ours, places, signed), in_points(theirs, places, signed)
        if shown[0] != shown[1] or abs(ours - theirs) < _FAINT:
            break
    return shown


def contrast_line(card: Card, contrast: Contrast, lead: str) -> str:
    """The better move's figure and then the other's, after the `lead` if there is room for it."""
    measure, made = contrast.measure, contrast.other.move
    ours, theirs = figures(measure, *contrast.figures)
    if measure == reasons.USUAL_WORTH:
        saved = contrast.saved_box()
        name = "SAVES " + ("A BOX" if saved is None else short_name(card, saved))
        ours, theirs = theirs, ours
    elif measure == reasons.ENDS_IN_BOX:
        name = short_name(card, contrast.box)
    elif measure == reasons.POINTS:
        name = "AVERAGE" if None in (made.box, contrast.better.move.box) else "PAYS"
    else:
        name = "A ZERO" if measure == reasons.ENDS_IN_ZERO else "BONUS"
    words = f"{name} {ours} VS {theirs}"
    return lead + words if len(text(lead + words)) <= _ROOM else words
