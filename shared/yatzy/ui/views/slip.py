"""A costly move by its dice alone: for a save of the first release, which lacks the position."""

from __future__ import annotations

from yatzy.gfx.dice import HELD, SLOT, draw_sprite
from yatzy.gfx.text import BLANK, spread, text
from yatzy.rules.card import Card
from yatzy.ui.words import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.gfx.canvas import Canvas
    from yatzy.play.review import Slip
    from yatzy.rules.sets import Rules


def draw_slip(canvas: Canvas, rules: Rules, slip: Slip) -> None:
    card = Card(rules)
    for top, who, move in ((1, "YOU ", slip.made), (4, "BEST ", slip.verdict.better)):
        what = "ROLL"
        if move.box is not None:
            points = card.offers(slip.dice)[move.box]
            what = ("SCORE " if points else "ZERO IN ") + label_of(card.rules.names[move.box])
        canvas.stack(top, 0, [spread(text(who + what)), spread(BLANK), spread(BLANK)])
        for die, face in enumerate(slip.dice):
            draw_sprite(canvas, top + 1, die * SLOT, face + HELD * (move.held >> die & 1))
