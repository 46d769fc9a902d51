"""Run the simulator by hand: `python -m yatzy_tools.picosim [FILE ...] [OPTIONS]`.

The files become the board's drive. A folder's contents go to its root, and FILE:NAME renames one
file. The exit status is 1 after a traceback or safe mode on the console.

  --uf2 FILE, --bootrom FILE   in place of PICO_UF2 and PICO_BOOTROM
  --board NAME                 pico, with an SSD1306; macropad, where KEYn is GPIO n; or picosystem,
                               where GPIO 16 to 23 are Y, X, A, B, down, right, left and up
  --seconds N                  simulated time; 20
  --press MS:GPIO:MS,...       when to ground a pin, and for how long; code.py starts near 1,300 ms,
                               or 2,500 on a new drive
  --shot FILE.png, --ascii     the panel at the end; a backlight is ignored
  --shot-at MS,..., --out DIR  the panel at these times
  --bus                        log each press and each burst of display bytes
  --xip                        add the flash cache's misses; use it for every timing
  --flash FILE                 keep the save and the drive between runs
  --save FILE                  start with this save
  --cut N                      cut the power half-way through flash operation N
  --erase-ms 45, --page-ms 0.4 the flash's times
  --battery                    no USB host, and so no console; deep sleep lasts until a press
  --adc GPIO:VOLTS,...         29:1.2 is a Pico's VSYS at 3.6 V
  --console                    standard input and output are the serial port, in real time at most
  --address 0x3c, --sda 4, --scl 5   where a Pico's panel is
  --seed N                     of the hardware's random source
  --time, --quiet              times on console lines; none of the simulator's own lines
  --interpret                  use rp2040js's own core

A program can print `@@press GPIO MS [DELAY]`, `@@shot NAME.png`, `@@i2c LABEL` for the bus's bytes
since the last one, or `@@exit`. What code.py prints in its first 10 ms is lost.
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
