"""The dice, the card and the cursor, as lines to be read aloud. A board never imports this."""

from __future__ import annotations

from yatzy.ui.views.seats import gap_of
from yatzy.ui.words import bonus_state, full_name, name_of, upper_sum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yatzy.play import Match, Seat
    from yatzy.play.review import Slip
    from yatzy.rules.card import Card
    from yatzy.rules.game import Game
    from yatzy.ui.pencil import Pencil
    from yatzy.ui.playfield import Playfield


DETAIL = "\t"  # starts a line that is too long to be announced at each change


def playfield(field: Playfield, status: str, match: Match | None) -> list[str]:
    """All parts of the status line come at once, where the screen shows them in turn."""
    seat, cursor = field.seat, field.cursor
    game, card = seat.game, seat.game.card
    # A hint's first word stands alone only until its reason is worked out.
    parts = [part for part in field.line.message or field.line.prompt if part[-1:] != ":"]
    if match and seat.level:  # a computer's turn goes by too quickly for more than its score
        return [name_of(match, seat) + " IS PLAYING"] + list(field.line.message)
    lines = _whose(match, seat) if match else []
    if not game.dice:
        return _last_score(game) + [_total(seat)] + lines + parts + _details(whole_card(card))
    thrown, held = dice(game.dice, game.held)
    lines += [f"{thrown}; rolls left: {game.rolls_left}", held]
    if cursor.die() >= 0:
        lines.append(f"Chosen: die {cursor.die() + 1}, a {game.dice[cursor.die()]}")
    else:
        points = cursor.offers[cursor.place]
        lines.append(f"Chosen: {_name(card, cursor.place)}, {points} points")
        status = "" if status == f"{full_name(card, cursor.place)} {points}" else status
    offers = "On offer: " + _boxes(card, cursor.offers)
    return lines + (parts or [status]) + [_total(seat)] + _details([offers, _bonus(card)])


def _last_score(game: Game) -> list[str]:
    before, card = game.before_score[0] if game.before_score else game.card, game.card
    boxes = [box for box, points in enumerate(card.boxes) if points != before.boxes[box]]
    return [f"Scored {_name(card, box)}, {card.boxes[box]} points" for box in boxes]


def _details(lines: list[str]) -> list[str]:
    return [DETAIL + line for line in lines]


def pencil(pencil: Pencil, match: Match, can_throw: bool) -> list[str]:
    seat, card, box = match.seats[pencil.player], pencil.card, pencil.cursor.place
    lines = _whose(match, seat) + [pencil.words()]
    if pencil.values:
        points = "no" if pencil.entry() is None else pencil.entry()
        chosen = f"Chosen: {_name(card, box)}, {points} points"
        return lines + [chosen, "<> OTHER POINTS", "{score}:WRITE", "{back}:BACK"]
    written = "" if card.boxes[box] is None else f", now {card.boxes[box]}"
    keys = ["{roll}:ENTER DICE", "{menu}:MORE"] if can_throw else ["{back}:BACK"]
    lines += ["Chosen: " + _name(card, box) + written, "{score}:OPEN THIS BOX"] + keys
    return lines + [_total(seat)] + _details(whole_card(card))


def dice(faces: Sequence[int], held: int) -> list[str]:
    kept = [f"die {die + 1} ({face})" for die, face in enumerate(faces) if held >> die & 1]
    shown = ", ".join([str(face) for face in faces])
    return ["Dice: " + shown, "Held: " + (", ".join(kept) or "none")]


def whole_card(card: Card) -> list[str]:
    unused = [_name(card, box) for box, points in enumerate(card.boxes) if points is None]
    scored = _boxes(card, card.boxes)
    extra = f"Yatzy bonus: {card.yatzy_bonus}" if card.yatzy_bonus else ""
    return [scored and "Scored: " + scored, extra, _bonus(card)] + (
        ["Open: " + ", ".join(unused)] if unused else []
    )


def sums(card: Card) -> str:
    bonuses = card.upper_bonus + card.yatzy_bonus
    lower = card.total - card.upper - bonuses
    return f"{card.total} points: upper {card.upper}, bonus {bonuses}, lower {lower}"


def slip(slip: Slip, card: Card) -> list[str]:
    lines = dice(slip.dice, 0)[:1]
    for who, move in (("You", slip.made), ("Best", slip.verdict.better)):
        what = dice(slip.dice, move.held)[1] if move.box is None else _name(card, move.box)
        lines.append(f"{who}, {what}")
    return lines


def _whose(match: Match, seat: Seat) -> list[str]:
    if not seat.name:
        return []
    gap = gap_of(match, seat) if len(match.seats) > 1 else ""
    return [name_of(match, seat) + (gap and ", " + gap)]


def _name(card: Card, box: int) -> str:
    return card.rules.names[box].replace("_", " ")


def _boxes(card: Card, values: Sequence[int | None]) -> str:
    named = [f"{_name(card, box)} {value}" for box, value in enumerate(values) if value is not None]
    return ", ".join(named)


def _bonus(card: Card) -> str:
    return f"Bonus: {bonus_state(card)}, upper {upper_sum(card).replace('/', ' of ')}"


def _total(seat: Seat) -> str:
    return f"Total: {seat.game.card.total}" + " *" * seat.coached
