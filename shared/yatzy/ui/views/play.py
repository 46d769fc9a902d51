"""A game as it looks in play: the card, the dice, the total and the status line.

Each has a place of its own, so nothing ever covers a box or a die.
"""

from __future__ import annotations

from yatzy import const
from yatzy.gfx import dice
from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.cheer import Cheer
from yatzy.gfx.text import BATTERY, BLANK, RULE, big, lowered, spread, text, tight
from yatzy.ui.views.card import ROWS, CardView, draw_corner
from yatzy.ui.words import bonus_corner, figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.rules.game import Game
    from yatzy.ui.cursor import Cursor
    from yatzy.ui.views.card import Lines

FRAME_MS = 20
ROLL_MS = 340
CHEER_MS = 1400
CHEER_FRAME_MS = 70
_SIDE = const(28)  # the total's width
_FIRST_LANDING = const(8)  # the frame in which the leftmost die lands; the rest follow
_FIRST_ROW = const(_FIRST_LANDING + 4)  # then the card learns of the roll, three boxes a frame
_STRIP = const(95)  # the width of the five dice
_APART = const(2)
_ROLLS_SLOT = const(10)


class PlayView:
    def __init__(self) -> None:
        self.due = 0  # when the animation's next frame is, or 0
        self.hiding_cursor = False
        self._started = self._lasts = self._elapsed = 0  # of the animation
        self._tumbling = 0  # a bit for each die
        self._cheer: Cheer | None = None
        self.forget()

    def forget(self) -> None:
        """What is on the canvas is noted, so that a press redraws only what it changed."""
        self._card = CardView()
        self._sprites = [-1] * (_ROLLS_SLOT + 1)  # each die's mark, each die, and the rolls left
        self._corners: object = None
        self._status: object = None

    def start_roll(self, game: Game, now: int) -> None:
        """Five alike sparkle once they have landed."""
        self._lasts = ROLL_MS + CHEER_MS * (min(game.dice) == max(game.dice))
        self._started, self._cheer = now, None
        self._tumbling, self.hiding_cursor = ~game.held, True
        self.animate(now)

    def start_cheer(self, word: str, now: int) -> None:
        """It takes the place of the dice, which have just been scored."""
        self._started, self._lasts, self._cheer = now, CHEER_MS, Cheer(word, _STRIP)
        self.animate(now)

    def stop(self) -> None:
        self.due = self._lasts = self._elapsed = self._tumbling = 0
        self.hiding_cursor, self._cheer = False, None

    def animate(self, now: int) -> None:
        """Go to the frame for this time."""
        if not self._lasts:
            return
        self._elapsed = elapsed = now - self._started
        if elapsed >= self._lasts:
            self.stop()
            return
        if elapsed >= ROLL_MS:
            self._tumbling, self.hiding_cursor = 0, False
        period = FRAME_MS if self._tumbling else CHEER_FRAME_MS
        self.due = self._started + min(self._lasts, elapsed - elapsed % period + period)

    def draw(self, canvas: Canvas, game: Game, cursor: Cursor) -> None:
        """The card and the dice."""
        place = cursor.place if game.dice and not self.hiding_cursor else -1
        frame = self._elapsed // FRAME_MS
        upto = 3 * (frame + 1 - _FIRST_ROW) if self._tumbling else len(game.card.boxes)
        self._card.draw(canvas, game.card, cursor.offers if game.dice else None, place, upto)
        self._put(canvas, _ROLLS_SLOT, _STRIP, dice.ROLLS_LEFT + game.rolls_left)
        if self._cheer:
            self._sprites[:_ROLLS_SLOT] = [-1] * _ROLLS_SLOT
            canvas.blit(ROWS, 0, self._cheer.picture(self._elapsed // CHEER_FRAME_MS), 2)
            return
        place -= len(game.card.boxes)
        faces, held, sprites = game.dice, game.held, self._sprites
        tumbling, sparkling = self._tumbling & ~held, faces and self._elapsed >= ROLL_MS
        for die in range(5):
            mark = dice.NO_MARK
            if die == place:
                mark = dice.POINTER
            elif sparkling:
                mark = dice.SPARK + (self._elapsed // CHEER_FRAME_MS + die) % 4
            if not faces:
                sprite = dice.WAITING + die
            elif tumbling >> die & 1 and frame < _FIRST_LANDING + die:
                sprite = dice.TUMBLING + (frame + 3 * die) % 8
            else:
                sprite = faces[die] + dice.HELD * (held >> die & 1) + dice.CHOSEN * (die == place)
            if mark != sprites[die] or sprite != sprites[5 + die]:
                self._put(canvas, die, die * dice.SLOT, mark)
                self._put(canvas, 5 + die, die * dice.SLOT + dice.MARK, sprite)

    def draw_corners(
        self, canvas: Canvas, game: Game, battery: int | None, corner: Lines, side: Lines
    ) -> None:
        """The `corner` takes the bonus's place, and the `side` the total's."""
        card, showing = game.card, (game.card, not game.dice, battery, corner, side)
        if showing == self._corners:
            return
        self._corners, total = showing, figure(card.total, 5)
        corner = corner or bonus_corner(card, not game.dice)
        strips = (
            [text(line) for line in side or ("", total)] if side or len(total) > 3 else big(total)
        )
        canvas.stack(ROWS, WIDTH - _SIDE, [spread(BLANK, tight(part), _SIDE) for part in strips])
        draw_corner(canvas, 0, corner, "" if battery is None else BATTERY[battery])

    def draw_status(self, canvas: Canvas, words: str, aside: str, mark: str) -> None:
        """The `mark` goes at the right end, after the `aside` if there is room for that."""
        if (words, aside, mark) != self._status:
            self._status = words, aside, mark
            left, right = tight(text(words)), tight(text((aside and RULE + " " + aside) + mark))
            if aside and len(left) + len(right) + _APART > WIDTH:
                right = tight(text(mark))
            canvas.put(ROWS + 2, 0, lowered(spread(left, right)))

    def _put(self, canvas: Canvas, slot: int, x: int, sprite: int) -> None:
        if sprite != self._sprites[slot]:
            self._sprites[slot] = sprite
            dice.draw_sprite(canvas, ROWS, x, sprite)
