"""What the points that a player loses say about them."""

from __future__ import annotations

from yatzy.play.review import KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.profile.records import Records

_RANKS = ("master", "expert", "strong", "steady", "learner", "beginner")
_UP_TO = (30, 80, 160, 280, 450)  # tenths of a point lost in a game, for each rank but the last


def mean_loss(records: Records) -> int:
    """In tenths, over the latest games. There must be one."""
    return (sum(records.trend) + len(records.trend) // 2) // len(records.trend)


def rank_of(records: Records) -> str | None:
    if not records.trend:
        return None
    mean = mean_loss(records)
    return _RANKS[len([most for most in _UP_TO if mean > most])]


def costliest_kind(records: Records) -> str | None:
    most = max(records.losses)
    return KINDS[records.losses.index(most)] if most else None
