"""The family's record: how each set of initials has done at a table, and on the score pad.

It stays packed, with the latest to play first. Each function gives new bytes and changes nothing.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yatzy.play import Match

MOST_PEOPLE = 8
# Of games, wins, the best total and all points. Within these, everybody fits in one save record.
LIMITS = (0x3FFF, 0x3FFF, 0x1FFFFF, 0xFFFFFFF)
_PERSON = "<6sHHIIHHII"


class Person:
    """`played` and `pads` are each games, wins, the best total and all points."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.played = [0, 0, 0, 0]
        self.pads = [0, 0, 0, 0]


def unpack(packed: bytes) -> list[Person]:
    people = []
    for at in range(0, len(packed), struct.calcsize(_PERSON)):
        fields = list(struct.unpack_from(_PERSON, packed, at))
        person = Person(fields[0].rstrip(b"\0").decode())
        person.played, person.pads = fields[1:5], fields[5:]
        people.append(person)
    return people


def pack(people: list[Person]) -> bytes:
    return b"".join([struct.pack(_PERSON, p.name.encode(), *(p.played + p.pads)) for p in people])


def with_match(packed: bytes, match: Match) -> bytes:
    """A card that the coach helped with is a game and part of the average, but no win or best."""
    cards = [(seat.name, seat.game.card.total, seat.coached) for seat in match.people()]
    return _with(packed, cards, max([seat.game.card.total for seat in match.seats]), False)


def with_pad(packed: bytes, names: Sequence[str], totals: Sequence[int]) -> bytes:
    """Somebody who scores alone beats nobody, and so has no win."""
    cards = [(name, total, False) for name, total in zip(names, totals)]
    return _with(packed, cards, max(totals) if len(totals) > 1 else -1, True)


def _with(packed: bytes, cards: list[tuple[str, int, bool]], winning: int, pad: bool) -> bytes:
    people = _seated(unpack(packed), [card[0] for card in cards])[:MOST_PEOPLE]
    for person in people:
        # Namesakes have one game between them, with the better of their cards.
        totals = [total for name, total, _ in cards if name == person.name]
        unaided = [total for name, total, coached in cards if name == person.name and not coached]
        figures = person.pads if pad else person.played
        if totals and figures[0] < LIMITS[0]:
            figures[0] += 1
            figures[1] += winning in unaided
            figures[3] = min(figures[3] + max(totals), LIMITS[3])
        figures[2] = min(max(unaided + figures[2:3]), LIMITS[2])
    return pack(people)


def _seated(people: list[Person], names: Sequence[str]) -> list[Person]:
    """Everybody, with those of these names first."""
    known = {person.name: person for person in people}
    once = [name for at, name in enumerate(names) if name not in names[:at]]
    return [known.get(name) or Person(name) for name in once] + [
        person for person in people if person.name not in names
    ]


def displaced(packed: bytes, names: Sequence[str]) -> dict[str, str]:
    """For each newcomer among these whom there is no room for, who would be dropped."""
    people = unpack(packed)
    known, after = [person.name for person in people], _seated(people, names)
    newcomers = [person.name for person in after if person.name not in known]
    return {name: after.pop().name for name in newcomers[MOST_PEOPLE - len(people) :]}


def tally_after(tally: tuple[int, ...], match: Match) -> tuple[int, ...]:
    """Each seat's wins, just as they were announced: a computer's and a coached one too."""
    totals = [seat.game.card.total for seat in match.seats]
    before = tally or (0,) * len(totals)
    return tuple([wins + (total == max(totals)) for wins, total in zip(before, totals)])
