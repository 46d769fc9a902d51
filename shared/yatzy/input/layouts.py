"""The buttons, and what each means on each kind of handheld."""

from __future__ import annotations

from yatzy.input import actions as do

_HOLDS = ("hold1", "hold2", "hold3", "hold4", "hold5")
NAMES = _HOLDS + ("left", "right", "score", "roll", "menu", "up", "down")
HOLD1, HOLD2, HOLD3, HOLD4, HOLD5, LEFT, RIGHT, SCORE, ROLL, MENU, UP, DOWN = range(len(NAMES))


class Button:
    """What a tap and a long press may mean. The first that suits the screen is taken."""

    def __init__(self, tap: tuple[int, ...], long: tuple[int, ...] = ()) -> None:
        self.tap = tap
        self.long = long


class Layout:
    """`name` is "10", "4" or "dpad". A keyboard's `up` and `down` work with any.

    `printed` is what the handheld has on its roll and score buttons, and on menu if there is one.
    """

    def __init__(self, name: str, printed: tuple[str, ...] = ()) -> None:
        self.name = name
        self.meanings = meanings = {SCORE: Button((do.CHOOSE,), (do.UNDO, do.CHOOSE_ALIKE))}
        for button, action in zip((LEFT, RIGHT, UP, DOWN), do.REPEATING):
            meanings[button] = Button((action,), (action,))
        printed = printed or ("ROLL", "SCORE", "MENU")[: 2 if name == "4" else 3]
        roll, last = printed[0], printed[-1]
        self._words = {"roll": roll, "score": printed[1]}
        self.hint_in_menu = len(printed) < 3
        if self.hint_in_menu:
            meanings[ROLL] = Button((do.THROW, do.BACK), (do.OPEN_MENU,))
            self._words.update(menu="LONG " + roll, back=roll, hint="LONG " + roll)
        else:
            meanings[ROLL] = Button((do.THROW,))
            meanings[MENU] = Button((do.OPEN_MENU,), (do.HINT, do.OPEN_MENU))
            self._words.update(menu=last, back=last, hint="LONG " + last)
        for die in range(5 if name == "10" else 0):
            meanings[HOLD1 + die] = Button((do.HOLD_DIE + die,), (do.HOLD_ALIKE + die,))
        self.cursor_visits_dice = name != "10"
        self.jumps = name == "4"
        self.by_rows = name == "dpad"  # left and right keep to a row, and a turn starts on the dice
        self.buttons = [button for button in sorted(meanings) if button < UP or self.by_rows]

    def say(self, prompt: str) -> str:
        """Fill in {roll}, {score}, {menu}, {back} and {hint} as this handheld does them."""
        return prompt.format(**self._words) if "{" in prompt else prompt
