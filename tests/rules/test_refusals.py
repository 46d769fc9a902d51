import pytest

from yatzy.rules.box import tally
from yatzy.rules.card import Card
from yatzy.rules.dice import Dice
from yatzy.rules.game import Game
from yatzy.rules.sets import RULE_SETS

NOT_DICE = [(9, 0, 1), (), (1, 2, 3, 4), (1,) * 6, (1, 2, 3, 4, 7), (0, 1, 2, 3, 4), "12345"]
NOT_DICE += [(1, 2, 3, 4, -1), (1, 2, 3, 4, 2.5), (1, 2, 3, 4, None)]


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.name)
@pytest.mark.parametrize("dice", NOT_DICE, ids=str)
def test_the_engine_refuses_what_five_dice_cannot_be(rules, dice):
    card = Card(rules)
    game = Game(card)
    calls = [card.offers, card.legal_boxes, card.is_joker, card.joker_bonus]
    for call in [*calls, lambda dice: card.scored(0, dice), lambda dice: game.roll(0, dice)]:
        with pytest.raises(ValueError, match="cannot show"):
            call(dice)
    assert not game.started()


@pytest.mark.parametrize("held", [-1, 32])
def test_it_refuses_holds_that_five_dice_cannot_have(held):
    game = Game(Card(RULE_SETS[0]), (1, 2, 3, 4, 5), 2)
    for move in (lambda: game.roll(held, game.dice), lambda: game.score(0, held)):
        with pytest.raises(ValueError):
            move()
    assert game.rolls_left == 2


@pytest.mark.parametrize("face", [0, 7, -1])
def test_no_die_is_loaded_with_or_counted_as_another_face(face):
    for call in (lambda: Dice(1, [face]), lambda: tally([face])):
        with pytest.raises(ValueError, match="cannot show"):
            call()
