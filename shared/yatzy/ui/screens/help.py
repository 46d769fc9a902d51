"""Help: the controls, then every box of the rules in play with an example that the engine pays."""

from __future__ import annotations

from yatzy.rules.box import ALL_DICE, MATCHED_DICE, tally
from yatzy.ui.help_text import FEATURES, GOAL, bonus, more_yatzys
from yatzy.ui.screens import Framed
from yatzy.ui.views import Page
from yatzy.ui.words import label_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yatzy.input.layouts import Layout
    from yatzy.rules.box import Box
    from yatzy.rules.sets import Rules
    from yatzy.ui import Console
    from yatzy.ui.views import Row

_EXAMPLES = {
    "ones": 11416,
    "twos": 12252,
    "threes": 33263,
    "fours": 41464,
    "fives": 55255,
    "sixes": 61632,
    "one_pair": 22551,
    "two_pairs": 33661,
    "three_of_a_kind": 62555,
    "four_of_a_kind": 66166,
    "full_house": 12212,
    "small_straight": 14223,
    "large_straight": 23645,
    "chance": 44361,
    "yatzy": 66666,
}
_GROUPS = {(2,): "BEST PAIR", (2, 2): "TWO PAIRS", (3, 2): "3 ALIKE + PAIR"}
_BUTTON_STOPS = (0, 29)
_BOX_STOPS = (0, 6, -88, 94)


class Help(Framed):
    name = "help"

    def __init__(self, console: Console, rules: Rules) -> None:
        super().__init__(console)
        self._rules = rules
        self._box_pages = (len(rules.boxes) + 2) // 3
        self._last_pages = (bonus(rules), more_yatzys(rules)) + FEATURES
        self.count = 3 + self._box_pages + len(self._last_pages)

    def page(self) -> Page:
        layout, box_page = self.console.layout, self.index - 3
        if self.index < 2:
            heading = "LONG: KEEP IT DOWN" if self.index else "BUTTONS"
            buttons = _long_presses(layout) if self.index else _presses(layout)
            rows = [(layout.say(button), meaning) for button, meaning in buttons]
            return self._page(heading, rows, _BUTTON_STOPS)
        if 0 <= box_page < self._box_pages:
            boxes = self._rules.boxes[3 * box_page : 3 * box_page + 3]
            examples = [row for box in boxes for row in _explain(box)]
            return self._page(self._rules.name.upper() + " BOXES", examples, _BOX_STOPS)
        lines = GOAL if box_page < 0 else self._last_pages[box_page - self._box_pages]
        return self._page(lines[0], lines[1:], ())

    def _page(self, heading: str, rows: Sequence[Row], stops: tuple[int, ...]) -> Page:
        margin: list[Row] = [""] if len(rows) < 5 and stops is not _BOX_STOPS else []
        return Page(heading, margin + list(rows), self.page_number(), "<> PAGE", stops=stops)


def _presses(layout: Layout) -> list[tuple[str, str]]:
    rows = [("{roll}", "ROLL THE FREE DICE")]
    if layout.cursor_visits_dice:
        rows.append(("D-PAD" if layout.by_rows else "< >", "CHOOSE A BOX OR DIE"))
        rows += [("<+>", "TO THE DICE AND BACK")] if layout.jumps else []
        rows += [("{score}", "SCORE THE BOX, OR"), ("", "HOLD OR FREE THE DIE")]
    else:
        rows += [
            ("1-5", "HOLD OR FREE A DIE"),
            ("< >", "CHOOSE A BOX"),
            ("{score}", "SCORE THAT BOX"),
        ]
    return rows if layout.hint_in_menu else rows + [("{menu}", "OPEN THE MENU")]


def _long_presses(layout: Layout) -> list[tuple[str, str]]:
    rows = [("D-PAD" if layout.by_rows else "< >", "KEEP MOVING")]
    if layout.cursor_visits_dice:
        rows += [("{score}", "UNDO THE SCORE, OR"), ("", "HOLD ALL ALIKE")]
    else:
        rows = [("1-5", "HOLD ALL ALIKE")] + rows + [("{score}", "UNDO THE SCORE")]
    return rows + [
        ("{roll}", "MENU, AND THE HINT") if layout.hint_in_menu else ("{menu}", "GET A HINT")
    ]


def _explain(box: Box) -> tuple[Row, Row]:
    faces = str(_EXAMPLES[box.name])
    if len(box.runs) == 1:
        faces = "".join([str(face) for face in range(box.runs[0][0], box.runs[0][1] + 1)])
    dice = [int(face) for face in faces]
    pays = f"= {box.points(tally(dice), sum(dice))}"
    return (label_of(box.name), "", " ".join(faces), pays), ("", _rule(box))


def _rule(box: Box) -> str:
    if box.face:
        return f"THE SUM OF THE {box.face}'S"
    if box.runs:
        low, high = box.runs[0]
        needs = (
            f"ANY {high - low + 1} IN A ROW" if len(box.runs) > 1 else f"EXACTLY {low} TO {high}"
        )
    elif box.groups:
        needs = _GROUPS.get(box.groups) or f"{box.groups[0]} ALIKE"
    else:
        needs = "ANY ROLL"
    if box.pays == MATCHED_DICE and sum(box.groups) < 5:
        return f"{needs}: THOSE {sum(box.groups)} DICE"
    return (
        f"{needs}: ALL 5 DICE" if box.pays in (MATCHED_DICE, ALL_DICE) else f"{needs}: {box.pays}"
    )
