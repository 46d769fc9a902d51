"""Switching on in the middle of a game."""

import pytest

from tests.support.player import Player, playing
from yatzy.gfx.text import text

NONE_HELD, TWO_HELD = [False] * 5, [True, False, True, False, False]


@pytest.mark.parametrize(
    ("players", "words"), [((), "TURN 2 OF 13, TOTAL 24"), (("ANN", "BO"), "BO'S TURN 1, TOTAL 0")]
)
def test_the_title_and_a_waking_board_say_where_the_game_stands(players, words):
    later = playing("66662", players=players).does("roll").scores("sixes").after_power_cycle()
    assert later.shows(text("CONTINUE")) and later.shows(text(words))
    later.app.resume()
    later.wait(20)
    assert (later["screen"], later["status"]) == ("play", words)


@pytest.mark.parametrize("players", [(), ("ANN", "BO")])
@pytest.mark.parametrize(("stood_ms", "held"), [(1000, NONE_HELD), (4100, TWO_HELD)])
def test_holds_that_have_stood_a_moment_outlast_a_power_cut(players, stood_ms, held):
    player = playing(players=players).does("roll hold1 hold3")
    player.wait(stood_ms)
    assert player.after_power_cycle()["held"] == held


def test_the_title_offers_one_way_to_play_at_a_time():
    player = Player()
    for way in ("TOGETHER", "PRACTICE", "LESSONS", "SCORE PAD", "PLAY"):
        assert player.does("right").shows(text(f"{way}  >"))
    assert player.does("left score")["screen"] == "practice"
