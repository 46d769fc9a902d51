"""Why the coach last warned of a move, or the tutor found a better one."""

from __future__ import annotations

from yatzy.ui.coaching import contrast_of
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.why import why_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play.session import Session
    from yatzy.ui import Console


class Why(Framed):
    name = "why"

    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self._page = Page("WHY", ("", "", "THE COACH IS OFF."))
        if session.faulted:
            game, made, better = session.faulted
            if advice := session.advice(game.card):
                self._page = why_page(game, contrast_of(advice, game, better, made))

    def page(self) -> Page:
        return self._page
