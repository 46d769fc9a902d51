"""The seats of a table: their names, who leads, and the standings."""

from __future__ import annotations

from yatzy.gfx.text import CROWN
from yatzy.ui.views import Page, item
from yatzy.ui.words import figure, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play import Match, Seat
    from yatzy.ui.views import Row


def leaders(match: Match) -> list[Seat]:
    most = max([seat.game.card.total for seat in match.seats])
    return [seat for seat in match.seats if seat.game.card.total == most]


def gap_of(match: Match, seat: Seat) -> str:
    """Where a seat stands against the best of the others."""
    card, others = seat.game.card, [other.game.card for other in match.seats if other is not seat]
    lead = card.total - max([other.total for other in others])
    if lead <= 0 and card.boxes.count(None) == 1:
        goal = "WIN" if all([other.full for other in others]) else "LEAD"
        return f"NEED {figure(1 - lead, 3)} TO {goal}"
    return f"{figure(abs(lead), 3)} {'AHEAD' if lead > 0 else 'BEHIND'}" if lead else "LEVEL"


def standings(match: Match, chosen: Seat | None) -> list[Row]:
    """A row for each seat, in the order of play, with a crown for the lead."""
    rows: list[Row] = []
    ahead = leaders(match)
    for seat in match.seats:
        total = seat.game.card.total
        name = name_of(match, seat) + (
            f" ({seat.level.upper()})" if seat.level else " *" * seat.coached
        )
        crown = CROWN + " " if seat in ahead and total else ""
        rows.append(item(name, crown + str(total), seat is chosen))
    return rows


def hand_over(match: Match, words: str) -> Page:
    undo = "LONG {score}: UNDO" if match.last_score else ""
    rows: list[Row] = ["", ""]
    page = Page(words, rows + standings(match, match.seat), keys=undo, way_out="")
    page.banner = True
    return page
