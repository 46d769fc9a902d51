"""What the screen says, for someone who cannot see it."""

import random
import re

import pytest

from tests.support.player import Player, playing
from yatzy_tools.pictures.gallery import SCENES

SAYS = {
    "title": ["PLAY, 1 of 5", "ROLL: PLAY"],
    "menu": ["Chosen: BACK TO THE GAME", "SOUND, ON", "LEFT OR RIGHT: CHOOSE, SCORE: OK"],
    "hand-over": ["BO'S TURN\nANN, 43\nBO, 52\nCPU, 114\n"],
    "initials": ["Letter 2: O"],
    "everyone": ["ANN, TOTAL ", ", SKILL ", ", LUCK "],
    "versus": ["EASY, YOU WON "],
    "card": ["Scored: ones "],
    "costliest-move": ["Dice: ", " LOST ", "BEST WAS "],
    "computer": ["CPU IS PLAYING"],
    "table": ["SEAT 3, none"],
    "verdict": ["Wrong. The best move is now set up.\nDice", "LEFT OR RIGHT: WHY"],
    "pad-entry": ["BO, ", "SCORE: WRITE"],
    "pad-dice": ["Die 5: 5", "BUTTON\nROLL IF", "Dice: 2, 2, 4, 4, 5"],
    "pad-correction": ["Chosen: ", ", now "],
    "results": [" points: upper "],
}


def heard(app):
    news, details = app.spoken()
    return news + details


def is_speakable(lines):
    return lines and not any(re.search(r"[\x00-\x1f{}<>*]|None", line) for line in lines)


@pytest.mark.parametrize("name", SCENES)
def test_every_screen_has_words_and_no_symbols(name):
    app = SCENES[name]().app
    before = app.state(), bytes(app.canvas.pixels)
    lines = heard(app)
    assert is_speakable(lines), lines
    assert all(words in "\n".join(lines) for words in SAYS.get(name, ())), lines
    assert (app.state(), bytes(app.canvas.pixels)) == before


def test_the_play_screen():
    player = playing("62555").does("roll hold3 hold4").scores("fives")
    assert player.app.spoken()[0][:2] == ["Scored fives, 15 points", "Total: 15"]
    news, details = player.does("score+").app.spoken()
    assert news == [
        "Dice: 6, 2, 5, 5, 5; rolls left: 2",
        "Held: die 3 (5), die 4 (5)",
        "Chosen: fives, 15 points",
        "FIVES 15, ON PACE",
        "Total: 0",
    ]
    assert details == [
        "On offer: ones 0, twos 2, threes 0, fours 0, fives 15, sixes 6, three of a kind 15, "
        "four of a kind 0, full house 0, small straight 0, large straight 0, chance 23, yatzy 0",
        "Bonus: ON PACE, upper 0 of 63",
    ]
    assert player.does("right right").app.spoken()[0][2:] == [
        "Chosen: three of a kind, 15 points",
        "Total: 0",
    ]


def test_a_computers_turn_is_a_few_lines_and_then_it_is_your_turn():
    player, said = playing(players=("YOU", "easy")).does("roll score!"), []
    for _ in range(200):
        player.wait(50)
        said += [line for line in player.app.spoken()[0] if line not in said]
    turn = said[said.index("CPU IS PLAYING") : said.index("YOUR TURN")]
    assert len(turn) == 2 and str(player["players"][1]["total"]) in turn[1]


def test_a_status_line_in_parts_is_said_once_and_whole():
    player = playing("62555").does("roll menu+")
    lines = heard(player.app)
    assert {player["status"], "HINT USED: NO HIGH SCORE"} < set(lines)
    player.wait(2000)
    assert heard(player.app) == lines


@pytest.mark.parametrize("seed", range(4))
def test_it_has_words_after_any_presses(seed):
    chance = random.Random(seed)
    player = Player(seed=seed, **[{}, {"players": ("ÅSA", "easy")}, {"pad": ("A", "B")}, {}][seed])
    steps = ["roll!", "score!", "score!", "right!", "right!", "left!", "hold2!", "menu!", "menu+"]
    for _ in range(1500):
        player.does(chance.choice(steps)).wait(chance.choice([0, 400]))
        assert is_speakable(heard(player.app)), player.app.spoken()
