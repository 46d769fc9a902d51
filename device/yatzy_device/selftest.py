"""The self-test, for a handheld that has just been built. Every step ends by itself."""

from __future__ import annotations

import time

from micropython import const
from supervisor import ticks_ms

from yatzy.gfx.notice import notice
from yatzy.gfx.test_card import test_cards
from yatzy_device import ticks_between
from yatzy_device.heap import free_bytes
from yatzy_device.wiring import BUTTON_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy_device.display import Display
    from yatzy_device.keys import Keys
    from yatzy_device.piezo import Piezo

_STEADY_MS = const(1000)  # a hold this long starts the test, or leaves it
_LET_GO_MS = const(3000)
_NEXT_BUTTON_MS = const(6000)  # the longest wait for another button
_READING_MS = const(4000)
_ENOUGH_MEMORY = const(70_000)  # bytes free at the end of this test; a Pico has over 90,000
_LEAVING = "Hold a button to leave"


class _LeftError(Exception):
    pass


def offer_self_test(display: Display, keys: Keys, piezo: Piezo) -> None:
    """It runs if `roll` is down now, and stays down."""
    if _wait_for_release(keys, 1 << BUTTON_KEYS.index("ROLL"), _STEADY_MS):
        try:
            _SelfTest(display, keys, piezo).run()
        except _LeftError:
            piezo.sound(0)
        keys.drop_presses()  # they were not meant for the game


def _wait_for_release(keys: Keys, buttons: int, ms: int) -> int:
    """Returns those that stayed down."""
    start = ticks_ms()
    while keys.held & buttons and ticks_between(start, ticks_ms()) < ms:
        if not keys.poll():
            time.sleep(0.01)
    return keys.held & buttons


class _SelfTest:
    def __init__(self, display: Display, keys: Keys, piezo: Piezo) -> None:
        self._display = display
        self._keys = keys
        self._piezo = piezo
        self._stuck = 0

    def run(self) -> None:
        self._say("Let go of all buttons", _LEAVING)
        self._stuck = stuck = _wait_for_release(self._keys, -1, _LET_GO_MS)
        if stuck:
            self._say(
                "Still down: " + self._names(stuck), "Check for a short, or set YATZY_ACTIVE_HIGH"
            )
            self._wait(_READING_MS)

        self._say("Panel: all lit, a grid, then a frame on all four edges", _LEAVING)
        self._wait(1500)
        for canvas in test_cards():
            self._display.show(canvas)
            self._wait(1000)

        self._say("Piezo: three rising notes", _LEAVING)
        for tone in (523, 1047, 2093, 0):
            self._piezo.sound(tone)
            self._wait(300)

        unseen = self._test_buttons()
        verdicts = ["Stuck: " + self._names(stuck)] if stuck else []
        if unseen:
            verdicts.append("Not seen: " + self._names(unseen))
        self._say(*([_test_storage(), _test_memory()] + (verdicts or ["Buttons OK"])))
        self._wait(_READING_MS)

    def _test_buttons(self) -> int:
        unseen = sum([1 << button for button in self._keys.buttons]) & ~self._stuck
        while unseen:
            self._say("Press each button:", self._names(unseen), _LEAVING)
            pressed = self._wait(_NEXT_BUTTON_MS, unseen)
            if not pressed:
                break
            unseen &= ~pressed
            self._piezo.sound(1319)
            time.sleep(0.04)
            self._piezo.sound(0)
        return unseen

    def _say(self, *lines: str) -> None:
        print("self-test:", "; ".join(lines).replace(":;", ":"))
        self._display.show(notice("SELF-TEST", *lines))

    def _wait(self, ms: int, wanted: int = 0) -> int:
        """Ends early at the press of a wanted button, which it returns."""
        keys, start = self._keys, ticks_ms()
        while ticks_between(start, ticks_ms()) < ms:
            if keys.poll():
                if keys.down and wanted >> keys.button & 1:
                    return 1 << keys.button
            elif keys.held & ~self._stuck and ticks_between(keys.time, ticks_ms()) >= _STEADY_MS:
                raise _LeftError
            else:
                time.sleep(0.01)
        return 0

    def _names(self, buttons: int) -> str:
        keys = [key for button, key in enumerate(BUTTON_KEYS) if buttons >> button & 1]
        return " ".join([self._display.wiring.label(key) for key in keys])


def _test_storage() -> str:
    """Append a real record and read it back. It repeats the settings, so nothing changes."""
    from yatzy.saves import Save
    from yatzy.saves.reader import Loaded
    from yatzy.saves.snapshot import settings_record
    from yatzy_device.nvm import open_nvm

    troubles: list[str] = []
    storage = open_nvm()
    save = Save(storage, lambda few_words, _: troubles.append(few_words))
    before = storage and storage.read()
    save.settings_changed()
    save.sleeping()
    if storage and not troubles:
        after = storage.read()
        loaded, written = Loaded(after), after != before or not storage.appends
        same = settings_record(loaded.profile) == settings_record(save.profile)
        if not (written and loaded.ours and same):
            troubles.append("it reads back wrong")
    return "Storage: " + troubles[0] if troubles else "Storage OK"


def _test_memory() -> str:
    free = free_bytes()
    return f"Memory {'OK' if free >= _ENOUGH_MEMORY else 'LOW'}: {free // 1024} KB free"
