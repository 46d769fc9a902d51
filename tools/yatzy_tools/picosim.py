"""Run the simulator by hand: `python -m yatzy_tools.picosim [FILE ...] [OPTIONS]`.

The files become the board's drive. A folder's contents go to its root, and FILE:NAME renames one
file. docs/simulator.md lists the options.
"""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath

from yatzy_common.errors import UserError, tell
from yatzy_tools import node
from yatzy_tools.board.firmware import Files
from yatzy_tools.board.targets import TARGETS
from yatzy_tools.board.uf2 import write_uf2


def command(files: Files, scratch: Path) -> list[str]:
    """What starts the simulator, with a drive of these files if there are any."""
    words = node.command(node.TOOLS / "picosim/main.mjs")
    if files:
        # The simulated flash gives no size, so CircuitPython takes every board's for a Pico's.
        write_uf2(scratch / "drive.uf2", files, TARGETS["pico"], None)
        words += ["--drive", str(scratch / "drive.uf2")]
    return words


def _files(source: str) -> Files:
    if (folder := Path(source)).is_dir():
        paths = [path for path in folder.rglob("*") if "__pycache__" not in path.parts]
        return {
            PurePosixPath(path.relative_to(folder).as_posix()): path.read_bytes()
            for path in paths
            if path.is_file()
        }
    path, name = source, Path(source).name
    if ":" in source and not Path(source).exists():
        path, name = source.rsplit(":", 1)
    return {PurePosixPath(name): Path(path).read_bytes()}


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    sources = list(itertools.takewhile(lambda word: not word.startswith("-"), arguments))
    try:
        files = {name: data for source in sources for name, data in _files(source).items()}
        with tempfile.TemporaryDirectory() as scratch:
            return subprocess.call(command(files, Path(scratch)) + arguments[len(sources) :])
    except (UserError, OSError) as error:
        tell(str(error))
        return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
