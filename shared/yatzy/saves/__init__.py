"""The journal of the game and of the profile: what is written when, and when the log is erased.

Each change is on storage before its method returns.
"""

from __future__ import annotations

from yatzy import const
from yatzy.rules.game import ROLLS
from yatzy.saves import codec
from yatzy.saves.codec import record
from yatzy.saves.encoding import game_record, roll_record, score_record
from yatzy.saves.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yatzy.play import Match
    from yatzy.rules.game import Game, Verdict
    from yatzy.rules.sets import Rules
    from yatzy.saves.reader import Loaded
    from yatzy.saves.storage import Storage

# Bytes. With the spare, they hold one seat's longest game: three rolls a turn, and a cost at each
# choice. Several seats are hardly ever all that long, so each gets only a usual game's.
_ROOM_FOR_A_TURN = const(24)
_ROOM_FOR_A_SEAT = const(140)  # its part of the records that open and close the game
_SPARE_ROOM = const(210)


class Save:
    """Loads `profile` and `match`. `notify` gets a few words and a sentence for each trouble."""

    def __init__(self, storage: Storage | None, notify: Callable[[str, str], None]) -> None:
        from yatzy.saves.opening import open_log

        self._log = Log(self._snapshot, notify)
        open_log(self._log, storage, self._take_up)
        self.profile.journal = self

    def _take_up(self, loaded: Loaded) -> None:
        self.profile, self.match = loaded.profile, loaded.match
        self._unknown, self._saved_held = loaded.unknown, loaded.match.game.held
        self._saved_moves, self._saved_result = loaded.match.moves, loaded.profile.last
        self._opened: Match | None = None  # the game that the log's latest opening record is of

    def _snapshot(self) -> Iterator[bytes]:
        from yatzy.saves.snapshot import snapshot

        self._saved_held, self._opened = self.match.game.held, self.match
        return snapshot(self.profile, self.match, self._unknown)

    def dealt(self, match: Match, replacing: bool) -> None:
        self.match, self._saved_moves = match, match.moves
        if replacing:
            self._open(match)

    def waiting(self) -> None:
        # The erase is the one risky write. Whoever has just sat down is not switching off.
        self._make_room()
        if self.match.lineup() and not self.match.started():
            self._open(self.match)

    def _make_room(self) -> None:
        if not self.match.started():
            self._log.make_room(self._room_to_finish())

    def _room_to_finish(self) -> int:
        seats = self.match.seats
        turns = sum([seat.game.card.boxes.count(None) for seat in seats])
        return _ROOM_FOR_A_TURN * turns + _ROOM_FOR_A_SEAT * len(seats) + _SPARE_ROOM

    def sleeping(self) -> None:
        """The screen is going off, for want of presses."""
        self._log.flush()
        self._make_room()

    def suspend(self) -> bool:
        """The power is about to go. False if the game would not be there afterwards."""
        if self._saved_moves != self.match.moves or self._saved_result is not self.profile.last:
            self._log.restart()  # memory ran out between a move and its record
            self._saved_moves, self._saved_result = self.match.moves, self.profile.last
        self._add_holds()
        return self._log.flush()

    def held(self) -> None:
        if self._log.has_room(self._room_to_finish()):  # they must never bring on an erase
            self._add_holds()

    def _add_holds(self) -> None:
        game = self.match.game
        if game.dice and game.held != self._saved_held:
            self._saved_held = game.held
            self._add(record(codec.MOVE + codec.HOLDS, [game.held]))

    def beginning(self, match: Match) -> None:
        self.waiting()
        self._open(match)

    def _open(self, match: Match) -> None:
        if self._opened is not match:
            self._add(game_record(codec.GAME, match))
            self._opened = match

    def rolled(self, game: Game, verdict: Verdict | None) -> None:
        self._saved_held = game.held
        self._add(roll_record(game, verdict))

    def scored(self, box: int, held: int, verdict: Verdict | None) -> None:
        self._add(score_record(box, held, verdict))

    def undone(self) -> None:
        self._saved_held = self.match.game.held
        self._add(record(codec.MOVE + codec.UNDO, []))

    def coached(self) -> None:
        self._add(record(codec.MOVE + codec.COACHED, []))

    def finished(self, match: Match) -> None:
        # One record both ends the game and counts it, so no cut can do just one of the two.
        self._add(game_record(codec.FINISHED, match))
        self._log.flush()

    def settings_changed(self) -> None:
        from yatzy.saves.snapshot import settings_record

        self._add(settings_record(self.profile))

    def signed(self, initials: str, total: int) -> None:
        from yatzy.saves.snapshot import initials_record

        self._add(initials_record(initials, total))
        self._log.flush()

    def records_cleared(self, rules: Rules) -> None:
        from yatzy.saves.snapshot import records_record

        self._add(records_record(rules.code, self.profile.records[rules.code]))

    def practised(self, new_mistakes: bool) -> None:
        from yatzy.saves.practice import practice_record

        self._add(practice_record(self.profile, new_mistakes))
        # Practice may use the spare. If it has used the game's own room, the erase belongs here.
        self._log.make_room(self._room_to_finish() - _SPARE_ROOM)

    def learnt(self) -> None:
        self._add(record(codec.LESSONS, self.profile.lessons))

    def pad_changed(self, before: bytes) -> None:
        pad = self.profile.pad
        fields = []
        for at, byte in enumerate(pad if len(pad) == len(before) else b""):
            if byte != before[at]:
                fields += [at, byte]
        is_small = 0 < len(fields) < len(pad) // 2
        self._add(record(codec.PAD_CHANGE, fields) if is_small else record(codec.PAD, pad))
        is_over, _, rolls_left = pad[:3]
        if rolls_left == ROLLS:  # as after practice, but in mid-turn the coach needs the memory
            self._log.make_room(self._room_to_finish() - _SPARE_ROOM)
        if is_over:
            self._log.flush()

    def pad_closed(self) -> None:
        self._add(record(codec.PAD_CLOSED, []))

    def left_at_pad(self) -> None:
        self._add(record(codec.AT_PAD, [self.profile.at_pad]))

    def _add(self, records: bytes) -> None:
        self._log.add(records)
        self._saved_moves, self._saved_result = self.match.moves, self.profile.last
