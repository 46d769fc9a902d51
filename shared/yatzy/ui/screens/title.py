"""The title, and the choice of a way to play. While it shows, the rest of the game is imported."""

from __future__ import annotations

from yatzy import const
from yatzy.gfx import draw_logo
from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.text import BATTERY, centred, gap, text, tight
from yatzy.input import actions
from yatzy.ui import Screen, sooner, tunes
from yatzy.ui.views import draw_keys
from yatzy.ui.words import bearings, figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.session import Session
    from yatzy.profile import Profile
    from yatzy.ui import Console

# Each way to play, and what it is. Button scripts count on this order, so a new one goes last.
WAYS = (
    ("PLAY", ""),
    ("TOGETHER", "2 TO 4 PEOPLE OR COMPUTERS"),
    ("PRACTICE", "FIND THE BEST MOVE"),
    ("LESSONS", "TEN POSITIONS ON ONE TOPIC"),
    ("SCORE PAD", "KEEP SCORE FOR REAL DICE"),
)
_PLAY, _TABLE, _PRACTICE, _LESSONS, _PAD = range(len(WAYS))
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
        self.index = 0

    def enter(self) -> None:
        self._demo_at = self._notice_at = self.console.now + _DEMO_MS

    def go_to(self, index: int) -> None:
        self.index = index

    def act(self, action: int) -> bool:
        if action in actions.REPEATING:
            index = self.index + actions.direction_of(action)
            # Scripts also count on `left` leading from the game to practice.
            self.go_to(_PRACTICE if index < 0 else index % len(WAYS))
            self.sound.play(tunes.STEP)
            return True
        game, self._game = self._game, None
        if action == actions.THROW:
            self.console.thrown_at = self.console.now
            self.switch(lambda: game or self.routes.game())
        elif action == actions.OPEN_MENU:
            self.open(self.routes.menu)
        elif action == actions.CHOOSE and self.index == _TABLE:
            self.open(self.routes.table)
        elif action == actions.CHOOSE and self.index == _PRACTICE:
            self.switch(self.routes.practice)
        elif action == actions.CHOOSE and self.index == _LESSONS:
            self.switch(self.routes.lessons, "")
        elif action == actions.CHOOSE and self.index == _PAD:
            self.switch(self.routes.open_pad)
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
        """A notice, or what the chosen way is."""
        notices, match = self.console.notices, self._session.match
        if notices:
            return notices[self.console.now // _NOTICE_MS % len(notices)]
        if self.index != _PLAY:
            return WAYS[self.index][1]
        if match.started() or match.lineup():
            return bearings(match)
        high_score = self._profile.records[match.rules.code].high_score
        rules = match.rules.name.upper() + " RULES"
        return f"{rules}, HIGH {figure(high_score, 4)}" if high_score else rules

    def label(self) -> str:
        goes_on = self.index == _PLAY and self._session.match.started()
        return "CONTINUE" if goes_on else WAYS[self.index][0]

    def draw(self, canvas: Canvas) -> None:
        console, layout = self.console, self.console.layout
        draw_logo(canvas)
        if console.battery is not None:
            canvas.put(0, 119, tight(text(BATTERY[console.battery])))
        place = text(f"{self.index + 1}/{len(WAYS)}")
        chooser = centred(
            text(f"{'<' if self.index else ' '}  {self.label()}  >"), WIDTH - 2 * len(place)
        )
        canvas.stack(5, 0, [gap(len(place)) + chooser + place, centred(text(self.status()))])
        start = "{roll}:PLAY" if self.index == _PLAY else "{score}:START"
        is_labelled = layout.say("{menu}") == "MENU"
        draw_keys(canvas, layout, start, "{menu}:OPTIONS" if is_labelled else "{menu}:MENU")
