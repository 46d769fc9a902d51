"""The record of practice: the streak, and the mistakes that are still to be learnt."""

from __future__ import annotations

from yatzy.profile import mistakes
from yatzy.saves import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.profile import Profile


def practice_record(profile: Profile, new_mistakes: bool) -> bytes:
    kept = mistakes.unpack(profile.mistakes)
    answers = sum([mistake.right * 3**at for at, mistake in enumerate(kept)])
    fields = [profile.streak, profile.best_streak, answers]
    for mistake in kept if new_mistakes else ():
        fields.append(mistake.weight)
        fields.extend(mistake.position)
    return codec.record(codec.PRACTICE, fields)
