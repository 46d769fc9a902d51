"""Which score pad to open."""

from __future__ import annotations

from yatzy.play.pad import Pad, unpack_pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.profile import Profile
    from yatzy.rules.sets import Rules
    from yatzy.ui import Console


def saved_pad(console: Console, profile: Profile) -> Pad | None:
    try:
        return unpack_pad(profile.pad) if profile.pad else None
    except ValueError:
        console.notices.append("THE PAD WAS DAMAGED")
        profile.drop_pad()
        return None


def pad_for(console: Console, profile: Profile, rules: Rules, names: tuple[str, ...]) -> Pad:
    """An unfinished one goes on if it is theirs. If not, it is kept until their first entry."""
    saved = saved_pad(console, profile)
    if saved and saved.match.over:
        from yatzy.profile.pads import close_pad

        close_pad(profile)
    elif saved and saved.rules is rules and saved.match.lineup() == names:
        return saved
    return Pad(rules, names)
