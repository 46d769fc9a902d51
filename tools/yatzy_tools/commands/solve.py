"""`yatzy solve`: compute perfect play, and rebuild the coach's table."""

import argparse
import time
from pathlib import Path

from tqdm import tqdm

from yatzy.coach.value_table import ValueTable
from yatzy.files import DATA_FOLDER
from yatzy_common.atomic import write_whole
from yatzy_tools.arguments import add_rules
from yatzy_tools.solver.exact import count_states, solve
from yatzy_tools.solver.pack import pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument("--write", action="store_true", help="rebuild the table in the package")


def run(arguments: argparse.Namespace) -> None:
    rules = arguments.rules
    states, start = count_states(rules), time.process_time()
    with tqdm(total=states, desc=rules.name, unit=" states", unit_scale=True, leave=False) as bar:
        values = solve(rules, bar.update)
    print(f"Solved {states:,} states in {time.process_time() - start:.1f} s of CPU.")
    if arguments.write:
        path, data = Path(ValueTable(rules, DATA_FOLDER).path), pack(rules, values)
        write_whole(path, data)
        print(f"Wrote {len(data):,} bytes to {path}.")
    print(f"A new game under {rules.name} rules is worth {values[0, 0]:.4f}")
