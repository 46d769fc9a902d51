"""Copies of a board's save on the PC: writing one without harm to others."""

import os
from pathlib import Path

from yatzy_common.file_names import first_unused
from yatzy_emulator.save_file import default_path


def write_new(path: Path, data: bytes) -> None:
    """Fails if the name is taken. It leaves all of the bytes on the disk, or no file."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink()
        raise


def keep(data: bytes) -> Path:
    """Put a save that is about to be replaced beside the emulator's own."""
    folder = default_path().parent
    folder.mkdir(parents=True, exist_ok=True)
    path = first_unused(lambda number: folder / f"from-board-{number}.dat")
    write_new(path, data)
    return path
