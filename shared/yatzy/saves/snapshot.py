"""From a profile to a save's bytes, in part or whole. A game in play has no need of this."""

from __future__ import annotations

from yatzy.profile.records import LETTERS, plain, spelling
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
    for letter in (plain(initials) + "..")[:3]:
        code = len(LETTERS) * code + LETTERS.index(letter)
    return code


def initials_record(initials: str, total: int) -> bytes:
    return record(codec.INITIALS, [initials_code(initials), total] + trimmed([spelling(initials)]))


def settings_record(profile: Profile) -> bytes:
    fields = [profile.rules.code, profile.sound, profile.warnings, initials_code(profile.initials)]
    later = names_fields(profile.lineup) + [profile.tutor]
    later += [spelling(name) for name in (profile.initials,) + profile.lineup]
    return record(codec.SETTINGS, fields + trimmed(later))


def records_record(code: int, records: Records) -> bytes:
    top = records.top()
    fields = [code, records.high_score, records.games, records.points, records.yatzys]
    fields += [records.bonuses, len(top)]
    for entry in top:
        fields += [entry.total, initials_code(entry.initials), entry.coached]
    fields += [len(records.trend)] + list(records.trend)
    short = sum([(3 - len(entry.initials)) * 3**place for place, entry in enumerate(top)])
    later = [short] + list(records.versus + records.losses) + [records.coached]
    later += [spelling(entry.initials) for entry in top]
    return record(codec.RECORDS, fields + trimmed(later))


def people_record(packed: bytes) -> bytes:
    from yatzy.profile.people import unpack

    people = unpack(packed)
    fields, pads = [len(people)], []
    for person in people:
        name = person.name
        fields += [initials_code(name), 3 - len(name), spelling(name)]
        fields += person.played
        pads += person.pads
    return record(codec.PEOPLE, fields + trimmed(pads))


def snapshot(profile: Profile, match: Match, unknown: list[bytes]) -> Iterator[bytes]:
    """A whole save in the fewest records. What took longest to earn is written first."""
    from yatzy.saves.practice import practice_record

    yield codec.header()
    for code, records in enumerate(profile.records):
        if records.games or records.top():
            yield records_record(code, records)
    if profile.people:
        yield people_record(profile.people)
    yield settings_record(profile)
    if result := profile.last:
        yield game_record(codec.LAST_GAME, result.match, result.place, result.was_record)
        if result.tally:
            yield record(codec.TALLY, result.tally)
    if profile.mistakes or profile.best_streak:
        yield practice_record(profile, True)
    if profile.lessons:
        yield record(codec.LESSONS, profile.lessons)
    if profile.pad:
        yield record(codec.PAD, profile.pad)
    if profile.last_pad != (profile.pad if any(profile.pad[:1]) else b""):
        yield record(codec.LAST_PAD, profile.last_pad)
    if profile.at_pad:
        yield record(codec.AT_PAD, [1])
    yield from unknown
    yield game_record(codec.GAME, match)
    last = match.last_score
    if last and (before := match.seats[last.player].game.before_score):
        _, _, held, _ = before
        yield score_record(last.box, held, last.verdict)
