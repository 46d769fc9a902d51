"""The boards, as their makers and the README wire them."""

SEED = b"\x01\0\0\0\0\0\0\0"  # what os.urandom gives
TEN = ("hold1", "hold2", "hold3", "hold4", "hold5", "left", "right", "score", "roll", "menu")


class Board:
    def __init__(self, name, board_id, buttons, other_pins, display=None, dpad=()):
        self.name = name
        self.board_id = board_id
        self.buttons = buttons  # the pin of each
        self.pins = list(buttons.values()) + other_pins
        self.display = display  # the size of a built-in one
        self.dpad = dpad  # what is printed on roll, score and menu


PICO = Board(
    "pico",
    "raspberry_pi_pico",
    {name: f"GP{number}" for number, name in enumerate(TEN, 6)},
    ["GP4", "GP5", "GP16", "LED", "VOLTAGE_MONITOR"],
)
MACROPAD = Board(
    "macropad",
    "adafruit_macropad_rp2040",
    {TEN[at]: f"KEY{number}" for at, number in enumerate((1, 2, 3, 4, 5, 7, 9, 8, 11, 6))},
    ["SPEAKER", "SPEAKER_ENABLE", "LED"],
    display=(128, 64),
)
PICOSYSTEM = Board(
    "picosystem",
    "pimoroni_picosystem",
    {
        "up": "SW_UP",
        "down": "SW_DOWN",
        "left": "SW_LEFT",
        "right": "SW_RIGHT",
        "score": "SW_A",
        "roll": "SW_B",
        "menu": "SW_X",
    },
    ["SW_Y", "AUDIO", "BAT_SENSE"],
    display=(240, 240),
    dpad=("B", "A", "X"),
)
BOARDS = {board.name: board for board in (PICO, MACROPAD, PICOSYSTEM)}
