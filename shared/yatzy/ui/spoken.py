"""What the screen says, as lines to be read aloud. A board never imports this."""

from __future__ import annotations

from yatzy.coach.advice import NEAR_TIE
from yatzy.gfx.text import CROWN, CURSOR, CURSOR_END, DOTS
from yatzy.ui import spoken_play
from yatzy.ui.description import pencil_of, playfield_of
from yatzy.ui.screens import Framed
from yatzy.ui.screens.cards import Cards
from yatzy.ui.screens.initials import Initials
from yatzy.ui.screens.lesson import Lesson
from yatzy.ui.screens.pad import ScorePad
from yatzy.ui.screens.pad_dice import PadDice
from yatzy.ui.screens.practice import Practice
from yatzy.ui.screens.results import Results
from yatzy.ui.screens.title import WAYS, Title
from yatzy.ui.screens.together import Together
from yatzy.ui.views.seats import hand_over
from yatzy.ui.words import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yatzy.play import Match
    from yatzy.ui import Screen
    from yatzy.ui.quiz import Quiz
    from yatzy.ui.views import Page

_SYMBOLS = (
    ("<+>", "LEFT WITH RIGHT:"),
    ("<>", "LEFT OR RIGHT:"),
    ("< >", "LEFT OR RIGHT"),
    (" > ", ", "),
    (" *", " (COACHED)"),
    ("* ", "(COACHED) "),
    ("*", " (COACHED)"),
    (CROWN, "(BEST)"),
    (CURSOR, ""),
    (CURSOR_END, ""),
    (DOTS, "..."),
)


def spoken(screen: Screen, in_play: Match) -> tuple[list[str], list[str]]:
    """What changes most often comes first."""
    news: list[str] = []
    details: list[str] = []
    for line in _lines(screen, screen.subject or in_play):
        lines = details if line.startswith(spoken_play.DETAIL) else news
        line = screen.console.layout.say(line.replace("<> {", "<> CHOOSE, {"))
        for symbol, words in _SYMBOLS:
            line = line.replace(symbol, words)
        if line.strip():
            lines.append(" ".join(line.replace(":", ": ").split()))
    return news, details


def _lines(screen: Screen, match: Match) -> list[str]:
    if isinstance(screen, Title):
        return _title(screen)
    if isinstance(screen, Lesson) and screen.cover:
        return _page(screen.cover)
    if isinstance(screen, (Lesson, Practice)):
        return _quiz(screen.quiz)
    if isinstance(screen, Together) and screen.interlude.handing_over:
        page = hand_over(match, screen.status())
        totals = [f"{name_of(match, seat)}, {seat.game.card.total}" for seat in match.seats]
        return [page.heading] + totals + [page.keys, page.way_out]
    if isinstance(screen, Results):
        return _results(screen, match)
    if isinstance(screen, Framed):
        return _page(screen.page(), _drawn_on(screen, match))
    if field := playfield_of(screen):
        return spoken_play.playfield(field, screen.status(), match)
    if pencil := pencil_of(screen):
        news = screen.console.notices[:1]
        news += [screen.receipt] if isinstance(screen, ScorePad) else []
        return news + spoken_play.pencil(pencil, match, isinstance(screen, ScorePad))
    return [screen.status()]


def _title(title: Title) -> list[str]:
    chosen = f"{title.label()}, {title.index + 1} of {len(WAYS)}"
    start = "{score}:START" if title.index else "{roll}:PLAY"
    about = title.console.notices or [title.status()]
    return ["Reload Yatzy", chosen] + about + [start, "<> OTHER WAYS TO PLAY", "{menu}:OPTIONS"]


def _quiz(quiz: Quiz) -> list[str]:
    if page := quiz.page():
        return _page(page)
    lines = spoken_play.playfield(quiz.field, quiz.field.status(), quiz.match)
    if not quiz.verdict:
        return lines
    word = "Right." if quiz.verdict.cost <= NEAR_TIE else "Wrong. The best move is now set up."
    return [word] + lines + ["<> WHY", "{roll}:NEXT"]


def _results(results: Results, match: Match) -> list[str]:
    debrief = results.debrief if results.index else None
    if not debrief:
        totals = [] if match.lineup() else [spoken_play.sums(match.game.card)]
        return _page(results.page(), totals)
    if debrief.replay:
        field = debrief.replay.field
        return spoken_play.playfield(field, field.status(), None) + ["<> MORE"]
    page, leaf = debrief.page(), debrief.leaf
    if None not in page.rows:
        return _page(page)
    if leaf.slip:
        return _page(page, spoken_play.slip(leaf.slip, leaf.seat.game.card))
    return _page(page, spoken_play.whole_card(leaf.seat.game.card))


def _drawn_on(screen: Framed, match: Match) -> list[str]:
    """What stands in a page's rows that are not words."""
    if isinstance(screen, Cards):
        return spoken_play.whole_card(match.seats[screen.index].game.card)
    if isinstance(screen, Initials):
        letter = screen.letters[screen.index]
        name = {" ": "blank", ".": "full stop"}.get(letter, letter)
        return [f"Letter {len(screen.chosen) + 1}: {name}", " ".join(screen.chosen)]
    if isinstance(screen, PadDice):
        die = f"Die {screen.die + 1}: {screen.faces[screen.die]}"
        return [die] + spoken_play.dice(screen.faces, match.game.held)
    return []


def _page(page: Page, drawn: Sequence[str] = ()) -> list[str]:
    rows: list[str] = []
    columns, prose = _columns(page), False
    for at, row in enumerate(page.rows):
        if isinstance(row, str) and row and prose:  # a sentence runs on from row to row
            rows[-1] += " " + row
        elif isinstance(row, str):
            rows.append(row)
        elif row and row is not columns:
            rows.append(_cells(row, columns))
            if at == page.chosen:
                rows.insert(0, "Chosen: " + rows[-1])
        prose = bool(row) and isinstance(row, str) and not drawn  # captions stand alone
    heading = page.heading + (page.corner and ", " + page.corner)
    return [heading] + list(drawn) + rows + [page.keys, page.way_out]


def _columns(page: Page) -> tuple[str, ...]:
    """A table's first row has an empty corner, and then the names of its columns."""
    rows = [row for row in page.rows if isinstance(row, tuple)]
    is_a_table = page.chosen < 0 and rows and len(rows[0]) > 2 and not rows[0][0]
    return rows[0] if is_a_table else ()


def _cells(row: tuple[str, ...], columns: tuple[str, ...]) -> str:
    names = ("",) + (columns[1:] or ("",) * len(row))
    cells = [(name, cell) for name, cell in zip(names, row) if cell not in ("", CURSOR, CURSOR_END)]
    return ", ".join([f"{name} {'none' if cell == '-' else cell}".strip() for name, cell in cells])
