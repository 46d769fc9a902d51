"""The look of every screen but the game's: a heading, six rows, and what the buttons do."""

from __future__ import annotations

from yatzy.gfx.canvas import WIDTH
from yatzy.gfx.text import (
    BLANK,
    CURSOR,
    CURSOR_END,
    big,
    centred,
    dotted,
    gap,
    lowered,
    spread,
    stripes,
    text,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yatzy.gfx.canvas import Canvas
    from yatzy.input.layouts import Layout

    Row = str | tuple[str, ...] | None

BODY_ROWS = 6
GO_BACK = "{back}:BACK"
_LIST_STOPS = (0, 6, -122, -WIDTH)


class Page:
    """A screenful of words.

    A row is a string, which is centred; or cells; or None, where the screen draws something else.
    Each cell starts at its x in `stops`, or ends there if that is negative. The `keys` and the
    `way_out` stand at the two ends of the last line. In those and in strings, the layout
    fills in the buttons' names.
    """

    banner = False  # the heading is large, and takes the first row's place too
    chosen = -1  # in a list, the row that the cursor is on

    def __init__(
        self,
        heading: str,
        rows: Sequence[Row],
        corner: str = "",
        keys: str = "",
        way_out: str = GO_BACK,
        stops: tuple[int, ...] = _LIST_STOPS,
    ) -> None:
        self.heading = heading
        self.rows = rows
        self.corner = corner
        self.keys = keys
        self.way_out = way_out
        self.stops = stops

    def row(self, number: int) -> Row:
        return self.rows[number] if number < len(self.rows) else ""


def item(label: str, value: str = "", chosen: bool = False) -> tuple[str, ...]:
    """A row of a list. The cursor is a pair of arrows, since dark text on light blurs."""
    return (CURSOR, label, value, CURSOR_END) if chosen else ("", label, value, "")


def list_page(
    heading: str,
    items: Sequence[tuple[str, str]],
    index: int,
    above: Sequence[Row] = (),
    below: Sequence[Row] = (),
    note: str = "",
) -> Page:
    """The page of a list that has the cursor on it. A `note` takes the place of the keys."""
    room = BODY_ROWS - len(above) - len(below)
    first = index - index % room
    rows = list(above)
    for at in range(first, min(first + room, len(items))):
        rows.append(item(items[at][0], items[at][1], at == index))
    rows += [""] * (BODY_ROWS - len(rows) - len(below))
    rows += below
    corner = f"{first // room + 1}/{-(-len(items) // room)}" if len(items) > room else ""
    page = Page(heading, rows, corner, "" if note else "<> {score}:OK", note or GO_BACK)
    page.chosen = len(above) + index - first
    return page


def draw_page(canvas: Canvas, layout: Layout, page: Page, shown: Page | None = None) -> None:
    """Only what differs from the page that is `shown` already."""
    if shown and (shown.stops != page.stops or shown.banner != page.banner):
        shown = None
    if not shown or (shown.heading, shown.corner) != (page.heading, page.corner):
        _draw_heading(canvas, page)
    for number in range(page.banner, BODY_ROWS):
        row = page.row(number)
        if row is not None and not (shown and shown.row(number) == row):
            canvas.put(
                1 + number, 0, _strip(layout.say(row) if isinstance(row, str) else row, page.stops)
            )
    if not shown or (shown.keys, shown.way_out) != (page.keys, page.way_out):
        draw_keys(canvas, layout, page.keys, page.way_out)


def draw_keys(canvas: Canvas, layout: Layout, left: str, right: str) -> None:
    """With dots between the two parts, to set the line off from what is above it."""
    start, end = text(layout.say(left and left + " ")), text(layout.say(right and " " + right))
    canvas.put(7, 0, lowered(spread(start + dotted(WIDTH - len(start) - len(end)), end)))


def _draw_heading(canvas: Canvas, page: Page) -> None:
    if page.banner:
        strips = big(page.heading)
        if len(strips[0]) > WIDTH:
            strips = [BLANK, text(page.heading)]
        canvas.stack(0, 0, [centred(strip) for strip in strips])
    else:
        left = stripes(6) + gap(2) + text(page.heading) + gap(1)
        right = text(page.corner and " " + page.corner)
        canvas.put(0, 0, spread(left + stripes(WIDTH - len(left) - len(right)), right))


def _strip(row: str | tuple[str, ...], stops: tuple[int, ...]) -> bytes:
    if isinstance(row, str):
        return centred(text(row))
    strip = BLANK
    for words, stop in zip(row, stops):
        if words:
            columns = text(words)
            strip = spread(strip, columns, -stop if stop < 0 else stop + len(columns))
    return spread(strip)
