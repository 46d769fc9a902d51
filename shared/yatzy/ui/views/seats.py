"""The seats of a table: their names, who leads, and the standings."""

from __future__ import annotations

from yatzy.gfx.text import CROWN
from yatzy.ui.views import Page, item
from yatzy.ui.words import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play import Match, Seat
    from yatzy.ui.views import Row


def leaders(match: Match) -> list[Seat]:
    most = max([seat.game.card.total for seat in match.seats])
    return [seat for seat in match.seats if seat.game.card.total == most]


def lead_tag(match: Match) -> str:
    ahead = leaders(match)
    return "TIED" if len(ahead) > 1 else CROWN + " " + name_of(match, ahead[0], short=True)


def standings(match: Match, chosen: Seat | None) -> list[Row]:
    """A row for each seat, in the order of play, with a crown for the lead."""
    rows: list[Row] = []
    ahead = leaders(match)
    for seat in match.seats:
        total = seat.game.card.total
        name = name_of(match, seat) + " *" * seat.coached
        crown = CROWN + " " if seat in ahead and total else ""
        rows.append(item(name, crown + str(total), seat is chosen))
    return rows


def hand_over(match: Match, words: str) -> Page:
    heading = words if len(words) < 13 else name_of(match, match.seat)
    undo = "HOLD {score} TO UNDO" if match.last_score else ""
    rows: list[Row] = ["", ""]
    page = Page(heading, rows + standings(match, match.seat), keys=undo, way_out="")
    page.banner = True
    return page
