"""Load a save by doing again what its records say was done."""

from __future__ import annotations

from yatzy import const
from yatzy.play import Match, Seat
from yatzy.profile import Profile, Result
from yatzy.rules.sets import RULE_SETS
from yatzy.saves import codec
from yatzy.saves.decoding import Fields, is_torn, spans
from yatzy.saves.game_reader import read_seat, read_table, redo_move
from yatzy.saves.profile_reader import (
    read_initials,
    read_lessons,
    read_pad,
    read_people,
    read_practice,
    read_records,
    read_settings,
    read_tally,
)
from yatzy.saves.storage import BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.rules.sets import Rules

_MOST_UNKNOWN = const(1024)  # bytes of a later version's records that are carried along
_STEPS = const(128)  # numbered moves count round and round


class Loaded:
    """All that is valid in a save's bytes. It is `damaged` if something that was saved is lost."""

    def __init__(self, stored: bytes) -> None:
        self.profile = Profile()
        self._next_game()
        self.unknown: list[bytes] = []
        self.damaged = False
        self._step = 0
        self._seats: list[Seat] = []  # that wait for their table
        data = stored.rstrip(BLANK)
        has_header = codec.version_of(data)
        start = codec.HEADER_SIZE if has_header else 0
        at, has_game = self._read(data, start)
        # A snapshot ends with a game. An erase blanks the header first. Others' bytes are no loss.
        self.ours = bool(data) and (at > start or codec.MAGIC.startswith(data[:4].strip(BLANK)))
        cut_short = at < len(data) == len(stored)
        if self.ours and (cut_short or not (has_header and has_game)):
            self.damaged = True
        self.unfinished = at < len(data)

    def _read(self, data: bytes, at: int) -> tuple[int, bool]:
        """Gives where the last whole record ends, and whether there was a game."""
        # Only the moves of the latest game matter, so they wait until it is known.
        moves: list[tuple[int, int]] = []
        in_game = has_game = False
        for span in spans(data, at):
            start = span[0]
            if start > at and not is_torn(data[at:start]):
                self.damaged, in_game = True, False  # a move may be missing, so no later one fits
            kind, at = data[start], span[1]
            if 0 <= kind - codec.MOVE <= codec.HOLDS or kind == codec.NUMBERED_MOVE:
                if in_game:
                    moves.append(span)
                continue
            record = data[start:at]
            if kind == codec.TABLE and record[3] < 2:  # its second field says what it stands for
                kind = codec.GAME + record[3]
            if not self._try(record):
                in_game = in_game and kind != codec.GAME
            elif kind in (codec.GAME, codec.FINISHED):
                moves, has_game = [], True
                in_game = kind == codec.GAME and record not in self.unknown
        for start, end in moves:
            if not self._try(data[start:end]):
                break
        return at, has_game

    def _try(self, record: bytes) -> bool:
        """A record that describes the impossible changes nothing."""
        try:
            self._apply(record[0], record)
        except ValueError:
            self.damaged = True
            return False
        return True

    def _apply(self, kind: int, record: bytes) -> None:
        if 0 <= kind - codec.MOVE <= codec.HOLDS:
            self._move(kind - codec.MOVE, Fields(record))
            return
        if kind in (codec.PEOPLE, codec.TALLY):
            (read_people if kind == codec.PEOPLE else read_tally)(self.profile, Fields(record))
            return
        if codec.PAD <= kind <= codec.AT_PAD:
            read_pad(self.profile, kind, Fields(record))
            return
        if kind > codec.LESSONS:
            self._carry(record)
            return
        fields = Fields(record)
        if kind == codec.NUMBERED_MOVE:
            if fields.take() != self._step % _STEPS:
                raise ValueError("a move before this one is missing")
            self._move(fields.take(codec.COACHED + 1), fields)
        elif kind == codec.PRACTICE:
            read_practice(self.profile, fields)
        elif kind == codec.LESSONS:
            read_lessons(self.profile, fields)
        elif kind == codec.INITIALS:
            read_initials(self.profile, fields)
        elif (code := fields.take()) < len(RULE_SETS):
            self._under_rules(kind, RULE_SETS[code], fields)
        else:
            self._carry(record)
            if kind in (codec.GAME, codec.FINISHED):
                self._next_game()

    def _carry(self, record: bytes) -> None:
        self.unknown.append(record)
        while sum(map(len, self.unknown)) > _MOST_UNKNOWN:
            self.unknown.pop(0)

    def _move(self, code: int, fields: Fields) -> None:
        redo_move(self.match, code, fields)
        self._step += 1
        if self.match.over:
            self.profile.count(self.match)
            self._next_game()

    def _under_rules(self, kind: int, rules: Rules, fields: Fields) -> None:
        if kind == codec.SETTINGS:
            read_settings(self.profile, rules, fields)
        elif kind == codec.RECORDS:
            read_records(self.profile, rules, fields)
        elif kind == codec.TABLE:
            seats, self._seats = self._seats, []
            kind = codec.GAME + fields.take(3)
            match, was_record = read_table(fields, rules, seats)
            self._game(kind, match, 0, was_record)
        else:
            step = fields.take(_STEPS)
            seat, place, was_record = read_seat(fields, rules, kind == codec.LAST_GAME)
            if kind == codec.SEAT:
                self._seats.append(seat)
            else:
                self._game(kind, Match([seat]), place, was_record)
                self._step = self._step if kind == codec.LAST_GAME else step

    def _game(self, kind: int, match: Match, place: int, was_record: bool) -> None:
        if match.over == (kind == codec.GAME):
            raise ValueError("the card does not suit its kind of record")
        if kind == codec.GAME:
            self.match = match
        elif kind == codec.FINISHED:
            self.profile.count(match)
            self._next_game()
        else:
            top = self.profile.records[match.rules.code].top()
            is_there = 0 < place <= len(top) and top[place - 1].total == match.game.card.total
            self.profile.last = Result(match, place if is_there else 0, was_record)

    def _next_game(self) -> None:
        self.match = Match([Seat(self.profile.rules)])
