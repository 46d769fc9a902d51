"""How much the coach loses against the exact values."""

from yatzy.coach import Coach
from yatzy.coach.value_table import POINT
from yatzy.files import DATA_FOLDER
from yatzy.rules.card import Card
from yatzy.rules.dice import Dice
from yatzy.rules.game import Game, Move
from yatzy.rules.sets import Rules
from yatzy_tools.bench.exact_play import ExactPlay
from yatzy_tools.solver.exact import Values


def coach_error(rules: Rules, values: Values, games: int) -> tuple[float, float, float]:
    """Points lost a game, the worst single decision, and the worst error in an expected total."""
    coach, exact, dice = Coach(DATA_FOLDER), ExactPlay(rules, values), Dice(1)
    lost = worst = worst_forecast = 0.0
    for _ in range(games):
        game = Game(Card(rules))
        while not game.card.full:
            advice = coach.advice(game.card)
            if not advice:
                raise RuntimeError(f"the table is {coach.problems[rules.name]}")
            exact.study(game.card)
            move = Move()
            while move.box is None:
                game.roll(move.held, dice.throw(game.dice, move.held))
                move = advice.best(game)
                boxes, keeps = exact.boxes(game.dice), exact.keeps(game.dice, game.rolls_left)
                worth = keeps[move.held] if move.box is None else boxes[move.box]
                loss = max(*boxes.values(), *keeps, 0) - worth
                lost, worst = lost + loss, max(worst, loss)
                ours = [*advice.box_values(game.dice).values()]
                ours += advice.keep_values(game.dice, game.rolls_left)
                forecast = game.card.total + max(ours) / POINT
                worst_forecast = max(worst_forecast, abs(forecast - worth))
            game.score(move.box)
    return lost / games, worst, worst_forecast
