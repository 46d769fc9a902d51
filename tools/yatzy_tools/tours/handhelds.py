"""The boards that the simulator has."""

from dataclasses import dataclass
from pathlib import Path

from yatzy.gfx.canvas import HEIGHT, WIDTH
from yatzy_common.errors import UserError
from yatzy_tools.board.image import Image, read_image
from yatzy_tools.board.targets import TARGETS


@dataclass(frozen=True)
class Handheld:
    name: str  # as `--board` takes it
    title: str
    pins: dict[str, int]  # each button's GPIO
    dpad: tuple[str, ...] = ()  # as `App` takes it
    # For each column and row of the canvas, one of the panel's that shows it unshaded.
    columns: tuple[int, ...] = tuple(range(WIDTH))
    rows: tuple[int, ...] = tuple(range(HEIGHT))


def _holds(first_pin: int) -> dict[str, int]:
    return {f"hold{die + 1}": first_pin + die for die in range(5)}


HANDHELDS = (
    Handheld(
        "pico", "Pico", _holds(6) | {"left": 11, "right": 12, "score": 13, "roll": 14, "menu": 15}
    ),
    Handheld(
        "macropad",
        "MacroPad",
        _holds(1) | {"menu": 6, "left": 7, "score": 8, "right": 9, "roll": 11},
    ),
    Handheld(
        "picosystem",
        "PicoSystem",
        {"menu": 17, "score": 18, "roll": 19, "down": 20, "right": 21, "left": 22, "up": 23},
        dpad=("B", "A", "X"),
        columns=tuple(8 + x // 4 * 7 + x % 4 * 2 for x in range(WIDTH)),
        rows=tuple(56 + 2 * y for y in range(HEIGHT)),
    ),
)


def identify(uf2: Path) -> tuple[Handheld, Image]:
    troubles = []
    for handheld in HANDHELDS:
        try:
            return handheld, read_image(uf2, TARGETS[handheld.name])
        except UserError as error:
            troubles.append(str(error).partition(";")[0])
    trouble = next((each for each in troubles if "wrong board" not in each), troubles[0])
    boards = ", ".join(TARGETS[handheld.name].board_id for handheld in HANDHELDS)
    raise UserError(f"{trouble}; the simulator runs CircuitPython for {boards}")
