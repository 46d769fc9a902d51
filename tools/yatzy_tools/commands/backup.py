"""`yatzy backup`: copy a board's save to a file."""

import argparse
import os
from pathlib import Path

from yatzy_common.atomic import write_whole
from yatzy_common.errors import UserError, tell
from yatzy_emulator.save_check import DAMAGED, FOREIGN, NEWER, condition_of, summary
from yatzy_tools.arguments import parse_path
from yatzy_tools.kit.copies import write_new
from yatzy_tools.kit.nvm import BoardNvm
from yatzy_tools.kit.ports import add_port
from yatzy_tools.kit.repl import interrupted_board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=parse_path, metavar="FILE", help="such as pocket.dat")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    add_port(parser)


def run(arguments: argparse.Namespace) -> None:
    path: Path = arguments.file
    _check_place(path, arguments.force)  # before the game is disturbed
    with interrupted_board(arguments.port) as repl:
        data = BoardNvm(repl).read()
        condition = condition_of(data)
        if condition == FOREIGN:
            holds = "only data that is not a save of this game" if data else "no save yet"
            raise UserError(f"the board on {repl.name} has {holds}, so {path} was not written")
    try:
        if arguments.force:
            write_whole(Path(os.path.realpath(path)), data)  # a link keeps pointing at the file
        else:
            write_new(path, data)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
    if condition == DAMAGED:
        tell("part of the save is damaged, as by a power cut; it is copied as it is")
    elif condition == NEWER:
        tell("the save is from a newer version of the game; upgrade to open or restore it")
    print(f"Copied the save on {repl.name} to {path} ({summary(data)}).")


def _check_place(path: Path, force: bool) -> None:
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not a file; give a file's name, such as pocket.dat")
    if os.path.lexists(path) and not force:
        raise UserError(f"{path} exists; choose another name, or add --force to replace it")
    if not path.parent.is_dir():
        raise UserError(f"there is no folder {path.parent}")
