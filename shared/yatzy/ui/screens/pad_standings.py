"""Everyone's total on the score pad, with the winner at the end, and correcting anyone's card."""

from __future__ import annotations

from yatzy.gfx.text import CROWN, CURSOR
from yatzy.input import actions
from yatzy.ui import DOUBLE_TAP_MS, Screen, tunes
from yatzy.ui.pencil import Pencil
from yatzy.ui.screens import Framed
from yatzy.ui.skill import parts_of
from yatzy.ui.views import Page
from yatzy.ui.views.seats import leaders
from yatzy.ui.words import figure, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.pad import Pad
    from yatzy.profile import Profile
    from yatzy.ui import Console
    from yatzy.ui.views import Row

_STOPS = (0, 6, -76, -102, -128)


class PadStandings(Framed):
    """With no `heading`, it is a finished pad's own screen."""

    name = "pad_standings"

    def __init__(self, console: Console, profile: Profile, pad: Pad, heading: str = "") -> None:
        super().__init__(console)
        self.name = self.name if heading else "pad"
        self.count = len(pad.seats)
        self._profile = profile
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
            self.switch(self.routes.new_pad, self._pad)
        else:
            self.switch(self.routes.title, tune=tunes.RETREAT)
        return True

    def choose(self) -> None:
        if set(self._pad.seats[self.index].game.card.boxes) == {None}:
            self.sound.play(tunes.NOPE)
        else:
            self.open(Correction, self.console, self._profile, self._pad, self.index)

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
                skill, corner = parts_of(match, seat)[1:], "SKILL LUCK"
            rows.append(row + (crown + figure(total, 4),) + skill)
        page = Page(self.status(), rows, corner, "{score}:CHANGE", stops=_STOPS)
        page.chosen = self.index
        if not self._heading:
            page.way_out = "{roll}:CLOSE"
        return page


class Correction(Screen):
    name = "pad_correction"

    def __init__(self, console: Console, profile: Profile, pad: Pad, player: int) -> None:
        super().__init__(console)
        self.subject = pad.match
        self.pencil = Pencil(console, pad, player, correcting=True)
        self._profile = profile
        self._pad = pad

    def act(self, action: int) -> bool:
        if action in actions.REPEATING:
            return self.pencil.step(action)
        if action in (actions.OPEN_MENU, actions.BACK):
            if not self.pencil.back():
                self.close()
        elif action != actions.CHOOSE:
            return False
        elif self.pencil.choose():
            self._profile.keep_pad(self._pad.packed())
            if not self._pad.match.over:
                self.console.notices.append(self._total())
            self.switch(self.routes.pad, self._pad, tune=())
        return True

    def _total(self) -> str:
        seat = self._pad.seats[self.pencil.player]
        return f"{name_of(self._pad.match, seat)}'S TOTAL IS NOW {figure(seat.game.card.total, 4)}"

    def status(self) -> str:
        return self.pencil.words()

    def draw(self, canvas: Canvas) -> None:
        name = name_of(self._pad.match, self._pad.seats[self.pencil.player])
        self.pencil.draw(canvas, name, "", ("<> {score}:OK", "{back}:BACK"))
