"""What a click on the screen means. A board never imports this."""

from __future__ import annotations

from yatzy.gfx.canvas import PAGES, WIDTH
from yatzy.gfx.dice import SLOT
from yatzy.input import actions
from yatzy.rules.game import Move
from yatzy.ui import DOUBLE_TAP_MS, tunes
from yatzy.ui.description import pencil_of, playfield_of
from yatzy.ui.screens import Framed
from yatzy.ui.screens.title import Title
from yatzy.ui.views.card import ROWS, Cell, cell_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yatzy.ui.navigator import Navigator
    from yatzy.ui.pencil import Pencil
    from yatzy.ui.playfield import Playfield
    from yatzy.ui.views import Page

_NOTHING = -2  # it still wakes the screen, and ends a message


def touch(screens: Navigator, x: int, y: int) -> None:
    screen, line = screens.top, y // 8
    if screens.console.now - screens.console.opened_at < DOUBLE_TAP_MS:
        return  # the second half of a double click was not aimed at this screen
    if getattr(screen, "cover", None):  # a page lies over the playfield
        leaves = line == PAGES - 1 and x >= WIDTH // 2
        _press(screens, actions.OPEN_MENU if leaves else actions.CHOOSE)
    elif field := playfield_of(screen):
        _touch_game(screens, field, x, line)
    elif pencil := pencil_of(screen):
        _touch_card(screens, pencil, x, line)
    elif screen.name == "pad_dice" and line < PAGES - 1:
        _press(
            screens, actions.HOLD_DIE + (x - WIDTH // 8) // SLOT if 1 < line < 5 else actions.THROW
        )
    elif screen.name == "pad_dice":
        _press(screens, actions.OPEN_MENU if x >= WIDTH // 2 else actions.CHOOSE)
    elif isinstance(screen, Title):
        _touch_title(screens, screen, x, line)
    elif not isinstance(screen, Framed):
        _press(screens, actions.THROW)
    elif line == PAGES - 1 and x >= WIDTH // 2:  # the way out is named there
        _press(screens, actions.THROW, actions.OPEN_MENU)
    elif (page := screen.page()).chosen >= 0:
        _touch_list(screens, screen, page, line - 1)
    else:
        _press(screens, actions.NEXT if x >= WIDTH // 3 else actions.PREVIOUS, actions.CHOOSE)


def press_long(screens: Navigator, button: int) -> bool:
    meanings = screens.console.layout.meanings.get(button)
    for action in meanings.long if meanings else ():
        if screens.awaits(action):
            _press(screens, action)
            return True
    return False


def _touch_title(screens: Navigator, title: Title, x: int, line: int) -> None:
    if line == PAGES - 1 and x >= WIDTH // 2:
        _press(screens, actions.OPEN_MENU)
    elif line in (PAGES - 3, PAGES - 2) and not WIDTH // 3 <= x < 2 * WIDTH // 3:  # an arrow
        _press(screens, actions.NEXT if x > WIDTH // 2 else actions.PREVIOUS)
    else:
        _press(screens, actions.CHOOSE if title.index else actions.THROW)


def _touch_list(screens: Navigator, screen: Framed, page: Page, row: int) -> None:
    items = [at for at, cells in enumerate(page.rows) if isinstance(cells, tuple)]
    if screens.rouse(_NOTHING):
        return
    if row in items:
        screen.go_to(screen.index + row - page.chosen)
        screens.act((actions.CHOOSE,))
    elif screen.count > len(items):  # on to the list's next page
        screen.go_to(screen.index + items[-1] - page.chosen)
        screens.act((actions.NEXT,))


def _touch_game(screens: Navigator, field: Playfield, x: int, line: int) -> None:
    game, cursor = field.seat.game, field.cursor
    if ROWS <= line < ROWS + 2 and x < 5 * SLOT:
        _press(screens, actions.HOLD_DIE + x // SLOT if game.dice else actions.THROW)
        return
    for box, offer in enumerate(cursor.offers if game.dice else ()):
        if offer is not None and _is_on(cell_of(game.card.rules, box), x, line):
            if box == cursor.place:
                _press(screens, actions.CHOOSE)
            elif not screens.rouse(_NOTHING):
                field.set_up(Move(box=box))
                screens.console.sound.play(tunes.STEP)
            return
    screens.rouse(_NOTHING)


def _touch_card(screens: Navigator, pencil: Pencil, x: int, line: int) -> None:
    if line == PAGES - 1:
        _press(screens, actions.OPEN_MENU if x >= WIDTH // 2 else actions.CHOOSE)
    elif pencil.values:
        _press(screens, actions.NEXT if x >= WIDTH // 2 else actions.PREVIOUS)
    elif not screens.rouse(_NOTHING):
        for box, offer in enumerate(pencil.cursor.offers):
            if offer is not None and _is_on(cell_of(pencil.card.rules, box), x, line):
                pencil.cursor.place = box
                screens.act((actions.CHOOSE,))


def _is_on(cell: Cell, x: int, line: int) -> bool:
    return bool(cell.page <= line <= cell.last_page and 0 <= x - cell.x < cell.width)


def _press(screens: Navigator, *meanings: int) -> None:
    if not screens.rouse(meanings[0]):
        screens.act(meanings)
