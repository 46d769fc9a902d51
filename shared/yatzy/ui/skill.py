"""How much of a total was skill, and how much luck: what is left after par and the mistakes."""

from __future__ import annotations

from yatzy.gfx.text import CROWN
from yatzy.ui.views import Page
from yatzy.ui.words import figure, name_of, whose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play import Match, Seat
    from yatzy.ui.views import Row


def parts_of(match: Match, seat: Seat) -> tuple[str, str, str]:
    """Par, the mistakes and the luck, in whole points that add up to the total."""
    par, lost = (match.rules.par + 50) // 100, (seat.review.lost + 50) // 100
    luck = seat.game.card.total - par + lost
    return str(par), str(-lost), ("+" if luck > 0 else "-" if luck else "") + figure(abs(luck), 4)


def everyone(match: Match) -> Page:
    judged = [seat for seat in match.people() if seat.review.complete]
    least = min([seat.review.lost for seat in judged] or [0])
    rows: list[Row] = [("", "TOTAL", "SKILL", "LUCK")]
    for seat in match.seats:
        skill, luck = parts_of(match, seat)[1:] if seat in judged else ("", "")
        if skill and len(judged) > 1 and seat.review.lost == least:
            skill = CROWN + " " + skill
        rows.append((name_of(match, seat), figure(seat.game.card.total, 5), skill, luck))
    return Page("SKILL OR LUCK?", rows + ["SKILL 0 IS PERFECT PLAY"], stops=(0, -56, -94, -128))


def skill_and_luck(match: Match, seat: Seat) -> Page:
    their = whose(name_of(match, seat))
    if not seat.review.complete:
        return Page(their + " GAME", ("", "NO REVIEW: THE COACH", "WAS OFF IN THIS GAME."))
    par, skill, luck = parts_of(match, seat)
    rows = (
        ("A PERFECT AVERAGE", par),
        (their + " MISTAKES", skill),
        (their + " LUCK", luck),
        (their + " TOTAL", figure(seat.game.card.total, 5)),
        "",
        "NEXT: THE WORST MISTAKES" if seat.review.slips() else "FLAWLESS PLAY!",
    )
    return Page(their + " GAME", rows, stops=(4, -124))
