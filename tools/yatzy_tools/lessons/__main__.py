"""`python -m yatzy_tools.lessons [RULES ...]` rebuilds the lessons, and prints their figures."""

import sys
from pathlib import Path

from yatzy.files import DATA_FOLDER
from yatzy.play.lessons import path_of
from yatzy.rules.sets import RULE_SETS
from yatzy_tools.lessons.judge import Judge
from yatzy_tools.lessons.pack import pack
from yatzy_tools.lessons.search import positions, trials

GAMES = 300

for rules in RULE_SETS:
    if sys.argv[1:] and rules.name not in sys.argv:
        continue
    judge = Judge(rules)
    percents = {}
    for topic, held in trials(rules, judge, GAMES, seed=1).items():
        percents[topic] = round(100 * sum(held) / len(held))
        print(f"{rules.name} {topic}: holds in {percents[topic]}% of {len(held)}", flush=True)
    games = positions(rules, judge, seed=2)
    Path(path_of(DATA_FOLDER, rules)).write_bytes(pack(rules, games, percents))
