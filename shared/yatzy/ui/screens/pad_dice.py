"""Entering the faces of real dice. Those to the right follow, so dice in order take few presses."""

from __future__ import annotations

from yatzy.gfx import dice
from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.text import gap
from yatzy.input import actions
from yatzy.rules.game import ROLLS
from yatzy.ui import tunes
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.words import name_of, whose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yatzy.gfx.canvas import Canvas
    from yatzy.play import Match
    from yatzy.ui import Console

    Throw = Callable[[tuple[int, ...], int], None]  # the faces, and the rolls left after them

_LEFT = (WIDTH - 5 * dice.SLOT - dice.MARK) // 2


class PadDice(Framed):
    name = "pad_dice"
    count = 6

    def __init__(self, console: Console, match: Match, rolls_left: int, throw: Throw) -> None:
        super().__init__(console)
        self.subject = self._match = match
        self._throw = throw
        self._game = game = match.game
        self._rolls_left = rolls_left
        self._thrown = [die for die in range(5) if not game.held >> die & 1]
        self.faces = [1 if die in self._thrown else game.dice[die] for die in range(5)]
        self.die = self._thrown[0]
        self._set = 0  # a bit for each die that no longer follows its neighbour
        self._one_by_one = console.layout.cursor_visits_dice

    def act(self, action: int) -> bool:
        if action - actions.HOLD_DIE in self._thrown:
            self.die = action - actions.HOLD_DIE
            self._turn(1)
        elif action in actions.REPEATING:
            self._turn(1 if action in (actions.NEXT, actions.ABOVE) else -1)
        elif action == actions.THROW and not self._game.dice:
            self._rolls_left = (self._rolls_left - 1) % ROLLS
            self.sound.play(tunes.ONWARD)
        else:
            return super().act(action)
        return True

    def _turn(self, by: int) -> None:
        face = (self.faces[self.die] + by - 1) % 6 + 1
        self._set |= 1 << self.die
        self.faces[self.die] = face
        for die in self._thrown[self._thrown.index(self.die) + 1 :]:
            if self._set >> die & 1:
                break
            self.faces[die] = face
        self.sound.play(tunes.STEP)

    def _is_done(self) -> bool:
        return not self._one_by_one or self.die == self._thrown[-1]

    def choose(self) -> None:
        if not self._is_done():
            self.die = self._thrown[self._thrown.index(self.die) + 1]
            self.sound.play(tunes.HOLD)
            return
        self._throw(tuple(self.faces), self._rolls_left)
        self.close(tunes.ONWARD)

    def page(self) -> Page:
        match, layout = self._match, self.console.layout
        how = "<> SETS THIS DIE" if self._one_by_one else "EACH DIE HAS ITS BUTTON"
        throw = ROLLS - self._rolls_left
        other = "" if self._game.dice else "{roll} IF IT IS THROW " + str(throw % ROLLS + 1)
        rows = ("SET THEM LOW TO HIGH", None, None, "", how, other)
        keys = "{score}:" + ("DONE" if self._is_done() else "NEXT")
        heading = whose(name_of(match, match.seat)) + " DICE"
        page = Page(heading, rows, f"THROW {throw}", keys)
        if layout.hint_in_menu:
            page.keys, page.way_out = "{score}", "{menu}:BACK"
        return page

    def draw(self, canvas: Canvas) -> None:
        if not self._shown:
            canvas.stack(2, 0, [gap(WIDTH)] * 2)
        super().draw(canvas)
        for die, face in enumerate(self.faces):
            x, chosen = _LEFT + die * dice.SLOT, self._one_by_one and die == self.die
            dice.draw_sprite(canvas, 2, x, dice.POINTER if chosen else dice.NO_MARK)
            sprite = face + dice.HELD * (die not in self._thrown) + dice.CHOSEN * chosen
            dice.draw_sprite(canvas, 2, x + dice.MARK, sprite)
