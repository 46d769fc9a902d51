"""Writing on a card with no dice: first a box is chosen, and then one of its values."""

from __future__ import annotations

from yatzy import const
from yatzy.gfx.text import big, spread, text, tight
from yatzy.input import actions
from yatzy.play.pad_values import can_enter, corrections, entries, likeliest
from yatzy.rules.game import Game
from yatzy.rules.sets import EXTRA_YATZY
from yatzy.ui import tunes
from yatzy.ui.cursor import Cursor
from yatzy.ui.views import draw_keys
from yatzy.ui.views.card import ROWS, CardView, draw_corner
from yatzy.ui.words import bonus_corner, figure, full_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.pad import Pad
    from yatzy.play.pad_values import Value
    from yatzy.ui import Console

_TURNS_OF_TIPS = const(3)


class Pencil:
    """It is over one player's open boxes or, if it is `correcting`, over the used ones."""

    def __init__(self, console: Console, pad: Pad, player: int, correcting: bool = False) -> None:
        self.player = player
        self.card = card = pad.seats[player].game.card
        self.cursor = Cursor(console.layout)
        self.cursor.offers = [
            0 if (points is not None if correcting else can_enter(card, box)) else None
            for box, points in enumerate(card.boxes)
        ]
        self.cursor.place = self.cursor.offers.index(0)
        self.values: list[Value] = []  # of the box that is open
        self._at = 0
        self._console = console
        self._pad = pad
        self._correcting = correcting
        self.forget()

    def forget(self) -> None:
        """Something else has been on the screen."""
        self._view: CardView | None = None

    def entry(self) -> int | None:
        """The points on offer, with what a joker earns on top."""
        points, joker = self.values[self._at] if self.values else (None, False)
        if points is None:
            return None
        before = 0 if self._correcting else self.card.boxes[self.cursor.place] or 0
        return points - before + EXTRA_YATZY * bool(joker and self.card.boxes[-1])

    def step(self, action: int) -> bool:
        direction, game = actions.direction_of(action), Game(self.card)
        is_upright = action in (actions.ABOVE, actions.BELOW)
        self._console.sound.play(tunes.STEP)
        if self.values:
            self._at = (self._at + (-direction if is_upright else direction)) % len(self.values)
            return len(self.values) > 1
        move = self.cursor.climb if is_upright else self.cursor.step
        return move(game, direction)

    def choose(self) -> bool:
        """Open the box, or write in the open one. True if it wrote."""
        card, box = self.card, self.cursor.place
        if self.values:
            points, joker = self.values[self._at]
            self._pad.write(self.player, box, points, joker)
            self._console.sound.play(tunes.POINTS if points else tunes.ZERO)
            return True
        self.values = corrections(card, box) if self._correcting else entries(card, box)
        written = card.boxes[box], bool(self._pad.jokers[self.player] >> box & 1)
        if written in self.values:
            self._at = self.values.index(written)
        else:
            self._at = likeliest(card.rules.boxes[box], self.values)
        self._console.sound.play(tunes.ONWARD)
        return False

    def back(self) -> bool:
        """Leave the open box as it was. False if none is open."""
        was_open, self.values = bool(self.values), []
        if was_open:
            self._console.sound.play(tunes.RETREAT)
        return was_open

    def words(self) -> str:
        if not self.values:
            return "CHANGE WHICH?" if self._correcting else "WHICH BOX?"
        points, joker = self.values[self._at]
        if points is None:
            return "RUB IT OUT"
        if joker:
            return "JOKER AND 100" if self.card.boxes[-1] else "AS A JOKER"
        return full_name(self.card, self.cursor.place)

    def draw(self, canvas: Canvas, name: str, standing: str, keys: tuple[str, str]) -> None:
        """The `keys` are those for when no box is open."""
        if not self._view:
            self._view = CardView()
            draw_corner(canvas, 0, bonus_corner(self.card, True))
        self._view.draw(canvas, self.card, None, self.cursor.place, 0)
        large = big(name)
        lines = [f"TOTAL {figure(self.card.total, 5)}", standing]
        if self._correcting:
            lines = [self.words(), lines[0]]
        elif self.card.turn() <= _TURNS_OF_TIPS:
            lines[1] = self._console.layout.say("{roll}:ENTER DICE")
        if self.values:
            points, joker = self.values[self._at]
            large = big("-" if points is None else str(points if joker else self.entry()))
            lines = ["POINTS FOR " + name, self.words()]
            keys = "<> {score}:WRITE", "{back}:BACK"
        strips = [spread(large[at], tight(text(lines[at]))) for at in range(2)]
        canvas.stack(ROWS, 0, strips)
        draw_keys(canvas, self._console.layout, *keys)
