"""What is going on, as plain data. docs/commands.md lists the keys."""

from __future__ import annotations

from yatzy.coach.keeps import kept_faces
from yatzy.profile.records import plain
from yatzy.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play import Match
    from yatzy.profile import Profile
    from yatzy.rules.game import Game, Verdict
    from yatzy.ui import Screen
    from yatzy.ui.pencil import Pencil
    from yatzy.ui.playfield import Playfield


def playfield_of(screen: Screen) -> Playfield | None:
    return getattr(screen, "field", None)


def pencil_of(screen: Screen) -> Pencil | None:
    return getattr(screen, "pencil", None)


def describe(
    screen: Screen, in_play: Match, profile: Profile, cursor: Cursor | None
) -> dict[str, object]:
    match = screen.subject or in_play
    game, card, rules = match.game, match.game.card, match.rules
    totals = [seat.game.card.total for seat in match.seats]
    if field := playfield_of(screen):
        cursor = field.cursor
    pencil = pencil_of(screen)
    is_a_pads = screen.name.startswith("pad") and not field
    if not cursor or is_a_pads:  # the game has not been on the screen yet, or this is another
        cursor = Cursor(screen.console.layout)
        cursor.follow(game)
    rolled = bool(game.dice)
    places = rules.names + ("die1", "die2", "die3", "die4", "die5")
    return {
        "screen": screen.name,
        "rules": rules.name,
        "rolls_left": game.rolls_left,
        "dice": list(game.dice) if rolled else None,
        "held": [bool(game.held >> die & 1) for die in range(5)] if rolled else None,
        "cursor": places[(pencil.cursor if pencil else cursor).place] if rolled or pencil else None,
        "boxes": dict(zip(rules.names, card.boxes)),
        "upper_bonus": card.upper_bonus,
        "yatzy_bonus": card.yatzy_bonus,
        "total": card.total,
        "high_score": profile.records[rules.code].high_score,
        "over": match.over,
        "coached": match.seat.coached,
        "status": screen.status(),
        "players": players_of(match, profile),
        "player": match.player,
        "winners": [
            seat for seat, total in enumerate(totals) if match.over and total == max(totals)
        ],
        "verdict": screen.verdict and _verdict(game, screen.verdict),
        "lesson": _lesson(screen),
        "entry": pencil.entry() if pencil else None,
    }


def players_of(match: Match, profile: Profile) -> list[dict[str, object]]:
    return [
        {
            "name": plain(seat.name or profile.initials),
            "initials": None if seat.level else seat.name or profile.initials,
            "computer": seat.level,
            "boxes": dict(zip(match.rules.names, seat.game.card.boxes)),
            "total": seat.game.card.total,
        }
        for seat in match.seats
    ]


def _lesson(screen: Screen) -> dict[str, object] | None:
    keys = ("topic", "asked", "right")
    return {key: getattr(screen, key) for key in keys} if screen.name == "lesson" else None


def _verdict(game: Game, verdict: Verdict) -> dict[str, object]:
    move = verdict.better
    better: dict[str, object] = {"keep": kept_faces(game, move.held)}
    if move.box is not None:
        better = {"box": game.card.rules.names[move.box]}
    return {"cost": verdict.cost / 100, "better": better}
