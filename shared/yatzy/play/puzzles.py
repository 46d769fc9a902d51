"""Endless positions to practise, from a game that the coach plays by itself."""

from __future__ import annotations

from yatzy import const
from yatzy.coach.habits import tempting
from yatzy.rules.card import Card
from yatzy.rules.game import Game, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yatzy.play.session import Session
    from yatzy.rules.dice import Dice
    from yatzy.rules.sets import Rules

_TRAP = const(100)  # hundredths of a point that the tempting move must lose
_TRIES = const(4)  # turns on one card, before its game moves on


def puzzles(session: Session, rules: Rules, dice: Dice) -> Iterator[Game | None]:
    """Yields None after each slice of work, and now and then a position. It ends with no coach."""
    card = Card(rules)
    while True:
        while session.think(card):
            yield None
        advice = session.advice(card)
        if not advice:
            return
        traps: list[Game] = []
        for _ in range(_TRIES):
            game, move = Game(card), Move()
            while move.box is None:
                game.roll(move.held, dice.throw(game.dice, move.held))
                verdict = advice.judge(game, tempting(game, advice)[0])
                if verdict.cost >= _TRAP:
                    traps.append(Game(card, game.dice, game.rolls_left))
                move = verdict.better
                yield None
            game.score(move.box)
            if traps:
                break
        card = Card(rules) if game.card.full else game.card
        if traps:
            yield traps[dice.face() % len(traps)]
