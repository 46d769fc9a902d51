"""What else on a drive will keep the game from running as its maker expects."""

from yatzy_common.limits import MB, check_size
from yatzy_device.boards import PROFILE_OF_BOARD
from yatzy_device.settings import make_wiring, read_settings
from yatzy_device.wiring import PREFIX
from yatzy_tools.board.drives import Drive
from yatzy_tools.board.glued_lines import glued_lines
from yatzy_tools.board.pins import pin_finder

_SETTINGS = "settings.toml"
_MISNAMED = ("settings.toml.txt", "settings.txt", "setting.toml")
_SHADOWED = ("main.py", "main.txt")  # CircuitPython looks for these after code.py


def check_sizes(drive: Drive) -> None:
    for name in (_SETTINGS, *_MISNAMED):
        if (drive.path / name).is_file():
            check_size(drive.path / name, MB, "settings")


def faults(drive: Drive, profile: str) -> list[str]:
    settings, others = read_settings(str(drive.path / _SETTINGS))
    wiring = make_wiring(settings, others, drive.board_id, profile, pin_finder(drive.board_id))
    lines = [f"{_SETTINGS} stops the game: {problem}" for problem in wiring.problems]
    lines += [f"{_SETTINGS}: {warning}" for warning in wiring.warnings]
    if (path := drive.path / _SETTINGS).is_file():
        lines += [f"{_SETTINGS}, {warning}" for warning in glued_lines(path.read_bytes())]
    for name in _MISNAMED:
        if read_settings(str(drive.path / name))[0]:
            lines.append(f"{name} is ignored: its settings belong in {_SETTINGS}")
    return lines


def shadowed(drive: Drive) -> list[str]:
    names = [name for name in _SHADOWED if (drive.path / name).is_file()]
    return [
        f"Your {name} stays, but does not run: the game's code.py comes first." for name in names
    ]


def lines_to_fill_in(drive: Drive, profile: str) -> list[str]:
    """For each pin that a board with no profile would have to borrow from `profile`."""
    if drive.board_id in PROFILE_OF_BOARD:
        return []
    settings, _ = read_settings(str(drive.path / _SETTINGS))
    wiring = make_wiring(settings, [], drive.board_id, profile, pin_finder(drive.board_id))
    lines = [f'{PREFIX}{key} = ""' for key in wiring.pins if key not in settings]
    heading = (
        f"This board has no profile of its own. Put these lines in {_SETTINGS}, with the names "
        'of its pins, such as "D5"; leave the piezo\'s empty if there is none:'
    )
    return [heading, *lines] if lines else []
