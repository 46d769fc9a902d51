"""How boxes, numbers and the facts of a position are worded on the screen."""

from __future__ import annotations

from yatzy.rules.sets import BONUS_AT, UPPER_BOXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.play import Match, Seat
    from yatzy.rules.card import Card
    from yatzy.rules.game import Game

_SHORT = {
    "one_pair": "PAIR",
    "two_pairs": "2PAIR",
    "three_of_a_kind": "3KIND",
    "four_of_a_kind": "4KIND",
    "full_house": "HOUSE",
    "small_straight": "SMALL",
    "large_straight": "LARGE",
}


def label_of(name: str) -> str:
    """A box's name in six letters at most."""
    return _SHORT.get(name) or name.upper()


def name_of(match: Match, seat: Seat) -> str:
    """At most four letters. Seats that would have the same name get their numbers."""
    name = "CPU" if seat.level else seat.name or "YOU"
    alike = [other for other in match.seats if (other.level if seat.level else other.name == name)]
    return name + str(match.seats.index(seat) + 1) if len(alike) > 1 else name


def whose(name: str) -> str:
    return "YOUR" if name == "YOU" else name + "'S"


def turn_of(card: Card) -> str:
    return f"TURN {card.turn()} OF {card.turn() + card.boxes.count(None) - 1}"


def bearings(match: Match) -> str:
    """For someone who has just switched on."""
    card = match.game.card
    theirs = f"{whose(name_of(match, match.seat))} TURN {card.turn()}"
    turn = theirs if match.lineup() else turn_of(card)
    return f"{turn}, TOTAL {figure(card.total, 4)}"


def figure(number: int, digits: int) -> str:
    """In thousands or millions, if it has more digits than there is room for."""
    for unit in ("", "K", "M"):
        if len(str(number)) + len(unit) <= digits:
            break
        number //= 1000
    return str(number) + unit


def tenths(hundredths: int) -> int:
    return (hundredths + 5) // 10


def decimal(in_tenths: int, signed: bool = False) -> str:
    sign = "-" if in_tenths < 0 else "+" if signed and in_tenths else ""
    return f"{sign}{abs(in_tenths) // 10}.{abs(in_tenths) % 10}"


def full_name(card: Card, box: int) -> str:
    return card.rules.names[box].replace("_", " ").upper()


def _upper_lead(card: Card, dice_a_box: int, box: int = -1, points: int = 0) -> int:
    """How far past the bonus's mark the card would end, with so many dice in each open box."""
    lead = card.upper + points - BONUS_AT
    for other in range(UPPER_BOXES):
        if card.boxes[other] is None and other != box:
            lead += dice_a_box * (other + 1)
    return lead


def in_the_balance(card: Card) -> bool:
    return not card.upper_bonus and _upper_lead(card, 5) >= 0


def pace(card: Card, box: int = -1, points: int = 0) -> str:
    """The upper total against three of each face, with these points in a box."""
    lead = _upper_lead(card, 3, box, points)
    return ("PACE +" if lead > 0 else "PACE ") + str(lead) if lead else "ON PACE"


def upper_sum(card: Card) -> str:
    return f"{card.upper}/{BONUS_AT}"


def bonus_corner(card: Card, between_turns: bool) -> tuple[str, str]:
    if not between_turns:
        return "BONUS", bonus_state(card)
    if in_the_balance(card):
        return upper_sum(card), bonus_state(card)
    return upper_sum(card), f"GOT +{card.upper_bonus}" if card.upper_bonus else "MISSED"


def bonus_state(card: Card) -> str:
    if not in_the_balance(card):
        return f"WON {card.upper_bonus}" if card.upper_bonus else "MISSED"
    near_the_end = card.boxes[:UPPER_BOXES].count(None) < 3
    return f"NEED {BONUS_AT - card.upper}" if near_the_end else pace(card)


def scoring(card: Card, box: int, points: int) -> str:
    """A score in a few words. A zero is always called one."""
    name = full_name(card, box)
    return f"{name} {points}" if points else "ZERO IN " + name


def bonus_news(card: Card, box: int, points: int) -> str:
    """If this score in a number box would decide a bonus that is in the balance, which way."""
    if card.upper + points >= BONUS_AT:
        return "WINS THE BONUS"
    return "LOSES THE BONUS" if _upper_lead(card, 5, box, points) < 0 else ""


def outlook(game: Game, box: int, points: int, with_pace: bool = True) -> str:
    """What scoring a box would do. These are facts of the rules, and owe nothing to the coach."""
    card, words = game.card, scoring(game.card, box, points)
    for_the_bonus = box < UPPER_BOXES and in_the_balance(card)
    if for_the_bonus and (news := bonus_news(card, box, points)):
        return (words if points else "A ZERO") + " " + news
    if card.is_joker(game.dice):
        if box == game.dice[0] - 1:
            return "JOKER: MUST GO IN " + full_name(card, box)
        return "JOKER: ANY LOWER BOX" if box >= UPPER_BOXES else "JOKER: ZERO A NUMBER BOX"
    if box == card.rules.yatzy and points:
        return ("FIVE ALIKE! YATZY +" if card.boxes[box] else "FIVE ALIKE! YATZY ") + str(points)
    return f"{words} > {pace(card, box, points)}" if for_the_bonus and with_pace else words
