"""`python -m yatzy_tools.pictures` redraws the text art and the pictures that these compare."""

import functools
from pathlib import Path

import pytest

from tests.support.player import SCREEN_NAMES, playing
from yatzy.gfx import text
from yatzy.rules.sets import AMERICAN, RELOAD, RULE_SETS
from yatzy_emulator.picture import text_art
from yatzy_tools.pictures.gallery import SCENES

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.xdist_group("scenes")  # one process, so each scene is played once
scene = functools.cache(lambda name: SCENES[name]().app)


@pytest.fixture(autouse=True)
def nothing_is_clipped(monkeypatch):
    monkeypatch.setattr(text, "clip", lambda *parts: pytest.fail("something does not fit"))


@pytest.mark.parametrize("name", SCENES)
def test_text_art(name):
    expected = (ROOT / f"tests/screens/{name}.txt").read_text("utf-8")
    assert text_art(scene(name).canvas.pixels) == expected


def test_every_screen_has_text_art_and_a_picture_in_the_manual():
    assert {scene(name).screen for name in SCENES} == SCREEN_NAMES
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert [name for name in SCENES if f"pictures/{name}.png" not in manual] == []


@pytest.mark.parametrize("four_buttons", [False, True])
@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.name)
def test_every_page_of_help_fits_and_every_box_has_its_example(rules, four_buttons):
    player = playing(rules=rules, four_buttons=four_buttons)
    player.does(("roll+ right " if four_buttons else "menu ") + "right " * 4 + "score")
    pages = {player.does("right").pixels for _ in range(16)}
    assert len(pages) == 16
    assert sum(page.count(text.text("= ")) for page in pages) == len(rules.boxes)


@pytest.mark.parametrize("rules", [RELOAD, AMERICAN], ids=lambda rules: rules.name)
def test_three_digit_boxes_and_four_digit_totals_fit_everywhere(rules):
    player = playing("66666" * 13, rules)
    player.finishes().does("right " * 6 + "score score score score")
    assert player["total"] > 1000
    for item in ("top ten", "statistics", "new game", "reset"):
        player.chooses(item).does("right right menu menu")
    player.after_power_cycle()


@pytest.mark.parametrize("rules", [RELOAD, AMERICAN], ids=lambda rules: rules.name)
def test_the_helps_small_straight_is_not_a_large_one(rules):
    player = playing(rules=rules).chooses("help")
    assert any(player.does("right").shows(text.text("1 4 2 2 3")) for _ in range(15))
