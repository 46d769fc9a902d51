"""Screens, one to a module. Most are pages of words, and start from `Framed`."""

from __future__ import annotations

from yatzy.input import actions
from yatzy.ui import Screen, tunes
from yatzy.ui.views import draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.ui.views import Page


class Framed(Screen):
    """`index` goes round `count` pages or items, and the back button leaves."""

    count = 1
    index = 0
    before_first = -1  # in a list that has grown, scripts count on where `left` led from the top
    _shown: Page | None = None

    def page(self) -> Page:
        raise NotImplementedError

    def choose(self) -> None:
        self.close()

    def enter(self) -> None:
        self._shown = None

    def awaits(self, action: int) -> bool:
        return action == actions.OPEN_MENU or (self.count > 1 and action in actions.REPEATING)

    def act(self, action: int) -> bool:
        if action in (actions.OPEN_MENU, actions.BACK):
            self.close()
        elif action == actions.CHOOSE:
            self.choose()
        elif action in actions.REPEATING and self.count > 1:
            index = self.index + actions.direction_of(action)
            self.go_to((self.before_first if index < 0 else index) % self.count)
            self.sound.play(tunes.STEP)
        else:
            return False
        return True

    def go_to(self, index: int) -> None:
        self.index = index

    def page_number(self) -> str:
        return f"{self.index + 1}/{self.count}"

    def draw(self, canvas: Canvas) -> None:
        page = self.page()
        draw_page(canvas, self.console.layout, page, self._shown)
        self._shown = page
