import random

import pytest

from tests.support.moves import Store, remembered
from tests.support.player import Player, assert_possible
from yatzy.gfx import text
from yatzy.gfx.canvas import Canvas
from yatzy.play import LEVELS
from yatzy.rules.sets import RULE_SETS
from yatzy.ui.buttons import ROLL, SCORE
from yatzy.ui.screens import Framed
from yatzy.ui.views import draw_page


def show_changes(canvas, panel):
    for page, (start, end) in enumerate(zip(canvas.starts, canvas.ends, strict=True)):
        span = slice(128 * page + start, 128 * page + end)
        panel[span] = canvas.pixels[span]
    canvas.mark_shown()


@pytest.mark.parametrize("seed", range(38))
def test_any_mashing_of_buttons_keeps_the_game_legal_saved_and_rightly_drawn(seed, monkeypatch):
    monkeypatch.setattr(text, "clip", lambda *parts: pytest.fail("something does not fit"))
    chance, four_buttons = random.Random(seed), seed % 4 == 3
    faces = "".join(chance.choice("66666661") for _ in range(300 * (seed % 2)))
    seats = ("ANN", LEVELS[seed % 3], "BO", "C") if 24 <= seed < 33 else ()
    dpad = ("#6", "#5", "STICK")[: 2 + seed % 2] if seed >= 32 else ()
    rules = RULE_SETS[seed % 3]
    options = {"four_buttons": four_buttons, "players": seats, "dpad": dpad}
    player = Player(faces, rules=rules, seed=seed, **options)
    player.profile.warnings = seed % 5 == 0
    buttons = [*player.app.layout.buttons, ROLL, SCORE]
    down, panel, screens, state = set(), bytearray(1024), set(), None
    for step in range(2500):
        button = chance.choice(sorted(down) if down and chance.random() < 0.8 else buttons)
        down ^= {button}
        player.app.button(button, button in down)
        player.wait(chance.choice([0, 5, 30, 30, 60, 60, 200, 450]) if step % 999 else 130_000)
        before, state = state, player.state
        if state != before:
            assert_possible(state)
            screens.add(state["screen"])
        if player.app.canvas.changed:
            show_changes(player.app.canvas, panel)
        assert panel == player.pixels
        if step % 50 == 49:
            _assert_saved(player)
            _assert_drawn_as_from_scratch(player)
    assert {"play", "menu"} <= screens and not player.reports


def _assert_saved(player):
    saved = Store(player.storage)
    saved.match.game.held = player.match.game.held
    saved.profile.warnings = player.profile.warnings
    assert remembered(saved) == remembered(player)


def _assert_drawn_as_from_scratch(player):
    screen = player.app._screens.top
    if screen.name == "play" and not screen.wake_at() and not screen.field.line.message:
        fresh, canvas = screen.routes.game(), Canvas()
        fresh.enter()
        fresh.refresh()
        fresh.draw(canvas)
        assert canvas.pixels == player.pixels
    elif isinstance(screen, Framed) and not screen.wake_at():
        canvas = Canvas()
        draw_page(canvas, player.app.layout, page := screen.page())
        for line in range(8) if not screen.status() else ():
            if line in (0, 7) or page.row(line - 1) is not None:
                span = slice(128 * line, 128 * line + 128)
                assert canvas.pixels[span] == player.pixels[span]
