"""Every figure in a reason, against a count that shares nothing with the coach but the rules."""

import functools
import itertools
import os
import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from tests.support.cli import yatzy
from tests.support.moves import Store
from yatzy.coach import Coach
from yatzy.coach.keeps import CERTAIN, kept_faces
from yatzy.coach.reasons import chance_of
from yatzy.files import DATA_FOLDER
from yatzy.gfx.text import text
from yatzy.play.puzzles import puzzles
from yatzy.rules.card import Card
from yatzy.rules.dice import Dice
from yatzy.rules.game import Game, Move
from yatzy.rules.sets import AMERICAN, RELOAD, RULE_SETS
from yatzy.saves.storage import Storage
from yatzy.ui.coaching import Reason, move_words, percent

POSITIONS = int(os.environ.get("POSITIONS", 100))
ROLLS = list(itertools.combinations_with_replacement(range(1, 7), 5))
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.name)


@functools.cache
def outcomes(keep):
    throws = itertools.product(range(1, 7), repeat=5 - len(keep))
    return Counter(tuple(sorted(keep + throw)) for throw in throws)


@functools.cache
def odds(winners, keep, rolls):
    ways = outcomes(keep)
    return Fraction(
        sum(n * best_odds(winners, r, rolls - 1) for r, n in ways.items()), ways.total()
    )


@functools.cache
def best_odds(winners, roll, rolls):
    if roll in winners or not rolls:
        return int(roll in winners)
    keeps = {keep for size in range(5) for keep in itertools.combinations(roll, size)}
    return max(odds(winners, keep, rolls) for keep in keeps)


def positions(rules):
    """Of random play, with five alike now and then, so that jokers and extra Yatzys come up."""
    chance, game = random.Random(rules.code), Game(Card(rules))
    while True:
        if chance.random() < 0.15:
            game.roll(0, (chance.randint(1, 6),) * 5)
            game.score(game.card.legal_boxes(game.dice)[-1])
        else:
            for _ in range(2):
                game.roll(0, tuple(chance.choices(range(1, 7), k=5)))
                yield game, Move(chance.randrange(31))
            game.score(chance.choice(game.card.legal_boxes(game.dice)))
        if game.card.full:
            game = Game(Card(rules))


@each_rule_set
def test_every_chance_shown_agrees_with_a_brute_force_count_and_every_reason_fits(rules):
    coach, checked = Coach(DATA_FOLDER), 0
    for game, any_keep in itertools.islice(positions(rules), POSITIONS):
        advice = coach.advice(game.card)
        for move in (advice.best(game), any_keep, Move(box=game.card.legal_boxes(game.dice)[-1])):
            reason = Reason(advice, game, move)
            assert len(text("ROLL: " * (move.box is None) + reason.words)) <= 123, reason.words
            assert len(text("-88.8 BEST: " + move_words(game, move))) <= 123
            if "%" not in reason.words:
                assert reason.aim is reason.chance is None
                continue
            box, least = reason.aim, 1
            if box is None:
                count, name = re.match(r"(\d)\+? (\w+)", reason.words).groups()
                box = rules.names.index(name.lower())
                least = int(count) * (box + 1)
            winners = frozenset(r for r in ROLLS if (game.card.offers(r, None)[box] or 0) >= least)
            exact = odds(winners, tuple(kept_faces(game, move.held)), game.rolls_left)
            shown = reason.words.split()[-1][:-1]
            assert abs(Fraction(shown) - 100 * exact) <= (0.005 if "." in shown else 0.5)
            assert reason.chance in (None, exact * CERTAIN)
            checked += 1
    assert checked > POSITIONS


@each_rule_set
def test_practice_positions_can_be_reached_and_the_tempting_move_loses_a_point(rules):
    store = Store(Storage())
    found = filter(None, puzzles(store, rules, Dice(3)))
    games = list(itertools.islice(found, POSITIONS // 4 if POSITIONS < 1000 else POSITIONS))
    for game in games:
        game.card.check()
        assert not game.card.full and game.rolls_left in (0, 1, 2) and len(game.dice) == 5
        advice, offers = store.advice(game.card), game.card.offers(game.dice)
        most = max(filter(None, offers), default=0)
        if not game.rolls_left or most >= 18:
            greedy = [Move(box=box) for box, points in enumerate(offers) if points == most]
            assert all(advice.judge(game, move).cost >= 100 for move in greedy)
    assert len({game.card.turn() for game in games}) > 8
    assert {game.rolls_left for game in games} == {0, 1, 2}


def test_a_chance_is_never_rounded_to_none_or_to_all():
    shown = [percent(chance) for chance in (0, 7776, CERTAIN // 2, CERTAIN - 7776, CERTAIN)]
    assert shown == ["0%", "0.01%", "50%", "99.99%", "100%"]


def test_advise_gives_the_reasons():
    best = yatzy("advise", "23455", "--json").lines[0]["moves"][0]
    assert (best["keep"], best["aim"]) == ([2, 3, 4, 5], "large_straight")
    assert (best["chance"], best["reason"]) == (pytest.approx(5 / 9), "LARGE STRAIGHT 56%")
    assert "large straight 56%" in yatzy("advise", "23455").out


def test_a_pair_goes_for_yatzy_only_if_nothing_nearer_is_open():
    def aim_of_the_pair(*boxes):
        moves = yatzy("advise", "66125", "--json", *(f"--box={box}" for box in boxes)).lines[0]
        return next(move["aim"] for move in moves["moves"] if move.get("keep") == [6, 6])

    assert aim_of_the_pair("three_of_a_kind=18") != "yatzy"
    assert aim_of_the_pair("3kind=18", "4kind=0", "house=0", "sixes=18") == "yatzy"


def test_a_boxs_cost_later_is_the_fall_in_what_is_still_to_come():
    moves = yatzy("advise", "23456", "--json", "--rules", "american").lines[0]["moves"]
    later = round(moves[0]["expected"] - 40 - AMERICAN.par / 100)
    assert moves[0]["reason"] == f"LARGE 40 NOW, {later} LATER"


def test_keeping_for_chance_gives_the_mean():
    game = Game(Card(RELOAD, [None if name == "chance" else 0 for name in RELOAD.names]))
    game.roll(0, (6, 5, 1, 2, 3))
    assert Reason(Coach(DATA_FOLDER).advice(game.card), game, Move(3)).words == (
        "CHANCE, MEAN 23.8"
    )


def test_a_reason_worked_out_in_the_middle_of_a_study_does_not_spoil_it():
    coach, game = Coach(DATA_FOLDER), Game(Card(RELOAD))
    game.roll(0, (2, 3, 4, 5, 5))
    later = game.card.scored(4, game.dice)
    for slices in (1, 20, 35, 45):
        advice, card = coach.advice(game.card), Card(RELOAD, later.boxes)
        for _ in range(slices):
            coach.think(card)
        chance_of(advice, game, 15, RELOAD.names.index("large_straight"), 1)
        undisturbed = Coach(DATA_FOLDER).advice(card).keep_values(game.dice, 2)
        assert coach.advice(card).keep_values(game.dice, 2) == undisturbed
