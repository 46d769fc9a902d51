"""The pages of help that are prose. Each is a heading and its lines."""

from __future__ import annotations

from yatzy.rules.sets import BONUS_AT, EXTRA_YATZY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.rules.sets import Rules

GOAL = (
    "THE GAME",
    "ROLL UP TO THREE TIMES,",
    "HOLDING THE DICE YOU LIKE.",
    "THEN SCORE ONE BOX, FOR 0",
    "IF NOTHING FITS. FILL EVERY",
    "BOX TO END THE GAME.",
)
FEATURES = (
    (
        "THE COACH",
        "THE COACH PLAYS PERFECTLY.",
        "A GAME WITH ITS HELP GETS",
        "A * AND SETS NO HIGH",
        "SCORE. THE REVIEW AFTER",
        "A GAME IS FREE.",
    ),
    (
        "THE TUTOR",
        "TURN IT ON IN THE MENU.",
        "AFTER EACH MOVE IT SAYS",
        "IF ANOTHER WAS BETTER,",
        "AND WHY.",
    ),
    (
        "PRACTICE",
        "FIND THE BEST MOVE IN",
        "ONE POSITION AT A TIME.",
        "YOUR OWN MISTAKES COME",
        "FIRST. YOUR GAME IN",
        "PROGRESS IS KEPT.",
    ),
    (
        "LESSONS",
        "A RULE OF THUMB, AND TEN",
        "POSITIONS TO TRY IT ON.",
        "THE STATISTICS SAY WHICH",
        "WOULD HELP YOU MOST.",
    ),
    (
        "PLAY TOGETHER",
        "TWO TO FOUR SEATS, FOR",
        "PEOPLE OR COMPUTERS.",
        "A COMPUTER IS CALLED CPU.",
        "BEFORE YOUR FIRST ROLL,",
        "< > SHOWS EVERY CARD.",
    ),
    (
        "SCORE PAD",
        "FOR REAL DICE. IT IS ON",
        "THE TITLE. CHOOSE A BOX",
        "AND ITS POINTS, OR ENTER",
        "EACH THROW TO GET HINTS,",
        "SKILL AND LUCK.",
    ),
)


def bonus(rules: Rules) -> tuple[str, ...]:
    return (
        "BONUS",
        f"GET {BONUS_AT} IN THE SIX NUMBER",
        f"BOXES FOR {rules.bonus} MORE.",
        "THREE OF EACH WILL DO:",
        "PACE IS YOUR LEAD ON THAT.",
    )


def more_yatzys(rules: Rules) -> tuple[str, ...]:
    if rules.yatzy_repeats:
        return (
            "MORE YATZYS",
            "ONCE THE YATZY BOX HAS 50,",
            "SCORE FIVE ALIKE THERE",
            f"AGAIN FOR {EXTRA_YATZY} MORE.",
            "IT USES UP NO OTHER BOX.",
        )
    if rules.forced_joker:
        return (
            "MORE YATZYS",
            f"EACH EARNS {EXTRA_YATZY} IF YATZY",
            "HOLDS 50. IT IS A JOKER:",
            "IT GOES IN ITS NUMBER BOX,",
            "OR ELSE ANY LOWER BOX, OR",
            "ELSE ZEROES A NUMBER BOX.",
        )
    return (
        "MORE YATZYS",
        "THE YATZY BOX PAYS ONCE.",
        "MORE FIVE ALIKE GO IN",
        "OTHER BOXES, AS USUAL.",
    )
