"""The title, with the high score. While it shows, the rest of the game is imported."""

from __future__ import annotations

from yatzy import const
from yatzy.gfx import draw_logo
from yatzy.gfx.text import BATTERY, CURSOR, centred, gap, join, lowered, spread, text, tight
from yatzy.input import actions
from yatzy.ui import Screen, sooner, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.profile import Profile
    from yatzy.ui import Console

WAYS = ("TOGETHER", "PRACTICE", "LESSONS")  # to play, besides the game
_TABLE, _PRACTICE, _LESSONS = 1, 2, 3
_DEMO_MS = const(30_000)
_NOTICE_MS = const(2000)


class Title(Screen):
    name = "title"

    def __init__(self, console: Console, session: Session, profile: Profile) -> None:
        super().__init__(console)
        self._session = session
        self._profile = profile
        self._greeted = False
        self._game: Screen | None = None  # made ahead, since it nearly always comes next
        self._index = 0  # 0 for the game, and then each of WAYS

    def enter(self) -> None:
        self._demo_at = self._notice_at = self.console.now + _DEMO_MS

    def go_to(self, index: int) -> None:
        self._index = index

    def act(self, action: int) -> bool:
        if action in actions.REPEATING:
            self.go_to((self._index + actions.direction_of(action)) % (len(WAYS) + 1))
            self.sound.play(tunes.STEP)
            return True
        game, self._game = self._game, None
        if action == actions.THROW:
            self.console.thrown_at = self.console.now
            self.switch(lambda: game or self.routes.game())
        elif action == actions.OPEN_MENU:
            self.open(self.routes.menu)
        elif action == actions.CHOOSE and self._index == _TABLE:
            self.open(self.routes.table)
        elif action == actions.CHOOSE and self._index == _PRACTICE:
            self.switch(self.routes.practice)
        elif action == actions.CHOOSE and self._index == _LESSONS:
            self.switch(self.routes.lessons, "")
        return bool(self.departure)

    def wake_at(self) -> int:
        return sooner(self._demo_at, self._notice_at if len(self.console.notices) > 1 else 0)

    def tick(self) -> None:
        console = self.console
        self.refresh()
        if not 0 < self._demo_at <= console.now:
            return
        self._demo_at = 0
        if console.now - console.pressed_at < _DEMO_MS:  # a press has come since
            self._demo_at = console.pressed_at + _DEMO_MS
        elif self._session.advice(self._session.match.game.card):
            self.open(self._demo, tune=())

    def _demo(self) -> Screen:
        from yatzy.ui.screens.demo import Demo

        return Demo(self.console, self._session)

    def work(self) -> bool:
        if not self._game:
            self._game = self.routes.game()
            return True
        if not self._greeted:  # any sooner, and importing would drag the tune
            self._greeted = True
            self.sound.play(tunes.HELLO)
        return self._session.think(self._session.match.game.card)

    def refresh(self) -> None:
        now = self.console.now
        self._notice_at = now - now % _NOTICE_MS + _NOTICE_MS

    def status(self) -> str:
        notices = self.console.notices or [""]
        return notices[self.console.now // _NOTICE_MS % len(notices)]

    def draw(self, canvas: Canvas) -> None:
        console, match = self.console, self._session.match
        draw_logo(canvas)
        if console.battery is not None:
            canvas.put(0, 119, tight(text(BATTERY[console.battery])))
        high_score = text(f"HIGH {self._profile.records[match.rules.code].high_score}")
        heading = spread(text(match.rules.name.upper() + " RULES"), high_score)
        canvas.put(5, 0, centred(text(self.status())) if console.notices else heading)
        marks = [text(CURSOR) if at == self._index else gap(4) for at in range(4)]
        prompt = "{roll}: CONTINUE" if match.started() else "{roll}: PLAY"
        if self._index:
            prompt = "{score}: OK"
        more = "{menu}" if console.layout.hint_in_menu else "{menu}: MORE"
        say = console.layout.say
        canvas.put(6, 0, spread(marks[0] + gap(3) + text(say(prompt)), text(say(more))))
        ways = join([marks[at + 1] + text(way) for at, way in enumerate(WAYS)])
        canvas.put(7, 0, lowered(spread(ways)))
