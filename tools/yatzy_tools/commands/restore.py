"""`yatzy restore`: write a save file to a board, and keep the save that it replaces."""

import argparse
import contextlib
from pathlib import Path

from yatzy_common.errors import UserError
from yatzy_common.limits import check_size
from yatzy_emulator.save_check import DAMAGED, LARGEST_FILE, condition_of, save_in, summary
from yatzy_tools.arguments import parse_path
from yatzy_tools.kit.copies import keep
from yatzy_tools.kit.nvm import BoardNvm
from yatzy_tools.kit.ports import add_port
from yatzy_tools.kit.repl import interrupted_board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=parse_path, metavar="FILE", help="a backup, or an hs.dat")
    parser.add_argument("--force", action="store_true", help="write it even if it is damaged")
    add_port(parser)


def run(arguments: argparse.Namespace) -> None:
    path: Path = arguments.file
    data = _read_checked(path, arguments.force)
    with interrupted_board(arguments.port) as repl:
        nvm = BoardNvm(repl)
        present = nvm.read()
        if present != data:  # an erase is the one risk, so it is not run for nothing
            if present:
                _keep(present)
            nvm.write(data)
            if nvm.read() != data:
                raise UserError(
                    f"the save on {repl.name} did not read back as it was written; "
                    "run restore again, and suspect the board's flash if that fails too"
                )
    if present == data:
        print(f"The board on {repl.name} already has the save in {path}; nothing was written.")
    else:
        print(f"Wrote {path} ({summary(data)}) to the board on {repl.name}, and read it back.")


def _read_checked(path: Path, force: bool) -> bytes:
    if not path.is_file():
        raise UserError(f"{path} is not a file" if path.exists() else f"there is no file {path}")
    check_size(path, LARGEST_FILE, "a save or a dump of nvm")
    try:
        data = save_in(path.read_bytes())
    except ValueError as error:
        raise UserError(f"{path} {error}") from None
    if condition_of(data) == DAMAGED and not force:
        raise UserError(
            f"{path} is damaged; add --force to restore what is valid in it ({summary(data)})"
        )
    return data


def _keep(present: bytes) -> None:
    try:
        copy = keep(present)
    except OSError as error:
        raise UserError(
            f"cannot keep the board's present save, so it is left as it is: {error}"
        ) from None
    # Said before the write, which may fail. A closed pipe must not pass for a finished restore.
    with contextlib.suppress(BrokenPipeError):
        print(f"Kept the board's present save as {copy} ({summary(present)}).", flush=True)
