"""From a profile to a save's bytes, in part or whole. A game in play has no need of this."""

from __future__ import annotations

from yatzy.profile.records import LETTERS
from yatzy.saves import codec
from yatzy.saves.codec import record
from yatzy.saves.encoding import game_record, names_fields, score_record, trimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yatzy.play import Match
    from yatzy.profile import Profile
    from yatzy.profile.records import Records


def initials_code(initials: str) -> int:
    code = 0
    for letter in (initials + "..")[:3]:
        code = len(LETTERS) * code + LETTERS.index(letter)
    return code


def settings_record(profile: Profile) -> bytes:
    fields = [profile.rules.code, profile.sound, profile.warnings, initials_code(profile.initials)]
    return record(codec.SETTINGS, fields + trimmed(names_fields(profile.lineup) + [profile.tutor]))


def records_record(code: int, records: Records) -> bytes:
    top = records.top()
    fields = [code, records.high_score, records.games, records.points, records.yatzys]
    fields += [records.bonuses, len(top)]
    for entry in top:
        fields += [entry.total, initials_code(entry.initials), entry.coached]
    fields += [len(records.trend)] + list(records.trend)
    short = sum([(3 - len(entry.initials)) * 3**place for place, entry in enumerate(top)])
    later = [short] + list(records.versus + records.losses) + [records.coached]
    return record(codec.RECORDS, fields + trimmed(later))


def snapshot(profile: Profile, match: Match, unknown: list[bytes]) -> Iterator[bytes]:
    """A whole save in the fewest records. What took longest to earn is written first."""
    from yatzy.saves.practice import practice_record

    yield codec.header()
    for code, records in enumerate(profile.records):
        if records.games or records.top():
            yield records_record(code, records)
    yield settings_record(profile)
    if result := profile.last:
        yield game_record(codec.LAST_GAME, result.match, result.place, result.was_record)
    if profile.mistakes or profile.best_streak:
        yield practice_record(profile, True)
    yield from unknown
    yield game_record(codec.GAME, match)
    last = match.last_score
    if last and (before := match.seats[last.player].game.before_score):
        _, _, held, _ = before
        yield score_record(last.box, held, last.verdict)
