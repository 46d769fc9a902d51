"""Everyone's total on the score pad, with the winner at the end."""

from __future__ import annotations

from yatzy.gfx.text import CROWN, CURSOR
from yatzy.input import actions
from yatzy.ui import DOUBLE_TAP_MS, tunes
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.views.seats import leaders
from yatzy.ui.words import figure, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play.pad import Pad
    from yatzy.ui import Console
    from yatzy.ui.views import Row

_STOPS = (0, 6, -76, -102, -128)


class PadStandings(Framed):
    """With no `heading`, it is a finished pad's own screen."""

    name = "pad_standings"

    def __init__(self, console: Console, pad: Pad, heading: str = "") -> None:
        super().__init__(console)
        self.name = self.name if heading else "pad"
        self.count = len(pad.seats)
        self._pad = pad
        self._heading = heading

    def enter(self) -> None:
        super().enter()
        self.subject = self._pad.match

    def intercept(self, action: int) -> bool:
        """A double tap on the last entry must not skip the winner."""
        too_soon = self.console.now - self.console.opened_at < DOUBLE_TAP_MS
        return too_soon and not self._heading and action in (actions.CHOOSE, actions.THROW)

    def act(self, action: int) -> bool:
        if self._heading or action not in (actions.THROW, actions.OPEN_MENU):
            return super().act(action)
        if action == actions.THROW:
            self.switch(self.routes.new_pad, self._pad.rules, self._pad.match.lineup())
        else:
            self.switch(self.routes.title, tune=tunes.RETREAT)
        return True

    def choose(self) -> None:
        if set(self._pad.seats[self.index].game.card.boxes) == {None}:
            self.sound.play(tunes.NOPE)
        else:
            self.switch(self.routes.correct_pad, self._pad, self.index)

    def status(self) -> str:
        match = self._pad.match
        first = leaders(match)
        if self._heading or len(match.seats) == 1:
            return self._heading or "FINISHED"
        return name_of(match, first[0]) + " WINS" if len(first) == 1 else "A TIE"

    def page(self) -> Page:
        pad, match = self._pad, self._pad.match
        first, corner = leaders(match), ""
        rows: list[Row] = []
        for player, seat in enumerate(match.seats):
            total = seat.game.card.total
            crown = CROWN + " " if seat in first and total and len(match.seats) > 1 else ""
            row = CURSOR * (player == self.index), name_of(match, seat) + "*" * seat.coached
            skill: tuple[str, ...] = ()
            if match.over and pad.is_judged(player):
                from yatzy.ui.skill import parts_of

                skill, corner = parts_of(match, seat)[1:], "SKILL LUCK"
            rows.append(row + (crown + figure(total, 4),) + skill)
        page = Page(self.status(), rows, corner, "{score}:CHANGE", stops=_STOPS)
        page.chosen = self.index
        if not self._heading:
            page.way_out = "{roll}:CLOSE"
        return page
