"""The page that sets a move beside the better one."""

from __future__ import annotations

from yatzy.coach import reasons
from yatzy.coach.advice import NEAR_TIE, hundredths
from yatzy.coach.keeps import kept_faces
from yatzy.ui.coaching import figures, short_name
from yatzy.ui.views import Page
from yatzy.ui.words import decimal, full_name, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.coach.reasons import Contrast
    from yatzy.rules.card import Card
    from yatzy.rules.game import Game, Move
    from yatzy.ui.views import Row

_STOPS = (0, -79, -128)


def why_page(game: Game, contrast: Contrast, other: str = "YOURS") -> Page:
    better, made = contrast.better, contrast.other
    cost = hundredths(better.value - made.value)
    rows: list[Row] = [("", _move(game, better.move), _move(game, made.move))]
    if None in (better.move.box, made.move.box):
        rows += _chances(game.card, contrast)
    else:
        rows.append(("POINTS",) + figures(reasons.POINTS, better.points, made.points))
        rows.append(("BOX WORTH",) + figures(reasons.USUAL_WORTH, better.usual, made.usual))
        rows.append(("BONUS",) + figures(reasons.BONUS_WORTH, better.bonus, made.bonus))
    rows += (
        ("A NEAR TIE:", "EITHER MOVE WILL DO.") if cost <= NEAR_TIE else _sentence(game, contrast)
    )
    return Page(f"BEST VS {other}", rows, f"BY {decimal(tenths(cost))}", stops=_STOPS)


def _move(game: Game, move: Move) -> str:
    if move.box is not None:
        name, points = short_name(game.card, move.box), game.card.offers(game.dice)[move.box]
        return f"{name} {points}"
    return "KEEP " + ("".join([str(face) for face in kept_faces(game, move.held)]) or "NONE")


def _chances(card: Card, contrast: Contrast) -> list[Row]:
    """Three rows: what decides, and then the boxes whose chances differ most."""
    better, made, measure = contrast.better, contrast.other, contrast.measure
    zero = len(card.boxes)
    rows: list[Row] = []
    if measure >= reasons.WINS_BONUS:
        name = ("BONUS", "POINTS", "BOX WORTH", "BONUS")[measure - reasons.WINS_BONUS]
        rows.append((name,) + figures(measure, *contrast.figures))

    def interest(box: int) -> tuple[bool, int, int]:
        decides = measure < reasons.WINS_BONUS and box == contrast.box
        return decides, abs(better.chances[box] - made.chances[box]), box

    for box in sorted(range(zero + 1), key=interest, reverse=True)[: 3 - len(rows)]:
        ours, theirs = better.chances[box], made.chances[box]
        name = "A ZERO" if box == zero else short_name(card, box)
        rows.append((name,) + figures(reasons.ENDS_IN_BOX, ours, theirs) if ours or theirs else ())
    return rows


def _sentence(game: Game, contrast: Contrast) -> tuple[str, str]:
    card, measure = game.card, contrast.measure
    better, made = contrast.better, contrast.other
    if measure == reasons.ENDS_IN_BOX:
        name = full_name(card, contrast.box)
        if better.move.box is not None:
            return "ROLLING ON RISKS A SURE", name + "."
        if better.is_free and made.move.box is not None:
            return "THE ROLL IS A FREE TRY FOR", name + "."
        return "IT HAS THE BETTER ODDS OF", name + "."
    if measure == reasons.ENDS_IN_ZERO:
        return "IT IS LESS LIKELY TO", "END IN A ZERO."
    if measure == reasons.WINS_BONUS:
        return "IT IS MORE LIKELY TO WIN", "THE BONUS THIS TURN."
    first, second = _part(card, contrast, measure), ""
    if contrast.also is not None:
        second = "AND " + _part(card, contrast, contrast.also)
    elif measure != reasons.POINTS and better.move.box is None:
        aim = reasons.purpose(better)
        second = "" if aim is None else "BY GOING FOR " + short_name(card, aim)
    return ("IT " + first + ",", second + ".") if second else ("IT " + first + ".", "")


def _part(card: Card, contrast: Contrast, measure: int) -> str:
    if measure == reasons.POINTS:
        return "SCORES MORE POINTS"
    if measure == reasons.BONUS_WORTH:
        return "HELPS THE BONUS MORE"
    saved = contrast.saved_box()
    return "SAVES BETTER BOXES" if saved is None else f"LEAVES {short_name(card, saved)} OPEN"
