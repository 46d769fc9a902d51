"""Which screen is up, and which lie under it. It hands each action to the one on top."""

from __future__ import annotations

from yatzy.ui import ALONE, BACK, DARK_MS, OVER, Screen, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from yatzy.ui import Console, Departure

    class Memory(Protocol):
        """A host on which code takes RAM. The core stays, and a screen's code goes with it."""

        def keep_imported(self) -> None:
            """All that is imported now is the core."""

        def forget_imported(self) -> None:
            """The screen is about to change. Those that are still up hold on to their own code."""


class Navigator:
    """`core` imports what is to stay, a slice at a time."""

    def __init__(
        self, console: Console, first: Screen, core: Iterator[None], memory: Memory | None
    ) -> None:
        self.console = console
        self._core: Iterator[None] | None = core
        self._memory = memory
        self._under: list[Screen | None] = []  # None stands for the game
        self.top = first
        first.enter()

    def rouse(self, action: int) -> bool:
        console = self.console
        was_dark = console.now - console.pressed_at >= DARK_MS
        console.pressed_at = console.now
        taken = was_dark or self.top.intercept(action)
        self._follow()
        return taken

    def awaits(self, action: int) -> bool:
        return self.top.awaits(action)

    def act(self, meanings: tuple[int, ...]) -> bool:
        """True if the same screen is still up."""
        for action in meanings:
            if self.top.act(action):
                break
        else:
            self.console.sound.play(tunes.NOPE)
        stays = not self.top.departure
        self._follow()
        return stays

    def tick(self) -> None:
        self.top.tick()
        self._follow()

    def switch(self, route: Callable[[], Screen]) -> None:
        self.top.switch(route, tune=())
        self._follow()

    def go_dark(self) -> None:
        self.top.go_dark()
        self._follow()

    def work(self) -> bool:
        if self._under == [None]:  # it may be wanted at the next press
            self._under[0] = self.console.routes.game()
            return True
        return self._import_core() or self.top.work()

    def _import_core(self) -> bool:
        """One slice of it. False when there is none left."""
        for _ in self._core or ():
            return True
        if self._core and self._memory:
            self._memory.keep_imported()
        self._core = None
        return False

    def _follow(self) -> None:
        """Go wherever the screen has asked to."""
        self.console.needs_drawing = True
        if departure := self._leave():
            under = self._under.pop() if departure.place == BACK and self._under else None
            self.top = under or departure.route(*departure.arguments)
            self.top.enter()

    def _leave(self) -> Departure | None:
        """Let go of the screen that is leaving, since the next one needs its room.

        This is a call of its own, because a running function keeps what it has touched.
        """
        departure = self.top.departure
        if departure:
            self.top.departure, self.console.opened_at = None, self.console.now
            if departure.place == OVER:
                # The game's screen can be made again, so it gives up its room when it lies deep.
                self._under = [None if s and s.is_the_game else s for s in self._under] + [self.top]
            elif departure.place == ALONE:
                self._under = []
            name, self.top = self.top.name, Screen(self.console)
            self.top.name = name  # this stands in for it, should the next one find no room
            while self._import_core():
                pass
            if self._memory:
                self._memory.forget_imported()
        return departure
