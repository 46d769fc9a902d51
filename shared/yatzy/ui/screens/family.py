"""The family's record: games at a table, then any score pads, then how it is kept."""

from __future__ import annotations

from yatzy import const
from yatzy.profile.people import MOST_PEOPLE, unpack
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.words import figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.ui import Console

_A_PAGE = const(5)
_COLUMNS = ("", "GAMES", "WINS", "BEST", "AVERAGE")
_STOPS = (0, -40, -65, -89, -128)


class Family(Framed):
    name = "family"

    def __init__(self, console: Console, packed: bytes) -> None:
        super().__init__(console)
        people = unpack(packed)
        self._next_out = people[-1].name if len(people) == MOST_PEOPLE else ""
        self._pages: list[tuple[str, list[tuple[list[int], str]]]] = []
        self._add("FAMILY RECORD", [(person.played, person.name) for person in people])
        self._add("WITH REAL DICE", [(person.pads, person.name) for person in people])
        self.count = len(self._pages) + 1

    def _add(self, heading: str, lines: list[tuple[list[int], str]]) -> None:
        lines = [line for line in lines if line[0][0]]
        lines.sort(key=lambda line: (-line[0][1], line[1]))  # most wins first
        for first in range(0, len(lines), _A_PAGE):
            self._pages.append((heading, lines[first : first + _A_PAGE]))

    def page(self) -> Page:
        if not self._pages:
            empty = ("", "NOBODY IS HERE YET.", "FINISH A GAME TOGETHER", "TO START THE RECORD.")
            return Page("FAMILY RECORD", empty)
        if self.index == len(self._pages):
            return Page("FAMILY RECORD", self._notes(), self.page_number(), "<> PAGE")
        heading, lines = self._pages[self.index]
        rows: list[tuple[str, ...]] = [_COLUMNS]
        for (games, wins, best, points), name in lines:
            figures = (games, wins, best, (points + games // 2) // games)
            rows.append((name,) + tuple([figure(number, 4) for number in figures]))
        return Page(heading, rows, self.page_number(), "<> PAGE", stops=_STOPS)

    def _notes(self) -> tuple[str, ...]:
        room = (f"IT KEEPS THE LAST {MOST_PEOPLE} PEOPLE", "WHO PLAYED TOGETHER.", "")
        if self._next_out:
            room = (
                "IT IS FULL. A NEW PLAYER",
                f"REPLACES {self._next_out}, WHO HAS",
                "NOT PLAYED FOR LONGEST.",
            )
        return room + ("", "A GAME WITH THE COACH'S", "HELP IS NO WIN OR BEST.")
