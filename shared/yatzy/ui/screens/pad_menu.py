"""What else there is to do at the score pad."""

from __future__ import annotations

from yatzy.ui import tunes
from yatzy.ui.screens import Framed
from yatzy.ui.views import list_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yatzy.play.pad import Pad
    from yatzy.ui import Console, Screen
    from yatzy.ui.views import Page

_ITEMS = ("BACK TO THE PAD", "STANDINGS", "CORRECT AN ENTRY", "HINT", "NEW PAD", "LEAVE IT FOR NOW")
_BACK, _STANDINGS, _CORRECT, _HINT, _NEW, _LEAVE = range(len(_ITEMS))


class PadMenu(Framed):
    name = "pad_menu"
    count = len(_ITEMS)

    def __init__(self, console: Console, pad: Pad, want_hint: Callable[[], None]) -> None:
        super().__init__(console)
        self.subject = pad.match
        self._pad = pad
        self._want_hint = want_hint

    def choose(self) -> None:
        if self.index in (_STANDINGS, _CORRECT):
            self.sound.play(tunes.ONWARD)
            self.replace(_standings, self.console, self._pad, self.index)
        elif self.index == _NEW:
            self.switch(self.routes.new_pad, self._pad.rules, self._pad.match.lineup())
        elif self.index == _LEAVE:
            self.switch(self.routes.title, tune=tunes.RETREAT)
        else:
            if self.index == _HINT:
                self._want_hint()
            self.close()

    def page(self) -> Page:
        note = "{roll} ON THE PAD: ENTER DICE" if self.index == _HINT else ""
        return list_page("SCORE PAD", [(words, "") for words in _ITEMS], self.index, note=note)


def _standings(console: Console, pad: Pad, item: int) -> Screen:
    from yatzy.ui.screens.pad_standings import PadStandings

    heading = "CORRECT WHOSE CARD?" if item == _CORRECT else "STANDINGS"
    return PadStandings(console, pad, heading)
