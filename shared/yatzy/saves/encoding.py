"""From games and moves to a save's bytes. docs/saves.md lists the fields."""

from __future__ import annotations

from yatzy.play.review import number_of
from yatzy.profile.records import plain, spelling
from yatzy.rules.game import ROLLS, SCORE
from yatzy.saves import codec
from yatzy.saves.codec import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play import Match
    from yatzy.rules.game import Game, Verdict


def dice_code(dice: tuple[int, ...]) -> int:
    code = 0
    for face in dice:
        code = 6 * code + face - 1
    return code


def _verdict_fields(verdict: Verdict | None) -> list[int]:
    if not verdict:
        return [0]
    return [verdict.cost, number_of(verdict.better)] if verdict.cost else []


def roll_record(game: Game, verdict: Verdict | None) -> bytes:
    judged = _verdict_fields(verdict) if game.rolls_left < ROLLS - 1 else []
    return record(codec.MOVE + game.held, [dice_code(game.dice)] + judged)


def score_record(box: int, held: int, verdict: Verdict | None) -> bytes:
    return record(codec.MOVE + SCORE + box, [held] + _verdict_fields(verdict))


def game_record(kind: int, match: Match, place: int = 0, was_record: bool = False) -> bytes:
    """`kind` is GAME, FINISHED or LAST_GAME, with its standing. A table takes several records."""
    if len(match.seats) == 1:
        return record(
            kind, _seat_fields(match, 0, [place, was_record] if kind == codec.LAST_GAME else [])
        )
    seats = [record(codec.SEAT, _seat_fields(match, seat, [])) for seat in range(len(match.seats))]
    player = match.last_score.player if match.last_score else match.player
    fields = [match.rules.code, kind - codec.GAME, match.starter, player, was_record]
    fields += names_fields(match.lineup()) + trimmed([spelling(name) for name in match.lineup()])
    return b"".join(seats + [record(codec.TABLE, fields)])


def _seat_fields(match: Match, number: int, standing: list[int]) -> list[int]:
    """While a score can be undone, they are those from before it."""
    seat, last = match.seats[number], match.last_score
    game, review = seat.game, seat.review
    card, dice, held, rolls_left = game.card, game.dice, game.held, game.rolls_left
    if last and last.player == number and game.before_score:
        card, dice, held, rolls_left = game.before_score
        review = last.review
    slips = review.slips()
    fields = [match.rules.code, 0, seat.coached, rolls_left, dice_code(dice), held]
    fields += [0 if points is None else points + 1 for points in card.boxes]
    fields += [card.yatzy_bonus, review.complete, review.lost, len(slips)]
    for slip in slips:
        fields += [slip.verdict.cost, slip.turn, dice_code(slip.dice), slip.rolls_left]
        fields += [number_of(slip.made), number_of(slip.verdict.better)]
    return fields + standing + trimmed([slip.stage for slip in slips] + list(review.losses))


def trimmed(fields: list[int]) -> list[int]:
    """For fields that a reader takes as 0 if they are not there."""
    while fields and not fields[-1]:
        fields.pop()
    return fields


def names_fields(lineup: tuple[str, ...]) -> list[int]:
    names = plain(",".join(lineup)).encode()
    return [len(names)] + list(names)
