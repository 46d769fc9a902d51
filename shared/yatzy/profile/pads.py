"""The profile's score pad. Typed scores count only in the family's record, and there apart."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.profile import Profile


def close_pad(profile: Profile) -> None:
    """Put a finished pad beyond correction, and count it."""
    from yatzy.play.pad import unpack_pad
    from yatzy.profile.people import with_pad

    match = unpack_pad(profile.pad).match
    if not match.over:
        raise ValueError("the pad is not finished")
    totals = [seat.game.card.total for seat in match.seats]
    profile.people, profile.pad = with_pad(profile.people, match.lineup(), totals), b""
    if profile.journal:
        profile.journal.pad_closed()
