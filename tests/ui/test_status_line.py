import itertools
import random

import pytest

from tests.support.player import Player, playing
from yatzy.gfx import text as font
from yatzy.gfx.text import text
from yatzy.profile.records import LETTERS
from yatzy.rules.card import Card
from yatzy.rules.sets import NORDIC, RULE_SETS
from yatzy.ui.words import bonus_state
from yatzy_emulator.picture import pixel_rows

STATUS_LINE = 7 * 128


@pytest.fixture(autouse=True)
def nothing_is_clipped(monkeypatch):
    monkeypatch.setattr(font, "clip", lambda *parts: pytest.fail("something does not fit"))


def with_card(faces, rules=NORDIC, **boxes):
    player = playing(faces, rules)
    player.match.game.card = Card(rules, [boxes.get(name) for name in rules.names])
    return player.does("roll")


AT_50 = {"ones": 3, "twos": 8, "threes": 12, "fours": 12, "fives": 15}


def test_it_says_when_the_box_under_the_cursor_would_lose_or_win_the_bonus():
    player = with_card("51646", one_pair=12, **AT_50)
    assert (player["cursor"], player["status"]) == ("sixes", "SIXES 12 LOSES THE BONUS")
    assert player.shows(text(player["status"])) and player.shows(text("NEED 13"))
    assert not player["coached"]
    assert with_card("66646", **AT_50).points_at("sixes")["status"] == "SIXES 24 WINS THE BONUS"
    assert with_card("12344", **AT_50).points_at("sixes")["status"] == "A ZERO LOSES THE BONUS"


@pytest.mark.parametrize(
    ("box", "status"),
    [
        ("fives", "FIVES 15 > ON PACE"),
        ("sixes", "SIXES 6 > PACE -12"),
        ("ones", "ZERO IN ONES > PACE -3"),
        ("three_of_a_kind", "THREE OF A KIND 15"),
        ("yatzy", "ZERO IN YATZY"),
    ],
)
def test_it_says_what_the_box_under_the_cursor_would_do(box, status):
    assert playing("62555").does("roll").points_at(box)["status"] == status


@pytest.mark.parametrize(
    ("upper", "words"),
    [
        ([None] * 6, "ON PACE"),
        ([None, None, None, 16, None, None], "PACE +4"),
        ([0, None, None, None, None, None], "PACE -3"),
        ([3, 6, 9, 12, None, None], "NEED 33"),
        ([None, 10, 15, 20, 20, None], "WON 50"),
        ([0, 0, 0, 4, None, None], "MISSED"),
    ],
)
def test_the_bonus_shows_the_pace_then_the_need_then_the_outcome(upper, words):
    assert bonus_state(Card(NORDIC, upper + [None] * 9)) == words


@pytest.mark.parametrize(("four_buttons", "how"), [(False, "LONG MENU"), (True, "LONG ROLL")])
def test_a_new_player_is_told_of_the_coach_and_its_price(four_buttons, how):
    lines = [f"{how}: GET A HINT", "HINTS COST THE HIGH SCORE"]
    player = playing(four_buttons=four_buttons).does("roll score " * 3)
    assert [player["status"], player.wait(2000) or player["status"]] == lines
    waiting = playing(four_buttons=four_buttons)
    assert [waiting.wait(2000) or waiting["status"] for _ in lines] == lines


def test_the_undo_is_taught_and_then_gets_out_of_the_way():
    player = playing()
    lines = [player.does("roll score")["status"] for _ in range(12)]
    assert [line == "LONG SCORE: UNDO" for line in lines] == [True] * 2 + [False] * 10
    assert lines[-1] == "TURN 13 OF 13: ROLL"
    veteran = playing()
    veteran.profile.records[0].games = 3
    assert veteran.does("roll score")["status"] == "TURN 2 OF 13: ROLL"


def test_the_upper_sum_shows_between_turns_and_on_the_finished_card():
    player = playing("66612").does("roll")
    assert not player.shows(text("/63"))
    assert player.scores("sixes").shows(text("18/63"))
    upper = sum(list(player.finishes()["boxes"].values())[:6])
    assert player.does("right").shows(text(f"UPPER {upper}/63"))


def test_switching_warnings_on_names_their_price():
    player = playing().chooses("warnings")
    assert "COST THE HIGH SCORE" in player["status"] and player.shows(text(player["status"]))
    assert player.does("score")["status"] == ""


def test_a_coached_game_wears_its_mark_from_then_on():
    player, mark = playing().does("roll"), font.lowered(font.tight(text("*")))
    assert not player.pixels.endswith(mark)
    assert player.does("menu+ score roll").after_power_cycle().does("roll").pixels.endswith(mark)


def test_five_alike_is_celebrated_when_it_lands():
    player = playing("44444").does("roll")
    assert player["status"] == "FIVE ALIKE! YATZY 50"
    assert len({player.wait(70) or player.pixels for _ in range(4)}) == 4


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.name)
def test_nothing_ever_covers_a_box_or_a_die(rules):
    """Whatever is being said, all above the status line is as it would be with nothing to say."""
    chance, said = random.Random(1), set()
    faces = "".join(chance.choice("5556") for _ in range(900))
    player = playing(faces, rules).chooses("warnings").does("menu")
    while player["screen"] == "play":
        player.app.tell("A NOTICE")
        for step in ("roll", "menu+", "right", "roll", "left", "score"):
            if player.does(step)["screen"] == "play" and player["dice"]:
                player.wait(1500)
                said.add(player["status"].split()[0])
                silent = Player(storage=player.storage).does("roll")
                silent.match.game.held = player.match.game.held
                silent.points_at(player["cursor"]).does("menu menu")
                assert silent.pixels[:STATUS_LINE] == player.pixels[:STATUS_LINE]
        if len(said) > 6:
            break
    assert {"A", "COSTS"} <= said


def test_left_and_right_together_jump_between_the_card_and_the_dice():
    player = playing("62555", four_buttons=True).does("roll")
    assert (player["cursor"], player["status"]) == ("fives", "FIVES 15  <+> DICE")
    assert player.does("left+right")["cursor"] == "die1"
    assert player.does("right score")["status"] == "SCORE: FREE  <+> CARD"
    assert player.does("left+right")["cursor"] == "fives"
    box = player.does("roll roll")["cursor"]
    assert player.does("left+right")["cursor"] == box and "<+>" not in player["status"]


@pytest.mark.parametrize("words", ["åäö", "\x7f~|", "日本", "\0", "ß"])
def test_a_character_that_the_font_lacks_is_a_question_mark(words):
    assert text(words) and all(font.big(words))
    assert text("a~日") == text("A??")


def test_any_two_letters_or_digits_differ_in_at_least_three_pixels():
    glyphs = {
        letter: {
            (x, y)
            for y, row in enumerate(pixel_rows(text(letter).ljust(1024, b"\0"))[:8])
            for x, lit in enumerate(row)
            if lit
        }
        for letter in LETTERS
    }
    for one, other in itertools.combinations(LETTERS, 2):
        assert len(glyphs[one] ^ glyphs[other]) >= 3, (one, other)
